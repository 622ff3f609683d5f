package explain

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chess/outcome"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Topic is one thing to point out in a position.
type Topic struct {
	// ID is typed and travels in menus, so it never changes.
	ID    string
	Label say.Message
	// needsMoves is set if the topic is about legal moves, and so cannot be shown in a position that no game can have.
	needsMoves bool
	// draw adds to the diagram, and returns the finding in words.
	draw func(rules.Position, *render.Diagram) (title say.Message, lines []say.Message)
	// searched returns the moves that draw searches, in order to warn of any that lose. It is nil if draw searches none.
	searched func(rules.Position) []rules.Move
}

// Topics lists them all, in the order of a menu.
func Topics() []Topic {
	return []Topic{
		{"checks", msg.TopicChecks(), true, drawChecks, nil},
		{"captures", msg.TopicCaptures(), true, drawCaptures, nil},
		{"undefended", msg.TopicUndefended(), false, drawUndefended, nil},
		{"pins", msg.TopicPins(), false, drawPins, nil},
		{"winnable", msg.TopicWinnable(), true, drawWinnable, capturesOfWinnable},
		{"danger", msg.TopicDanger(), true, drawDanger, nil},
		{"forks", msg.TopicForks(), true, drawForks, explainedForks},
		{"mates", msg.TopicMates(), true, drawMates, nil},
		{"control", msg.TopicControl(), false, drawControl, nil},
	}
}

// Prepare runs the searches that [Topic.Show] needs, and counts their effort. Show then finds them remembered.
func (t Topic) Prepare(ctx context.Context, m Moment) error {
	p := m.position()
	if t.searched == nil || !p.Unplayable().IsZero() {
		return nil
	}
	return review.Prepare(ctx, p, t.searched(p))
}

// Show draws the topic on the board.
func (t Topic) Show(m Moment) Card {
	card := Position(m)
	if t.needsMoves && !m.position().Unplayable().IsZero() {
		return card
	}
	title, lines := t.draw(m.position(), card.Diagram)
	return retitle(card, title, lines...)
}

// drawMoves draws some moves, and returns a line that names them. There must be at least one.
func drawMoves(p rules.Position, d *render.Diagram, moves []rules.Move) []say.Message {
	var names []say.Message
	for _, m := range moves {
		names = append(names, say.Bold(say.Moves(p.SAN(m))))
		d.Attacks = append(d.Attacks, arrowOf(m))
	}
	return []say.Message{say.Join(", ", names...)}
}

func drawChecks(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	if moves := terms.Checks(p); len(moves) > 0 {
		return msg.FindingChecks(p.Turn(), len(moves)), drawMoves(p, d, moves)
	}
	return msg.FindingNoChecks(p.Turn()), nil
}

func drawCaptures(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	if moves := terms.Captures(p); len(moves) > 0 {
		return msg.FindingCaptures(p.Turn(), len(moves)), drawMoves(p, d, moves)
	}
	return msg.FindingNoCaptures(p.Turn()), nil
}

func drawMates(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	if moves := terms.Mates(p); len(moves) > 0 {
		return msg.FindingMate(p.Turn()), drawMoves(p, d, moves)
	}
	return msg.FindingNoMate(p.Turn()), nil
}

func drawUndefended(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	squares, pieces := terms.Undefended(p), p.Pieces()
	if len(squares) == 0 {
		return msg.FindingAllDefended(), []say.Message{msg.FindingKingsLeftOut()}
	}
	Mark(d, render.Warning, squares...)
	for _, side := range []solver.Color{solver.White, solver.Black} {
		if own := squaresOfSide(side, pieces, squares); len(own) > 0 {
			lines = append(lines, msg.FindingUndefendedOfSide(side, listPieces(pieces, own)))
		}
	}
	return msg.FindingUndefended(len(squares)), append(lines, msg.FindingUndefendedRule())
}

func drawPins(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	pins, pieces := terms.Pins(p), p.Pieces()
	if len(pins) == 0 {
		return msg.FindingNoPins(), []say.Message{msg.FindingPinRule()}
	}
	for _, pin := range pins {
		Mark(d, render.Warning, pin.Piece)
		d.Threats = append(d.Threats, render.Attack{From: pin.By, To: pin.King})
		lines = append(lines, msg.FindingPinned(pieces[pin.Piece], pin.Piece, namePiece(pieces, pin.By)))
	}
	return msg.FindingPins(len(pins)), lines
}

// warning says why a capture or a fork loses, and says nothing if it does not. Its callers begin their lines with a
// short warning against the move, so that a short screen never shows the arrow without one.
func warning(p rules.Position, m rules.Move) say.Message {
	soundness, line := review.Check(p, m)
	if soundness != review.Losing {
		return say.Message{}
	}
	why, _ := refute(say.Moves(p.SAN(m)), p, line)
	return why
}

func capturesOfWinnable(p rules.Position) (moves []rules.Move) {
	for _, w := range terms.Winnable(p) {
		moves = append(moves, terms.Capture(p, w))
	}
	return moves
}

func drawWinnable(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	wins, mates, pieces := terms.Winnable(p), terms.Mates(p), p.Pieces()
	if len(wins) == 0 {
		return msg.FindingNothingToWin(p.Turn()), []say.Message{msg.FindingOneSquareOnly()}
	}
	var warnings []say.Message
	for _, w := range wins {
		Mark(d, render.Capture, w.Square)
		victim := namePiece(pieces, w.Square)
		if i := slices.IndexFunc(mates, func(m rules.Move) bool { return m.To() == w.Square }); i >= 0 {
			d.Attacks = append(d.Attacks, arrowOf(mates[i]))
			lines = append(lines, msg.FindingTakesAndMates(p.SAN(mates[i]), victim))
			continue
		}
		d.Attacks = append(d.Attacks, render.Attack{From: w.By, To: w.Square})
		m := terms.Capture(p, w)
		if warned := warning(p, m); warned.IsZero() {
			lines = append(lines, msg.FindingCapturesAndGains(p.SAN(m), victim, w.Gain))
		} else {
			lines, warnings = slices.Insert(lines, 0, msg.FindingDoNotCapture(p.SAN(m))), append(warnings, warned)
		}
	}
	lines = slices.Concat(lines, warnings, []say.Message{say.Sentences(msg.FindingOneSquareOnly(), msg.FindingShortLook())})
	if len(warnings) == len(wins) {
		return msg.FindingTakingLoses(p.Turn()), lines
	}
	return msg.FindingCanWin(p.Turn()), lines
}

// drawMateThreat draws and describes a threat of mate. The title says nothing if there is no such threat.
func drawMateThreat(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	threat, found := review.ThreatOfMate(p)
	if !found {
		return title, nil
	}
	o := outcome.From(p.Pass(), threat)
	d.Threats = append(d.Threats, arrowOf(o.Line.Move(1)))
	Mark(d, render.Warning, terms.King(p, p.Turn()))
	mate := o.MateFrom(1)
	return msg.FindingThreatensMate(o.Side), []say.Message{withMate(msg.FindingThreatIs(nameMate(mate)), mate)}
}

func drawDanger(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	if _, checked := p.CheckedKing(); checked {
		return msg.FindingCheckFirst(p.Turn()), []say.Message{msg.FindingOnlyTheCheck()}
	}
	title, lines = drawMateThreat(p, d)
	dangers, pieces := terms.InDanger(p), p.Pieces()
	for _, w := range dangers {
		Mark(d, render.Warning, w.Square)
		d.Threats = append(d.Threats, render.Attack{From: w.By, To: w.Square})
		lines = append(lines, msg.FindingCouldBeTaken(pieces[w.Square].Role, w.Square, namePiece(pieces, w.By), w.Gain))
	}
	lines = append(lines, say.Sentences(msg.FindingAsIfToMove(p.Turn().Other()), msg.FindingOneSquareOnly()))
	if len(dangers) == 0 {
		return title.Or(msg.FindingNoDanger(p.Turn())), lines
	}
	return title.Or(msg.FindingInDanger(p.Turn(), len(dangers))), lines
}

// mostExplainedForks is how many forks get a sentence each. More would make the message too long.
const mostExplainedForks = 12

func explainedForks(p rules.Position) (moves []rules.Move) {
	forks := terms.Forks(p)
	for _, f := range forks[:min(len(forks), mostExplainedForks)] {
		moves = append(moves, f.Move)
	}
	return moves
}

func drawForks(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	// With more forks than this, the arrows to their targets would make the picture a tangle.
	const mostDrawn = 2
	forks := terms.Forks(p)
	if len(forks) == 0 {
		return msg.FindingNoForks(p.Turn()), []say.Message{msg.FindingForkRule()}
	}
	var others []string
	var warnings []say.Message
	for i, f := range forks {
		d.Attacks = append(d.Attacks, arrowOf(f.Move))
		Mark(d, render.Warning, f.Targets...)
		for _, s := range f.Targets {
			if len(forks) <= mostDrawn {
				d.Threats = append(d.Threats, render.Attack{From: f.To(), To: s})
			}
		}
		if i >= mostExplainedForks {
			others = append(others, p.SAN(f.Move))
		} else if warned := warning(p, f.Move); warned.IsZero() {
			lines = append(lines, describeFork(p, f))
		} else {
			lines, warnings = slices.Insert(lines, 0, msg.FindingDoNotFork(p.SAN(f.Move))), append(warnings, warned)
		}
	}
	if others != nil {
		lines = append(lines, msg.FindingAlso(strings.Join(others, ", ")))
	}
	return msg.FindingForks(p.Turn(), len(forks)), slices.Concat(lines, warnings, []say.Message{say.Sentences(msg.FindingForkRule(), msg.FindingShortLook())})
}

// describeFork also warns if the forking pawn can be taken en passant, which terms.Forks does not see.
func describeFork(p rules.Position, f terms.Fork) say.Message {
	after, targets := p.Play(f.Move), msg.And(namePieces(p.Pieces(), f.Targets)...)
	for _, capture := range terms.Captures(after) {
		if capture.EnPassant() {
			return msg.FindingForkButEnPassant(p.SAN(f.Move), targets, after.SAN(capture))
		}
	}
	return msg.FindingFork(p.SAN(f.Move), targets)
}

func drawControl(p rules.Position, d *render.Diagram) (title say.Message, lines []say.Message) {
	// The last move's tint would pass for control.
	d.Marks = slices.DeleteFunc(d.Marks, func(m render.Mark) bool { return m.Kind == render.LastMove })
	var white, black, even []solver.Square
	for s := range solver.StandardBoard().Area().Squares {
		switch w, b := len(terms.Attackers(p, s, solver.White)), len(terms.Attackers(p, s, solver.Black)); {
		case w > b:
			white = append(white, s)
		case b > w:
			black = append(black, s)
		case w > 0:
			even = append(even, s)
		}
	}
	Mark(d, render.WhiteControls, white...)
	Mark(d, render.BlackControls, black...)
	Mark(d, render.Contested, even...)
	lines = []say.Message{msg.FindingControlRule()}
	if len(even) > 0 {
		lines = append(lines, msg.FindingContested(coord.Join(even, " ")))
	}
	return msg.FindingControl(len(white), len(black)), lines
}
