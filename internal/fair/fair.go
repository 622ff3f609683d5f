// Package fair lets one job run at a time, and gives the turns out evenly: first
// among servers, and then among the members of each.
//
// A member's jobs run one after another. Each takes its server's turn, and then the
// only one. So at most one job of each server waits for that last turn, and somebody who
// floods the queue mostly waits for themselves.
//
// A job that reports its work to [effort.Spend] goes to the back of the line after each
// short slice. Many jobs can thus be part-done at once, so one that needs something
// scarce, such as much memory, must get that from [Queue.Hold].
package fair

import (
	"context"
	"sync"

	"boardsight/internal/effort"
)

// A Queue gives out the turns. Its zero value is ready to use.
type Queue struct {
	mu sync.Mutex
	// admitted counts the jobs of each share that are running or waiting.
	admitted map[share]int
	lines    map[lineKey]*line
}

// A Resource is something scarce that a job keeps from its start to its end. Places is how many
// jobs may have it at once. No server gets more than one of the places.
type Resource struct {
	Name   string
	Places int
}

// Do runs work in turns. Work that never calls [effort.Spend] has one turn from start to end.
// Work that asks again with the context that it was given is still the same job. Guild is empty outside servers.
func (q *Queue) Do(ctx context.Context, guild, user string, work func(context.Context) error) error {
	return q.asJob(ctx, guild, user, func(ctx context.Context, j *job) error {
		if err := j.takeTurn(ctx); err != nil {
			return err
		}
		return work(ctx)
	})
}

// Try is [Queue.Do] for work that is usually short. It begins without a turn, and needs none
// for its first 100,000 steps, or 10,000 if its member has a heavy job.
// Only one job of each member can be running without a turn in this way.
func (q *Queue) Try(ctx context.Context, guild, user string, work func(context.Context) error) error {
	return q.asJob(ctx, guild, user, func(ctx context.Context, j *job) error {
		if err := j.begin(ctx); err != nil {
			return err
		}
		return work(ctx)
	})
}

// Hold waits for a resource, and runs work with it. Others have the turn while it waits,
// and the work gets one only when it spends something or calls [Queue.Do]. Jobs that hold
// several resources at once must all take them in the same order.
func (q *Queue) Hold(ctx context.Context, guild, user string, r Resource, work func(context.Context) error) error {
	return q.asJob(ctx, guild, user, func(ctx context.Context, j *job) error {
		hadTurn := j.turn.held()
		j.turn.release()
		if err := j.hold(ctx, r, work); err != nil || !hadTurn {
			return err
		}
		return j.takeTurn(ctx)
	})
}

// jobKey is a context's key for its job in one queue.
type jobKey struct{ *Queue }

// asJob runs part of the context's job, or a new job if it has none. A turn that the part takes ends with it.
func (q *Queue) asJob(ctx context.Context, guild, user string, part func(context.Context, *job) error) error {
	j, begun := ctx.Value(jobKey{q}).(*job)
	if !begun {
		// All who are in no server share one server's turns.
		j = &job{queue: q, member: share{ofMember, user}, server: share{ofServer, guild}}
		ctx = effort.Watch(context.WithValue(ctx, jobKey{q}, j), j.spend)
		defer j.end()
	}
	if !j.turn.held() {
		defer j.turn.release()
	}
	return part(ctx, j)
}
