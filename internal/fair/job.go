package fair

import (
	"context"
	"slices"
)

// These are in the steps of package effort.
const (
	// freeSteps is how much work [Queue.Try] allows without a turn. It takes some tens of milliseconds.
	freeSteps = 100_000
	// A member who already has a heavy job gets only fewFreeSteps, or they could keep a second core busy.
	fewFreeSteps = 10_000
	// sliceSteps is how much work a turn is for. A larger part that cannot be split has a turn to itself.
	sliceSteps = 20_000
)

// The queue's own resources.
var (
	processor = Resource{"the turn", 1}
	// A member has one heavy job under way at a time, and beside it one that has needed no turn yet.
	heavyWork, lightWork = Resource{"heavy work", 1}, Resource{"light work", 1}
)

// A job is all that one request does in a queue. It belongs to one goroutine.
type job struct {
	queue          *Queue
	member, server share
	// light is held until the job is admitted, and heavy from then on.
	light, heavy, turn claim
	// spent counts the steps of the present turn. Before the first turn, it counts the free steps.
	spent int
}

func (j *job) begin(ctx context.Context) (err error) {
	if !j.light.held() && !j.heavy.held() {
		j.light, err = j.queue.claim(ctx, lightWork, j.member)
	}
	return err
}

// admit counts the job against the limits, and waits for its member's earlier jobs.
func (j *job) admit(ctx context.Context) error {
	if j.heavy.held() {
		return nil
	}
	j.light.release()
	counted, err := j.queue.count(j.member, j.server, everybody)
	if err != nil {
		return err
	}
	place, err := j.queue.claim(ctx, heavyWork, j.member)
	if err != nil {
		counted.release()
		return err
	}
	j.heavy = slices.Concat(counted, place)
	return nil
}

func (j *job) takeTurn(ctx context.Context) (err error) {
	if j.turn.held() {
		return nil
	}
	if err := j.admit(ctx); err != nil {
		return err
	}
	j.turn, err = j.queue.claim(ctx, processor, j.server, everybody)
	j.spent = 0
	return err
}

func (j *job) hold(ctx context.Context, r Resource, work func(context.Context) error) error {
	if err := j.admit(ctx); err != nil {
		return err
	}
	resource, err := j.queue.claim(ctx, r, j.server, everybody)
	if err != nil {
		return err
	}
	defer resource.release()
	return work(ctx)
}

// spend is the job's checkpoint.
func (j *job) spend(ctx context.Context, steps int) error {
	if j.light.held() && j.isFree(j.spent+steps) {
		j.spent += steps
		return nil
	}
	if j.spent+steps > sliceSteps {
		// Whoever is waiting gets the turn. If nobody is, this job has it again at once.
		j.turn.release()
	}
	err := j.takeTurn(ctx)
	j.spent += steps
	return err
}

func (j *job) isFree(steps int) bool {
	return steps <= fewFreeSteps || steps <= freeSteps && !j.queue.hasJobs(j.member)
}

func (j *job) end() {
	j.light.release()
	j.heavy.release()
}
