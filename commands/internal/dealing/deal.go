// Package dealing chooses puzzles: at a member's level, or for a coach's tasks.
package dealing

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/fair"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/store"
)

// A Dealer knows a member's level, and what they have seen.
type Dealer struct {
	Store    *store.Store
	Games    *games.Reader
	Reviewer *games.Reviewer
	Heavy    *fair.Queue
	Random   func() *rand.Rand
}

// ForMember uses the member's own level unless the spec has one.
func (d *Dealer) ForMember(ctx context.Context, user string, rng *rand.Rand, spec deal.Spec) (puzzle.Puzzle, error) {
	skill, skillErr := d.Store.Skill(ctx, user, spec.Kind.ID)
	experience, experienceErr := d.Store.Experience(ctx, user, spec.Kind.ID)
	seen, seenErr := d.Store.Seen(ctx, user, spec.Kind.ID, NoRepeatWithin)
	if err := cmp.Or(skillErr, experienceErr, seenErr); err != nil {
		return puzzle.Puzzle{}, refusal.CannotSave(err)
	}
	experience.Advanced = spec.Kind.Advanced
	return dealSpec(rng, spec.Near(skill.NextLevel(experience)), seen)
}

func dealSpec(rng *rand.Rand, spec deal.Spec, seen []string) (puzzle.Puzzle, error) {
	p, err := deal.Deal(rng, spec, seen...)
	if err != nil {
		return p, &chat.Error{
			Cause:   chat.GaveUp,
			Err:     err,
			Message: fmt.Sprintf("I could not make a `%s` puzzle at level %d. Try another level.", spec.Kind.ID, spec.Level),
		}
	}
	return p, nil
}

// Level is a member's across the kinds.
func (d *Dealer) Level(ctx context.Context, user string) (int, error) {
	experience, err := d.Store.Experience(ctx, user, deal.Mixed)
	return experience.Level(), refusal.CannotSave(err)
}

// A Place is where a puzzle stands in a task: after so many others, which may have been seen, and for somebody of a level.
type Place struct {
	deal.Task
	Before int
	Seen   []string
	Level  int
}

// Rising places a puzzle for those whose level is not known. It goes from 1 to 3 through its task.
func Rising(task deal.Task, before int) Place {
	const topLevel = 3
	return Place{Task: task, Before: before, Level: 1 + before*topLevel/task.Count}
}

// FromBank stands in for a place that is to be filled from a member's own games.
func (at Place) FromBank() Place {
	at.Own, at.FromAccount = false, false
	return at
}

// specs has the kinds that suit it, in a random order.
func (at Place) specs(rng *rand.Rand) []deal.Spec {
	specs, _, _ := at.Suiting()
	specs = deal.MixAt(specs, at.Level)
	rng.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	return specs
}

// Deal takes the task's own puzzle or position, or else has deal make one of the kinds that suit it.
func (d *Dealer) Deal(ctx context.Context, from chat.Origin, rng *rand.Rand, at Place, fresh func(deal.Spec) (puzzle.Puzzle, error)) (puzzle.Puzzle, error) {
	if at.Puzzles != nil {
		return at.Puzzles[at.Before], nil
	}
	specs := at.specs(rng)
	if !at.Own {
		return fresh(specs[0])
	}
	return heavy.Try(ctx, d.Heavy, from, func(ctx context.Context) (puzzle.Puzzle, error) {
		return deal.FromPositions(ctx, rng, specs, at.Positions, at.Seen)
	})
}

// ForAll deals for everybody alike, near the level unless the task has one.
func (d *Dealer) ForAll(ctx context.Context, from chat.Origin, rng *rand.Rand, at Place) (puzzle.Puzzle, error) {
	return d.Deal(ctx, from, rng, at, func(spec deal.Spec) (puzzle.Puzzle, error) {
		if at.Kind == nil {
			spec = spec.Beside(at.Level)
		}
		return dealSpec(rng, spec.Near(at.Level), at.Seen)
	})
}

// NoRepeatWithin is how many of a member's last puzzles of a kind are avoided.
const NoRepeatWithin = 100
