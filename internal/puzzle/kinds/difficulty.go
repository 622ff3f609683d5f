package kinds

import (
	"cmp"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/solver"
)

// TacticLevel returns the level of a winning line, judged by what makes a line hard for people to find.
func TacticLevel(line rules.Game) int {
	start := line.After(0)
	// Each move after the second must be foreseen.
	load := line.Plies() - 3
	for ply := 1; ply < line.Plies(); ply += 2 {
		// People look at checks first, then at captures, and at quiet moves last.
		switch {
		case line.After(ply).InCheck():
		case line.After(ply-1).Captured(line.Move(ply)) != 0:
			load++
		default:
			load += 2
		}
	}
	if sacrifices(line) {
		load += 2
	}
	tempting := slices.DeleteFunc(slices.Concat(terms.Checks(start), terms.WinningCaptures(start)), func(m rules.Move) bool { return m == line.Move(1) })
	// The right move is harder to pick out among tempting ones, and among very many.
	load += thresholdsReached(len(tempting), 2, 5) + thresholdsReached(len(start.Moves()), 42)
	// A mate is easier, because a king's few moves are easier to count than all the ways to save a piece.
	if !line.Last().Checkmate() {
		load++
	}
	theme := terms.ThemeOf(line)
	lowest, highest := LevelsOfTheme(theme)
	return min(max(1+thresholdsReached(load+themeLevels[theme].load, 2, 3, 5, 6), lowest), highest)
}

// themeLevels adjusts a line's level for its theme, because people know some patterns better than others. The load is
// added to the line's own load, and lowest and highest, if set, limit the level.
var themeLevels = map[terms.Theme]struct{ load, lowest, highest int }{
	// A mate in two can be found by trying each move, and a mate in three cannot.
	terms.Mate2Theme: {highest: 3},
	terms.Mate3Theme: {lowest: 2},
	// Everybody looks at the back rank, and at a pawn that is about to promote.
	terms.BackRankTheme:  {load: -1, highest: 3},
	terms.PromotionTheme: {load: -1, highest: 3},
	// The point of these lies away from the piece that moves.
	terms.DiscoveredTheme:  {load: 1, lowest: 2},
	terms.DefenderTheme:    {load: 1, lowest: 2},
	terms.TrappedTheme:     {load: 1, lowest: 3},
	terms.DoubleCheckTheme: {load: 2, lowest: 3},
}

// LevelsOfTheme returns the lowest and the highest level that [TacticLevel] gives to a theme.
func LevelsOfTheme(theme terms.Theme) (lowest, highest int) {
	return max(themeLevels[theme].lowest, 1), cmp.Or(themeLevels[theme].highest, progress.MaxLevel)
}

// DefenceLevel returns the level of a defence, judged by how hard it is to see the threat and to choose the answer.
func DefenceLevel(p rules.Position, threat rules.Game, holding []rules.Move) int {
	level := 1
	// People first try to move the attacked piece, or to capture something. Other defences are harder, most of all if there is only one.
	if !Flees(threat, holding) && !slices.ContainsFunc(holding, func(m rules.Move) bool { return p.Captured(m) != 0 }) {
		if level++; len(holding) == 1 {
			level++
		}
	}
	if threat.Plies() > 1 {
		return level + 2
	}
	// These moves stop the threat, but lose in some other way.
	seemToHold := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool {
		line := rules.NewGame(p, []rules.Move{m})
		return slices.Contains(holding, m) || line.Last().InCheck() || terms.PlainGain(line) <= -2 || len(terms.Mates(line.Last())) > 0
	})
	return level + thresholdsReached(len(seemToHold), 1, 3)
}

// Flees reports whether a threat can be met just by moving the piece that it would capture.
func Flees(threat rules.Game, holding []rules.Move) bool {
	return slices.ContainsFunc(holding, func(m rules.Move) bool { return m.From() == threat.Move(1).To() })
}

// sacrifices reports whether, after any reply, the first player of a line has lost at least two pawns' worth of material.
func sacrifices(line rules.Game) bool {
	side := line.After(0).Turn()
	for ply := 2; ply <= line.Plies(); ply += 2 {
		if terms.Lead(line.After(ply), side) <= terms.Lead(line.After(0), side)-2 {
			return true
		}
	}
	return false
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
