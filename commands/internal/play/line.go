package play

import (
	"context"
	"strconv"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

// In a puzzle with replies, each member's moves are stored with their result. A button carries only the number of half-moves
// that had been played when it was made. That is enough to ignore a button from an older message.

func atOption() chat.Option {
	const longest = 1000
	return chat.Option{Name: "at", Syntax: chat.Integer, Max: longest, Description: msg.PlayAtOption()}
}

// place returns the part of a button's line that names the puzzle and how far its line has come.
func place(a store.Assignment) string {
	if a.Played.Plies() == 0 {
		return a.ID
	}
	return a.ID + " at:" + strconv.Itoa(a.Played.Plies())
}

// Resume is like [Player.Pose], but shows the puzzle as a member left it. One that they finished starts again.
func (p *Player) Resume(ctx context.Context, a store.Assignment, user string) (chat.Reply, error) {
	resumed, finished, err := p.resume(ctx, a, user)
	if !finished {
		a.Puzzle = resumed
	}
	return p.Pose(a), err
}

// resume replays any moves that a member has made in a puzzle, and reports whether they have played its last move.
func (p *Player) resume(ctx context.Context, a store.Assignment, user string) (resumed puzzle.Puzzle, finished bool, err error) {
	resumed, finished, err = a.Kind.Flow.Resume(a.Puzzle, func() (progress.Result, error) { return p.Store.Result(ctx, user, a.ID) })
	return resumed, finished, refusal.CannotSave(err)
}

// isStale reports whether the line has moved on since a button was made, or is at its end.
func (t Turn) isStale(args chat.Args) bool {
	return t.solved || args.Int("at") != t.Played.Plies()
}

// catchUp shows where the line stands, in answer to a stale button.
func (t Turn) catchUp(ctx context.Context) (chat.Reply, error) {
	if !t.solved {
		return t.carryOn(msg.PlayCaughtUp()), nil
	}
	card := explain.Position(explain.Moment{Game: t.Played, Ply: t.Played.Plies(), Flip: t.Side == solver.Black})
	card.Title, card.Lines = msg.PlayFinished(), []say.Message{msg.PlayAlreadyFinished(explain.LastMoves(t.Played))}
	reply := card.Reply()
	reply.Buttons = afterButtons(t.Assignment)
	return Outcome{Turn: t}.finish(ctx, reply)
}

// repeatedMove reports whether an answer is a second tap on the member's latest move, and returns the turn as it was before that.
func (t Turn) repeatedMove(req chat.Request) (before Turn, repeated bool) {
	at := req.Int("at")
	if since := t.Played.Plies() - at; since < 1 || since > 2 {
		return t, false
	}
	before = t
	before.Puzzle = t.After(t.Played.Part(0, at).UCI())
	given, err := readAnswer(req, before.Question)
	return before, err == nil && given.Moves[0].Move == t.Played.Move(at+1)
}

// carryOn poses the puzzle as it now stands, below some lines about the last move.
func (t Turn) carryOn(lastMove ...say.Message) chat.Reply {
	return prompt{Assignment: t.Assignment, mode: t.Mode}.pose(lastMove...)
}

// moveTo stores the member's moves, unless another tap has changed them first. It
// reports whether the stored moves are now the wanted ones.
func (p *Player) moveTo(ctx context.Context, turn *Turn, line string) (moved bool, err error) {
	from := turn.Played.UCI()
	act := store.Action{Assignment: turn.Assignment, User: turn.From.User, At: turn.Now}
	change, err := p.Store.Apply(ctx, act, func(before progress.Record) progress.Change { return progress.AfterMove(before, from, line) })
	turn.Puzzle, turn.solved = turn.After(change.Result.Line), change.Result.Solved
	return change.Result.Line == line && !turn.solved, refusal.CannotSave(err)
}

// goOn stores the line after a move that does not count as a try, and poses the puzzle from there.
func (p *Player) goOn(ctx context.Context, turn Turn, verdict puzzle.Verdict) (chat.Reply, error) {
	switch moved, err := p.moveTo(ctx, &turn, verdict.Played.UCI()); {
	case err != nil:
		return chat.Reply{}, err
	case !moved:
		return turn.catchUp(ctx)
	}
	return turn.carryOn(verdict.Lines...), nil
}

func (p *Player) takeBackCommand() chat.Command {
	return chat.Command{
		Name: "takeback", Summary: msg.PlayTakeBackSummary(), ButtonOnly: true, Private: true,
		Options: []chat.Option{PuzzleOption(), atOption()},
		Run:     p.takeBack,
	}
}

func (p *Player) takeBack(ctx context.Context, req chat.Request) (chat.Reply, error) {
	turn, err := p.beginTurn(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	earlier, allowed := turn.Kind.Flow.TakeBack(turn.Puzzle)
	switch {
	case !allowed:
		return chat.Reply{}, chat.Refuse(msg.PlayCannotUndo())
	case turn.isStale(req.Args) || turn.Played.Plies() == 0:
		return turn.catchUp(ctx)
	}
	return p.goOn(ctx, turn, puzzle.Verdict{Played: &earlier, Card: explain.Card{Lines: []say.Message{msg.PlayUndone()}}})
}
