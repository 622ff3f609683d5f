package commands_test

import (
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/golden"
)

// The fields that --json adds around a reply are pinned in internal/terminal.
func TestJSONFieldsKeepTheirNamesAndTypes(t *testing.T) {
	m := ct.MemberWithLichess(t, ct.SQLite(t))
	golden.PromiseJSON(t, "../testdata/promises/json.txt", "internal/*/*.go", map[string]any{
		"queen":                   m.Ask("queen d4").Data(),
		"knight":                  m.Ask("knight a1 g2").Data(),
		"knight without a target": m.Ask("knight a1").Data(),
		"position":                m.Ask("position 1. e4").Data(),
		"games":                   m.Ask(ct.PupilsAccount).Data(),
		"puzzle":                  m.Ask("drill mate").Puzzle(),
	})
}
