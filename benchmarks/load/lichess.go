package main

import (
	"log"
	"testing"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
)

// outsideATest gives the loopback Lichess the little that it needs of a test.
type outsideATest struct{ testing.TB }

func (outsideATest) Cleanup(func())                    {} // it ends with the program
func (outsideATest) Errorf(format string, args ...any) { log.Printf(format, args...) }

func startLichess() string { return sitetest.Lichess(outsideATest{}).URL }

// useAccount lists the member's games, and then opens a game by its link or is dealt a drill from them.
// Choosing from the list would start a review, and -reviews measures those.
func (v visit) useAccount() {
	list, ok := v.command("games", dt.With("account", "lichess.org/@/"+sitetest.Pupil))
	switch {
	case !ok:
	case len(list.Buttons) == 0 || len(list.Buttons[0].Options) == 0:
		v.fail("/games without a menu")
	case v.rng.IntN(2) == 0:
		v.picture("position", dt.With("of", "lichess.org/finished"))
	default:
		v.command("drill", dt.With("kind", "captures"), dt.With("from", "own"))
	}
}
