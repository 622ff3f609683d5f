package puzzle

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// MovesInput takes a set of moves, which may be illegal.
var MovesInput = Input{
	ID: "moves", Label: msg.InputMovesLabel(), Placeholder: msg.InputSetPlaceholder(),
	Parse: parseMoves, Text: movesText, sketch: sketchMoves, tapped: tappedMoves, pad: movesPad,
}

// besideMoves matches what people write between moves, such as commas, move numbers and "and".
var besideMoves = lazy.Compile(`(?i)[,;]|\b\d+\.+|\b(?:and|e\.p\.?|mate|check)(?:\s|$)`)

func parseMoves(q Question, typed string) (a Answer, err error) {
	const mostMoves = 40
	words := strings.Fields(besideMoves.ReplaceAllString(typed, " "))
	if len(words) == 0 || len(words) > mostMoves {
		return unreadable(typed, msg.InputNotMoves(notation.Subject(typed), mostMoves, "Nf3"))
	}
	for _, word := range words {
		attempt, err := spelling.Try(q.Asked(), word, q.TypedIn)
		if err != nil {
			return Answer{}, err
		}
		a.Moves = append(a.Moves, attempt)
	}
	slices.SortFunc(a.Moves, func(x, y rules.TriedMove) int { return strings.Compare(x.String(), y.String()) })
	a.Moves = slices.CompactFunc(a.Moves, func(x, y rules.TriedMove) bool { return x.String() == y.String() })
	var names []string
	for _, m := range a.Moves {
		names = append(names, m.String())
	}
	a.Text = strings.Join(names, " ")
	return a, nil
}

// pairs returns the whole moves in a list that has two squares for each.
func pairs(squares []solver.Square) (moves []render.Attack) {
	for i := 1; i < len(squares); i += 2 {
		moves = append(moves, render.Attack{From: squares[i-1], To: squares[i]})
	}
	return moves
}

func movesText(d Draft) string {
	var names []string
	for _, m := range pairs(d.Squares) {
		names = append(names, keypad.Tap{From: m.From, To: m.To, Promotion: d.Promotion}.String())
	}
	return strings.Join(names, " ")
}

func sketchMoves(_ Question, draft Draft, d *render.Diagram) {
	d.Attacks = append(d.Attacks, pairs(draft.Squares)...)
	if n := len(draft.Squares); n%2 == 1 {
		explain.Mark(d, render.Selected, draft.Squares[n-1])
	}
}

// tappedMoves names only squares, since the member may have to work out what stands on them.
func tappedMoves(_ Question, d Draft) say.Message {
	var names []string
	for move := range slices.Chunk(d.Squares, 2) {
		names = append(names, coord.Join(move, "-"))
	}
	return say.Text(strings.Join(names, ", "))
}

// movesPad offers every move that a piece could make on an empty board, since the member must work out which of them are
// legal.
func movesPad(q Question, d Draft, lines Lines) keypad.Pad {
	pieces, n := q.Position.Pieces, len(d.Squares)
	pad := keypad.Pad{Prompt: msg.KeypadTapPiece(), Undo: lines.undo(d)}
	switch {
	case q.playedInHead():
		pad = spellMoves(d, lines)
	case n%2 == 1:
		return squaresOfPiece(pieces[d.Squares[n-1]], d, lines)
	default:
		for _, s := range PiecesOf(pieces, q.Position.Mover) {
			pad.Keys = append(pad.Keys, keypad.Key{Label: keypad.PieceLabel(pieces[s], s), Line: lines.tap(d.with(s))})
		}
	}
	if n > 0 && n%2 == 0 && d.File == 0 {
		pad.Prompt, pad.Submit = msg.KeypadMoreOrSubmit(), lines.answer(d)
	}
	return pad
}

// squaresOfPiece has a key for each move of the piece that was tapped last, unless the draft has that move already.
func squaresOfPiece(piece solver.Piece, d Draft, lines Lines) keypad.Pad {
	from := d.Squares[len(d.Squares)-1]
	squares := destinations(piece, from)
	if home := 1 + 7*int(piece.Color); piece.Role == solver.King && from == (solver.Square{File: 5, Rank: home}) {
		squares = append(squares, solver.Square{File: 7, Rank: home}, solver.Square{File: 3, Rank: home})
	}
	pad := keypad.Pad{Prompt: msg.KeypadTapSquare(), Menu: msg.KeypadDiagonals(), Undo: lines.undo(d), Midway: true}
	for _, to := range squares {
		if !slices.Contains(pairs(d.Squares), render.Attack{From: from, To: to}) {
			pad.Keys = append(pad.Keys, keypad.MoveKey(piece, keypad.Tap{From: from, To: to}, lines.tap(d.with(to))))
		}
	}
	return pad
}

// spellMoves takes both squares of each move by their letters and numbers.
func spellMoves(d Draft, lines Lines) keypad.Pad {
	pad := fileThenRank(d, lines, func(s solver.Square) []keypad.Key {
		return []keypad.Key{{Label: msg.Square(s), Line: lines.tap(d.with(s))}}
	})
	if pad.Prompt = msg.KeypadSpellFrom(); len(d.Squares)%2 == 1 {
		pad.Prompt = msg.KeypadSpellTo()
	}
	return pad
}
