// Package fair lets one job run at a time, and gives the turns out evenly: first
// among servers, and then among the members of each.
//
// A job takes its member's turn, then its server's, then the only one. So at most
// one job of each server waits for that last turn, and somebody who floods the queue
// mostly waits for themselves.
package fair

import (
	"context"
	"sync"

	"boardsight/internal/chat"
)

// So many jobs may be running or waiting.
const (
	mostPerMember = 3
	mostPerServer = 40
	mostInAll     = 200
)

var (
	errOwnBacklog = &chat.Error{Cause: chat.Busy, Message: "That one is hard work, and I am still busy with your last few. Please wait for those, then ask again."}
	errBacklog    = &chat.Error{Cause: chat.Busy, Message: "That one is hard work, and many others are waiting. Please try again in a minute."}
)

// A Queue is ready to use as it is.
type Queue struct {
	mu    sync.Mutex
	lines map[owner]*line
}

// An owner has a line. The zero owner is everybody.
type owner struct{ guild, user string }

type line struct {
	// turn is held by one job. A channel serves those who wait in order.
	turn chan struct{}
	jobs int
}

// holding is a context's key for having a queue's turn.
type holding struct{ *Queue }

// Do waits for a turn and runs a job in it. A job that asks again with the context
// that it was given keeps its turn. Guild is empty outside servers.
func (q *Queue) Do(ctx context.Context, guild, user string, job func(context.Context) error) error {
	if ctx.Value(holding{q}) != nil {
		return job(ctx)
	}
	// All who are in no server share one server's turns.
	owners := []owner{{user: "member " + user}, {guild: "server " + guild}, {}}
	lines, err := q.join(owners)
	if err != nil {
		return err
	}
	defer q.leave(owners)
	for _, l := range lines {
		select {
		case l.turn <- struct{}{}:
			defer func() { <-l.turn }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return job(context.WithValue(ctx, holding{q}, true))
}

func (q *Queue) join(owners []owner) (lines []*line, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for i, most := range []int{mostPerMember, mostPerServer, mostInAll} {
		if l := q.lines[owners[i]]; l != nil && l.jobs == most {
			return nil, []error{errOwnBacklog, errBacklog, errBacklog}[i]
		}
	}
	if q.lines == nil {
		q.lines = make(map[owner]*line)
	}
	for _, o := range owners {
		if q.lines[o] == nil {
			q.lines[o] = &line{turn: make(chan struct{}, 1)}
		}
		q.lines[o].jobs++
		lines = append(lines, q.lines[o])
	}
	return lines, nil
}

func (q *Queue) leave(owners []owner) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, o := range owners {
		q.lines[o].jobs--
		if q.lines[o].jobs == 0 {
			delete(q.lines, o)
		}
	}
}
