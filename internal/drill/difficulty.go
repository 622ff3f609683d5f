package drill

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
)

// TacticLevel grades a winning line by what makes one hard for people.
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
	// A king's few moves are easier to count than all the ways to save a piece.
	if !line.Last().Checkmate() {
		load++
	}
	return 1 + thresholdsReached(load, 2, 3, 5, 6)
}

// DefenceLevel grades a threat by how far off it is, and by how few and how well hidden the ways to stop it are.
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
