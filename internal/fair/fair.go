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

var (
	errOwnBacklog = &chat.Error{
		Cause:   chat.Busy,
		Message: "That one is hard work, and I am still busy with your last few. Please wait for those, then ask again.",
	}
	errBacklog = &chat.Error{Cause: chat.Busy, Message: "That one is hard work, and many others are waiting. Please try again in a minute."}
)

// A Queue is ready to use as it is.
type Queue struct {
	mu    sync.Mutex
	lines map[share]*line
}

// A share is the jobs of one member, of one server, or of everybody.
type share struct {
	scope scope
	id    string
}

type scope uint8

const (
	ofMember scope = iota
	ofServer
	ofEverybody
)

// limits has how many jobs of a share may be running or waiting.
var limits = [...]struct {
	most    int
	refusal error
}{ofMember: {3, errOwnBacklog}, ofServer: {40, errBacklog}, ofEverybody: {200, errBacklog}}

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
	shares := []share{{ofMember, user}, {ofServer, guild}, {scope: ofEverybody}}
	lines, err := q.join(shares)
	if err != nil {
		return err
	}
	defer q.leave(shares)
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

func (q *Queue) join(shares []share) (lines []*line, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, s := range shares {
		if l := q.lines[s]; l != nil && l.jobs == limits[s.scope].most {
			return nil, limits[s.scope].refusal
		}
	}
	if q.lines == nil {
		q.lines = make(map[share]*line)
	}
	for _, s := range shares {
		if q.lines[s] == nil {
			q.lines[s] = &line{turn: make(chan struct{}, 1)}
		}
		q.lines[s].jobs++
		lines = append(lines, q.lines[s])
	}
	return lines, nil
}

func (q *Queue) leave(shares []share) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, s := range shares {
		q.lines[s].jobs--
		if q.lines[s].jobs == 0 {
			delete(q.lines, s)
		}
	}
}
