package stored_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/solver"
)

// releasedTasks has every kind and theme of release 5617303, with every piece.
func releasedTasks() (tasks []deal.Task) {
	const ids = "mixed squares moves count distance route stars attackers undefended pins danger captures checks escape win mate fork tactics defend endgame"
	for n, id := range strings.Fields(ids) {
		for _, piece := range []solver.Role{0, solver.King, solver.Queen, solver.Rook, solver.Bishop, solver.Knight, solver.Pawn} {
			tasks = append(tasks, deal.Task{Count: n + 1, Spec: deal.Spec{Kind: kinds.Find(id), Piece: piece, Level: n % 6, Ahead: n % 4, Blindfold: n%2 == 1}})
		}
	}
	for theme := range strings.FieldsSeq("mate2 mate3 fork pin skewer discovered trapped defender promotion") {
		tasks = append(tasks, deal.Task{Count: 1, Spec: deal.Spec{Kind: kinds.Tactics, Theme: terms.Theme(theme)}, FromAccount: true, Positions: []string{theme}})
	}
	return tasks
}

// If this key changed, "Set it again" could set a week twice. The hash is of the text that release 5617303 made.
func TestTasksKeepTheKeyThatWasReleased(t *testing.T) {
	const want = "3c2d1dee0a19e180c9a21a7ba48fabf44708e4c92d1fc781cec262381a13794f"
	key := stored.TasksKey(releasedTasks())
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(key))); got != want {
		t.Errorf("the hash is %s, of:\n%s", got, key)
	}
}
