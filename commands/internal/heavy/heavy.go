// Package heavy runs large jobs in a fair queue, and holds each request to a budget.
package heavy

import (
	"context"

	"boardsight/internal/chat"
	"boardsight/internal/fair"
)

// Work up to these sizes takes some tens of milliseconds at most, and waits for nothing.
const (
	OrdinaryBytes = 16 << 10
	OrdinaryPlies = 200
)

// Do runs heavy work in turns, which leaves a core for everybody else.
func Do[T any](ctx context.Context, q *fair.Queue, from chat.Origin, work func(context.Context) (T, error)) (T, error) {
	return run(ctx, q.Do, from, work)
}

// Try runs work at once, and in turns from the moment that it proves heavy.
func Try[T any](ctx context.Context, q *fair.Queue, from chat.Origin, work func(context.Context) (T, error)) (T, error) {
	return run(ctx, q.Try, from, work)
}

// DoIf is [Do] for work that is known to be heavy, and otherwise [Try].
func DoIf[T any](ctx context.Context, q *fair.Queue, from chat.Origin, heavy bool, work func(context.Context) (T, error)) (T, error) {
	if heavy {
		return Do(ctx, q, from, work)
	}
	return Try(ctx, q, from, work)
}

// With is [Do] for work that keeps a resource from its start to its end.
func With[T any](ctx context.Context, q *fair.Queue, from chat.Origin, r fair.Resource, work func(context.Context) (T, error)) (result T, err error) {
	err = q.Hold(ctx, from.Guild, from.User, r, func(ctx context.Context) (err error) {
		result, err = Do(ctx, q, from, work)
		return err
	})
	return result, err
}

// An entrance is one of the queue's ways to run work.
type entrance func(ctx context.Context, guild, user string, work func(context.Context) error) error

func run[T any](ctx context.Context, enter entrance, from chat.Origin, work func(context.Context) (T, error)) (result T, err error) {
	err = enter(ctx, from.Guild, from.User, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}
