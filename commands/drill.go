package commands

import (
	"context"
	"fmt"
	"math/rand/v2"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// mixed is no kind itself, but picks one at random.
const mixed = "mixed"

func (t *trainer) drillCommand() chat.Command {
	kinds := []string{mixed}
	examples := []chat.Example{{Line: "drill " + mixed, Meaning: "any kind but a tour, at random"}}
	for _, kind := range drill.Kinds() {
		kinds = append(kinds, kind.ID)
		examples = append(examples, chat.Example{Line: "drill " + kind.ID, Meaning: kind.About})
	}
	return chat.Command{
		Name:    "drill",
		Summary: "Practise with a puzzle that only you see.",
		Details: "Three clean solves in a row take you up a level and two misses take you down, unless you choose one. " +
			"A tour is a knight's journey over the whole board, played leg by leg against par. It waits where you left it.",
		Examples: examples,
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: kinds, Description: "What to practise."},
			{
				Name: "level", Syntax: chat.Integer, Min: 1, Max: progress.MaxLevel, Example: "drill route level:3",
				Description: "From 1 (easiest) to 5. Left out, it follows your recent results.",
			},
			{Name: "blindfold", Syntax: chat.Flag, Example: "drill route blindfold:true", Description: "Hide the board until you have answered."},
		},
		Private: true,
		Run:     t.drill,
	}
}

func (t *trainer) drill(ctx context.Context, req chat.Request) (reply chat.Reply, err error) {
	a := store.Assignment{ID: newAssignmentID(), Guild: req.Guild, Author: req.User, Source: store.Drill, NextLine: req.Line()}
	rng, kind := t.random(), drill.Find(req.Text("kind"))
	if req.Text("kind") == mixed {
		kinds := drill.Dealt()
		kind = kinds[rng.IntN(len(kinds))]
	}
	var footer string
	switch {
	case kind.Tour == nil:
		a.Puzzle, err = t.deal(ctx, req, rng, kind)
	case req.Has("level"):
		err = req.Refuse("level", "`%s` is the same for everybody, so it has no level %d. Leave the level out.", kind.ID, req.Int("level"))
	default:
		a.Puzzle, footer, err = t.nextLeg(ctx, req.User, kind)
	}
	if err != nil {
		return reply, err
	}
	a.Blindfold, a.Summary = req.Flag("blindfold"), a.Question.Summary()
	if err := t.addAssignment(ctx, a); err != nil {
		return reply, cannotSave(err)
	}
	reply = pose(a)
	reply.Footer = footer
	return reply, nil
}

// deal uses the member's own level unless they have chosen one.
func (t *trainer) deal(ctx context.Context, req chat.Request, rng *rand.Rand, kind *drill.Kind) (drill.Puzzle, error) {
	level := req.Int("level")
	if level == 0 {
		skill, err := t.store.Skill(ctx, req.User, kind.ID)
		if err != nil {
			return drill.Puzzle{}, cannotSave(err)
		}
		level = skill.NextLevel()
	}
	p, err := drill.Deal(rng, kind, level)
	if err != nil {
		return p, &chat.Error{Cause: chat.GaveUp, Err: err, Message: fmt.Sprintf("I could not make a `%s` puzzle at level %d. Try another level.", kind.ID, level)}
	}
	return p, nil
}

// nextLeg resumes a tour, or starts it again after its last leg. It returns the
// score so far too.
func (t *trainer) nextLeg(ctx context.Context, user string, kind *drill.Kind) (drill.Puzzle, string, error) {
	tour := kind.Tour()
	done, err := t.store.Tour(ctx, user, kind.ID)
	if err == nil && done.Legs%len(tour.Legs) == 0 {
		done, err = store.TourProgress{}, t.store.StartTour(ctx, user, kind.ID)
	}
	if err != nil {
		return drill.Puzzle{}, "", cannotSave(err)
	}
	return tour.Legs[done.Legs], tourScore(tour, done), nil
}

func tourScore(tour drill.Tour, done store.TourProgress) string {
	if done.Legs == 0 {
		return fmt.Sprintf("Par for the whole tour is %d moves.", tour.Par)
	}
	par := 0
	for _, leg := range tour.Legs[:done.Legs] {
		par += leg.Best
	}
	score := fmt.Sprintf("%s against a par of %d", explain.Counted(done.Moves, "move"), par)
	if done.Shown > 0 {
		score += ", with " + explain.Counted(done.Shown, "solution") + " shown"
	}
	if done.Legs == len(tour.Legs) {
		return "Tour complete: " + score + "."
	}
	return "After " + explain.Counted(done.Legs, "leg") + ": " + score + "."
}

// closingButton leads on from a puzzle that is over. On a tour, it also adds the
// score so far to the reply.
func (t *trainer) closingButton(ctx context.Context, user string, a store.Assignment, reply *chat.Reply) chat.Button {
	next := nextButton(a, chat.Primary)
	if a.Leg == 0 {
		return next
	}
	next.Label = "Next leg"
	done, err := t.store.Tour(ctx, user, a.Kind.ID)
	if err != nil {
		return next // the answer is stored by now, so its verdict must not be lost over this
	}
	reply.Footer = tourScore(a.Kind.Tour(), done)
	if done.Legs == len(a.Kind.Tour().Legs) {
		next.Label = "Start again"
	}
	return next
}
