package kinds

import (
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/solver"
)

// wholeGame is the course's last puzzle, in which no legal move is wrong.
var wholeGame = &puzzle.Kind{
	ID: "game", Title: say.Todo("A whole game"), Long: true, Input: always(puzzle.LineInput), Grade: gradeGameMove,
	Flow: puzzle.FreeGame, Advanced: true,
	Line: func(p puzzle.Puzzle) rules.Game { return review.BestLine(p.Asked()) },
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseLine(q, say.Todo("Play any move."), say.Todo("You can take a move back, or stop and carry on later."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		return puzzle.HintInGame(p, say.Todo("Ask three things. Is a piece of yours in danger? Can you take something for free? Which piece has not come out yet?"))
	},
	Solve: func(p puzzle.Puzzle) explain.Card {
		return card(p.BoardAfter(p.SoFar()), say.Todo("You have resigned, which ends the game."))
	},
}

// WholeGame is a game from the usual start, in which the member has White.
func WholeGame() puzzle.Puzzle {
	return wholeGame.At(rules.NewGame(rules.Start(), nil), 0, puzzle.Script{})
}

func gradeGameMove(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	line := p.SoFar().Then(m)
	if title, _ := howItEnds(line); title == "" {
		reply := engine.GentleMove(line)
		if title, _ := howItEnds(line.Then(reply)); title == "" {
			return goOn(p, m, reply, ".", lossOfPiece(line.Last(), reply)...)
		}
		line = line.Then(reply)
	}
	title, why := howItEnds(line)
	c := card(p.BoardAfter(line), say.Todo("**"+explain.LastMoves(line)+"**"), say.Todo(why))
	c.Title = say.Todo(title)
	return puzzle.Verdict{Right: true, Finishes: true, Played: &line, Card: c}
}

// lossOfPiece says so if the reply captures, since a beginner may not see that from the notation.
func lossOfPiece(p rules.Position, reply rules.Move) []string {
	if role := p.Captured(reply); role != 0 {
		return []string{"That takes your " + explain.Role(role) + ". Can you take back? If not, there is Undo."}
	}
	return nil
}

// howItEnds returns the result of a game and the reason for it. Both are empty if the game goes on.
func howItEnds(g rules.Game) (title, why string) {
	end := g.Last()
	b := end.Board()
	canMate := b.Occupied().Len() > 3 ||
		slices.ContainsFunc([]solver.Role{solver.Queen, solver.Rook, solver.Pawn}, func(r solver.Role) bool { return b.Role(r) != 0 })
	switch {
	case end.Checkmate() && end.Turn() == solver.Black:
		return "You win!", "That is checkmate. You have played a whole game of chess, and won it."
	case end.Checkmate():
		return "I win this one", "That is checkmate. You have played a whole game of chess, and the review shows where it turned."
	case end.Stalemate():
		return "A draw", "That is stalemate: " + explain.Side(end.Turn()) + " is not in check, and has no move."
	case g.Repeated():
		return "A draw", "The same position has come three times."
	case g.Drawn():
		return "A draw", "That is fifty moves with no capture or pawn move."
	case !canMate:
		return "A draw", "Neither side has enough left to give mate."
	case g.Plies() >= review.MaxPlies:
		return "A draw", "That is 200 moves, which is as long as I play."
	}
	return "", ""
}
