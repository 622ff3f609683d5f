// Package effort is the checkpoint of long work. A search calls [Spend] before each small part of
// its work, and knows nothing more. Whoever made its context decides what happens there: the
// search may wait for a turn, or be stopped at a limit.
//
// Work is counted in steps and not in time, so a limit falls at the same place on any machine.
// A step is what an engine does for one position, or a route's search for one square. It takes
// up to about a microsecond.
package effort

import "context"

// A watcher is told of work before it is done, and stops it by returning an error.
type watcher = func(ctx context.Context, steps int) error

type watcherKey struct{}

// Spend announces so many steps of work. It may wait. If it returns an error, such as that of a
// context which has ended, the work must stop and return it. One goroutine calls it at a time.
func Spend(ctx context.Context, steps int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if watch, watched := ctx.Value(watcherKey{}).(watcher); watched {
		return watch(ctx, steps)
	}
	return nil
}

// Watch has each [Spend] call watch, and then any watchers that the context had before.
func Watch(ctx context.Context, watch func(ctx context.Context, steps int) error) context.Context {
	outer, nested := ctx.Value(watcherKey{}).(watcher)
	return context.WithValue(ctx, watcherKey{}, func(ctx context.Context, steps int) error {
		if err := watch(ctx, steps); err != nil || !nested {
			return err
		}
		return outer(ctx, steps)
	})
}

// Limit allows so many steps, after which [Spend] returns the refusal. They count towards any outer limit too.
func Limit(ctx context.Context, most int, refusal error) context.Context {
	return Watch(ctx, func(_ context.Context, steps int) error {
		if most -= steps; most < 0 {
			return refusal
		}
		return nil
	})
}
