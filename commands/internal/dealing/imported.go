package dealing

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Fresh deals a spec that has a level. A tactic comes from the host's import, if that has one which the audience has never
// met. Anything else comes from the bank or is composed, and avoids only the fingerprints in seen.
//
// If the bank lacks the theme too, the puzzle has no theme, so that a homework or a race can go on. [CheckTheme] refuses that.
func (d *Dealer) Fresh(ctx context.Context, rng *rand.Rand, spec deal.Spec, audience store.Audience, seen []string) (puzzle.Puzzle, error) {
	if p, found, err := d.fromImport(ctx, rng, spec, audience, seen); found || err != nil {
		return p, refusal.CannotSave(err)
	}
	if kinds.NeedsImport(spec.Theme) {
		spec.Theme = ""
		return d.Fresh(ctx, rng, spec, audience, seen)
	}
	return dealSpec(rng, spec, seen)
}

func (d *Dealer) fromImport(ctx context.Context, rng *rand.Rand, spec deal.Spec, audience store.Audience, seen []string) (p puzzle.Puzzle, found bool, err error) {
	if !spec.SuitsImport() {
		return p, false, nil
	}
	themes, imported, err := d.Store.ImportedThemes(ctx)
	if !imported {
		return p, false, err
	}
	for _, shelf := range spec.Shelves(rng, themes) {
		switch unmet, err := d.Store.UnmetImported(ctx, rng, shelf, audience, seen); {
		case err == nil:
			p, err = unmet.Puzzle(spec)
			return p, true, err
		case !errors.Is(err, store.ErrNotFound):
			return p, false, err
		}
	}
	return p, false, nil
}

// CheckTheme refuses a puzzle that was dealt in place of one with the spec's theme.
func CheckTheme(spec deal.Spec, dealt puzzle.Puzzle) error {
	if spec.Theme != "" && dealt.NamedTheme != spec.Theme {
		return chat.Refuse(msg.DealingThemeUsedUp(kinds.ThemePhrase(spec.Theme)))
	}
	return nil
}

// Themes lists the themes to offer: the bank's, and those of the import as it stands now.
func (d *Dealer) Themes() []terms.Theme {
	// Discord waits only three seconds for suggestions. If the database is slower, the bank's themes will do.
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	imported, _, _ := d.Store.ImportedThemes(ctx)
	return slices.DeleteFunc(kinds.AllThemes(), func(t terms.Theme) bool { return kinds.NeedsImport(t) && !slices.Contains(imported, t) })
}

// checkImported refuses a theme that neither the bank nor the import has, and says what the host must do.
func (d *Dealer) checkImported(ctx context.Context, args chat.Args, option string, theme terms.Theme) error {
	if !kinds.NeedsImport(theme) {
		return nil
	}
	switch themes, imported, err := d.Store.ImportedThemes(ctx); {
	case err != nil || slices.Contains(themes, theme):
		return refusal.CannotSave(err)
	case imported:
		return args.Refuse(option, msg.DealingThemeNotInImport(string(theme)))
	}
	return args.Refuse(option, msg.DealingThemeNeedsImport(string(theme)))
}
