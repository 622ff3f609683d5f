package main

import (
	"testing"
	"time"
)

func TestEachExcuseIsBounded(t *testing.T) {
	sent := time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	met := func(fault string, after time.Duration) losses {
		return losses{hits: map[string]hit{"1": {fault, sent.Add(after)}}}
	}
	broken := func(o outage, after, length time.Duration) losses {
		o.name, o.from, o.until = "break", sent.Add(after), sent.Add(after+length)
		return losses{outages: []outage{o}}
	}
	drop, void, kill := outage{}, outage{voids: true}, outage{voids: true, kills: true}
	const second = time.Second
	for name, c := range map[string]struct {
		losses
		deferred bool
		want     string
	}{
		"no fault":                          {want: unexplained},
		"made to expire":                    {losses: met(expiry, second), want: expiry},
		"expired when it was late anyway":   {losses: met(expiry, 4*second), want: unexplained},
		"a time-out of a late response":     {losses: met("time-out", 2*second), want: unexplained},
		"in transit at the session's end":   {losses: broken(void, 0, 5*second), want: "break"},
		"sent well before it":               {losses: broken(void, second, 5*second), want: unexplained},
		"sent after the mending":            {losses: broken(void, -6*second, 5*second), want: unexplained},
		"replayed too late":                 {losses: broken(drop, 0, 4*second), want: "break"},
		"replayed in time":                  {losses: broken(drop, 0, second), want: unexplained},
		"a link that takes minutes to mend": {losses: broken(drop, 0, 10*time.Minute), want: unexplained},
		"in flight at a kill":               {losses: broken(kill, second, second), want: "break"},
		"overdue at a kill":                 {losses: broken(kill, 4*second, second), want: unexplained},
		"deferred at a kill":                {broken(kill, 10*second, second), true, "break"},
		"deferred and overdue at a kill":    {broken(kill, time.Minute, second), true, unexplained},
		"deferred at the session's end":     {broken(void, 0, 5*second), true, unexplained},
	} {
		c.unanswered = []interaction{{"1", sent, c.deferred}}
		if got, failures := c.byCause(), c.failures(); got[c.want] != 1 || (len(failures) > 0) != (c.want == unexplained) {
			t.Errorf("%s: got %v and %q, want %s", name, got, failures, c.want)
		}
	}
	if len(broken(drop, 0, 10*time.Minute).failures()) != 1 {
		t.Error("a long outage is no failure when the members wait it out")
	}
}
