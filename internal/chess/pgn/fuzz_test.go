package pgn

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/chess/terms"
	"boardsight/internal/notation"
	"boardsight/internal/say"
)

func FuzzPaste(f *testing.F) {
	for _, cases := range []map[string]string{typedGames, typedFENs} {
		for typed := range cases {
			f.Add(strings.ReplaceAll(typed, "@", placement))
		}
	}
	for _, unit := range awkwardUnits {
		f.Add(strings.Repeat(unit, 3))
	}
	for rng, n := rand.New(rand.NewPCG(3, 3)), 0; n < 40; n++ {
		g := randomGame(rng)
		f.Add(randomForm(rng).write(g.Part(0, min(g.Plies(), 6))))
	}
	f.Fuzz(func(t *testing.T, typed string) {
		Find(typed)
		if _, err := spelling.Try(rules.Start(), typed, say.English); err != nil {
			wantFault(t, typed, err)
		}
		paste, err := Split(typed)
		if err != nil {
			wantFault(t, typed, err)
			return
		}
		if paste.Games() == 0 {
			return
		}
		first := paste.Select(10, 1000)
		for _, err := range first.Reasons {
			wantFault(t, typed, err)
		}
		if tree, err := paste.Tree(0); err == nil {
			printLine(tree.MainLine())
		}
		if len(first.Games) == 0 {
			return
		}
		// Whatever position can be pasted, the terms must not panic on it.
		last := first.Games[0].After(first.Games[0].Plies())
		_, _, _ = terms.Mates(last), terms.Forks(last), terms.Undefended(last)
		_, _, _ = terms.Pins(last), terms.Winnable(last), terms.InDanger(last)

		_, again := selectAll(t, first.Text)
		if again.Text != first.Text || !slices.Equal(again.Numbers, first.Numbers) {
			t.Errorf("%q is stored as %q, which gives %q and %v", typed, first.Text, again.Text, again.Reasons)
		}
	})
}

// wantFault checks that a refusal is one that the commands can show.
func wantFault(t *testing.T, typed string, err error) {
	t.Helper()
	if unread, ok := errors.AsType[*notation.Error](err); !ok || unread.Complaint.IsZero() {
		t.Errorf("%q gives %#v", typed, err)
	}
}
