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
)

// InClub reports whether solving counts as taking part in a club's contest.
func (s Scoring) InClub() bool { return s == Scores || s == MaybeSeen }

// A Contest is a daily puzzle or a challenge.
type Contest struct {
	Guild, Author string
	// Forgotten is when a member who had set or seen it was last forgotten, if ever.
	Forgotten time.Time
}

// ScoringFor takes the member's ID, and when their record began. Nothing tells a
// member who was forgotten from a newcomer, so only an older record is proof of
// not having seen the puzzle.
func (c Contest) ScoringFor(user string, since time.Time) Scoring {
	switch {
	case c.Author == user:
		return OwnChallenge
	case c.Guild == "":
		return OutsideClub
	case !c.Forgotten.IsZero() && !since.Before(c.Forgotten):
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
