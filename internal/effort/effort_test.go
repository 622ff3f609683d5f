package effort

import (
	"context"
	"errors"
	"testing"
)

func TestAnInnerLimitLeavesTheRestOfTheOuterOne(t *testing.T) {
	errOuter, errInner := errors.New("outer"), errors.New("inner")
	outer := Limit(t.Context(), 10, errOuter)
	inner := Limit(outer, 5, errInner)
	for i, spend := range []struct {
		ctx   context.Context
		steps int
		want  error
	}{{inner, 5, nil}, {inner, 1, errInner}, {inner, 0, errInner}, {outer, 5, nil}, {outer, 1, errOuter}} {
		if err := Spend(spend.ctx, spend.steps); !errors.Is(err, spend.want) {
			t.Errorf("spend %d: got %v, want %v", i+1, err, spend.want)
		}
	}
}

func TestWorkStopsWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Spend(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
