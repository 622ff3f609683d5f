package puzzle

import (
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// A Flow is the way in which a puzzle is played, from the question to the end. Each kind has one of the three below.
type Flow interface {
	// Resume returns the puzzle as a member left it, and reports whether they have played its last move.
	// It calls load only if there can be moves to replay.
	Resume(p Puzzle, load func() (progress.Result, error)) (resumed Puzzle, finished bool, err error)
	// Hints returns the hints in the order in which they are given.
	Hints(Puzzle) []explain.Card
	// TakeBack returns the moves as they were before the member's last one, if that is allowed.
	TakeBack(Puzzle) (earlier rules.Game, allowed bool)

	// GiveUpLabel returns the label of the button with which a member gives up.
	GiveUpLabel() say.Message
	// Solution is what a member sees after giving up.
	Solution(Puzzle) explain.Card
	// Steps returns how many half-moves of the solution [Puzzle.Step] can show.
	Steps(Puzzle) int
	// HasSolution reports whether there is anything to look up or to try again once the puzzle is over.
	HasSolution() bool
}

var (
	// OneAnswer is for a puzzle whose answer is given and graded as a whole.
	OneAnswer Flow = oneAnswer{}
	// WithReplies is for a puzzle that is played a move at a time, while the board plays the other side.
	WithReplies Flow = withReplies{}
	// FreeGame is for a game, in which no legal move is wrong and any can be taken back.
	FreeGame Flow = freeGame{}
)

// Hints returns the puzzle's hints in the order in which they are given.
func (p Puzzle) Hints() []explain.Card { return p.Kind.Flow.Hints(p) }

type oneAnswer struct{}

func (oneAnswer) Resume(p Puzzle, _ func() (progress.Result, error)) (Puzzle, bool, error) {
	return p, false, nil
}

// Hints gives the kind's hint, and then any fine print with the same picture.
func (oneAnswer) Hints(p Puzzle) []explain.Card {
	hint, prompt := p.Kind.Hint(p), p.Kind.Pose(p.Question)
	if prompt.FinePrint.IsZero() {
		return []explain.Card{hint}
	}
	return []explain.Card{hint, card(hint.Diagram, prompt.FinePrint)}
}

func (oneAnswer) TakeBack(Puzzle) (rules.Game, bool) { return rules.Game{}, false }
func (oneAnswer) GiveUpLabel() say.Message           { return msg.PuzzleShowSolution() }
func (oneAnswer) Steps(Puzzle) int                   { return 0 }
func (oneAnswer) HasSolution() bool                  { return true }

func (oneAnswer) Solution(p Puzzle) explain.Card {
	c := p.Kind.Solve(p)
	c.Title, c.Lines = msg.PuzzleSolution(), slices.Insert(c.Lines, 0, p.Kind.Pose(p.Question).Task)
	return c
}

type withReplies struct{ oneAnswer }

func (withReplies) Resume(p Puzzle, load func() (progress.Result, error)) (Puzzle, bool, error) {
	result, err := load()
	return p.After(result.Line), result.Solved, err
}

// Hints gives the idea first, then the piece to move with any fine print, and then the move itself.
func (withReplies) Hints(p Puzzle) []explain.Card {
	idea, m := p.Kind.Hint(p), p.Kind.Line(p).Move(1)
	piece := HintInGame(p, msg.PuzzleHintPiece(p.Position.Pieces[m.From()], m.From()), m.From())
	piece.Lines = append(piece.Lines, say.NonZero(p.Kind.Pose(p.Question).FinePrint)...)
	move := HintInGame(p, msg.PuzzleHintMove(p.Asked().Numbered(m)))
	if !p.playedInHead() {
		move.Diagram.Attacks = []render.Attack{{From: m.From(), To: m.To()}}
	}
	return []explain.Card{idea, piece, move}
}

func (w withReplies) Solution(p Puzzle) explain.Card { return w.oneAnswer.Solution(p.After("")) }
func (withReplies) Steps(p Puzzle) int               { return p.Kind.Line(p.After("")).Plies() }

type freeGame struct{ withReplies }

func (freeGame) TakeBack(p Puzzle) (rules.Game, bool) {
	return p.SoFar().Part(0, max(p.Played.Plies()-2, 0)), true
}

func (freeGame) GiveUpLabel() say.Message { return msg.PuzzleResign() }
func (freeGame) Steps(Puzzle) int         { return 0 }
func (freeGame) HasSolution() bool        { return false }

// Solution shows the game as it ended.
func (freeGame) Solution(p Puzzle) explain.Card {
	c := p.Kind.Solve(p)
	c.Title = msg.PuzzleGameOver()
	return c
}
