// Package deal chooses puzzles: at a member's level, or for a coach's tasks.
package deal

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/fair"
	"boardsight/internal/store"
)

// A Dealer knows a member's level, and what they have seen.
type Dealer struct {
	Store  *store.Store
	Games  *games.Reader
	Heavy  *fair.Queue
	Random func() *rand.Rand
}

// ForMember uses the member's own level unless the spec has one.
func (d *Dealer) ForMember(ctx context.Context, user string, rng *rand.Rand, spec drill.Spec) (drill.Puzzle, error) {
	skill, skillErr := d.Store.Skill(ctx, user, spec.Kind.ID)
	experience, experienceErr := d.Store.Experience(ctx, user, spec.Kind.ID)
	seen, seenErr := d.Store.Seen(ctx, user, spec.Kind.ID, NoRepeatWithin)
	if err := cmp.Or(skillErr, experienceErr, seenErr); err != nil {
		return drill.Puzzle{}, refusal.CannotSave(err)
	}
	return dealSpec(rng, spec.Near(skill.NextLevel(experience)), seen)
}

func dealSpec(rng *rand.Rand, spec drill.Spec, seen []string) (drill.Puzzle, error) {
	p, err := drill.Deal(rng, spec, seen...)
	if err != nil {
		return p, &chat.Error{Cause: chat.GaveUp, Err: err, Message: fmt.Sprintf("I could not make a `%s` puzzle at level %d. Try another level.", spec.Kind.ID, spec.Level)}
	}
	return p, nil
}

// Task picks one of the kinds that suit a task. Unless it has positions of its
// own, deal makes the puzzle.
func Task(rng *rand.Rand, task drill.Task, seen []string, deal func(drill.Spec) (drill.Puzzle, error)) (drill.Puzzle, error) {
	specs, _, _ := task.Suiting()
	rng.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	if task.Own {
		return drill.DealFromPositions(rng, specs, task.Positions, seen)
	}
	return deal(specs[0])
}

// Near is dealTask for everybody alike, near a level unless the task has one.
func Near(rng *rand.Rand, task drill.Task, seen []string, level int) (drill.Puzzle, error) {
	return Task(rng, task, seen, func(spec drill.Spec) (drill.Puzzle, error) { return dealSpec(rng, spec.Near(level), seen) })
}

// NoRepeatWithin is how many of a member's last puzzles of a kind are avoided.
const NoRepeatWithin = 100
