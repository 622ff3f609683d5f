package fair

import (
	"context"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

var (
	errOwnBacklog = &chat.Error{Cause: chat.Busy, Message: msg.FairOwnBacklog()}
	errBacklog    = &chat.Error{Cause: chat.Busy, Message: msg.FairBacklog()}
)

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

var everybody = share{scope: ofEverybody}

// limits has how many jobs of a share may be running or waiting.
var limits = [...]struct {
	most    int
	refusal error
}{ofMember: {3, errOwnBacklog}, ofServer: {40, errBacklog}, ofEverybody: {200, errBacklog}}

// A claim is what a job has taken, as the functions that give it back. The zero claim holds nothing.
type claim []func()

func (c *claim) held() bool { return len(*c) > 0 }

// release gives the last thing back first, so that other servers go before this one's next job.
func (c *claim) release() {
	for _, giveBack := range slices.Backward(*c) {
		giveBack()
	}
	*c = nil
}

// count adds a job to some shares, unless one of them is at its limit.
func (q *Queue) count(shares ...share) (claim, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, s := range shares {
		if q.admitted[s] == limits[s.scope].most {
			return nil, limits[s.scope].refusal
		}
	}
	if q.admitted == nil {
		q.admitted = make(map[share]int)
	}
	for _, s := range shares {
		q.admitted[s]++
	}
	return claim{func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		for _, s := range shares {
			if q.admitted[s]--; q.admitted[s] == 0 {
				delete(q.admitted, s)
			}
		}
	}}, nil
}

func (q *Queue) hasJobs(s share) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.admitted[s] > 0
}

// A line is the jobs of one share that have a resource or are waiting for it.
type line struct {
	// places holds a value for each place that is taken. A channel serves its waiting senders in order.
	places chan struct{}
	jobs   int
}

type lineKey struct {
	Resource
	share
}

// claim waits in the line of each share in turn.
func (q *Queue) claim(ctx context.Context, r Resource, shares ...share) (c claim, err error) {
	for _, s := range shares {
		key := lineKey{r, s}
		l := q.join(key)
		c = append(c, func() { q.leave(key) })
		select {
		case l.places <- struct{}{}:
			c = append(c, func() { <-l.places })
		case <-ctx.Done():
			c.release()
			return nil, ctx.Err()
		}
	}
	return c, nil
}

func (q *Queue) join(key lineKey) *line {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lines == nil {
		q.lines = make(map[lineKey]*line)
	}
	if q.lines[key] == nil {
		places := 1
		if key.share == everybody {
			places = key.Places
		}
		q.lines[key] = &line{places: make(chan struct{}, places)}
	}
	q.lines[key].jobs++
	return q.lines[key]
}

func (q *Queue) leave(key lineKey) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.lines[key].jobs--; q.lines[key].jobs == 0 {
		delete(q.lines, key)
	}
}
