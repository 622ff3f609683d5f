package progress

import (
	"cmp"
	"slices"
	"time"
)

// Played is a puzzle that a member was dealt or has tried.
type Played struct {
	ID, Guild string
	// Kind is the ID of the puzzle's kind.
	Kind string
	// Original is the ID of the missed puzzle that this one is a copy of, if it is one.
	Original string
	Created  time.Time
	// FromAccount is set if it is from one of the member's own games.
	FromAccount bool
	// Own is set if the member asked for it or posted it. Result is how far the member got with it.
	Own    bool
	Result Result
}

// reviewGaps are the waits before a missed puzzle comes back: after the miss, and after each clean solve that was due.
var reviewGaps = []time.Duration{24 * time.Hour, 7 * 24 * time.Hour, 30 * 24 * time.Hour}

// A Revision is a missed puzzle, and how far the member is with learning it.
type Revision struct {
	Played
	// Due is when it is next due for another try. It is zero once the member has solved it after each of the waits.
	Due time.Time
	// Open is set until they have solved it cleanly since they last missed it.
	Open     bool
	solves   int
	lastSeen time.Time
}

// IsDue reports whether its wait is over.
func (r Revision) IsDue(now time.Time) bool { return !r.Due.IsZero() && !now.Before(r.Due) }

// after returns the revision as it stands after the member was given a copy of the puzzle.
func (r Revision) after(again Played) Revision {
	if again.Own {
		r.lastSeen = again.Created
	}
	switch {
	case again.Result.Missed():
		r.Due, r.Open, r.solves = again.Created.Add(reviewGaps[0]), true, 0
	case !again.Result.Clean():
	case !r.IsDue(again.Created):
		r.Open = false
	case r.solves+1 < len(reviewGaps):
		r.Due, r.Open, r.solves = again.Created.Add(reviewGaps[r.solves+1]), false, r.solves+1
	default:
		r.Due, r.Open = time.Time{}, false
	}
	return r
}

// ToGoOver lists the misses that are open or due. The one that the member has gone longest without seeing is first.
func ToGoOver(history []Played, now time.Time) (misses []Revision) {
	copies := make(map[string][]Played)
	for _, p := range slices.SortedStableFunc(slices.Values(history), func(a, b Played) int { return a.Created.Compare(b.Created) }) {
		copies[p.Original] = append(copies[p.Original], p)
	}
	for _, p := range copies[""] {
		miss := Revision{Played: p, Due: p.Created.Add(reviewGaps[0]), Open: true, lastSeen: p.Created}
		for _, again := range copies[p.ID] {
			miss = miss.after(again)
		}
		if p.Result.Missed() && (miss.Open || miss.IsDue(now)) {
			misses = append(misses, miss)
		}
	}
	slices.SortFunc(misses, func(a, b Revision) int { return cmp.Or(a.lastSeen.Compare(b.lastSeen), cmp.Compare(a.ID, b.ID)) })
	return misses
}

// A DatedTry is one row of a member's results: an answer, or a giving up.
type DatedTry struct {
	// Date is the club's date of the try, as midnight UTC.
	Date time.Time
	// Try counts the answers so far, so it is 0 for a giving up with none.
	Try             int
	GaveUp, Correct bool
	// AfterGivingUp is set if the puzzle was given up before any answer.
	AfterGivingUp bool
}

// begins reports whether it is the attempt by which its puzzle counts in the member's accuracy.
func (a DatedTry) begins() bool { return a.Try == 0 || a.Try == 1 && !a.GaveUp && !a.AfterGivingUp }

// ByWeek counts the puzzles that were begun, and those that were right at the first try, for each week from the date first.
func ByWeek(attempts []DatedTry, first time.Time, weeks int) []Tally {
	const week = 7 * 24 * time.Hour
	tallies := make([]Tally, weeks)
	for _, a := range attempts {
		if !a.begins() || a.Date.Before(first) {
			continue
		}
		// Another club's date may be ahead of this one's.
		tally := &tallies[min(int(a.Date.Sub(first)/week), weeks-1)]
		tally.Begun++
		if a.Correct {
			tally.FirstTry++
		}
	}
	return tallies
}
