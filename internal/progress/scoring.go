package progress

import (
	"slices"
	"time"
)

// A Scoring says whether a puzzle earns a member points, and if not, why.
type Scoring uint8

// The cases.
const (
	Practice Scoring = iota // drills score nothing
	Scores
	OwnChallenge
	OutsideClub
	Closed
	ForTheClass // a puzzle that some have already missed, posted again by a coach
	// The rest are known only once the member's record is.
	OldDaily
	SameQuestion
	Capped // by MostFromMembers
)

// MostFromMembers is the most points a day from challenges by members who are no
// coach, so that friends cannot feed each other easy ones.
const MostFromMembers = 4

// An Allowance is what a member won on their latest day from challenges by members who are no coach.
type Allowance struct {
	Day    string
	Points int
}

func (a Allowance) wonOn(day string) int {
	if a.Day != day {
		return 0
	}
	return a.Points
}

// An OtherPost is a daily puzzle or a challenge that asks the same as the one in hand.
type OtherPost struct {
	// Day is set for a daily puzzle, and Closed for a challenge that was.
	Day    string
	Closed time.Time
	// Own is set if the member posted it. Result is theirs.
	Own    bool
	Result Result
}

// givesAway reports whether the member may know the answer from another post.
func (t Terms) givesAway(other OtherPost) bool {
	// Two daily puzzles may be the same by chance, which is not the member's doing.
	if t.Day != "" && other.Day != "" {
		return false
	}
	// A copy that is closed later must not spoil the original for everybody.
	closedFirst := !other.Closed.IsZero() && !other.Closed.After(t.Posted)
	return other.Own || other.Result.Begun() || other.Result.Hinted || closedFirst
}

// award cuts what an answer is worth down to what it earns.
func (t Terms) award(worth int, before Record, now Calendar) (points int, why Scoring) {
	left := max(MostFromMembers-before.Allowance.wonOn(now.Today), 0)
	switch {
	case t.Scoring != Scores:
		return 0, t.Scoring
	case t.Day != "" && t.Day < now.FirstScoringDay():
		return 0, OldDaily
	case slices.ContainsFunc(before.OtherPosts, t.givesAway):
		return 0, SameQuestion
	case t.ByMember && worth > left:
		return left, Capped
	}
	return worth, Scores
}

// InClub reports whether solving counts as taking part in a club's contest.
func (s Scoring) InClub() bool { return s == Scores || s == ForTheClass }

// A Contest is a daily puzzle or a challenge.
type Contest struct {
	Guild, Author       string
	Closed, ForTheClass bool
}

// ScoringFor takes the member's ID.
func (c Contest) ScoringFor(user string) Scoring {
	switch {
	case c.Author == user:
		return OwnChallenge
	case c.Closed:
		return Closed
	case c.ForTheClass:
		return ForTheClass
	case c.Guild == "":
		return OutsideClub
	}
	return Scores
}
