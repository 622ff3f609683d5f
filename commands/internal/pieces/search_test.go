package pieces

import (
	"context"
	"errors"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/fair"
	"boardsight/solver"
)

func TestASearchThatGivesUpSaysSo(t *testing.T) {
	_, err := search(
		t.Context(),
		&Commands{Heavy: new(fair.Queue)},
		chat.Origin{},
		question{},
		func(context.Context, solver.Search) (int, error) { return 0, solver.ErrSearchLimit },
	)
	if e, _ := errors.AsType[*chat.Error](err); e == nil || e.Cause != chat.GaveUp || !strings.Contains(e.Message.English(), "4,000,000") {
		t.Errorf("got %v", err)
	}
}
