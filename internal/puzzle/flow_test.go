package puzzle

import (
	"testing"

	"boardsight/internal/chess/rules"
	"boardsight/internal/progress"
)

func TestEachFlowResumesAndTakesBackInItsOwnWay(t *testing.T) {
	const moves = "e2e4 e7e5 g1f3 b8c6"
	for name, c := range map[string]struct {
		flow             Flow
		loads, takesBack bool
		played, earlier  string
	}{
		"one answer":   {flow: OneAnswer},
		"with replies": {flow: WithReplies, loads: true, played: moves},
		"free game":    {flow: FreeGame, loads: true, takesBack: true, played: moves, earlier: "e2e4 e7e5"},
	} {
		kind, loaded := &Kind{Flow: c.flow}, false
		p, _, err := c.flow.Resume(kind.At(rules.NewGame(rules.Start(), nil), 0, Script{}), func() (progress.Result, error) {
			loaded = true
			return progress.Result{Line: moves}, nil
		})
		if err != nil || loaded != c.loads || p.Played.UCI() != c.played {
			t.Errorf("%s: resumed after %q, having loaded: %t, with %v", name, p.Played.UCI(), loaded, err)
		}
		if earlier, allowed := c.flow.TakeBack(p); allowed != c.takesBack || earlier.UCI() != c.earlier {
			t.Errorf("%s: takes back to %q: %t", name, earlier.UCI(), allowed)
		}
	}
}
