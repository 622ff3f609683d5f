package kinds

import (
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// wholeGame is the course's last puzzle, in which no legal move is wrong.
var wholeGame = &puzzle.Kind{
	ID: "game", Title: msg.DrillGameTitle(), Long: true, Input: always(puzzle.LineInput), Grade: gradeGameMove,
	Flow: puzzle.FreeGame, Advanced: true,
	Line: func(p puzzle.Puzzle) rules.Game { return review.BestLine(p.Asked()) },
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseLine(q, msg.DrillGameTask(), msg.DrillGameFinePrint())
	},
	Hint:  func(p puzzle.Puzzle) explain.Card { return puzzle.HintInGame(p, msg.DrillGameHint()) },
	Solve: func(p puzzle.Puzzle) explain.Card { return card(p.BoardAfter(p.SoFar()), msg.DrillGameResigned()) },
}

// WholeGame is a game from the usual start, in which the member has White.
func WholeGame() puzzle.Puzzle {
	return wholeGame.At(rules.NewGame(rules.Start(), nil), 0, puzzle.Script{})
}

func gradeGameMove(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	line := p.SoFar().Then(m)
	if title, _ := howItEnds(line); title.IsZero() {
		reply := engine.GentleMove(line)
		if title, _ := howItEnds(line.Then(reply)); title.IsZero() {
			return playReply(p, m, reply, msg.DrillLine(p.Asked().Numbered(m)), lossOfPiece(line.Last(), reply))
		}
		line = line.Then(reply)
	}
	title, why := howItEnds(line)
	c := card(p.BoardAfter(line), say.Bold(say.Moves(explain.LastMoves(line))), why)
	c.Title = title
	return puzzle.Verdict{Right: true, Finishes: true, Played: &line, Card: c}
}

// lossOfPiece names any piece that the reply captures, since a beginner may not see the capture in the notation.
func lossOfPiece(p rules.Position, reply rules.Move) say.Message {
	if role := p.Captured(reply); role != 0 {
		return msg.DrillGamePieceCaptured(role)
	}
	return say.Message{}
}

// howItEnds returns the result of a game and the reason for it. Both are empty if the game goes on.
func howItEnds(g rules.Game) (title, why say.Message) {
	end := g.Last()
	b := end.Board()
	canMate := b.Occupied().Len() > 3 ||
		slices.ContainsFunc([]solver.Role{solver.Queen, solver.Rook, solver.Pawn}, func(r solver.Role) bool { return b.Role(r) != 0 })
	switch {
	case end.Checkmate() && end.Turn() == solver.Black:
		return msg.DrillGameWonTitle(), msg.DrillGameWon()
	case end.Checkmate():
		return msg.DrillGameLostTitle(), msg.DrillGameLost()
	case end.Stalemate():
		return msg.DrillGameDrawTitle(), msg.DrillGameStalemate(end.Turn())
	case g.Repeated():
		return msg.DrillGameDrawTitle(), msg.DrillGameRepetition()
	case g.Drawn():
		return msg.DrillGameDrawTitle(), msg.DrillGameFiftyMoves()
	case !canMate:
		return msg.DrillGameDrawTitle(), msg.DrillGameTooFewPieces()
	case g.Plies() >= review.MaxPlies:
		return msg.DrillGameDrawTitle(), msg.DrillGameTooLong()
	}
	return say.Message{}, say.Message{}
}
