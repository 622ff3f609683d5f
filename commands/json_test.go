package commands_test

import (
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/say"
	"boardsight/internal/testkit/golden"
)

// The fields that --json adds around a reply are pinned in internal/terminal.
func TestJSONFieldsKeepTheirNamesAndTypes(t *testing.T) {
	m := ct.MemberWithLichess(t, ct.SQLite(t))
	golden.PromiseJSON(t, "../testdata/promises/json.txt", "internal/*/*.go", map[string]any{
		"queen":                   m.Ask("queen d4").Data(say.English),
		"knight":                  m.Ask("knight a1 g2").Data(say.English),
		"knight without a target": m.Ask("knight a1").Data(say.English),
		"position":                m.Ask("position 1. e4").Data(say.English),
		"games":                   m.Ask(ct.PupilsAccount).Data(say.English),
		"puzzle":                  m.Ask("drill mate").Puzzle(say.English),
	})
}
