package commands

import (
	"context"
	"errors"
	"runtime/debug"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/solver"
)

// Work up to these sizes takes some tens of milliseconds at most, and waits for nothing.
const (
	ordinarySearchLimit = 60_000
	ordinaryPasteBytes  = 16 << 10
	ordinaryPlies       = 200
)

// inTurn runs heavy work one job at a time, which bounds memory and leaves a core
// for everybody else.
func inTurn[T any](ctx context.Context, t *trainer, from chat.Origin, work func(context.Context) (T, error)) (result T, err error) {
	err = t.heavyWork.Do(ctx, from.Guild, from.User, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}

// inTurnIf runs work at once unless it is heavy.
func inTurnIf[T any](ctx context.Context, t *trainer, from chat.Origin, heavy bool, work func(context.Context) (T, error)) (T, error) {
	if heavy {
		return inTurn(ctx, t, from, work)
	}
	return work(ctx)
}

func (t *trainer) routes(ctx context.Context, from chat.Origin, q question) (solver.Routes, error) {
	return search(ctx, t, from, q, func(s solver.Search) (solver.Routes, error) { return s.Routes(ctx, *q.To) })
}

func (t *trainer) distances(ctx context.Context, from chat.Origin, q question) (map[solver.Square]int, error) {
	return search(ctx, t, from, q, func(s solver.Search) (map[solver.Square]int, error) { return s.Distances(ctx, q.MapArea()) })
}

// search finds out whether a search is heavy by trying it as an ordinary one.
func search[T any](ctx context.Context, t *trainer, from chat.Origin, q question, work func(solver.Search) (T, error)) (T, error) {
	result, err := work(solver.Search{Position: q.Position, Role: q.Role, From: q.From, Limit: ordinarySearchLimit})
	if !errors.Is(err, solver.ErrSearchLimit) {
		return result, err
	}
	result, err = inTurn(ctx, t, from, func(context.Context) (T, error) {
		// Without this, the next search would pile its memory on this one's garbage.
		defer debug.FreeOSMemory()
		return work(solver.Search{Position: q.Position, Role: q.Role, From: q.From})
	})
	if errors.Is(err, solver.ErrSearchLimit) {
		err = &chat.Error{Cause: chat.GaveUp, Message: "I gave up at my search limit of " + explain.Counted(solver.DefaultSearchLimit, "square") +
			", so I cannot say whether there is a route. Try nearer squares, fewer obstacles or a smaller board."}
	}
	return result, err
}
