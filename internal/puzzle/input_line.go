package puzzle

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// LineInput takes the next move of a puzzle with replies.
var LineInput = Input{
	ID: "line", Label: msg.InputLineLabel(), Placeholder: msg.InputLinePlaceholder("Nf3", "e8=N"), startsAfresh: true,
	Parse: parseNextMove, Text: movesText, sketch: sketchMoves, pad: linePad,
}

// parseNextMove refuses an illegal move, so that a slip of the finger does not count as a wrong answer.
func parseNextMove(q Question, typed string) (Answer, error) {
	a, err := parseMove(q, typed)
	switch {
	case err != nil:
		return a, err
	case !a.Moves[0].Illegal.IsZero():
		return unreadable(typed, msg.InputIllegal(typed, a.Moves[0].Illegal))
	}
	// The same move in another position is a different answer, so the text includes the moves that led to it.
	const mostPlies = 7
	line := q.SoFar().Then(a.Moves[0].Move)
	a.Text = line.Part(max(line.Plies()-mostPlies, 0), line.Plies()).UCI()
	return a, nil
}

// linePad offers only legal moves, and does not mark checks or captures.
func linePad(q Question, d Draft) Pad {
	moves, pieces := q.Asked().Moves(), q.Position.Pieces
	if len(d.Squares) != 1 {
		pad := Pad{Prompt: msg.KeypadTapPiece()}
		for _, s := range PiecesOf(pieces, q.Side) {
			if slices.ContainsFunc(moves, func(m rules.Move) bool { return m.From() == s }) {
				pad.Keys = append(pad.Keys, Key{Label: explain.PieceLabel(pieces[s], s), Draft: Draft{}.with(s)})
			}
		}
		return pad
	}
	from := d.Squares[0]
	pad := Pad{Prompt: msg.KeypadTapDestination(explain.PieceLabel(pieces[from], from)), Submits: true}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return a.To().Compare(b.To()) })
	for _, m := range moves {
		if m.From() != from {
			continue
		}
		key := promotionKey(Key{Label: msg.Square(m.To()), Draft: d.with(m.To())}, m.Promotion())
		if Castles(pieces[from], from, m.To()) {
			key.Label = q.plainName(from, m.To())
		}
		pad.Keys = append(pad.Keys, key)
	}
	return pad
}

// promotionKey adds the new piece, if there is one, to a move's key.
func promotionKey(key Key, role solver.Role) Key {
	if role != 0 {
		key.Label, key.Draft.Promotion = say.Join("=", key.Label, say.Moves(strings.ToUpper(promotionLetter(role)))), role
	}
	return key
}

func promotionLetter(role solver.Role) string {
	return [solver.Pawn + 1]string{solver.Queen: "q", solver.Rook: "r", solver.Bishop: "b", solver.Knight: "n"}[role]
}
