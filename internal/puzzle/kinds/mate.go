package kinds

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var mate = &puzzle.Kind{
	ID: "mate", Title: msg.DrillMateTitle(), About: msg.DrillMateAbout(), FirstGameLevel: 1,
	OtherNames: []string{"mate in one"},
	Needs:      msg.DrillMateNeeds(), Flow: puzzle.OneAnswer, From: matesIn, Input: always(puzzle.MoveInput),
	Solve: puzzle.SolveMove(whyMate), Grade: puzzle.GradeMove(whyMate, whyNoMate),
	Pose: poseMove(msg.DrillMateTask(), msg.DrillMateFinePrint()),
	Hint: func(p puzzle.Puzzle) explain.Card {
		king := p.King(p.Side.Other())
		return puzzle.HintInGame(p, msg.DrillMateHint(len(terms.Checks(p.Asked()))), king...)
	},
}

func matesIn(p rules.Position) []puzzle.Puzzle {
	moves := terms.Mates(p)
	if len(moves) == 0 {
		return nil
	}
	twist := slices.ContainsFunc(moves, func(m rules.Move) bool { return !mateNote(p, m).IsZero() })
	return puzzle.MovePuzzle(p.Turn(), moves, levelOf(p, thresholdsReached(len(terms.Checks(p))-len(moves), 2, 4), twist))
}

// mateNote explains a mate that works only because of a pin, or of a piece that stands behind another. It says nothing of other mates.
func mateNote(p rules.Position, m rules.Move) say.Message {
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
				return msg.DrillMatePinned(explain.PiecesOn(pieces, pin.Piece))
			}
		}
	}
	if uncovers(p, m) {
		return msg.DrillMateUncovers()
	}
	backsUp := func(b terms.Battery) bool { return b.Front == m.From() && pieces[b.Back].Color == p.Turn() }
	if slices.ContainsFunc(terms.Batteries(p, m.To()), backsUp) {
		return msg.DrillMateBackedUp()
	}
	return say.Message{}
}

// hatchAround marks the empty squares next to a king as ruled out.
func hatchAround(d *render.Diagram, king solver.Square) {
	for s := range d.Board.Area().Squares {
		if _, occupied := d.Pieces[s]; !occupied && d.Pieces[king].CanMove(king, s) {
			explain.Mark(d, render.RuledOut, s)
		}
	}
}

func whyMate(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	after := q.Asked().Play(m)
	king, _ := after.CheckedKing()
	d.Pieces = after.Pieces()
	explain.Mark(d, render.Warning, king)
	hatchAround(d, king)
	return say.Sentences(msg.DrillMateRight(q.Asked().SAN(m)), mateNote(q.Asked(), m))
}

func whyNoMate(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	played, after := q.Asked().SAN(m), q.Asked().Play(m)
	king, checked := after.CheckedKing()
	switch {
	case after.Stalemate():
		return msg.DrillMateStalemate(played)
	case !checked:
		return msg.DrillMateNotCheck(played)
	}
	reply, taken := terms.CheapestCapture(after, m.To())
	if !taken {
		replies := after.Moves()
		reply = replies[max(slices.IndexFunc(replies, func(r rules.Move) bool { return r.From() == king }), 0)]
	}
	showReply(q, m, reply, d)
	switch {
	case taken:
		return msg.DrillMateCaptured(played, after.SAN(reply))
	case reply.From() == king:
		return msg.DrillMateEscapes(played, reply.To())
	}
	return msg.DrillMateStopped(played, after.SAN(reply))
}
