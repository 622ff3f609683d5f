package commands

import (
	"context"
	"errors"
	"runtime/debug"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/solver"
)

const (
	// A search of this many squares takes milliseconds and a few megabytes.
	ordinarySearchLimit = 60_000
	maxLargeSearches    = 8
)

// A searchGate lets ordinary searches run at once and large ones take turns,
// which bounds memory and leaves a core for everybody else.
type searchGate struct {
	// queue has a place for each large search, running or waiting.
	queue, turn chan struct{}
}

func newSearchGate() *searchGate {
	return &searchGate{queue: make(chan struct{}, maxLargeSearches), turn: make(chan struct{}, 1)}
}

func (g *searchGate) routes(ctx context.Context, q question) (routes solver.Routes, err error) {
	err = g.run(ctx, q, func(search solver.Search) (err error) {
		routes, err = search.Routes(ctx, *q.To)
		return err
	})
	return routes, err
}

func (g *searchGate) distances(ctx context.Context, q question) (distances map[solver.Square]int, err error) {
	err = g.run(ctx, q, func(search solver.Search) (err error) {
		distances, err = search.Distances(ctx, q.MapArea())
		return err
	})
	return distances, err
}

// run finds out whether a search is large by trying it as an ordinary one.
func (g *searchGate) run(ctx context.Context, q question, work func(solver.Search) error) error {
	err := work(solver.Search{Position: q.Position, Role: q.Role, From: q.From, Limit: ordinarySearchLimit})
	if !errors.Is(err, solver.ErrSearchLimit) {
		return err
	}
	select {
	case g.queue <- struct{}{}:
		defer func() { <-g.queue }()
	default:
		return &chat.Error{Cause: chat.Busy, Message: "That is a large search, and several others are waiting. Please try again in a minute."}
	}
	select {
	case g.turn <- struct{}{}:
		defer func() { <-g.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// Without this, the next search would pile its memory on this one's garbage.
	defer debug.FreeOSMemory()
	err = work(solver.Search{Position: q.Position, Role: q.Role, From: q.From})
	if errors.Is(err, solver.ErrSearchLimit) {
		return &chat.Error{Cause: chat.GaveUp, Message: "I gave up at my search limit of " + explain.Counted(solver.DefaultSearchLimit, "square") +
			", so I cannot say whether there is a route. Try nearer squares, fewer obstacles or a smaller board."}
	}
	return err
}
