package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/solver"
)

// TacticLevel returns the level of a winning line, judged by what makes a line hard for people to find.
func TacticLevel(line rules.Game) int {
	start, side := line.After(0), line.After(0).Turn()
	// Each move after the second must be foreseen.
	load := line.Plies() - 3
	var sacrifices bool
	for ply := 1; ply < line.Plies(); ply += 2 {
		// People look at checks first, then at captures, and at quiet moves last.
		switch {
		case line.After(ply).InCheck():
		case line.After(ply-1).Captured(line.Move(ply)) != 0:
			load++
		default:
			load += 2
		}
		sacrifices = sacrifices || terms.Lead(line.After(ply+1), side) <= terms.Lead(start, side)-2
	}
	if sacrifices {
		load += 2
	}
	tempting := slices.DeleteFunc(slices.Concat(terms.Checks(start), terms.WinningCaptures(start)), func(m rules.Move) bool { return m == line.Move(1) })
	load += thresholdsReached(len(tempting), 2, 5)
	// A mate is easier, because a king's few moves are easier to count than all the ways to save a piece.
	if !line.Last().Checkmate() {
		load++
	}
	return 1 + thresholdsReached(load, 2, 3, 5, 6)
}

// DefenceLevel returns the level of a defence. It is higher if the threat takes more
// moves, or if the moves that hold are few or hard to see.
func DefenceLevel(p rules.Position, threat rules.Game, holding []rules.Move) int {
	level := 1 + threat.Plies()/2 + thresholdsReached(len(p.Pieces()), 22)
	if len(holding) == 1 {
		level++
	}
	if !slices.ContainsFunc(holding, func(m rules.Move) bool { return m.From() == threat.Move(1).To() || p.Captured(m) != 0 }) {
		level++
	}
	return min(level, 5)
}

// levelOf returns a puzzle's level. The level rises with the number of pieces, and with load, which is the kind's own
// measure of difficulty from 0 to 2. A twist, such as a pin that matters, makes it at least 3.
func levelOf(p rules.Position, load int, twist bool) int {
	level := 1 + thresholdsReached(len(p.Pieces()), 17, 24) + load
	if twist {
		level = max(level+1, 3)
	}
	return min(level, progress.MaxLevel)
}

// thresholdsReached counts the thresholds that n reaches.
func thresholdsReached(n int, thresholds ...int) (steps int) {
	for _, threshold := range thresholds {
		if n >= threshold {
			steps++
		}
	}
	return steps
}

// hasPin reports whether one of a side's pieces is pinned to its king.
func hasPin(p rules.Position, side solver.Color) bool { return len(pinsOf(p, side)) > 0 }
