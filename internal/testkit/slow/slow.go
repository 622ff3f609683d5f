// Package slow keeps go test -short quick. A full run is not affected.
package slow

import "testing"

// Test marks a test as slow, so that -short skips it.
func Test(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Trials returns how many random cases to try: all of them, or a tenth with -short.
func Trials(all int) int {
	if testing.Short() {
		return max(1, all/10)
	}
	return all
}
