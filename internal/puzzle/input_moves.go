package puzzle

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

var (
	// MoveInput takes one move, which may be illegal.
	MoveInput = Input{
		ID: "move", Label: msg.InputMoveLabel(), Placeholder: msg.InputMovePlaceholder(),
		Parse: parseMove, Text: movesText, sketch: sketchMoves, pad: movePad,
	}
	// MovesInput takes a set of moves, which may be illegal.
	MovesInput = Input{
		ID: "moves", Label: msg.InputMovesLabel(), Placeholder: msg.InputSetPlaceholder(),
		Parse: parseMoves, Text: movesText, sketch: sketchMoves, pad: movesPad,
	}
)

// besideMoves matches what people write between moves, such as commas, move numbers and "and".
var besideMoves = lazy.Compile(`(?i)[,;]|\b\d+\.+|\b(?:and|e\.p\.?|mate|check)(?:\s|$)`)

func parseMoves(q Question, typed string) (a Answer, err error) {
	const mostMoves = 40
	words := strings.Fields(besideMoves.ReplaceAllString(typed, " "))
	if len(words) == 0 || len(words) > mostMoves {
		return unreadable(typed, msg.InputNotMoves(notation.Subject(typed), mostMoves, "Nf3"))
	}
	for _, word := range words {
		attempt, err := spelling.Try(q.Asked(), word)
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

func parseMove(q Question, typed string) (Answer, error) {
	a, err := parseMoves(q, typed)
	if len(a.Moves) > 1 {
		return unreadable(typed, msg.InputSeveralMoves(typed))
	}
	return a, err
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
		names = append(names, coord.Name(m.From)+coord.Name(m.To))
	}
	return strings.Join(names, " ") + promotionLetter(d.Promotion)
}

func sketchMoves(_ Question, draft Draft, d *render.Diagram) {
	d.Attacks = append(d.Attacks, pairs(draft.Squares)...)
	if n := len(draft.Squares); n%2 == 1 {
		explain.Mark(d, render.Start, draft.Squares[n-1])
	}
}

// plainName names a move without marking a capture or a check, since that would give something away.
func (q Question) plainName(from, to solver.Square) say.Message {
	if Castles(q.Position.Pieces[from], from, to) {
		return say.Moves(map[bool]string{true: "O-O", false: "O-O-O"}[to.File > from.File])
	}
	return say.Join("-", explain.PieceLabel(q.Position.Pieces[from], from), msg.Square(to))
}

// Castles reports whether a move is a king's move of more than one square.
func Castles(piece solver.Piece, from, to solver.Square) bool {
	return piece.Role == solver.King && !piece.CanMove(from, to)
}

func movesPad(q Question, d Draft) (pad Pad) {
	var names []say.Message
	for _, m := range pairs(d.Squares) {
		names = append(names, q.plainName(m.From, m.To))
	}
	pieces, n := q.Position.Pieces, len(d.Squares)
	pad.SoFar = say.Join(", ", names...)
	if n%2 == 0 {
		pad.Prompt, pad.Ready = msg.KeypadTapPiece(), n > 0
		for _, s := range PiecesOf(pieces, q.Position.Mover) {
			pad.Keys = append(pad.Keys, Key{Label: explain.PieceLabel(pieces[s], s), Draft: d.with(s)})
		}
		return pad
	}
	from := d.Squares[n-1]
	pad.Prompt, pad.Keys = msg.KeypadTapDestination(explain.PieceLabel(pieces[from], from)), destinations(d, pieces[from], from)
	if home := 1 + 7*int(q.Position.Mover); pieces[from].Role == solver.King && from == (solver.Square{File: 5, Rank: home}) {
		pad.Keys = append(pad.Keys,
			Key{Label: say.Moves("O-O"), Draft: d.with(solver.Square{File: 7, Rank: home})},
			Key{Label: say.Moves("O-O-O"), Draft: d.with(solver.Square{File: 3, Rank: home})})
	}
	pad.Keys = slices.DeleteFunc(pad.Keys, func(k Key) bool {
		return slices.Contains(pairs(d.Squares), render.Attack{From: from, To: k.Draft.Squares[n]})
	})
	return pad
}

func movePad(q Question, d Draft) Pad {
	pad := movesPad(q, d)
	pad.Submits = len(d.Squares)%2 == 1
	if !pad.Submits || q.Position.Pieces[d.Squares[len(d.Squares)-1]].Role != solver.Pawn {
		return pad
	}
	for i, key := range slices.Backward(pad.Keys) {
		if !rules.PawnCanStand(key.Draft.Squares[len(d.Squares)]) {
			pad.Keys = slices.Replace(pad.Keys, i, i+1,
				promotionKey(key, solver.Queen), promotionKey(key, solver.Rook), promotionKey(key, solver.Bishop), promotionKey(key, solver.Knight))
		}
	}
	return pad
}
