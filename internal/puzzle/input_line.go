package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/keypad"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var (
	// MoveInput takes one move. A typed one may be illegal, and is then a wrong answer.
	MoveInput = Input{
		ID: "move", Label: msg.InputMoveLabel(), Placeholder: msg.InputLinePlaceholder("Nf3", "e8=N"),
		Parse: parseMove, Text: movesText, sketch: sketchMove, tapped: tappedMoves, pad: movePad,
	}
	// LineInput takes the next move of a puzzle with replies.
	LineInput = Input{
		ID: "line", Label: msg.InputLineLabel(), Placeholder: msg.InputLinePlaceholder("Nf3", "e8=N"), startsAfresh: true,
		Parse: parseNextMove, Text: movesText, sketch: sketchMove, tapped: tappedMoves, pad: movePad,
	}
)

func parseMove(q Question, typed string) (Answer, error) {
	a, err := parseMoves(q, typed)
	if len(a.Moves) > 1 {
		return unreadable(typed, msg.InputSeveralMoves(typed))
	}
	return a, err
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

// legalMove returns the keypad for one legal move. Its Line is left for the caller to set.
func legalMove(q Question, d Draft) keypad.Move {
	move := keypad.Move{Position: q.Asked()}
	if len(d.Squares) == 1 {
		move.Chosen = d.Squares[0]
	}
	return move
}

func movePad(q Question, d Draft, lines Lines) keypad.Pad {
	if q.playedInHead() {
		return moveAheadPad(q, d, lines)
	}
	move := legalMove(q, d)
	move.Line = func(t keypad.Tap) string {
		switch {
		case t.Whole():
			return lines.answer(Draft{Squares: []solver.Square{t.From, t.To}, Promotion: t.Promotion})
		case t == keypad.Tap{}:
			return lines.tap(Draft{})
		}
		return lines.tap(Draft{}.with(t.From))
	}
	return move.Pad()
}

func sketchMove(q Question, draft Draft, d *render.Diagram) {
	if q.playedInHead() {
		sketchMoves(q, draft, d)
	} else {
		legalMove(q, draft).Draw(d)
	}
}

// moveAheadPad is for a move that follows those played in the head. It takes each square by its letter and number. Keys
// that named the pieces would not match the picture, and would give away where each piece has moved to.
func moveAheadPad(q Question, d Draft, lines Lines) keypad.Pad {
	if len(d.Squares) != 1 {
		return spellMoves(Draft{File: d.File}, lines)
	}
	from := d.Squares[0]
	pad := fileThenRank(d, lines, func(to solver.Square) (keys []keypad.Key) {
		piece, roles := q.Position.Pieces[from], []solver.Role{0}
		if piece.Role == solver.Pawn && piece.CanMove(from, to) && !rules.PawnCanStand(to) {
			roles = []solver.Role{solver.Queen, solver.Rook, solver.Bishop, solver.Knight}
		}
		for _, role := range roles {
			line := lines.answer(Draft{Squares: []solver.Square{from, to}, Promotion: role})
			keys = append(keys, keypad.MoveKey(solver.Piece{Color: piece.Color}, keypad.Tap{From: from, To: to, Promotion: role}, line))
		}
		return keys
	})
	pad.Prompt = msg.KeypadSpellTo()
	return pad
}
