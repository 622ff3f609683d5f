package progress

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

// award cuts what an answer is worth down to what it earns.
func (t Terms) award(worth int, before Record, now Calendar) (points int, why Scoring) {
	switch {
	case t.Scoring != Scores:
		return 0, t.Scoring
	case t.Day != "" && t.Day < now.FirstScoringDay():
		return 0, OldDaily
	case before.MetBefore:
		return 0, SameQuestion
	case t.ByMember && before.FromMembers+worth > MostFromMembers:
		return max(MostFromMembers-before.FromMembers, 0), Capped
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
