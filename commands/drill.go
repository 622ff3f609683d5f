package commands

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/store"
	"boardsight/solver"
)

// These are no kinds themselves, but choose among them.
const (
	mixed    = "mixed"
	mistakes = "mistakes"
)

// noRepeatWithin is how many of a member's last puzzles of a kind are avoided.
const noRepeatWithin = 100

func (t *trainer) drillCommand() chat.Command {
	kinds := []string{mixed, mistakes}
	examples := []chat.Example{
		{Line: "drill " + mixed, Meaning: "any kind but a tour, and your weak ones more often"},
		{Line: "drill " + mistakes, Meaning: "what you missed, until you solve it cleanly"},
	}
	for _, kind := range drill.Kinds() {
		kinds = append(kinds, kind.ID)
		examples = append(examples, chat.Example{Line: "drill " + kind.ID, Meaning: kind.About})
	}
	return chat.Command{
		Name:    "drill",
		Summary: "Practise with a puzzle that only you see.",
		Details: "Tap your answer in, or type it. The level follows your results, unless you choose one. " +
			"A tour is a knight's journey over the whole board, played leg by leg against par. It waits where you left it.",
		Examples: examples,
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: kinds, Description: "What to practise."},
			{
				Name: "level", Syntax: chat.Integer, Min: 1, Max: progress.MaxLevel, Example: "drill route level:3",
				Description: "From 1 (easiest) to 5. Left out, it follows your recent results.",
			},
			{Name: "blindfold", Syntax: chat.Flag, Example: "drill route blindfold:true", Description: "Hide the board until you have answered."},
			{Name: "piece", Choices: pieceNames(), Example: "drill route piece:rook", Description: "The piece to practise with."},
			{
				Name: "ahead", Syntax: chat.Integer, Min: 1, Max: drill.MaxAhead, Example: "drill checks ahead:2",
				Description: "Show the board so many half-moves earlier, and play them in your head.",
			},
			{Name: "from", Syntax: chat.Paste, Example: "drill danger from:1. e4 e5 2. Nf3", Description: "Take the puzzles from your own game: moves, a PGN or a Lichess link."},
		},
		Private: true,
		Run:     t.drill,
	}
}

// pieceNames is in the order of the roles.
func pieceNames() (names []string) {
	for role := solver.King; role <= solver.Pawn; role++ {
		names = append(names, explain.Role(role))
	}
	return names
}

func newDrill(req chat.Request, nextLine string) store.Assignment {
	return store.Assignment{ID: newAssignmentID(), Guild: req.Guild, Author: req.User, Source: store.Drill, NextLine: nextLine}
}

func (t *trainer) drill(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, rng := newDrill(req, req.Line()), t.random()
	if req.Text("kind") == mistakes {
		return t.retry(ctx, req, a)
	}
	wanted, err := t.wantedSpecs(ctx, req, rng)
	var footer string
	switch {
	case err != nil:
	case req.Has("from"):
		return t.dealOwn(ctx, req, rng, wanted)
	case wanted[0].Kind.Tour != nil:
		a.Puzzle, footer, err = t.nextLeg(ctx, req.User, wanted[0].Kind)
		a.Blindfold = wanted[0].Blindfold
	default:
		a.Puzzle, err = t.deal(ctx, req.User, rng, wanted[0])
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return t.assign(ctx, a, footer)
}

func (t *trainer) assign(ctx context.Context, a store.Assignment, footer string) (chat.Reply, error) {
	a.Summary = a.Question.Summary()
	if err := t.addAssignment(ctx, a); err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply := pose(a)
	reply.Footer = footer
	return reply, nil
}

// wantedSpecs has the one that was asked for. For mixed, it has each kind that
// suits the options, in an order that tends to put the member's weak ones first.
func (t *trainer) wantedSpecs(ctx context.Context, req chat.Request, rng *rand.Rand) (specs []drill.Spec, err error) {
	spec := drill.Spec{
		Kind: drill.Find(req.Text("kind")), Level: req.Int("level"), Ahead: req.Int("ahead"), Blindfold: req.Flag("blindfold"), Own: req.Has("from"),
		Piece: solver.King + solver.Role(slices.Index(pieceNames(), req.Text("piece"))),
	}
	kinds := []*drill.Kind{spec.Kind}
	if spec.Kind == nil {
		kinds = drill.Dealt()
	}
	var option, objection string
	for _, spec.Kind = range kinds {
		option, objection = spec.Objection()
		if objection == "" {
			specs = append(specs, spec)
		}
	}
	switch {
	case len(specs) == 0 && len(kinds) > 1:
		return nil, req.Refuse(option, "no kind of drill goes with all of these options. Leave this one out.")
	case len(specs) == 0:
		return nil, req.Refuse(option, "%s", objection)
	case len(specs) == 1:
		return specs, nil
	}
	stats, err := t.store.Stats(ctx, "", req.User)
	if err != nil {
		return nil, cannotSave(err)
	}
	// In a race of exponential times, each kind wins in proportion to its weight.
	times := make(map[*drill.Kind]float64)
	for _, s := range specs {
		times[s.Kind] = rng.ExpFloat64() / (0.1 + stats.ByKind[s.Kind.ID].Weakness())
	}
	slices.SortFunc(specs, func(a, b drill.Spec) int { return cmp.Compare(times[a.Kind], times[b.Kind]) })
	return specs, nil
}

// deal uses the member's own level unless the spec has one.
func (t *trainer) deal(ctx context.Context, user string, rng *rand.Rand, spec drill.Spec) (drill.Puzzle, error) {
	skill, skillErr := t.store.Skill(ctx, user, spec.Kind.ID)
	experience, experienceErr := t.store.Experience(ctx, user, spec.Kind.ID)
	seen, seenErr := t.store.Seen(ctx, user, spec.Kind.ID, noRepeatWithin)
	if err := cmp.Or(skillErr, experienceErr, seenErr); err != nil {
		return drill.Puzzle{}, cannotSave(err)
	}
	if lowest, highest := spec.Levels(); spec.Level == 0 {
		spec.Level = min(max(skill.NextLevel(experience), lowest), highest)
	}
	p, err := drill.Deal(rng, spec, seen...)
	if err != nil {
		return p, &chat.Error{Cause: chat.GaveUp, Err: err, Message: fmt.Sprintf("I could not make a `%s` puzzle at level %d. Try another level.", spec.Kind.ID, spec.Level)}
	}
	return p, nil
}
