// Package dealing chooses puzzles: at a member's level, or for a coach's tasks.
package dealing

import (
	"cmp"
	"context"
	"math/rand/v2"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/fair"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Dealer deals puzzles with regard to a member's level, and to what they have already seen.
type Dealer struct {
	Store    *store.Store
	Games    *games.Reader
	Reviewer *games.Reviewer
	Heavy    *fair.Queue
	Random   func() *rand.Rand
}

// ForMember deals a puzzle that a member has not seen lately. It is at their own level, unless the spec has one.
func (d *Dealer) ForMember(ctx context.Context, from chat.Origin, rng *rand.Rand, spec deal.Spec) (puzzle.Puzzle, error) {
	user := from.User
	skill, skillErr := d.Store.Skill(ctx, user, spec.Kind.ID)
	experience, experienceErr := d.Store.Experience(ctx, user, spec.Kind.ID)
	seen, seenErr := d.Store.Seen(ctx, user, spec.Kind.ID, NoRepeatWithin)
	if err := cmp.Or(skillErr, experienceErr, seenErr); err != nil {
		return puzzle.Puzzle{}, refusal.CannotSave(err)
	}
	experience.Advanced = spec.Kind.Advanced
	return d.Fresh(ctx, rng, spec.Near(skill.NextLevel(experience)), store.Audience{Guild: from.Guild, User: user}, seen)
}

func dealSpec(rng *rand.Rand, spec deal.Spec, seen []string) (puzzle.Puzzle, error) {
	p, err := deal.Deal(rng, spec, seen...)
	if err != nil {
		return p, &chat.Error{Cause: chat.GaveUp, Err: err, Message: msg.DealingCouldNotMake(spec.Kind.ID, spec.Level)}
	}
	return p, nil
}

// Level returns a member's level over all kinds.
func (d *Dealer) Level(ctx context.Context, user string) (int, error) {
	experience, err := d.Store.Experience(ctx, user, deal.Mixed)
	return experience.Level(), refusal.CannotSave(err)
}

// EaseIn narrows a mix of kinds if it is for a newcomer. The user is empty if it is for everybody.
func (d *Dealer) EaseIn(ctx context.Context, user string, mix []deal.Spec) ([]deal.Spec, error) {
	if user == "" || len(mix) == 1 {
		return mix, nil
	}
	solved, err := d.Store.Solved(ctx, "", user)
	return deal.MixAfter(mix, solved), refusal.CannotSave(err)
}

// A Place is one puzzle's place in a task. Before counts the task's earlier puzzles, Seen holds the
// fingerprints to avoid, and Level is the level of whoever will solve it.
type Place struct {
	deal.Task
	Before int
	Seen   []string
	Level  int
	// Solver is the member who will solve it. It is empty if the puzzle is for everybody.
	Solver string
	// Offline is set to deal without the database, and so without the import.
	Offline bool
}

// Rising returns a place for solvers whose level is not known. The level rises from 1 to 3 in the course of the task.
func Rising(task deal.Task, before int) Place {
	const topLevel = 3
	return Place{Task: task, Before: before, Level: 1 + before*topLevel/task.Count}
}

// FromBank returns the same place, to be filled from the bank instead of from a member's own games.
func (at Place) FromBank() Place {
	at.Own, at.FromAccount = false, false
	return at
}

// specs returns a spec for each kind that suits the place, in a random order.
func (at Place) specs(rng *rand.Rand) []deal.Spec {
	specs, _, _ := at.Suiting()
	specs = deal.MixAt(specs, at.Level)
	rng.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	return specs
}

// Deal returns the puzzle for a place. It uses the task's own puzzles or positions if
// there are any, and otherwise calls fresh with a spec that suits.
func (d *Dealer) Deal(ctx context.Context, from chat.Origin, rng *rand.Rand, at Place, fresh func(deal.Spec) (puzzle.Puzzle, error)) (puzzle.Puzzle, error) {
	if at.Puzzles != nil {
		return at.Puzzles[at.Before], nil
	}
	specs := at.specs(rng)
	if !at.Own {
		specs, err := d.EaseIn(ctx, at.Solver, specs)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		return fresh(specs[0])
	}
	return heavy.Try(ctx, d.Heavy, from, func(ctx context.Context) (puzzle.Puzzle, error) {
		return deal.FromPositions(ctx, rng, specs, at.Positions, at.Seen)
	})
}

// ForAll deals one puzzle without regard to anybody's own level. It is near the place's level, unless the task has a level of its own.
func (d *Dealer) ForAll(ctx context.Context, from chat.Origin, rng *rand.Rand, at Place) (puzzle.Puzzle, error) {
	return d.Deal(ctx, from, rng, at, func(spec deal.Spec) (puzzle.Puzzle, error) {
		if at.Kind == nil {
			spec = spec.Beside(at.Level)
		}
		if at.Offline {
			return dealSpec(rng, spec.Near(at.Level), at.Seen)
		}
		return d.Fresh(ctx, rng, spec.Near(at.Level), store.Audience{Guild: from.Guild, User: at.Solver}, at.Seen)
	})
}

// NoRepeatWithin is how many of a member's last puzzles of a kind are avoided.
const NoRepeatWithin = 100
