package main

import (
	"fmt"
	"slices"
	"time"
)

// These limits are Discord's or a member's. None is taken from the bot, so a slower bot cannot widen them.
const (
	// Discord drops an interaction that has had no response for this long.
	responseTime = 3 * time.Second
	// A member gives up on a deferred answer after this long. A review waits its turn, and after a
	// restart, a report waits for Discord to give its names, a few a second.
	answerTime = 20 * time.Second
	// A bot that takes longer than this to log in again has failed, even if nothing was lost.
	mendTime = 20 * time.Second
	// An event that was sent this shortly before a break may not have left the server.
	transitTime = 50 * time.Millisecond

	expiry      = "expired"
	unexplained = "unexplained"
)

// losses are the unanswered interactions, and the faults that might excuse them.
type losses struct {
	unanswered []interaction
	// hits holds the last fault that each interaction's response met, by its ID.
	hits    map[string]hit
	outages []outage
}

type interaction struct {
	id   string
	sent time.Time
	// deferred is set if it had a first response, and only the answer was lost.
	deferred bool
}

type hit struct {
	name string
	at   time.Time
}

// excuses reports whether the fault explains the loss. It does only if a response came in time and was
// rejected as expired, since the bot can try again after any other fault.
func (h hit) excuses(lost interaction) bool {
	return h.name == expiry && !lost.deferred && h.at.Sub(lost.sent) <= responseTime
}

// An outage lasts from a break until the bot has logged in again.
type outage struct {
	name        string
	from, until time.Time
	// voids is set if the events sent meanwhile are not replayed; kills, if the
	// work in flight is lost too.
	voids, kills bool
}

func (o outage) tooLong() bool { return o.until.Sub(o.from) > mendTime }

func (o outage) excuses(lost interaction) bool {
	age := o.from.Sub(lost.sent)
	switch {
	case o.tooLong() || lost.sent.After(o.until):
		return false
	case lost.deferred:
		// An answer goes by REST, and needs no link.
		return o.kills && age <= answerTime
	case o.kills:
		return age <= responseTime
	}
	return age <= transitTime && (o.voids || o.until.Sub(lost.sent) > responseTime)
}

func (l losses) causeOf(lost interaction) string {
	if l.hits[lost.id].excuses(lost) {
		return expiry
	}
	if i := slices.IndexFunc(l.outages, func(o outage) bool { return o.excuses(lost) }); i >= 0 {
		return l.outages[i].name
	}
	return unexplained
}

func (l losses) byCause() map[string]int {
	causes := make(map[string]int)
	for _, lost := range l.unanswered {
		causes[l.causeOf(lost)]++
	}
	return causes
}

// failures describes what the bot is to blame for.
func (l losses) failures() (failures []string) {
	for _, o := range l.outages {
		if o.tooLong() {
			failures = append(failures, fmt.Sprintf("after the fault %q, the bot took %v to log in again", o.name, o.until.Sub(o.from).Round(time.Second)))
		}
	}
	for _, lost := range l.unanswered {
		if l.causeOf(lost) != unexplained {
			continue
		}
		failure := "no fault explains why an interaction sent at " + lost.sent.Format(time.StampMilli) + " went unanswered"
		if hit, found := l.hits[lost.id]; found {
			failure += fmt.Sprintf("; its response met %q after %v", hit.name, hit.at.Sub(lost.sent).Round(time.Millisecond))
		}
		failures = append(failures, failure)
	}
	return failures
}
