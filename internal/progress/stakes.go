package progress

// Stakes are what a puzzle means for a member's record, beyond its own result and their tallies.
// Each way of playing has its own: [Drill], [Contest], [Homework], [Race], [TourLeg] and [StageStep].
type Stakes interface {
	// Needs says what must be looked up before an action can be settled.
	Needs() Needs
	// takesAnswer reports whether one more answer may count as a try.
	takesAnswer(before Record) bool
	// settle adds to a change that already has its Result and its Tally.
	settle(a action, change *Change)
}

// Needs names the parts of a [Record] that are read only for the stakes that go by them, since each costs a query.
type Needs struct {
	// Skill stands for Experience. Contest stands for Allowance and OtherPosts.
	Skill, Contest, Stage bool
	// Calendar is set if points or a streak can be won, since those go by the club's dates.
	Calendar bool
}

// An action is an answer or a giving up that is being settled.
type action struct {
	before Record
	// answer is nil if the member gave up.
	answer *Answer
	now    Calendar
}

// NoStakes are those of a puzzle that changes nothing else. The others embed it for what they have no rule about.
type NoStakes struct{}

// Needs asks for nothing.
func (NoStakes) Needs() Needs            { return Needs{} }
func (NoStakes) takesAnswer(Record) bool { return true }
func (NoStakes) settle(action, *Change)  {}
