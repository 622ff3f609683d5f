package kinds

import (
	"cmp"
	"maps"
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// pinAndBatteryNotes returns a note for each pinned piece that attacks or defends a square, and for each piece that stands
// behind one that does. The notes on Black's pieces come first.
func pinAndBatteryNotes(p rules.Position, s solver.Square) (lines []say.Message) {
	pieces, notes := p.Pieces(), map[solver.Square][]say.Message{}
	for _, pin := range terms.Pins(p) {
		if pin.By != s && slices.Contains(terms.Attackers(p, s, pieces[pin.Piece].Color), pin.Piece) {
			notes[pin.Piece] = append(notes[pin.Piece], msg.DrillNotePin(explain.PiecesOn(pieces, pin.Piece)))
		}
	}
	for _, b := range terms.Batteries(p, s) {
		notes[b.Back] = append(notes[b.Back], msg.DrillNoteBattery(explain.PiecesOn(pieces, b.Back), b.Front))
	}
	for _, noted := range slices.SortedFunc(maps.Keys(notes), func(a, b solver.Square) int {
		x, y := pieces[a], pieces[b]
		return cmp.Or(cmp.Compare(y.Color, x.Color), cmp.Compare(puzzle.RoleInKey(x.Role), puzzle.RoleInKey(y.Role)), a.Compare(b))
	}) {
		lines = append(lines, notes[noted]...)
	}
	return lines
}

// hasPinOrBattery reports whether [pinAndBatteryNotes] has a note on any of the squares.
func hasPinOrBattery(p rules.Position, squares ...solver.Square) bool {
	return slices.ContainsFunc(squares, func(s solver.Square) bool { return len(pinAndBatteryNotes(p, s)) > 0 })
}

// withNote adds the first of the [pinAndBatteryNotes] on a square to a reason. A phone has no room for more.
func withNote(reason say.Message, p rules.Position, s solver.Square) say.Message {
	if notes := pinAndBatteryNotes(p, s); len(notes) > 0 {
		return say.Sentences(reason, notes[0])
	}
	return reason
}

func halfOfBoard(s solver.Square) say.Message {
	if s.File <= 4 {
		return msg.DrillQueensideFiles()
	}
	return msg.DrillKingsideFiles()
}

func arrowOf(m rules.Move) []render.Attack { return []render.Attack{{From: m.From(), To: m.To()}} }

func arrows(from []solver.Square, to solver.Square) (attacks []render.Attack) {
	for _, s := range from {
		attacks = append(attacks, render.Attack{From: s, To: to})
	}
	return attacks
}

// showReply plays a wrong move on the diagram, and draws the reply to it.
func showReply(q puzzle.Question, m, reply rules.Move, d *render.Diagram) {
	d.Pieces, d.Threats = q.Asked().Play(m).Pieces(), arrowOf(reply)
	explain.Mark(d, render.LastMove, m.From(), m.To())
}

// showLoss explains and draws how a move loses, although it fits the question.
func showLoss(q puzzle.Question, m rules.Move, d *render.Diagram) say.Message {
	_, line := review.Check(q.Asked(), m)
	words, drawn := explain.Refutation(q.Asked(), line, q.FromBlacksSide())
	*d = *drawn
	return words
}

func card(d *render.Diagram, lines ...say.Message) explain.Card {
	return explain.Card{Lines: lines, Diagram: d}
}

// passesOver reports whether a piece crosses the square s on its way from one square to another. Neither end counts.
func passesOver(piece solver.Piece, from, to, s solver.Square) bool {
	between := solver.Area{Min: from, Max: from}.Including(to)
	return s != from && s != to && between.Contains(s) && piece.CanMove(from, s) && explain.Heading(from, s) == explain.Heading(from, to)
}

// stepsBetween counts the moves that a king needs from one square to another.
func stepsBetween(a, b solver.Square) int {
	return max(a.File-b.File, b.File-a.File, a.Rank-b.Rank, b.Rank-a.Rank)
}
