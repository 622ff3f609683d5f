package terminal

import (
	"testing"

	"boardsight/internal/testkit/golden"
)

func TestTheTerminalsOwnJSONFieldsKeepTheirNamesAndTypes(t *testing.T) {
	golden.PromiseJSON(t, "../../testdata/promises/json-terminal.txt", "*.go", map[string]any{"reply": replyJSON{}, "failure": errorJSON{}})
}
