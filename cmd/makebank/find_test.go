package main

import (
	"strings"
	"testing"

	"boardsight/internal/chess/terms"
)

func TestAFindIsNamedAfreshAndReadOnce(t *testing.T) {
	const backRank = "mate2|3r2k1/5ppp/8/8/8/4R3/4RPPP/6K1 b - - 0 1|d8c8 g1f1 c8d8|e3e8 d8e8 e2e8|,\n"
	const pointless = "fork|3r2k1/5ppp/8/8/8/4R3/4RPPP/6K1 b - - 0 1|d8c8 g1f1 c8b8|e3e4 h7h6 e4e5\n"
	finds, err := readFinds(strings.NewReader(backRank + pointless + backRank))
	if err != nil || len(finds) != 1 || finds[0].theme != terms.BackRankTheme || !strings.HasSuffix(finds[0].fields, "|,") {
		t.Errorf("got %v and %v", finds, err)
	}
	// A miner that is killed may leave half a line.
	for _, cut := range []int{5, 50, 65} {
		if _, err := readFinds(strings.NewReader(backRank[:cut])); err == nil || !strings.Contains(err.Error(), backRank[:cut]) {
			t.Errorf("%q gives %v", backRank[:cut], err)
		}
	}
}
