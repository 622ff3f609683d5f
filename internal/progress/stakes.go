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

// Needs names the optional parts of a [Record]. Each costs a query, so it is read only for the stakes that use it.
type Needs struct {
	// Skill asks for the record's Experience, Contest for its Allowance and OtherPosts, and Stage for its Stage.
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

// NoStakes are the stakes of a puzzle that changes only its own result and the tallies. Other stakes embed it for its defaults.
type NoStakes struct{}

// Needs asks for nothing.
func (NoStakes) Needs() Needs            { return Needs{} }
func (NoStakes) takesAnswer(Record) bool { return true }
func (NoStakes) settle(action, *Change)  {}
