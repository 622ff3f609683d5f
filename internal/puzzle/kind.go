package puzzle

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// A Kind is all that is particular to one sort of puzzle.
type Kind struct {
	// ID is typed by members and stored, so it never changes.
	ID    string
	Title say.Message
	// TitleOf, if set, gives a question a more exact title, such as "Rook route".
	TitleOf func(Question) say.Message
	// RecordTitle, if set, replaces Title in a member's record.
	RecordTitle say.Message
	// OtherNames are what a coach may type in a task besides the ID, in lower case. They stay if Title is reworded.
	OtherNames []string
	// About is the description that follows the ID in /drill's choices and in its help.
	About say.Message

	// Compose makes one try at a random puzzle of a level from 1 to 5, and reports whether it came out well.
	// It is not needed for the levels from FirstGameLevel up, whose puzzles come from the bank.
	Compose func(c *Composer, level int) (Puzzle, bool)
	// Tour is set for a tour, whose puzzles are the same for everybody.
	Tour func() Tour
	// LegKind is the kind that a leg of the tour becomes when it is played on its own.
	LegKind *Kind

	// Pieces lists the pieces that a member may ask to practise with.
	Pieces []solver.Role
	// PlacesPiece is set if the piece starts off the board, and the answer says where it goes.
	PlacesPiece bool
	// NeedsPicture is set if it cannot be played blindfold.
	NeedsPicture bool

	// From is set for a kind that is found in games. It returns the puzzles that a position holds, each with its
	// level. FirstGameLevel is the lowest level whose puzzles come from games, or 0 if none do.
	From           func(rules.Position) []Puzzle
	FirstGameLevel int
	// Needs is the sentence that explains why a position holds no such puzzle: "It needs a position with a mate in one."
	Needs say.Message
	// EitherSide is set if it can ask about the side that is not to move.
	EitherSide bool
	// OnSquare is set for a kind that marks a square. It is like From, for a square and a side that are given.
	OnSquare func(rules.Position, solver.Square, solver.Color) []Puzzle
	// InCheck is set if the kind needs the side to move to be in check. The other kinds need it not to be.
	InCheck bool
	// NeedsEngine is set if a move can fit the question and still be bad. An engine then checks the answers:
	// Stockfish for the bank, and the built-in search for a member's own position.
	NeedsEngine bool

	// Flow says how a puzzle of the kind is played.
	Flow Flow
	// Advanced is set if the kind is harder than the other kinds are at the same level.
	Advanced bool
	// Line returns the best play from where the puzzle stands. It is nil if Flow is [OneAnswer].
	Line func(Puzzle) rules.Game
	// Long is set if it takes too many moves for a race or a sheet of paper.
	Long bool

	// Pose and Input cannot see the solution, so they cannot give it away.
	Pose  func(Question) Prompt
	Input func(Question) Input
	// Hint does part of the work and leaves the rest to the member. Solve shows the solution.
	Hint, Solve func(Puzzle) explain.Card
	// Grade explains a wrong answer without giving the right one away.
	Grade func(Puzzle, Answer) Verdict
}

// Heading names a kind in a member's record.
func (k *Kind) Heading() say.Message { return k.RecordTitle.Or(k.Title) }

// A Prompt is the words and the picture that ask a question.
type Prompt struct {
	// Task is the instruction. Rule, which may be empty, is a few words without which a member would answer wrongly.
	Task, Rule say.Message
	// FinePrint says exactly what counts. It is shown behind Hint, and on paper.
	FinePrint say.Message
	// Pictured is what the picture shows besides the pieces and the walls.
	Pictured say.Message
	// WithoutTurn is set if Task begins by saying whose move it is. It is the rest of Task.
	WithoutTurn say.Message
	Diagram     *render.Diagram
}

// A Tour takes a knight to every square that some black pieces leave free, in
// a set order.
type Tour struct {
	Legs []Puzzle
	// Par is the fewest moves for the whole tour.
	Par int
}

// ParOfFirst returns the fewest moves for the tour's first legs.
func (t Tour) ParOfFirst(legs int) (par int) {
	for _, leg := range t.Legs[:legs] {
		par += leg.Best
	}
	return par
}
