package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var attackers = &puzzle.Kind{
	ID: "attackers", Title: say.Todo("Attackers"), About: say.Todo("which pieces attack the marked square?"), FirstGameLevel: 1, EitherSide: true, OnSquare: attackersOn,
	Needs: say.Todo("in which that side attacks that square"),
	Flow:  puzzle.OneAnswer, From: attackersIn, Input: always(puzzle.SquaresInput), Solve: solveAttackers, Grade: puzzle.GradePieces(whyNoAttacker),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo("Which of "+explain.Side(q.Side)+"'s pieces and pawns attack "+coord.Name(q.Targets[0])+"?"),
			say.Todo("A piece attacks each square on which it could capture, even if moving would expose its king, but not through another piece."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo(howMany(p.Best)+" Look out from the marked square along each line, and then a knight's jump away."))
	},
}

// attackersIn asks only about enemy pieces and the empty squares in the middle, since that is where a player would look.
func attackersIn(p rules.Position) (puzzles []puzzle.Puzzle) {
	pieces := p.Pieces()
	for s := range solver.StandardBoard().Area().Squares {
		for _, side := range bothSides {
			piece, occupied := pieces[s]
			central := min(s.File, s.Rank) >= 3 && max(s.File, s.Rank) <= 6
			if occupied && piece.Color != side && piece.Role != solver.King || !occupied && central {
				puzzles = append(puzzles, attackersOn(p, s, side)...)
			}
		}
	}
	return puzzles
}

func attackersOn(p rules.Position, s solver.Square, side solver.Color) []puzzle.Puzzle {
	found := terms.Attackers(p, s, side)
	if len(found) == 0 {
		return nil
	}
	level := levelOf(p, thresholdsReached(len(found), 2, 3), len(pinAndBatteryNotes(p, s)) > 0)
	return []puzzle.Puzzle{{Question: puzzle.Question{Level: level, Side: side, Targets: []solver.Square{s}}, Best: len(found), Solution: found}}
}

func solveAttackers(p puzzle.Puzzle) explain.Card {
	d := p.Board()
	d.Attacks = arrows(p.Solution, p.Targets[0])
	lines := []string{explain.Bold(p.Targets[0]) + " is attacked by " + p.Describe(p.Solution...).Todo() + "."}
	return card(d, say.Todos(append(lines, pinAndBatteryNotes(p.Asked(), p.Targets[0])...))...)
}

func whyNoAttacker(q puzzle.Question, s solver.Square, d *render.Diagram) string {
	piece, target := q.Position.Pieces[s], q.Targets[0]
	if piece.Role == solver.Pawn {
		return sentence(q.Describe(s).Todo() + " attacks only the two squares diagonally ahead of it")
	}
	if !piece.CanMove(s, target) {
		return sentence(q.Describe(s).Todo()+" does not attack "+coord.Name(target)) + " " + howItMoves[piece.Role]
	}
	between := solver.Area{Min: s, Max: s}.Including(target)
	blockers := slices.DeleteFunc(explain.SortedSquares(q.Position.Pieces), func(b solver.Square) bool {
		return b == s || b == target || !between.Contains(b) || !piece.CanMove(s, b) || explain.Heading(s, b) != explain.Heading(s, target)
	})
	d.Threats = append(d.Threats, render.Attack{From: s, To: blockers[0]})
	return sentence(q.Describe(s).Todo() + " is blocked by " + q.Describe(blockers...).Todo())
}
