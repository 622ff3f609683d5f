package doctor

import (
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/engine"
)

func TestStockfishIsNamedAndTried(t *testing.T) {
	slow.Test(t)
	if engine.Find("") == "" {
		t.Skip("Stockfish is not installed")
	}
	var out strings.Builder
	checkEngine(t.Context(), &report{out: &out}, Setup{})
	if got := out.String(); !strings.HasPrefix(got, "ok    engine: Stockfish") || !strings.Contains(got, "found a mate in one") {
		t.Errorf("got %q", got)
	}
}
