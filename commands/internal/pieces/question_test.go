package pieces

import (
	"testing"

	"boardsight/internal/explain"
	"boardsight/solver"
)

// Users' databases hold these texts, so a failure here means that the code must change back.
func TestTheStoredSummaryNeverChanges(t *testing.T) {
	const thirty = "rook a1 obstacles:b1,b2,b3,b4,b5,b6,b7,b8,b9,b10,b11,b12,b13,b14,b15,b16,b17,b18,b19,b20,b21,b22,b23,b24,b25,b26,b27,b28,b29,b30"
	for obstacles, want := range map[int]string{
		0:    "rook a1 board:infinite",
		2:    "rook a1 obstacles:b1,b2 board:infinite",
		30:   thirty + " board:infinite",
		31:   thirty + " and 1 more board:infinite",
		1230: thirty + " and 1,200 more board:infinite",
	} {
		q := question{Query: explain.Query{Role: solver.Rook, From: solver.Square{File: 1, Rank: 1}}}
		q.Position.Board = solver.InfiniteBoard()
		for i := range obstacles {
			q.Position.Obstacles = append(q.Position.Obstacles, solver.Square{File: 2, Rank: i + 1})
		}
		if got := q.summary(); got != want {
			t.Errorf("with %d obstacles, got %q, want %q", obstacles, got, want)
		}
	}
}
