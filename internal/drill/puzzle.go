package drill

import (
	"context"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

// A Question is what a member may see of a puzzle.
type Question struct {
	Kind *Kind
	// Level is 0 for a tour or somebody's own question.
	Level int
	// Leg counts from 1 in a tour.
	Leg       int
	Blindfold bool
	// Turned shows the board from the side that is not moving.
	Turned bool

	Position solver.Position
	// Game is set for a puzzle from one. It ends in Position, and its moves, if it
	// has any, are to be seen ahead. Side is whose pieces are asked about.
	Game *rules.Game
	Side solver.Color

	Piece solver.Role
	// Start means nothing unless [Question.HasStart].
	Start solver.Square
	// Targets holds a route's target, the stars, the two pieces to fork or a marked square.
	Targets []solver.Square

	// The rest is for a puzzle with replies. Lead is the move before the question, if that is to be
	// shown. Played holds the moves since, which belong to one member and are no part of the puzzle.
	Lead, Played rules.Game
	// Task, if set, stands in for the kind's own. NamedTheme is set if the theme was asked for.
	Task       string
	NamedTheme terms.Theme
	// Heading and Intro are its author's words.
	Heading, Intro string
	// Par is an ending's fewest moves.
	Par int
}

// A Puzzle is a question with its solution.
type Puzzle struct {
	Question
	// Best is the count of squares or answers, or the fewest moves.
	Best int
	// Solution is one shortest route, every right square, or the two ends of every right move.
	Solution []solver.Square
	// Promotions are those of the right moves that promote, since two squares do not tell them apart.
	Promotions []rules.Move
	Script
}

// A Verdict is a graded answer.
type Verdict struct {
	Right bool
	// Finishes is set if the answer ends the puzzle: a right one, or on a tour any
	// legal route, whose Moves then count against par.
	Finishes bool
	Moves    int
	// Won is set for an ending that is, even if it took too long to be Right.
	Won bool
	// GoesOn is set for a move that is no attempt: it is right so far, or too good to be wrong.
	GoesOn bool
	// Played, if set, is the line as it now stands.
	Played *rules.Game
	// Missed holds the squares to add to the member's map of mistakes.
	Missed []solver.Square
	// Keep is the part of a wrong answer to carry on from.
	Keep Draft
	explain.Card
}

// Title names the kind of the question, with its piece or its theme if the kind has several.
func (q Question) Title() string {
	if q.Kind.TitleOf != nil {
		return q.Kind.TitleOf(q)
	}
	return q.Kind.Title
}

// Statement is the question in words. With its Pictured lines, that is enough to
// solve it blindfold.
func (q Question) Statement() (c explain.Card) {
	prompt := q.Kind.Pose(q)
	c.Lines = []string{"**" + prompt.Task + "**"}
	if q.Intro != "" && q.Played.Plies() == 0 {
		c.Lines = slices.Insert(c.Lines, 0, chat.QuoteAtLength(q.Intro))
	}
	if q.Heading != "" {
		c.Lines = slices.Insert(c.Lines, 0, chat.Quote(q.Heading))
	}
	if prompt.Rule != "" {
		c.Lines = append(c.Lines, prompt.Rule)
	}
	// A game's pieces would fill a phone's screen.
	if q.Game != nil && !q.Blindfold {
		c.Pictured = q.contents()
	} else {
		c.Lines = append(c.Lines, q.contents()...)
	}
	return c
}

func (q Question) contents() []string {
	shown := q.Position
	if q.Game != nil && (q.Played.Plies() == 0 || q.Blindfold) {
		shown.Pieces = q.Game.After(0).Pieces()
	}
	return explain.Contents(shown)
}

// Summary is the question in one line, for the coach's results.
func (q Question) Summary() string {
	task := q.Kind.Pose(q).Task
	switch {
	case q.Game != nil:
		return task + " " + q.Game.After(0).FEN()
	case q.Kind.NeedsPicture:
		return task + " " + notation.Join(q.Targets, " ")
	}
	return strings.Join(append([]string{task}, q.contents()...), " ")
}

// HasStart reports whether the piece stands on the board.
func (q Question) HasStart() bool { return q.Piece != 0 && !q.Kind.PlacesPiece }

// Grade asks the puzzle's kind for a verdict. If moves were to be seen ahead, it adds
// that the verdict's picture shows them played.
func (p Puzzle) Grade(a Answer) Verdict {
	v := p.Kind.Grade(p, a)
	if !v.Right && !v.GoesOn && p.seenAhead() {
		v.Lines = append(v.Lines, "In this picture, the listed moves have been played.")
	}
	return v
}

func (q Question) seenAhead() bool {
	return q.Game != nil && q.Game.Plies() > 0 && q.Played.Plies() == 0
}

// AsDrill makes a leg of a tour a puzzle of its own.
func (p Puzzle) AsDrill() Puzzle {
	if p.Leg > 0 {
		p.Kind, p.Leg = p.Kind.LegKind, 0
	}
	return p
}

func (q Question) Mover() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Piece} }

func (q Question) Opponent() string { return explain.Side(q.Position.Mover.Other()) }

func (q Question) FromBlacksSide() bool {
	if q.Game != nil {
		return q.Side == solver.Black
	}
	return (q.Position.Mover == solver.Black) != q.Turned
}

// DrawPiece shows the piece on its start, and its targets with the given mark. It
// leaves attacked squares unshaded: seeing them is the exercise.
func (q Question) DrawPiece(targets render.MarkKind) *render.Diagram {
	d := explain.DrawMover(q.Position, q.Piece, q.Start)
	explain.Mark(d, targets, q.Targets...)
	d.Flip = q.FromBlacksSide()
	return d
}

// Shaded adds the squares that the other side rules out.
func (q Question) Shaded(d *render.Diagram) *render.Diagram {
	explain.ShadeAttacks(d, q.Position)
	return d
}

func threatsIn(q Question) map[solver.Square][]solver.Square {
	if !q.Position.Safe {
		return nil
	}
	return q.Position.Threats()
}

// occupantOf says what keeps any piece off a square, or "".
func occupantOf(q Question, s solver.Square) string {
	if slices.Contains(q.Position.Obstacles, s) {
		return explain.Bold(s) + " is an obstacle, so nothing can stand there."
	}
	if piece, occupied := q.Position.Pieces[s]; occupied {
		return explain.Bold(s) + " is occupied by the " + explain.Piece(piece) + "."
	}
	return ""
}

// attackOn says what rules a square out, or "".
func attackOn(q Question, s solver.Square) string {
	attackers := threatsIn(q)[s]
	if attackers == nil {
		return ""
	}
	return explain.Bold(s) + " is attacked by " + explain.PiecesOn(q.Position.Pieces, attackers...) + "."
}

// mostWrongParts is the most wrong squares or moves that a verdict explains one by one.
const mostWrongParts = 3

// tooManyWrong is the verdict on an answer with more than mostWrongParts. It does not say
// which parts are right. If it did, tapping everything would solve any puzzle at the second try.
func tooManyWrong(d *render.Diagram, wrongParts int, firstReason string, at solver.Square) Verdict {
	count := "**" + explain.Number(wrongParts) + "** of those are wrong. Here is one."
	return Verdict{Missed: []solver.Square{at}, Card: card(d, count, firstReason, "Give only those that you are sure of.")}
}

// setSummary says how an answer of several parts went, and names none that is missing.
func setSummary(good, reasons []string, missing int) (lines []string) {
	if len(good) > 0 {
		lines = append(lines, "Right: **"+strings.Join(good, ", ")+"**")
	}
	lines = append(lines, reasons...)
	if missing == 0 {
		return append(lines, "None is missing.")
	}
	return append(lines, "Still missing: **"+explain.Number(missing)+"**.")
}

func card(d *render.Diagram, lines ...string) explain.Card {
	return explain.Card{Lines: lines, Diagram: d}
}

// Right ticks the square on which an answer ends.
func Right(c explain.Card, end solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Right, end)
	return Verdict{Right: true, Finishes: true, Card: c}
}

// Wrong crosses the square on which an answer went wrong.
func Wrong(c explain.Card, at solver.Square) Verdict {
	explain.Mark(c.Diagram, render.Wrong, at)
	return Verdict{Missed: []solver.Square{at}, Card: c}
}

func routesBetween(q Question, from, to solver.Square) solver.Routes {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: from}.Routes(context.Background(), to))
}

func distancesFrom(q Question, s solver.Square) map[solver.Square]int {
	return must(solver.Search{Position: q.Position, Role: q.Piece, From: s}.Distances(context.Background(), q.Position.Board.Area()))
}

// must is for questions that are valid by construction and too small to reach
// the search limit.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}
