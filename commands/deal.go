package commands

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
)

// deal uses the member's own level unless the spec has one.
func (t *trainer) deal(ctx context.Context, user string, rng *rand.Rand, spec drill.Spec) (drill.Puzzle, error) {
	skill, skillErr := t.store.Skill(ctx, user, spec.Kind.ID)
	experience, experienceErr := t.store.Experience(ctx, user, spec.Kind.ID)
	seen, seenErr := t.store.Seen(ctx, user, spec.Kind.ID, noRepeatWithin)
	if err := cmp.Or(skillErr, experienceErr, seenErr); err != nil {
		return drill.Puzzle{}, cannotSave(err)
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

// dealTask picks one of the kinds that suit a task. Unless it has positions of its
// own, deal makes the puzzle.
func dealTask(rng *rand.Rand, task drill.Task, seen []string, deal func(drill.Spec) (drill.Puzzle, error)) (drill.Puzzle, error) {
	specs, _, _ := task.Suiting()
	rng.Shuffle(len(specs), func(i, j int) { specs[i], specs[j] = specs[j], specs[i] })
	if task.Own {
		return drill.DealFromPositions(rng, specs, task.Positions, seen)
	}
	return deal(specs[0])
}

// dealNear is dealTask for everybody alike, near a level unless the task has one.
func dealNear(rng *rand.Rand, task drill.Task, seen []string, level int) (drill.Puzzle, error) {
	return dealTask(rng, task, seen, func(spec drill.Spec) (drill.Puzzle, error) { return dealSpec(rng, spec.Near(level), seen) })
}
