package kinds

import (
	"fmt"
	"slices"

	"boardsight/internal/chess/endgame"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

var ending = &puzzle.Kind{
	ID: "endgame", Title: say.Todo("Endgame"), About: say.Todo("win with a queen, a rook or a pawn against the king"), Long: true,
	Flow: puzzle.WithReplies, Advanced: true, OtherNames: []string{"ending"},
	Pieces:  []solver.Role{solver.Queen, solver.Rook, solver.Pawn},
	Compose: composeEnding, Pose: poseEnding, Input: always(puzzle.LineInput), Hint: hintEnding, Grade: gradeEnding,
	Line: func(p puzzle.Puzzle) rules.Game { return endgame.Line(p.Asked()) },
	Solve: func(p puzzle.Puzzle) explain.Card {
		return solveLine(p, "That is one way to do it in **"+explain.Counted(p.Best, "move")+"**.", endings[endingPiece(p.Question)].method)
	},
}

// endings holds each piece's method, and for each level the fewest and the most moves of par.
var endings = map[solver.Role]struct {
	method string
	pars   [progress.MaxLevel][2]int
}{
	solver.Queen: {
		"Shut the king into a smaller and smaller box with the queen. Leave him two squares at the edge, and bring your own king.",
		[...][2]int{{2, 2}, {3, 4}, {5, 6}, {7, 8}, {9, 10}},
	},
	solver.Rook: {
		"Cut the king off with the rook, and bring your own. Check when the kings face each other, and otherwise wait with the rook.",
		[...][2]int{{2, 2}, {3, 4}, {4, 7}, {8, 12}, {13, 16}},
	},
	solver.Pawn: {
		"Your king goes first. Get him in front of the pawn, and face the other king with one square between, so that it must give way.",
		[...][2]int{{2, 3}, {3, 5}, {5, 7}, {6, 10}, {11, 16}},
	},
}

var endingOfLevel = [progress.MaxLevel][]solver.Role{{solver.Queen}, {solver.Queen}, {solver.Rook}, {solver.Pawn}, {solver.Rook, solver.Pawn}}

func composeEnding(c *puzzle.Composer, level int) (puzzle.Puzzle, bool) {
	role, side := c.Piece(endingOfLevel[level-1]...), solver.Color(c.IntN(2))
	c.AddPieces(side, solver.King, role)
	c.AddPieces(side.Other(), solver.King)
	setup := rules.Setup{Pieces: c.Position.Pieces, Turn: side}
	start, pars := setup.Position(), endings[role].pars[level-1]
	par, wins := endgame.MovesToWin(start)
	if !setup.Legal() || !wins || par < pars[0] || par > pars[1] || role == solver.Pawn && !needsKing(start) {
		return puzzle.Puzzle{}, false
	}
	p := c.Kind.At(rules.NewGame(start, nil), 0, puzzle.Script{})
	p.Best, p.Par = par, par
	return p, true
}

// needsKing reports whether running with the pawn would throw the win away.
func needsKing(p rules.Position) bool {
	return !slices.ContainsFunc(p.Moves(), func(m rules.Move) bool {
		_, wins := endgame.MovesAfter(p, m)
		return wins && p.Board().At(m.From()).Role == solver.Pawn
	})
}

func endingPiece(q puzzle.Question) solver.Role {
	pieces := q.Game.Last().Pieces()
	return pieces[puzzle.PiecesOf(pieces, q.Side)[1]].Role
}

func poseEnding(q puzzle.Question) puzzle.Prompt {
	task := "Mate with the " + explain.Role(endingPiece(q)) + "."
	if endingPiece(q) == solver.Pawn {
		task = "Promote the pawn safely."
	}
	return puzzle.PoseLine(q, say.Todo(task+" Par is "+explain.Counted(q.Par, "move")+"."),
		say.Todo("Any move that keeps the win is allowed. The king defends as long as he can."))
}

func hintEnding(p puzzle.Puzzle) explain.Card {
	left, _ := endgame.MovesToWin(p.Asked())
	return puzzle.HintInGame(p, say.Todo(endings[endingPiece(p.Question)].method+" From here it takes **"+explain.Counted(left, "move")+"**."))
}

func gradeEnding(p puzzle.Puzzle, a puzzle.Answer) puzzle.Verdict {
	m := a.Moves[0].Move
	line := p.SoFar().Then(m)
	left, wins := endgame.MovesAfter(p.Asked(), m)
	switch {
	case wins && left == 0:
		return wonEnding(p, m)
	case line.Last().Stalemate():
		d := p.BoardAfter(line)
		hatchAround(d, p.King(p.Side.Other())[0])
		return puzzle.Wrong(card(d, say.Todo(p.Numbered(m)+" is stalemate, a draw: the king is not in check, and has no move. Always leave him a square.")), m.To())
	}
	reply := endgame.Best(line.Last())
	if !wins {
		d := p.BoardAfter(line)
		d.Threats = []render.Attack{{From: reply.From(), To: reply.To()}}
		return puzzle.Wrong(card(d, say.Todo(p.Numbered(m)+" "+whyDrawn(line, reply))), m.To())
	}
	if line.Drawn() || line.Then(reply).Drawn() {
		return drawnOut(p, line, reply)
	}
	if before, _ := endgame.MovesToWin(p.Asked()); left >= before {
		return goOn(p, m, reply, " still wins, but there was a quicker way.")
	}
	return goOn(p, m, reply, " is as quick as any.")
}

func wonEnding(p puzzle.Puzzle, m rules.Move) puzzle.Verdict {
	moves, result := p.Played.Plies()/2+1, " is checkmate"
	if m.Promotion() != 0 && !p.Asked().Play(m).Checkmate() {
		result = " promotes safely"
	}
	v := finish(p, m, fmt.Sprintf("%s%s, in **%s**. Par was %d.", p.Numbered(m), result, explain.Counted(moves, "move"), p.Par))
	v.Right, v.Won = moves <= p.Par, true
	return v
}

// whyDrawn completes a sentence about a move that has thrown the win away.
func whyDrawn(line rules.Game, reply rules.Move) string {
	after, m := line.Last(), line.Move(line.Plies())
	switch lost := after.Captured(reply); {
	case lost != 0:
		return "loses the " + explain.Role(lost) + " to " + after.Numbered(reply) + ". Two bare kings are a draw."
	case m.Promotion() != 0:
		return "is a draw: a king and one " + explain.Role(m.Promotion()) + " cannot give mate."
	}
	return "spoils the win. After " + after.Numbered(reply) + " the king can stop the pawn, and it is a draw."
}

// drawnOut gives the verdict on a move that draws. A third repetition is only taken back. After
// fifty moves it is too late for that, so the ending starts again.
func drawnOut(p puzzle.Puzzle, line rules.Game, reply rules.Move) puzzle.Verdict {
	m, d := line.Move(line.Plies()), p.BoardAfter(line)
	if line.Repeated() || line.Then(reply).Repeated() {
		return puzzle.Wrong(card(d, say.Todo(p.Numbered(m)+" lets the same position come for the third time, and that is a draw.")), m.To())
	}
	v := puzzle.Wrong(card(d, say.Todo("That is fifty moves with no capture or pawn move, which is a draw. We start again.")), m.To())
	v.Played = new(line.Part(0, 0))
	return v
}
