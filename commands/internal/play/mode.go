// Package play is the way through any puzzle: pose, tap, answer, hint, solution and next.
// It knows what a [Mode] is, and no particular mode.
package play

import (
	"context"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Mode is why a puzzle is being played. It holds all that differs between a drill, a
// homework, a race and the rest. Only Title and Stakes are required.
type Mode struct {
	Title func(store.Assignment) say.Message
	// Stakes says what the puzzle means for the record of the member whose turn it is.
	Stakes func(Turn) progress.Stakes

	// UsualSubtitle stands above the question if the puzzle's author gave it no title.
	UsualSubtitle say.Message
	// Frame adds to the message that poses the puzzle.
	Frame func(store.Assignment, *chat.Reply)
	// InOrder is set if the next puzzle is offered only once this one is over.
	InOrder bool
	// NoHelp, if set, is why there is no hint and no solution.
	NoHelp say.Message

	// MayAnswer refuses a member who must not touch the puzzle.
	MayAnswer func(context.Context, Turn) error
	// TooLate returns a reply to give instead of grading an answer, or nil.
	TooLate func(context.Context, Turn) (*chat.Reply, error)
	// Forfeit says what a member would lose by giving up a puzzle that is not over. If it says anything, they are asked first.
	Forfeit func(context.Context, Turn, progress.Result) (say.Message, error)
	// News is a line about what an answer, or a look at the solution, has earned.
	News func(Outcome) say.Message
	// After may change the reply to an answer or to a look at the solution. Either is stored by then.
	After func(context.Context, Outcome, *chat.Reply) error

	// MayComeBack reports whether a missed puzzle can be tried again yet, which shows its
	// solution. Left out, it always can.
	MayComeBack func(store.Assignment, progress.Result) bool
}

// Subtitle returns the line above a puzzle's question, if it has one: its stored title, or else the mode's usual one.
// A puzzle whose author has been forgotten has neither.
func (m Mode) Subtitle(a store.Assignment) say.Message {
	switch {
	case a.Title != "":
		return msg.Quote(a.Title)
	case a.Author == "" || m.UsualSubtitle.IsZero():
		return say.Message{}
	}
	return say.Join("", say.Text("`"), m.UsualSubtitle, say.Text("`"))
}

func (m Mode) framed(a store.Assignment, reply chat.Reply) chat.Reply {
	if m.Frame != nil {
		m.Frame(a, &reply)
	}
	return reply
}

// A Turn is one member's visit to a puzzle.
type Turn struct {
	store.Assignment
	Mode Mode
	From chat.Origin
	Now  time.Time
	// solved is set if the member has played the last move of a puzzle with replies.
	// The Assignment's puzzle includes their moves so far.
	solved bool
}

// An Outcome is what came of a turn.
type Outcome struct {
	Turn
	// Verdict is nil if the member looked at the solution, or at a line that they had finished.
	Verdict *puzzle.Verdict
	Change  progress.Change
}

// Over reports whether the turn has ended the puzzle. The reply's first button then leads on.
func (o Outcome) Over() bool { return o.Verdict == nil || o.Verdict.Finishes }

func (o Outcome) news() say.Message {
	if o.Mode.News == nil {
		return say.Message{}
	}
	return o.Mode.News(o)
}

// finish gives the mode the last word on a reply.
func (o Outcome) finish(ctx context.Context, reply chat.Reply) (chat.Reply, error) {
	if o.Mode.After == nil {
		return reply, nil
	}
	err := o.Mode.After(ctx, o, &reply)
	return reply, err
}
