// Package kinds defines each kind of puzzle: how it is made, asked, hinted at, solved and graded.
//
// Each kind is one [puzzle.Kind] in a file of its own, and an entry in the table in this file.
package kinds

import (
	"slices"

	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/solver"
)

// table lists the kinds in the order in which members see them.
var table = []*puzzle.Kind{
	squareNames, pieceMoves, count, distance, route, stars,
	attackers, undefended, pins, danger, captures, checks, escape, win, mate, fork,
	Tactics, Defend, ending,
	tourD5, tourD4, tourPawns,
}

// All lists the kinds that a member can ask for.
func All() []*puzzle.Kind { return slices.Clone(table) }

// Recorded lists the kinds that a member's record can hold: those of [All], and the two that only the course has.
func Recorded() []*puzzle.Kind { return append(All(), lesson, wholeGame) }

// Dealt lists the kinds that are dealt at random, which leaves out the tours.
func Dealt() []*puzzle.Kind {
	return slices.DeleteFunc(All(), func(k *puzzle.Kind) bool { return k.Tour != nil })
}

// Find returns the kind with that ID, or nil.
func Find(id string) *puzzle.Kind {
	for _, k := range Recorded() {
		if k.ID == id {
			return k
		}
	}
	return nil
}

// OfDay returns the kind of a day's daily puzzle. Days may be counted from any fixed date. The rotation is a list of its own, so
// that adding a kind does not change the daily puzzles. Its length is not a multiple of 7, so no kind always falls on one weekday.
func OfDay(day int) *puzzle.Kind {
	rotation := []*puzzle.Kind{
		count, mate, distance, danger, route, checks, stars, win, undefended, fork, captures, pins, escape, Tactics, Defend, ending,
	}
	return rotation[day%len(rotation)]
}

var bothSides = []solver.Color{solver.White, solver.Black}

// opponent returns the side that is not to move in the question.
func opponent(q puzzle.Question) solver.Color { return q.Position.Mover.Other() }

// poseForSide returns the Pose of a kind that is found in games, and whose task names the side that is asked about.
func poseForSide(task func(solver.Color) say.Message, rule, finePrint say.Message) func(puzzle.Question) puzzle.Prompt {
	return func(q puzzle.Question) puzzle.Prompt {
		return withRule(puzzle.PoseInGame(q, task(q.Side), finePrint), rule)
	}
}

func withRule(prompt puzzle.Prompt, rule say.Message) puzzle.Prompt {
	prompt.Rule = say.Sentences(rule, prompt.Rule)
	return prompt
}

func always(input puzzle.Input) func(puzzle.Question) puzzle.Input {
	return func(puzzle.Question) puzzle.Input { return input }
}

// must is for calls that cannot fail, because the question is valid by construction and too small to reach the search's limit.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func poseMove(task, finePrint say.Message) func(puzzle.Question) puzzle.Prompt {
	return func(q puzzle.Question) puzzle.Prompt { return puzzle.PoseMove(q, task, finePrint) }
}
