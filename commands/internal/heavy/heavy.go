// Package heavy runs large jobs one at a time, in a fair queue.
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

// Do runs heavy work one job at a time, which bounds memory and leaves a core
// for everybody else.
func Do[T any](ctx context.Context, q *fair.Queue, from chat.Origin, work func(context.Context) (T, error)) (result T, err error) {
	err = q.Do(ctx, from.Guild, from.User, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}

// DoIf runs work at once unless it is heavy.
func DoIf[T any](ctx context.Context, q *fair.Queue, from chat.Origin, heavy bool, work func(context.Context) (T, error)) (T, error) {
	if heavy {
		return Do(ctx, q, from, work)
	}
	return work(ctx)
}
