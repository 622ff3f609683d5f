package stored_test

import (
	"os"
	"strings"
	"testing"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/store"
)

// Users' databases hold these keys. If one changed, a question would score again.
func TestEveryKindKeepsTheKeysThatWereReleased(t *testing.T) {
	pinned := make(map[*puzzle.Kind]bool)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/keys.txt")))) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.SplitN(line, " ", 4)
		kind, fingerprint, key, body := kinds.Find(fields[0]), fields[1], fields[2], fields[3]
		p := must(stored.DecodeBody(kind.ID, 0, body))
		if p.Fingerprint() != fingerprint || store.IDFor(p.Identity()) != key {
			t.Errorf("got %s and %s for %.200s", p.Fingerprint(), store.IDFor(p.Identity()), line)
		}
		pinned[kind] = true
	}
	for _, kind := range kinds.All() {
		if !pinned[kind] {
			t.Errorf("testdata/keys.txt has no line for %s: add one", kind.ID)
		}
	}
}
