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

var mate = &puzzle.Kind{
	ID: "mate", Title: say.Todo("Mate in one"), About: say.Todo("give checkmate"), FirstGameLevel: 1,
	Needs: say.Todo("with a mate in one"),
	Flow:  puzzle.OneAnswer, From: matesIn, Input: always(puzzle.MoveInput),
	Solve: puzzle.SolveMove(whyMate), Grade: puzzle.GradeMove(whyMate, whyNoMate),
	Pose: func(q puzzle.Question) puzzle.Prompt {
		return puzzle.PoseInGame(q, say.Todo(explain.Side(q.Position.Mover)+" to move. Give mate in one."), say.Todo("Mate is a check with no way out. Any mate counts."))
	},
	Hint: func(p puzzle.Puzzle) explain.Card {
		king, checks := p.King(p.Side.Other()), explain.Counted(len(terms.Checks(p.Asked())), "check")
		return puzzle.HintInGame(p, say.Todo("You have **"+checks+"**. First see where "+p.Describe(king...).Todo()+" could run to."), king...)
	},
}

func matesIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Mates(p)
	if len(moves) == 0 {
		return nil
	}
	twist := slices.ContainsFunc(moves, func(m rules.Move) bool { return mateNote(p, m) != "" })
	return puzzle.MovePuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(terms.Checks(p))-len(moves), 2, 4), twist))
}

// mateNote explains a mate that works only because of a pin, or of a piece that stands behind another.
func mateNote(p rules.Position, m rules.Move) string {
	after := p.Play(m)
	pieces, king := after.Pieces(), puzzle.PiecesOf(after.Pieces(), after.Turn())[0]
	line := solver.Area{Min: king, Max: king}.Including(m.To())
	for _, pin := range pinsOf(after, after.Turn()) {
		for s := range line.Squares {
			checker, pinned := pieces[m.To()], pieces[pin.Piece]
			between := checker.Role != solver.Knight && checker.CanMove(m.To(), s) && explain.Heading(m.To(), s) == explain.Heading(m.To(), king)
			couldGo := slices.Contains(terms.Attackers(after, s, after.Turn()), pin.Piece) ||
				pinned.Role == solver.Pawn && pinned.CanMove(pin.Piece, s)
			if s != king && (s == m.To() || between) && couldGo {
				return " " + sentence(explain.PiecesOn(pieces, pin.Piece).Todo()+" cannot help, since it is pinned")
			}
		}
	}
	if uncovers(p, m) {
		return " The move uncovers a check from the piece behind it."
	}
	backsUp := func(b terms.Battery) bool { return b.Front == m.From() && pieces[b.Back].Color == p.Turn() }
	if slices.ContainsFunc(terms.Batteries(p, m.To()), backsUp) {
		return " The piece that stood behind it backs it up."
	}
	return ""
}

// hatchAround marks the empty squares next to a king as ruled out.
func hatchAround(d *render.Diagram, king solver.Square) {
	for s := range d.Board.Area().Squares {
		if _, occupied := d.Pieces[s]; !occupied && d.Pieces[king].CanMove(king, s) {
			explain.Mark(d, render.RuledOut, s)
		}
	}
}

func whyMate(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	after := q.Asked().Play(m)
	king, _ := after.CheckedKing()
	d.Pieces = after.Pieces()
	explain.Mark(d, render.Warning, king)
	hatchAround(d, king)
	return q.SAN(m) + " is mate: the king has nowhere to go, and nothing can take or block." + mateNote(q.Asked(), m)
}

func whyNoMate(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	after := q.Asked().Play(m)
	king, checked := after.CheckedKing()
	switch {
	case after.Stalemate():
		return q.SAN(m) + " is stalemate, a draw: the king has no move, but is not in check."
	case !checked:
		return q.SAN(m) + " is not check."
	}
	reply, taken := terms.CheapestCapture(after, m.To())
	if !taken {
		replies := after.Moves()
		reply = replies[max(slices.IndexFunc(replies, func(r rules.Move) bool { return r.From() == king }), 0)]
	}
	showReply(q, m, reply, d)
	switch {
	case taken:
		return q.SAN(m) + " is check, but " + after.SAN(reply) + " takes it."
	case reply.From() == king:
		explain.Mark(d, render.Target, reply.To())
		return q.SAN(m) + " is check, but the king escapes to " + coord.Name(reply.To()) + "."
	}
	return q.SAN(m) + " is check, but " + after.SAN(reply) + " stops it."
}
