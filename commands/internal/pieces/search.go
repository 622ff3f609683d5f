package pieces

import (
	"context"
	"errors"
	"runtime/debug"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A search that visits no more squares than this needs little memory, and seldom has to wait in the queue for heavy
// work.
const ordinarySearchLimit = 60_000

func (c *Commands) routes(ctx context.Context, from chat.Origin, q question) (solver.Routes, error) {
	return search(ctx, c, from, q, func(ctx context.Context, s solver.Search) (solver.Routes, error) { return s.Routes(ctx, *q.To) })
}

func (c *Commands) distances(ctx context.Context, from chat.Origin, q question) (map[solver.Square]int, error) {
	return search(ctx, c, from, q, func(ctx context.Context, s solver.Search) (map[solver.Square]int, error) {
		return s.Distances(ctx, q.MapArea())
	})
}

// search finds out whether a search is heavy by trying it as an ordinary one.
func search[T any](ctx context.Context, c *Commands, from chat.Origin, q question, work func(context.Context, solver.Search) (T, error)) (T, error) {
	result, err := heavy.Try(ctx, c.Heavy, from, func(ctx context.Context) (T, error) {
		return work(ctx, solver.Search{Position: q.Position, Role: q.Role, From: q.From, Limit: ordinarySearchLimit})
	})
	if !errors.Is(err, solver.ErrSearchLimit) {
		return result, err
	}
	result, err = heavy.With(ctx, c.Heavy, from, heavy.Memory, func(ctx context.Context) (T, error) {
		// Without this, the next search would pile its memory on this one's garbage.
		defer debug.FreeOSMemory()
		return work(ctx, solver.Search{Position: q.Position, Role: q.Role, From: q.From})
	})
	if errors.Is(err, solver.ErrSearchLimit) {
		err = &chat.Error{Cause: chat.GaveUp, Message: msg.PiecesAnswerGaveUp(msg.SomeSquares(solver.DefaultSearchLimit))}
	}
	return result, err
}
