package drill

import (
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

var (
	MoveInput = Input{
		ID: "move", Label: "Which move?", Placeholder: "Its piece's letter and its square",
		Parse: parseMove, Text: movesText, sketch: sketchMoves, pad: movePad,
	}
	MovesInput = Input{
		ID: "moves", Label: "Which moves?", Placeholder: "In any order, with spaces between",
		Parse: parseMoves, Text: movesText, sketch: sketchMoves, pad: movesPad,
	}
)

// besideMoves matches what may stand around moves in a list: their numbers, and "and".
var besideMoves = lazy.Compile(`(?i)[,;]|\b\d+\.+|\b(?:and|e\.p\.?|mate|check)(?:\s|$)`)

func parseMoves(q Question, typed string) (a Answer, err error) {
	const mostMoves = 40
	words := strings.Fields(besideMoves.ReplaceAllString(typed, " "))
	if len(words) == 0 || len(words) > mostMoves {
		return unreadable(typed, "is not a list of up to 40 moves, such as Nf3 or g1f3.")
	}
	for _, word := range words {
		attempt, err := pgn.Try(q.Asked(), word)
		if err != nil {
			return Answer{}, err
		}
		a.Moves = append(a.Moves, attempt)
	}
	slices.SortFunc(a.Moves, func(x, y rules.Attempt) int { return strings.Compare(x.String(), y.String()) })
	a.Moves = slices.CompactFunc(a.Moves, func(x, y rules.Attempt) bool { return x.String() == y.String() })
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
		return unreadable(typed, "is more than one move. Give just one.")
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
		names = append(names, notation.Name(m.From)+notation.Name(m.To))
	}
	return strings.Join(names, " ") + promotionLetter(d.Promotion)
}

func sketchMoves(_ Question, draft Draft, d *render.Diagram) {
	d.Attacks = append(d.Attacks, pairs(draft.Squares)...)
	if n := len(draft.Squares); n%2 == 1 {
		explain.Mark(d, render.Start, draft.Squares[n-1])
	}
}

// plainName has no mark of a capture or a check.
func (q Question) plainName(from, to solver.Square) string {
	if Castles(q.Position.Pieces[from], from, to) {
		return map[bool]string{true: "O-O", false: "O-O-O"}[to.File > from.File]
	}
	return explain.PieceLabel(q.Position.Pieces[from], from) + "-" + notation.Name(to)
}

func Castles(piece solver.Piece, from, to solver.Square) bool {
	return piece.Role == solver.King && !piece.CanMove(from, to)
}

func movesPad(q Question, d Draft) (pad Pad) {
	var names []string
	for _, m := range pairs(d.Squares) {
		names = append(names, q.plainName(m.From, m.To))
	}
	pieces, n := q.Position.Pieces, len(d.Squares)
	pad.SoFar = strings.Join(names, ", ")
	if n%2 == 0 {
		pad.Prompt, pad.Ready = "Tap a piece, then where it goes.", n > 0
		for _, s := range PiecesOf(pieces, q.Position.Mover) {
			pad.Keys = append(pad.Keys, Key{Label: explain.PieceLabel(pieces[s], s), Draft: d.with(s)})
		}
		return pad
	}
	from := d.Squares[n-1]
	pad.Prompt, pad.Keys = "Where does "+explain.PieceLabel(pieces[from], from)+" go?", destinations(d, pieces[from], from)
	if home := 1 + 7*int(q.Position.Mover); pieces[from].Role == solver.King && from == (solver.Square{File: 5, Rank: home}) {
		pad.Keys = append(pad.Keys,
			Key{Label: "O-O", Draft: d.with(solver.Square{File: 7, Rank: home})},
			Key{Label: "O-O-O", Draft: d.with(solver.Square{File: 3, Rank: home})})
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

// MovePuzzle makes a puzzle whose answers are these moves. It makes none if there are no moves, or too many to tap.
func MovePuzzle(side solver.Color, moves []rules.Move, level int) []Puzzle {
	const most = maxDraftSquares/2 - 1
	if len(moves) == 0 || len(moves) > most {
		return nil
	}
	return []Puzzle{Puzzle{Question: Question{Level: level, Side: side}}.withAnswers(moves)}
}

// ListPuzzle is movePuzzle for a kind that asks for every move. None may promote, since each would count four times.
func ListPuzzle(side solver.Color, moves []rules.Move, level int) []Puzzle {
	if slices.ContainsFunc(moves, func(m rules.Move) bool { return m.Promotion() != 0 }) {
		return nil
	}
	return MovePuzzle(side, moves, level)
}

func (p Puzzle) withAnswers(moves []rules.Move) Puzzle {
	p.Best, p.Solution, p.Promotions = len(moves), nil, nil
	for _, m := range moves {
		p.Solution = append(p.Solution, m.From(), m.To())
		if m.Promotion() != 0 {
			p.Promotions = append(p.Promotions, m)
		}
	}
	return p
}

func (p Puzzle) accepts(m rules.Move) bool {
	if m.Promotion() != 0 {
		return slices.Contains(p.Promotions, m)
	}
	return slices.Contains(pairs(p.Solution), render.Attack{From: m.From(), To: m.To()})
}

// Moves returns the right moves of a puzzle that asks for some.
func (p Puzzle) Moves() []rules.Move {
	return slices.DeleteFunc(p.Asked().Moves(), func(m rules.Move) bool { return !p.accepts(m) })
}

// A MoveReason says why a legal move is an answer or is not, and draws that.
type MoveReason func(q Question, m rules.Move, d *render.Diagram) string

func (q Question) SAN(m rules.Move) string { return "**" + q.Asked().SAN(m) + "**" }

// reject draws a wrong move, and returns what is wrong with it.
func (q Question) reject(m rules.Attempt, d *render.Diagram, whyNot MoveReason) string {
	d.Threats = append(d.Threats, render.Attack{From: m.From(), To: m.To()})
	explain.Mark(d, render.Wrong, m.To())
	if m.Illegal != "" {
		return "**" + q.plainName(m.From(), m.To()) + "** is illegal: " + m.Illegal + "."
	}
	return whyNot(q, m.Move, d)
}

// GradeMoves is for a puzzle that asks for them all.
func GradeMoves(whyNot MoveReason) func(Puzzle, Answer) Verdict {
	return func(p Puzzle, a Answer) (v Verdict) {
		var good, reasons []string
		var bad []rules.Attempt
		var kept []solver.Square
		for _, m := range a.Moves {
			if m.Illegal == "" && p.accepts(m.Move) {
				good, kept = append(good, p.Asked().SAN(m.Move)), append(kept, m.From(), m.To())
			} else {
				bad = append(bad, m)
			}
		}
		if len(bad) == 0 && len(good) == p.Best {
			return Verdict{Right: true, Finishes: true, Card: p.Kind.Solve(p)}
		}
		d := p.Board()
		if len(bad) > mostWrongParts {
			return tooManyWrong(d, len(bad), p.reject(bad[0], d, whyNot), bad[0].To())
		}
		for _, m := range bad {
			reasons, v.Missed = append(reasons, p.reject(m, d, whyNot)), append(v.Missed, m.To())
		}
		d.Attacks = append(d.Attacks, pairs(kept)...)
		v.Keep, v.Card = keep(kept), card(d, setSummary(good, reasons, p.Best-len(good))...)
		return v
	}
}

// SolveMoves lists them all, and adds any remarks.
func SolveMoves(p Puzzle, remarks ...string) explain.Card {
	var names []string
	for _, m := range p.Moves() {
		names = append(names, p.SAN(m))
	}
	d := p.Board()
	d.Attacks = pairs(p.Solution)
	return card(d, append([]string{strings.Join(names, ", ") + "."}, remarks...)...)
}

// GradeMove is for a puzzle that asks for any one.
func GradeMove(why, whyNot MoveReason) func(Puzzle, Answer) Verdict {
	return func(p Puzzle, a Answer) Verdict {
		m := a.Moves[0]
		if m.Illegal == "" && p.accepts(m.Move) {
			return Verdict{Right: true, Finishes: true, Card: p.show(m.Move, why)}
		}
		d := p.Board()
		reason := p.reject(m, d, whyNot)
		return Verdict{Missed: []solver.Square{m.To()}, Card: card(d, reason)}
	}
}

func (q Question) show(m rules.Move, why MoveReason) explain.Card {
	d := q.Board()
	d.Attacks = []render.Attack{{From: m.From(), To: m.To()}}
	return card(d, why(q, m, d))
}

func SolveMove(why MoveReason) func(Puzzle) explain.Card {
	return func(p Puzzle) explain.Card {
		moves := p.Moves()
		c := p.show(moves[0], why)
		for _, m := range moves[1:] {
			c.Lines = append(c.Lines, p.SAN(m)+" is right too.")
		}
		return c
	}
}

// showReply puts a wrong move on the board, and draws what answers it.
func showReply(q Question, m, reply rules.Move, d *render.Diagram) {
	d.Pieces, d.Threats = q.Asked().Play(m).Pieces(), []render.Attack{{From: reply.From(), To: reply.To()}}
	explain.Mark(d, render.LastMove, m.From(), m.To())
}
