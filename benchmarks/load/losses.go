package main

import (
	"slices"
	"time"
)

const (
	// Discord drops an interaction that has had no response for this long.
	responseTime = 3 * time.Second
	// An event that was sent this shortly before a break may not have left the server.
	transitTime = 50 * time.Millisecond

	expiry      = "expired"
	unexplained = "unexplained"
)

// losses are the unanswered interactions, and the faults that might excuse them.
type losses struct {
	unanswered []interaction
	// expired holds the IDs of the interactions that were made to expire.
	expired []string
	outages []outage
}

type interaction struct {
	id   string
	sent time.Time
}

// An outage lasts from a break until the bot has logged in again.
type outage struct {
	name        string
	from, until time.Time
	// voids is set if the events sent meanwhile are not replayed; kills, if the
	// work in flight is lost too.
	voids, kills bool
}

func (o outage) excuses(sent time.Time) bool {
	reach := transitTime
	if o.kills {
		reach = responseTime
	}
	if sent.Before(o.from.Add(-reach)) || sent.After(o.until) {
		return false
	}
	return o.voids || o.until.Sub(sent) > responseTime
}

func (l losses) byCause() map[string]int {
	causes := make(map[string]int)
	for _, lost := range l.unanswered {
		during := slices.IndexFunc(l.outages, func(o outage) bool { return o.excuses(lost.sent) })
		switch {
		case slices.Contains(l.expired, lost.id):
			causes[expiry]++
		case during >= 0:
			causes[l.outages[during].name]++
		default:
			causes[unexplained]++
		}
	}
	return causes
}
