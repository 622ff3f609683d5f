// Package puzzle says what a puzzle is, how it is answered by typing or on the keypad, and what a verdict holds.
//
// It knows no particular kind of puzzle. Each is a [Kind] in package kinds, made from the parts here: an [Input],
// a [Flow] and usually one of the Grade functions. Nothing here does any I/O, and randomness is passed in.
package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// A Question is what a member may see of a puzzle.
type Question struct {
	Kind *Kind
	// Level is from 1 to 5. It is 0 for a tour, and for a question that a member set or that came from their games.
	Level int
	// Leg is the puzzle's place in a tour, from 1. It is 0 outside a tour.
	Leg       int
	Blindfold bool
	// Turned shows the board from the side that is not moving.
	Turned bool

	Position solver.Position
	// Game is set if the puzzle is from a game. It ends in Position, and any moves that it has are to
	// be played in the head. Side is the side whose pieces are asked about.
	Game *rules.Game
	Side solver.Color

	Piece solver.Role
	// Start means nothing unless [Question.HasStart].
	Start solver.Square
	// Targets holds a route's target, the stars, the two pieces to fork or a marked square.
	Targets []solver.Square

	// The remaining fields are for a puzzle with replies. Lead is the move before the question, if that is to be shown. Played
	// holds the moves since the question. Those belong to one member, and are not stored with the puzzle.
	Lead, Played rules.Game
	// Aim, if set, says what is asked for more exactly than the kind does.
	Aim Aim
	// Task is the sentence that asks for the move in an exercise of the course. In a puzzle that has a StoredTask, it
	// holds that text.
	Task say.Message
	// StoredTask is the English that an earlier release stored instead of an Aim. It is part of keys, and is stored again unchanged.
	StoredTask string
	// NamedTheme is set if the theme was asked for.
	NamedTheme terms.Theme
	// Heading and Intro are the title and the introduction that the puzzle's writer gave it.
	Heading, Intro string
	// TypedIn is the language of the member who is answering. It is set only while an answer is read.
	TypedIn say.Language
	// Par is the fewest moves in which an ending can be won.
	Par int
}

// An Aim is what a puzzle with replies asks for, as a value that can be stored and worded later.
type Aim struct {
	Goal Goal
	// Mistake is the move to improve on or to punish, as a PGN writes it: "12... Nf6".
	Mistake string
	// Lesson is the ID of an exercise of the course, if Goal is [LessonMove].
	Lesson string
}

// A Goal is the sort of an [Aim]. Its values are stored, so they never change.
type Goal string

// The goals.
const (
	// BestLine asks for the line that the puzzle's writer gave.
	BestLine Goal = "best-line"
	// BetterMove asks for a better move than the one that was played in the game.
	BetterMove Goal = "better-move"
	// Punish asks for the way to punish the move that led to the question.
	Punish Goal = "punish"
	// LessonMove asks for the move that shows a rule.
	LessonMove Goal = "lesson"
)

// A Puzzle is a question with its solution.
type Puzzle struct {
	Question
	// Best is the number of right squares or moves, or the length of a shortest solution.
	Best int
	// Solution is one shortest route, every right square, or the two ends of every right move.
	Solution []solver.Square
	// Promotions lists the right moves that promote, since two squares do not say which piece is chosen.
	Promotions []rules.Move
	Script
}

// Title names the kind of the question, with its piece or its theme if the kind has several.
func (q Question) Title() say.Message {
	if q.Kind.TitleOf != nil {
		return q.Kind.TitleOf(q)
	}
	return q.Kind.Title
}

// contents describes in words what stands on the board that the member is shown.
func (q Question) contents() []say.Message {
	shown := q.Position
	if q.Game != nil && (q.Played.Plies() == 0 || q.Blindfold) {
		shown.Pieces = q.Game.After(0).Pieces()
	}
	return explain.Contents(shown)
}

// Summary returns the question in one line, for a coach to read. It may be reworded, so it must never be stored.
func (q Question) Summary() say.Message {
	prompt := q.Kind.Pose(q)
	task := prompt.Task
	switch {
	case q.Game != nil:
		return say.Sentences(task, say.Text(q.Game.After(0).FEN()))
	case q.Kind.NeedsPicture:
		return say.Sentences(task, say.Text(coord.Join(q.Targets, " ")))
	}
	return say.Sentences(task, prompt.Pictured, say.Sentences(q.contents()...))
}

// HasStart reports whether the piece stands on the board.
func (q Question) HasStart() bool { return q.Piece != 0 && !q.Kind.PlacesPiece }

// playedInHead reports whether the picture shows an earlier position, from which the member must play some moves in their
// head.
func (q Question) playedInHead() bool {
	return q.Game != nil && q.Game.Plies() > 0 && q.Played.Plies() == 0
}

// AsDrill turns a leg of a tour into a puzzle of its own. It leaves any other puzzle as it is.
func (p Puzzle) AsDrill() Puzzle {
	if p.Leg > 0 {
		p.Kind, p.Leg = p.Kind.LegKind, 0
	}
	return p
}

// Mover returns the piece that the question is about.
func (q Question) Mover() solver.Piece { return solver.Piece{Color: q.Position.Mover, Role: q.Piece} }

func card(d *render.Diagram, lines ...say.Message) explain.Card {
	return explain.Card{Lines: lines, Diagram: d}
}
