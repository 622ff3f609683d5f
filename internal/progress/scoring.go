package progress

import "time"

// A Scoring says whether a puzzle earns a member points, and if not, why.
type Scoring uint8

// The cases.
const (
	Practice Scoring = iota // drills score nothing
	Scores
	OwnChallenge
	OutsideClub
	MaybeSeen // the member may be somebody who saw it and was then forgotten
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

// award cuts what an answer is worth down to what it earns.
func (t Terms) award(worth int, before Record, now Calendar) (points int, why Scoring) {
	switch {
	case t.Scoring != Scores:
		return 0, t.Scoring
	case t.Day != "" && !now.stillScores(t.Day):
		return 0, OldDaily
	case before.MetBefore:
		return 0, SameQuestion
	case t.ByMember && before.FromMembers+worth > MostFromMembers:
		return max(MostFromMembers-before.FromMembers, 0), Capped
	}
	return worth, Scores
}

// InClub reports whether solving counts as taking part in a club's contest.
func (s Scoring) InClub() bool { return s == Scores || s == MaybeSeen || s == ForTheClass }

// A Contest is a daily puzzle or a challenge.
type Contest struct {
	Guild, Author string
	// Forgotten is when a member who had set or seen it was last forgotten, if ever.
	Forgotten           time.Time
	Closed, ForTheClass bool
}

// MayHaveSeen takes when a member's record began, and when somebody who had seen a
// puzzle was forgotten. Nothing tells that one from a newcomer, so only an older
// record is proof of not having seen it.
func MayHaveSeen(since, forgotten time.Time) bool {
	return !forgotten.IsZero() && !since.Before(forgotten)
}

// ScoringFor takes the member's ID, and when their record began.
func (c Contest) ScoringFor(user string, since time.Time) Scoring {
	switch {
	case c.Author == user:
		return OwnChallenge
	case c.Closed:
		return Closed
	case c.ForTheClass:
		return ForTheClass
	case c.Guild == "":
		return OutsideClub
	case MayHaveSeen(since, c.Forgotten):
		return MaybeSeen
	}
	return Scores
}

// ReplayWouldPay reports whether a member could gain on some leaderboard by
// being forgotten and solving a puzzle again. They could not if they already have
// full points for it, won since the present week and month began.
func ReplayWouldPay(points int, won, periodsBegan time.Time) bool {
	return points < fullPoints || won.Before(periodsBegan)
}
