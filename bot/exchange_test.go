package bot

import (
	"strconv"
	"testing"
	"time"
)

func TestAnInteractionThatComesLateHasLessTime(t *testing.T) {
	const discordEpoch = 1420070400000
	sent := time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	id := strconv.FormatInt((sent.UnixMilli()-discordEpoch)<<22, 10)
	for gap, want := range map[time.Duration]time.Duration{time.Second: time.Second, time.Minute: 0, -time.Second: 0} {
		came := sent.Add(gap)
		if age := came.Sub(whenSent(id, came)); age != want {
			t.Errorf("one that comes %v after its ID's time is taken to be %v old", gap, age)
		}
	}
}
