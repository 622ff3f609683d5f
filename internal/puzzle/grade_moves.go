package puzzle

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// MovePuzzle makes a puzzle whose answers are these moves. It makes none if there are no moves, or too many to tap.
func MovePuzzle(side solver.Color, moves []rules.Move, level int) []Puzzle {
	const most = maxDraftSquares/2 - 1
	if len(moves) == 0 || len(moves) > most {
		return nil
	}
	return []Puzzle{Puzzle{Question: Question{Level: level, Side: side}}.withAnswers(moves)}
}

// ListPuzzle is like [MovePuzzle], for a kind that asks for all the moves. It makes no puzzle
// if one of them promotes, since that would count as four moves.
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

// accepts reports whether a legal move is one of the puzzle's right answers.
func (p Puzzle) accepts(m rules.Move) bool {
	if m.Promotion() != 0 {
		return slices.Contains(p.Promotions, m)
	}
	return slices.Contains(pairs(p.Solution), render.Attack{From: m.From(), To: m.To()})
}

// Moves returns the right answers of a puzzle whose answers are moves.
func (p Puzzle) Moves() []rules.Move {
	return slices.DeleteFunc(p.Asked().Moves(), func(m rules.Move) bool { return !p.accepts(m) })
}

// A MoveReason says why a legal move is right or wrong, and draws the reason on the diagram.
type MoveReason func(q Question, m rules.Move, d *render.Diagram) say.Message

// reject draws a wrong move, and returns what is wrong with it.
func (q Question) reject(m rules.TriedMove, d *render.Diagram, whyNot MoveReason) say.Message {
	d.Threats = append(d.Threats, render.Attack{From: m.From(), To: m.To()})
	explain.Mark(d, render.Wrong, m.To())
	if !m.Illegal.IsZero() {
		return msg.PuzzleVerdictIllegal(q.nameOf(m), m.Illegal)
	}
	return whyNot(q, m.Move, d)
}

// nameOf names a move that may be illegal.
func (q Question) nameOf(m rules.TriedMove) say.Message {
	if m.Illegal.IsZero() {
		return say.Moves(q.Asked().SAN(m.Move))
	}
	return keypad.MoveLabel(q.Position.Pieces[m.From()], m.From(), m.To())
}

// GradeMoves returns the Grade of a kind that asks for all the right moves.
func GradeMoves(whyNot MoveReason) func(Puzzle, Answer) Verdict {
	return func(p Puzzle, a Answer) (v Verdict) {
		var good, wrong, reasons []say.Message
		var bad []rules.TriedMove
		var kept []solver.Square
		for _, m := range a.Moves {
			if m.Illegal.IsZero() && p.accepts(m.Move) {
				good, kept = append(good, p.nameOf(m)), append(kept, m.From(), m.To())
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
			wrong, reasons, v.Missed = append(wrong, p.nameOf(m)), append(reasons, p.reject(m, d, whyNot)), append(v.Missed, m.To())
		}
		d.Attacks = append(d.Attacks, pairs(kept)...)
		v.Keep, v.Card = keep(kept), card(d, setSummary(good, wrong, reasons, p.Best-len(good))...)
		return v
	}
}

// SolveMoves lists all the right moves, and adds the first of any remarks.
func SolveMoves(p Puzzle, remarks ...say.Message) explain.Card {
	d := p.Board()
	d.Attacks = pairs(p.Solution)
	list := say.Join("", p.listMoves(p.Moves()), say.Text("."))
	return card(d, append([]say.Message{list}, remarks[:min(len(remarks), 1)]...)...)
}

// GradeMove returns the Grade of a kind that asks for any one right move.
func GradeMove(why, whyNot MoveReason) func(Puzzle, Answer) Verdict {
	return func(p Puzzle, a Answer) Verdict {
		m := a.Moves[0]
		if m.Illegal.IsZero() && p.accepts(m.Move) {
			return Verdict{Right: true, Finishes: true, Card: p.show(m.Move, why)}
		}
		d := p.Board()
		reason := p.reject(m, d, whyNot)
		return Verdict{Missed: []solver.Square{m.To()}, Card: card(d, reason)}
	}
}

// show draws a right move, and says why it is right.
func (q Question) show(m rules.Move, why MoveReason) explain.Card {
	d := q.Board()
	d.Attacks = []render.Attack{{From: m.From(), To: m.To()}}
	return card(d, why(q, m, d))
}

// SolveMove returns the Solve of a kind that asks for any one right move. It explains the first, and names the others.
func SolveMove(why MoveReason) func(Puzzle) explain.Card {
	return func(p Puzzle) explain.Card {
		moves := p.Moves()
		c := p.show(moves[0], why)
		c.Lines = append(c.Lines, p.RightToo(moves[1:])...)
		return c
	}
}

// RightToo returns a line that names the other right moves, or no line if there are none.
func (q Question) RightToo(others []rules.Move) []say.Message {
	if len(others) == 0 {
		return nil
	}
	return []say.Message{msg.DrillRightToo(q.listMoves(others))}
}

func (q Question) listMoves(moves []rules.Move) say.Message {
	var names []say.Message
	for _, m := range moves {
		names = append(names, say.Bold(say.Moves(q.Asked().SAN(m))))
	}
	return say.Join(", ", names...)
}
