package progress

import (
	"slices"
	"time"
)

// A Scoring says whether a puzzle earns a member points, and if not, why.
type Scoring uint8

// Scores is the only case in which a puzzle earns its full worth.
const (
	Practice Scoring = iota // drills score nothing
	Scores
	OwnChallenge
	OutsideClub
	Closed
	ForTheClass // a puzzle that some have already missed, posted again by a coach
	// The remaining cases are known only after the member's record has been read.
	OldDaily
	SameQuestion
	Capped // the member has reached MostFromMembers for the day
)

// MostFromMembers is the most points that a member can win in a day from challenges that were not set
// by a coach. It keeps friends from feeding each other easy ones.
const MostFromMembers = 4

// An Allowance counts a member's points towards [MostFromMembers], on the latest day on which they won any.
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

// An OtherPost is a daily puzzle or a challenge that asks the same question as the one being answered.
type OtherPost struct {
	// Day is set for a daily puzzle. Closed is when a challenge was closed, and is zero while it is open.
	Day    string
	Closed time.Time
	// Own is set if the member posted it. Result is how far they got with it.
	Own    bool
	Result Result
}

// A Contest is the stakes of a daily puzzle or a challenge, which are played for points.
type Contest struct {
	NoStakes
	// Scoring is what can be told before the member's record is read.
	Scoring Scoring
	// Day is set for a daily puzzle. Posted is when the puzzle was set.
	Day    string
	Posted time.Time
	// FewAnswers is set if a member could try every answer in turn.
	FewAnswers bool
	// ByMember is set for a challenge by somebody who is not a coach.
	ByMember bool
}

// inClub reports whether solving the puzzle counts as taking part in a club's contest.
func (c Contest) inClub() bool { return c.Scoring == Scores || c.Scoring == ForTheClass }

// Needs asks for nothing if the puzzle can neither score nor add to a streak.
func (c Contest) Needs() Needs {
	return Needs{Contest: c.inClub(), Calendar: c.inClub() || c.Day != ""}
}

func (c Contest) settle(a action, change *Change) {
	if a.answer == nil {
		return
	}
	worth := c.worth(change.Result)
	change.Points, change.Scoring = c.award(worth, a.before, a.now)
	change.Result.Points, change.Solver = change.Points, c.inClub() && worth > 0
	if c.ByMember && change.Points > 0 {
		change.Allowance = &Allowance{Day: a.now.Today, Points: a.before.Allowance.wonOn(a.now.Today) + change.Points}
	}
	if worth > 0 && c.Day != "" && c.Day == a.now.Today {
		change.Streak = new(a.before.Streak.extended(a.now))
	}
}

// scoringTries is how many tries can score at a puzzle that has few answers.
const scoringTries = 2

// worth is 2 for a clean solve, 1 for any other, and 0 once the solution was shown.
func (c Contest) worth(r Result) int {
	switch {
	case !r.Solved || r.Shown || c.FewAnswers && r.Tries > scoringTries:
		return 0
	case r.Clean():
		return fullPoints
	}
	return 1
}

// StillWorth returns the most that a member can earn with a right answer at their next try.
func (c Contest) StillWorth(r Result) int {
	if c.Scoring != Scores || r.Solved {
		return 0
	}
	r.Tries, r.Solved = r.Tries+1, true
	return c.worth(r)
}

// givesAway reports whether the member may know the answer from another post.
func (c Contest) givesAway(other OtherPost) bool {
	// Two daily puzzles may be the same by chance, which is not the member's doing.
	if c.Day != "" && other.Day != "" {
		return false
	}
	// A copy that is closed later must not spoil the original for everybody.
	closedFirst := !other.Closed.IsZero() && !other.Closed.After(c.Posted)
	return other.Own || other.Result.Begun() || other.Result.Hinted || closedFirst
}

// award cuts what an answer is worth down to what it earns.
func (c Contest) award(worth int, before Record, now Calendar) (points int, why Scoring) {
	left := max(MostFromMembers-before.Allowance.wonOn(now.Today), 0)
	switch {
	case c.Scoring != Scores:
		return 0, c.Scoring
	case c.Day != "" && c.Day < now.FirstScoringDay():
		return 0, OldDaily
	case slices.ContainsFunc(before.OtherPosts, c.givesAway):
		return 0, SameQuestion
	case c.ByMember && worth > left:
		return left, Capped
	}
	return worth, Scores
}

// A Post is a daily puzzle or a challenge, as it stands for all its solvers.
type Post struct {
	Guild, Author       string
	Closed, ForTheClass bool
}

// ScoringFor says whether the post can earn a member points.
func (p Post) ScoringFor(user string) Scoring {
	switch {
	case p.Author == user:
		return OwnChallenge
	case p.Closed:
		return Closed
	case p.ForTheClass:
		return ForTheClass
	case p.Guild == "":
		return OutsideClub
	}
	return Scores
}
