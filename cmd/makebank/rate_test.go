package main

import "testing"

func TestOnlyAWholeEntryWithNoRatingsIsRated(t *testing.T) {
	const start = "mate2|3r2k1/5ppp/8/8/8/4R3/4RPPP/6K1 b - - 0 1|d8c8 g1f1 c8d8|"
	const rated = start + "e3e8 d8e8 e2e8|,"
	if got, err := rateEntry(nil, rated); got != rated || err != nil {
		t.Errorf("a rated entry became %q, with %v", got, err)
	}
	for _, damaged := range []string{start + "a1a8", "", "defend" + start[len("mate2"):] + "d8d1|"} {
		if got, err := rateEntry(nil, damaged); err == nil {
			t.Errorf("%q became %q", damaged, got)
		}
	}
}
