package contest

import (
	"context"
	"slices"
	"strings"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// ShowClassCommand defines the button to post a puzzle that was missed as a challenge.
func (c *Commands) ShowClassCommand() chat.Command {
	return chat.Command{
		Name: "club show", Summary: msg.ChallengeClassSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers,
		Options: []chat.Option{play.PuzzleOption()},
		Run:     c.showClass,
	}
}

// ClassButtons returns the buttons that show a puzzle to the class: as a challenge and, if it is from a game, on the lesson's board.
func ClassButtons(a store.Assignment) []chat.Button {
	buttons := []chat.Button{{Label: msg.ChallengeClassPost(), Line: "club show " + a.ID}}
	if a.Game != nil {
		buttons = append(buttons, chat.Button{Label: msg.LessonSend(), Line: "club puzzle " + a.ID})
	}
	return buttons
}

// ClassMode is for a challenge that some have missed before, and that scores nothing.
func (c *Commands) ClassMode() play.Mode {
	mode := c.ChallengeMode()
	mode.UsualSubtitle = msg.ChallengeClassTitle()
	return mode
}

func (c *Commands) showClass(ctx context.Context, req chat.Request) (chat.Reply, error) {
	missed, err := c.ForTheClass(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Repost(ctx, req, missed)
}

// Repost posts a puzzle that was missed as a challenge. The caller must have checked that the class may see it.
func (c *Commands) Repost(ctx context.Context, req chat.Request, missed store.Assignment) (chat.Reply, error) {
	a := store.Assignment{Puzzle: missed.AsDrill(), Summary: missed.Summary, RetryOf: missed.ID}
	a.Blindfold = false
	return c.postChallenge(ctx, req, draft{Assignment: a})
}

// ForTheClass returns the puzzle behind a button, unless it is private or is still being played.
func (c *Commands) ForTheClass(ctx context.Context, req chat.Request) (store.Assignment, error) {
	a, err := c.Player.Find(ctx, req)
	if err != nil {
		return a, err
	}
	// The report left these out, but its button may be older than what is open now.
	playing, err := c.StillPlayed(ctx, req.Guild)
	switch {
	case err != nil:
		return a, refusal.CannotSave(err)
	case a.Summary == "" || a.FromAccount:
		return a, chat.Refuse(msg.ChallengeClassFromOutside())
	case playing.Includes(store.Likeness{Summary: a.Summary, Fingerprint: a.Fingerprint()}):
		return a, chat.Refuse(msg.ChallengeClassStillPlayed())
	}
	return a, nil
}

// InPlay is what a club is still playing. It goes by what a puzzle shows, since a
// drill or a second try may be a copy of one of them.
type InPlay struct {
	summaries, fingerprints map[string]bool
	// placements are the first fields of the FENs that an open homework may yet deal.
	placements map[string]bool
}

// StillPlayed returns what a club is still playing: the daily puzzles that still score, open challenges, races that
// have not ended, and homework that is not yet due.
func (c *Commands) StillPlayed(ctx context.Context, guild string) (InPlay, error) {
	playing := InPlay{summaries: make(map[string]bool), fingerprints: make(map[string]bool), placements: make(map[string]bool)}
	_, calendar, err := c.Clubs.Calendar(ctx, guild)
	if err != nil {
		return playing, err
	}
	series, err := c.Store.OpenSeries(ctx, guild, c.Clock.Now())
	if err != nil {
		return playing, err
	}
	for _, s := range series {
		for _, fingerprint := range s.Fingerprints {
			playing.fingerprints[fingerprint] = true
		}
		for _, placement := range s.Placements {
			playing.placements[placement] = true
		}
	}
	puzzles, err := c.Store.OpenPuzzles(ctx, guild, calendar.FirstScoringDay(), series)
	for _, p := range puzzles {
		playing.summaries[p.Summary], playing.fingerprints[p.Fingerprint] = true, p.Fingerprint != ""
	}
	return playing, err
}

// Includes reports whether showing a puzzle would give away one that is still being played.
func (p InPlay) Includes(puzzle store.Likeness) bool {
	return p.summaries[puzzle.Summary] || p.fingerprints[puzzle.Fingerprint] ||
		slices.ContainsFunc(strings.Fields(puzzle.Summary), func(word string) bool { return p.placements[word] })
}

// Shows reports whether a puzzle that is still being played is about the given position.
func (p InPlay) Shows(position rules.Position) bool {
	placement, _, _ := strings.Cut(position.FEN(), " ")
	for summary := range p.summaries {
		if slices.Contains(strings.Fields(summary), placement) {
			return true
		}
	}
	return p.placements[placement]
}
