package play

import (
	"cmp"
	"context"
	"errors"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/progress"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// A Player poses stored puzzles and takes their answers.
type Player struct {
	Store *store.Store
	Clock clock.Clock
	Clubs calendar.Clubs
	Heavy *fair.Queue
	// ModeOf says why a puzzle is being played.
	ModeOf func(store.Assignment) Mode
}

// Buttons defines the commands behind a puzzle's controls. It wraps those that add to a member's record in active.
func (p *Player) Buttons(active func(chat.Command) chat.Command) []chat.Command {
	return []chat.Command{
		p.tapCommand(), active(p.answerCommand()), active(p.hintCommand()), active(p.giveUpCommand()), active(p.solutionCommand()), p.takeBackCommand(),
	}
}

// PuzzleOption names a stored puzzle in a button.
func PuzzleOption() chat.Option {
	return chat.Option{Name: "puzzle", Required: true, Description: msg.PlayPuzzleOption()}
}

// Add stores a puzzle that a member has asked for or set, and gives it an ID if it has none.
func (p *Player) Add(ctx context.Context, a *store.Assignment) error {
	a.Created = p.Clock.Now()
	a.ID = cmp.Or(a.ID, store.NewID(a.Created))
	return p.Store.AddAssignment(ctx, *a)
}

// Find returns the puzzle behind a button: one that was set in this server, or one from
// the member's own account.
func (p *Player) Find(ctx context.Context, req chat.Request) (store.Assignment, error) {
	a, err := p.Store.Assignment(ctx, req.Guild, req.Text("puzzle"))
	if errors.Is(err, store.ErrNotFound) || a.FromAccount && a.Author != req.User {
		a, err = p.Store.AccountAssignment(ctx, req.User, req.Text("puzzle"))
	}
	if errors.Is(err, store.ErrNotFound) {
		return a, chat.Refuse(msg.PlayPuzzleGone())
	}
	if err == nil && req.Post != "" && a.Message == "" {
		// The ID of a command's reply is not known until somebody taps one of its buttons.
		a.Channel, a.Message = req.Channel, req.Post
		err = p.Store.SetPost(ctx, a.ID, a.Channel, a.Message)
	}
	return a, refusal.CannotSave(err)
}

// beginTurn loads the puzzle behind a button, for somebody whom its mode lets answer it.
func (p *Player) beginTurn(ctx context.Context, req chat.Request) (Turn, error) {
	a, err := p.Find(ctx, req)
	if err != nil {
		return Turn{}, err
	}
	turn := Turn{Assignment: a, Mode: p.ModeOf(a), From: req.Origin, Now: p.Clock.Now()}
	if turn.Mode.MayAnswer != nil {
		err = turn.Mode.MayAnswer(ctx, turn)
	}
	if err == nil {
		turn.Puzzle, turn.solved, err = p.resume(ctx, a, req.User)
	}
	return turn, err
}

// beginHelp is like beginTurn, but also refuses if the mode gives no hints and no solution.
func (p *Player) beginHelp(ctx context.Context, req chat.Request) (Turn, error) {
	turn, err := p.beginTurn(ctx, req)
	if err == nil && !turn.Mode.NoHelp.IsZero() {
		err = chat.Refuse(turn.Mode.NoHelp)
	}
	return turn, err
}

// think works out a verdict, a hint or a solution. That may take a short search, so each member may run only one at a time.
func think[T any](ctx context.Context, p *Player, turn Turn, work func() T) (T, error) {
	return heavy.Try(ctx, p.Heavy, turn.From, func(context.Context) (T, error) { return work(), nil })
}

// A rule works out what an action does to a member's record.
type rule func(before progress.Record, stakes progress.Stakes, now progress.Calendar) progress.Change

// record stores an answer or a giving up in one transaction, under the club's date.
func (p *Player) record(ctx context.Context, turn Turn, act store.Action, decide rule) (change progress.Change, err error) {
	act.Assignment, act.User, act.At = turn.Assignment, turn.From.User, turn.Now
	stakes := turn.Mode.Stakes(turn)
	act.Needs = stakes.Needs()
	var clubDays progress.Calendar
	switch {
	case act.Needs.Calendar:
		act.Date, clubDays, err = p.Clubs.Calendar(ctx, turn.Guild)
	case turn.Guild != "":
		act.Date, _, err = p.Clubs.Today(ctx, turn.Guild)
	}
	if err == nil {
		act.Periods = clubDays.Periods()
		change, err = p.Store.Apply(ctx, act, func(before progress.Record) progress.Change { return decide(before, stakes, clubDays) })
	}
	return change, refusal.CannotSave(err)
}
