package main

import (
	"log"
	"slices"
	"time"
)

const (
	// Discord drops an interaction that has had no response for this long.
	responseTime = 3 * time.Second
	// An event that was sent this shortly before a break may not have left the server.
	transitTime = 50 * time.Millisecond
	// The bot gives a response up, and has sent it again, within this long.
	retryTime = 2200 * time.Millisecond

	expiry      = "expired"
	timeOut     = "time-out"
	unexplained = "unexplained"
)

// losses are the unanswered interactions, and the faults that might excuse them.
type losses struct {
	unanswered []interaction
	// hits holds the last fault that each interaction's response met, by its ID.
	hits    map[string]hit
	outages []outage
}

type hit struct {
	name string
	at   time.Time
}

// excuses allows a time-out only if the response had begun late, as a deferral does, so that no retry could fit.
func (h hit) excuses(lost interaction) bool {
	return h.name == expiry || h.name == timeOut && h.at.Add(retryTime).Sub(lost.sent) > responseTime
}

type interaction struct {
	id   string
	sent time.Time
	// atWork is how long the bot may have been at work on it. A deferred answer has longer than a first response.
	atWork time.Duration
}

// An outage lasts from a break until the bot has logged in again.
type outage struct {
	name        string
	from, until time.Time
	// voids is set if the events sent meanwhile are not replayed; kills, if the
	// work in flight is lost too.
	voids, kills bool
}

func (o outage) excuses(lost interaction) bool {
	sent, reach := lost.sent, transitTime
	if o.kills {
		reach = lost.atWork
	}
	if sent.Before(o.from.Add(-reach)) || sent.After(o.until) {
		return false
	}
	return o.voids || o.until.Sub(sent) > responseTime
}

func (l losses) byCause() map[string]int {
	causes := make(map[string]int)
	for _, lost := range l.unanswered {
		during := slices.IndexFunc(l.outages, func(o outage) bool { return o.excuses(lost) })
		switch hit := l.hits[lost.id]; {
		case hit.excuses(lost):
			causes[hit.name]++
		case during >= 0:
			causes[l.outages[during].name]++
		default:
			causes[unexplained]++
			log.Printf("no fault explains an interaction sent at %s; its response met %q at %s",
				lost.sent.Format(time.StampMilli), hit.name, hit.at.Format(time.StampMilli))
		}
	}
	return causes
}
