package written

import (
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A mover is one of the two players of a line: the one who moves first in it, or the one who moves second.
type mover uint8

const (
	unknown mover = iota
	first
	second
)

func moverOf(line rules.Game, side solver.Color) mover {
	if side == line.After(0).Turn() {
		return first
	}
	return second
}

// leadOf returns how many half-moves come before the solver's first move, in a puzzle with no training mark.
func leadOf(tree *pgn.Tree) (int, error) {
	switch who := whoSolves(tree); {
	case who == first:
		return 0, nil
	case tree.Plies() == 1:
		return 0, notation.Fault("", msg.WrittenNoMoveForSolver(tree.Last().Turn()))
	case who == second:
		return 1, nil
	}
	return 0, notation.Fault("", msg.WrittenFileWhoSolves(tree.Numbered(1), tree.Numbered(2)))
}

// whoSolves decides which player the puzzle is for. It tries the evidence from the strongest to the weakest.
func whoSolves(tree *pgn.Tree) mover {
	line := tree.MainLine()
	if side, asked := tree.Orientation(); asked && tree.IsLesson() {
		return moverOf(line.Game, side)
	}
	if line.Plies() == 1 {
		return first
	}
	opening, reply := markOf(line.Steps[1]), markOf(line.Steps[2])
	switch {
	case opening == wrong:
		return afterMistake(tree)
	case line.Last().Checkmate():
		return moverOf(line.Game, line.Last().Turn().Other())
	case opening == right && reply != right, reply == wrong:
		return first
	case opening != right && reply == right && (line.Plies()%2 == 0 || shownBy(tree) != first):
		return second
	}
	if shown := shownBy(tree); shown != unknown {
		return shown
	}
	return namedIn(line.Game, tree.Title()+" "+line.Steps[0].Comment)
}

// afterMistake decides who solves a line whose first move is marked as a mistake. Either the first player is to find a
// better move, or the second is to punish it.
func afterMistake(tree *pgn.Tree) mover {
	line := tree.MainLine()
	choices := choicesIn(line)
	better := best(choices)
	mended, punished := better >= 0 && choices[better].mark == right, markOf(line.Steps[2]) == right
	switch {
	case mended && punished:
		return unknown
	case mended:
		return first
	case punished, gainer(line.Game) == second, line.Last().Checkmate() && line.Plies()%2 == 0, better < 0 && winner(tree) == second:
		return second
	}
	return first
}

// shownBy works out the solver from the moves and the result. It returns unknown if they disagree.
func shownBy(tree *pgn.Tree) mover {
	line := tree.Game.Game
	if ahead := terms.Lead(line.Last(), line.After(0).Turn()); line.Last().Stalemate() && ahead != 0 {
		// A stalemate saves the weaker side.
		if ahead < 0 {
			return first
		}
		return second
	}
	gains, wins := gainer(line), winner(tree)
	if line.Plies()%2 == 1 {
		// Whoever moves both first and last may well have given material away on purpose.
		switch {
		case wins != second:
			return first
		case gains == second:
			return second
		}
		return unknown
	}
	switch {
	case wins == first && (gains != second || givesCheck(line)):
		return first
	case wins == first, wins == second && gains == first:
		return unknown
	case wins == second:
		return second
	case tree.InEngineNotation():
		// People often write the reply to a solution's last move, but programs seldom do.
		if gains == first && terms.PlainGain(line.Part(1, line.Plies())) <= 0 {
			return unknown
		}
		return second
	case gains == second && (givesCheck(line) || tree.Result == pgn.Draw):
		return unknown // it may be a sacrifice
	}
	return gains
}

// gainer returns the player who has won two pawns' worth by the end of a line.
func gainer(line rules.Game) mover {
	side := line.After(0).Turn()
	switch gain := terms.Lead(line.Last(), side) - terms.Lead(line.After(0), side); {
	case gain >= 2:
		return first
	case gain <= -2:
		return second
	}
	return unknown
}

func winner(tree *pgn.Tree) mover {
	switch tree.Result {
	case pgn.WhiteWon:
		return moverOf(tree.Game.Game, solver.White)
	case pgn.BlackWon:
		return moverOf(tree.Game.Game, solver.Black)
	default:
		return unknown
	}
}

// givesCheck reports whether a line's first player gives check at any point.
func givesCheck(line rules.Game) bool {
	for ply := 1; ply <= line.Plies(); ply += 2 {
		if line.After(ply).InCheck() {
			return true
		}
	}
	return false
}

var sideWithTask = lazy.Compile(`(?i)\b(white|black) (?:to (?:move|play|win|draw|mate)|wins|draws|mates)\b`)

// namedIn returns the player to whom a prompt gives the task, as in "White to play", if it names only one.
func namedIn(line rules.Game, prompt string) (named mover) {
	for _, match := range sideWithTask.FindAllStringSubmatch(prompt, -1) {
		who := moverOf(line, solver.White)
		if strings.EqualFold(match[1], "black") {
			who = moverOf(line, solver.Black)
		}
		if named != unknown && named != who {
			return unknown
		}
		named = who
	}
	return named
}
