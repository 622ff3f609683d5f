package commands

import (
	"context"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/practice"
	"boardsight/internal/store"
)

func (t *trainer) drillCommand() chat.Command {
	var kinds []string
	for _, kind := range practice.Kinds() {
		kinds = append(kinds, string(kind))
	}
	return chat.Command{
		Name:    "drill",
		Summary: "Practise with a puzzle that only you see.",
		Details: "Three clean solves in a row take you up a level and two misses take you down, unless you choose one. " +
			"A tour is a knight's journey over the whole board, played leg by leg against par. It waits where you left it.",
		Examples: []chat.Example{
			{Line: "drill mixed", Meaning: "a count, distance, route, stars or fork, at random"},
			{Line: "drill count", Meaning: "how many squares does the queen reach?"},
			{Line: "drill distance", Meaning: "how many moves does the knight need?"},
			{Line: "drill route level:3", Meaning: "give a shortest route"},
			{Line: "drill stars", Meaning: "collect every star in the fewest moves"},
			{Line: "drill fork blindfold:true", Meaning: "find the square that attacks both pieces, without a board"},
			{Line: "drill tour-d5", Meaning: "visit every square that a queen on d5 does not attack"},
		},
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: kinds, Description: "What to practise."},
			{
				Name: "level", Kind: chat.Integer, Min: 1, Max: practice.MaxLevel, Example: "drill route level:3",
				Description: "From 1 (easiest) to 5. Left out, it follows your recent results.",
			},
			{Name: "blindfold", Kind: chat.Flag, Example: "drill route blindfold:true", Description: "Hide the board until you have answered."},
		},
		Private: true,
		Run:     t.drill,
	}
}

func (t *trainer) drill(ctx context.Context, req chat.Request) (chat.Reply, error) {
	p := store.Puzzle{ID: newPuzzleID(), Guild: req.Guild, Author: req.User, Source: store.Drill, NextLine: req.Line()}
	var footer string
	var err error
	kind := practice.Kind(req.Text("kind"))
	if tour, ok := kind.Tour(); !ok {
		p.Puzzle, err = t.generate(ctx, req.User, kind, req.Int("level"))
	} else if req.Has("level") {
		return chat.Reply{}, req.Refuse("level", "`%s` is the same for everybody, so it has no level %d. Leave the level out.", kind, req.Int("level"))
	} else {
		p.Puzzle, footer, err = t.nextLeg(ctx, req.User, kind, tour)
	}
	if err == nil {
		p.Blindfold, p.Summary = req.Flag("blindfold"), summaryOf(p.Puzzle)
		err = t.addPuzzle(ctx, p)
	}
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply := pose(p)
	reply.Footer = footer
	return reply, nil
}

// generate takes level 0 to mean the member's own.
func (t *trainer) generate(ctx context.Context, user string, kind practice.Kind, level int) (p practice.Puzzle, err error) {
	rng := t.random()
	if kinds := practice.Generated(); kind == practice.Mixed {
		kind = kinds[rng.IntN(len(kinds))]
	}
	if level == 0 {
		if level, err = t.store.Level(ctx, user, kind); err != nil {
			return p, err
		}
	}
	return practice.Generate(rng, kind, level), nil
}

// nextLeg resumes a tour, or starts it again after its last leg.
func (t *trainer) nextLeg(ctx context.Context, user string, kind practice.Kind, tour practice.Tour) (practice.Puzzle, string, error) {
	progress, err := t.store.Tour(ctx, user, kind)
	if err == nil && progress.Legs%len(tour.Legs) == 0 {
		progress, err = store.TourProgress{}, t.store.StartTour(ctx, user, kind)
	}
	if err != nil {
		return practice.Puzzle{}, "", err
	}
	return tour.Legs[progress.Legs], tourScore(tour, progress), nil
}

func tourScore(tour practice.Tour, progress store.TourProgress) string {
	if progress.Legs == 0 {
		return fmt.Sprintf("Par for the whole tour is %d moves.", tour.Par)
	}
	par := 0
	for _, leg := range tour.Legs[:progress.Legs] {
		par += leg.Best
	}
	score := fmt.Sprintf("%s against a par of %d", counted(progress.Moves, "move"), par)
	if progress.Shown > 0 {
		score += ", with " + counted(progress.Shown, "solution") + " shown"
	}
	if progress.Legs == len(tour.Legs) {
		return "Tour complete: " + score + "."
	}
	return "After " + counted(progress.Legs, "leg") + ": " + score + "."
}

// closingButton leads on from a puzzle that is over. On a tour, it also adds the
// score so far to the reply.
func (t *trainer) closingButton(ctx context.Context, user string, p store.Puzzle, reply *chat.Reply) chat.Button {
	next := nextButton(p, chat.Primary)
	tour, ok := p.Kind.Tour()
	if !ok {
		return next
	}
	next.Label = "Next leg"
	// The answer is stored by now, so its verdict must not be lost over this.
	if progress, err := t.store.Tour(ctx, user, p.Kind); err == nil {
		if reply.Footer = tourScore(tour, progress); progress.Legs == len(tour.Legs) {
			next.Label = "Start again"
		}
	}
	return next
}
