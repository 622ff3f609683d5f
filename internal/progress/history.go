package progress

import (
	"cmp"
	"slices"
	"time"
)

// Played is a puzzle that a member was dealt or had a go at.
type Played struct {
	ID, Guild string
	// Original is the ID of the missed puzzle that this one is a copy of, if it is one.
	Original string
	Created  time.Time
	// FromAccount is set if it is from one of the member's own games.
	FromAccount bool
	// Own is set if the member asked for it or posted it. Result is theirs.
	Own    bool
	Result Result
}

// missed reports whether the member gave a wrong answer or gave up.
func (r Result) missed() bool { return r.Shown || r.Tries > 1 || r.Tries == 1 && !r.Solved }

// ToGoOver lists the puzzles that a member missed and has not since solved cleanly.
// The one that they have gone longest without seeing is first.
func ToGoOver(history []Played) (misses []Played) {
	mended, lastCopy := make(map[string]bool), make(map[string]time.Time)
	for _, p := range history {
		if p.Original == "" {
			continue
		}
		mended[p.Original] = mended[p.Original] || p.Result.clean()
		if p.Own && p.Created.After(lastCopy[p.Original]) {
			lastCopy[p.Original] = p.Created
		}
	}
	for _, p := range history {
		if p.Original == "" && p.Result.missed() && !mended[p.ID] {
			misses = append(misses, p)
		}
	}
	lastSeen := func(p Played) time.Time { return cmp.Or(lastCopy[p.ID], p.Created) }
	slices.SortFunc(misses, func(a, b Played) int { return cmp.Or(lastSeen(a).Compare(lastSeen(b)), cmp.Compare(a.ID, b.ID)) })
	return misses
}

// An Attempt is an answer or a giving up, as the results have it.
type Attempt struct {
	// Date is the club's, as midnight UTC.
	Date time.Time
	// Try counts the answers so far, so it is 0 for a giving up with none.
	Try             int
	GaveUp, Correct bool
	// AfterGivingUp is set if the puzzle was given up before any answer.
	AfterGivingUp bool
}

// begins reports whether it is the attempt by which its puzzle counts in the member's accuracy.
func (a Attempt) begins() bool { return a.Try == 0 || a.Try == 1 && !a.GaveUp && !a.AfterGivingUp }

// ByWeek counts the puzzles begun, and those right at the first try, in so many weeks from a date.
func ByWeek(attempts []Attempt, first time.Time, weeks int) []Tally {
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
