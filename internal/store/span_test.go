package store

import (
	"testing"
	"time"
	_ "time/tzdata"
)

// In the first four zones, the clocks change at midnight. That moment is then skipped, or comes twice.
func TestASpanHoldsExactlyTheMomentsOfItsDates(t *testing.T) {
	for _, name := range []string{"America/Santiago", "America/Havana", "Atlantic/Azores", "Asia/Beirut", "Europe/Berlin"} {
		zone := must(time.LoadLocation(name))
		for day := range 365 {
			date := time.Date(2027, time.January, 1+day, 0, 0, 0, 0, time.UTC)
			from, to := Span{First: date, Last: date, Zone: zone}.Bounds()
			onDate := func(moment time.Time) bool { return moment.In(zone).Day() == date.Day() }
			if !onDate(from) || !onDate(to) || onDate(from.Add(-time.Millisecond)) || onDate(to.Add(time.Millisecond)) {
				t.Errorf("%s in %s runs from %v to %v", date.Format(time.DateOnly), name, from, to)
			}
		}
	}
}
