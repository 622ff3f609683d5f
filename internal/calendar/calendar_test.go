package calendar

import (
	"errors"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/progress"
	"boardsight/internal/store"
	"boardsight/internal/testkit/storetest"
	"boardsight/internal/when"
)

func TestLastWeekAndLastMonth(t *testing.T) {
	for _, c := range []struct{ name, today, board, last string }{
		{"last-week", "2027-01-04", "2026-12-28", "2027-01-03"}, {"last-week", "2027-01-10", "2026-12-28", "2027-01-03"},
		{"last-month", "2027-01-01", "2026-12", "2026-12-31"}, {"last-month", "2027-03-31", "2027-02", "2027-02-28"},
	} {
		today, err := time.Parse(time.DateOnly, c.today)
		if p := PeriodNamed(c.name, today); err != nil || p.Board != c.board || Day(p.Last) != c.last {
			t.Errorf("%+v: got %+v, %v", c, p, err)
		}
	}
}

func TestWeeksStartOnMondayInTheClubsZone(t *testing.T) {
	auckland, err := when.ParseZone("auckland")
	if err != nil {
		t.Fatal(err)
	}
	sundayNoonUTC := time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)
	db := store.New(storetest.SQLite(t))
	t.Cleanup(func() { _ = db.Close() })
	for zone, want := range map[*time.Location]progress.Calendar{
		time.UTC: {Today: "2027-01-31", Previous: "2027-01-30", Yesterday: "2027-01-30", Week: "2027-01-25", Month: "2027-01"},
		auckland: {Today: "2027-02-01", Previous: "2027-01-31", Yesterday: "2027-01-31", Week: "2027-02-01", Month: "2027-02"},
	} {
		today, todayErr := Today(t.Context(), db, "1", Schedule{Zone: zone}, sundayNoonUTC)
		if got, err := Calendar(t.Context(), db, "1", today); errors.Join(err, todayErr) != nil || got != want {
			t.Errorf("%v: got %+v, %v, %v", zone, got, err, todayErr)
		}
	}
}

// Whatever a zone's clocks do, each time of day comes round on each date.
func TestEveryZoneIsDueOnTheDaysOfItsClockChanges(t *testing.T) {
	slow.Test(t)
	changes := 0
	for _, name := range when.ZoneNames() {
		zone, err := when.LoadZone(name)
		if err != nil {
			t.Fatal(err)
		}
		_, change := time.Date(2027, 1, 1, 0, 0, 0, 0, zone).ZoneBounds()
		for ; change.Year() == 2027; _, change = change.Add(48 * time.Hour).ZoneBounds() {
			changes++
			for _, at := range []when.TimeOfDay{0, 30, 2*60 + 30, 23 * 60, 23*60 + 30} {
				s, due := Schedule{at, zone, when.EveryDay}, make(map[time.Time]bool)
				for now := change.Add(-48 * time.Hour); now.Before(change.Add(48 * time.Hour)); now = now.Add(30 * time.Minute) {
					due[s.LocalDate(now)] = due[s.LocalDate(now)] || s.Due(s.LocalDate(now), now)
				}
				if !due[s.LocalDate(change.Add(-time.Minute))] || !due[s.LocalDate(change)] {
					t.Errorf("%s has a day with no post at %v, around %v", name, at, change)
				}
			}
		}
	}
	if changes < 200 {
		t.Errorf("only %d changes were tried", changes)
	}
}
