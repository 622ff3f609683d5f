package commands_test

import (
	"fmt"
	"reflect"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/golden"
)

func TestJSONFieldsKeepTheirNamesAndTypes(t *testing.T) {
	var lines []string
	m := ct.NewMember(t)
	for name, data := range map[string]any{
		"queen": m.Ask("queen d4").Data(), "knight": m.Ask("knight a1 g2").Data(), "knight without a target": m.Ask("knight a1").Data(),
		"position": m.Ask("position 1. e4").Data(), "puzzle": m.Ask("drill mate").Puzzle(),
	} {
		for field := range reflect.TypeOf(data).Fields() {
			lines = append(lines, fmt.Sprintf("%s: %s %s", name, field.Tag.Get("json"), field.Type))
		}
	}
	golden.Promise(t, "../testdata/promises/json.txt", lines)
}
