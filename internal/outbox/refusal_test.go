package outbox

import "testing"

func TestStoredRefusalsAreQuoted(t *testing.T) {
	for stored, want := range map[string]string{
		NeverTaken:                    "`Discord had not accepted it by the time it was due`",
		Offline:                       "`Boardsight was offline until it was due`",
		"Missing Access (code 50001)": "`Missing Access (code 50001)`",
	} {
		if got := Refusal(stored).English(); got != want {
			t.Errorf("%q: got %s, want %s", stored, got, want)
		}
	}
}
