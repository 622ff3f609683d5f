package play_test

import (
	"bytes"
	"reflect"
	"testing"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

func TestAPostGivesNothingAway(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for _, kind := range kinds.Dealt() {
		p := m.Puzzle(m.Ask("drill " + kind.ID + " level:5"))
		p.Purpose, p.Day = store.Daily, "2027-01-04"
		known := m.Player.Pose(p)
		p.Best, p.Solution = 0, nil
		unknown := m.Player.Pose(p)
		if ct.Words(known) != ct.Words(unknown) || known.Picture.Alt.English() != unknown.Picture.Alt.English() ||
			!reflect.DeepEqual(ct.Buttons(known), ct.Buttons(unknown)) || !bytes.Equal(known.Picture.Encode(say.English), unknown.Picture.Encode(say.English)) {
			t.Errorf("the post of a %s puzzle depends on its solution", kind.ID)
		}
	}
}
