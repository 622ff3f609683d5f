package kinds

import (
	"slices"
	"strings"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// pinAndBatteryNotes returns a note for each pinned piece that attacks or defends one of the
// squares, and for each piece that stands behind one that does.
func pinAndBatteryNotes(p rules.Position, squares ...solver.Square) (lines []string) {
	pieces := p.Pieces()
	for _, s := range squares {
		for _, pin := range terms.Pins(p) {
			if pin.By != s && slices.Contains(terms.Attackers(p, s, pieces[pin.Piece].Color), pin.Piece) {
				lines = append(lines, "Note that "+explain.PiecesOn(pieces, pin.Piece).Todo()+" is pinned to its king.")
			}
		}
		for _, b := range terms.Batteries(p, s) {
			lines = append(lines, "Note that "+explain.PiecesOn(pieces, b.Back).Todo()+" stands behind "+explain.PiecesOn(pieces, b.Front).Todo()+
				", and joins in only when that has gone.")
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }

func howMany(n int) string {
	if n == 1 {
		return "There is **one**."
	}
	return "There are **" + explain.Number(n) + "**."
}

func halfOfBoard(s solver.Square) string {
	if s.File <= 4 {
		return "files a to d"
	}
	return "files e to h"
}

func arrows(from []solver.Square, to solver.Square) (attacks []render.Attack) {
	for _, s := range from {
		attacks = append(attacks, render.Attack{From: s, To: to})
	}
	return attacks
}

// showReply plays a wrong move on the diagram, and draws the reply to it.
func showReply(q puzzle.Question, m, reply rules.Move, d *render.Diagram) {
	d.Pieces, d.Threats = q.Asked().Play(m).Pieces(), []render.Attack{{From: reply.From(), To: reply.To()}}
	explain.Mark(d, render.LastMove, m.From(), m.To())
}

// showLoss explains and draws how a move loses, although it fits the question.
func showLoss(q puzzle.Question, m rules.Move, d *render.Diagram) string {
	_, line := review.Check(q.Asked(), m)
	words, drawn := explain.Refutation(q.Asked(), line, q.FromBlacksSide())
	*d = *drawn
	return words.Todo()
}

func card(d *render.Diagram, lines ...say.Message) explain.Card {
	return explain.Card{Lines: lines, Diagram: d}
}
