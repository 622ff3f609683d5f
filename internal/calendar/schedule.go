// Package calendar keeps each club's days and periods, and says when its posts are due.
package calendar

import (
	"time"

	"boardsight/internal/store"
	"boardsight/internal/when"
)

// A Schedule is a time on some days of the week, by a club's own clocks.
type Schedule struct {
	Time when.TimeOfDay
	Zone *time.Location
	Days when.Days
}

// defaultSchedule is the schedule of a club that has chosen nothing.
func defaultSchedule() Schedule { return Schedule{Time: 9 * 60, Zone: time.UTC, Days: when.EveryDay} }

// ScheduleOf reads a stored schedule.
func ScheduleOf(c store.Club) (Schedule, error) {
	zone, err := when.LoadZone(c.TimeZone)
	return Schedule{Time: when.TimeOfDay(c.MinuteOfDay), Zone: zone, Days: when.Days(c.Weekdays)}, err
}

// Club returns the stored form of s, switched on.
func (s Schedule) Club(guild, channel string) store.Club {
	return store.Club{
		Guild: guild, Channel: channel, State: store.Posting,
		MinuteOfDay: int(s.Time), TimeZone: s.Zone.String(), Weekdays: int(s.Days),
	}
}

// LocalDate returns the date as midnight UTC, where every day has 24 hours.
func (s Schedule) LocalDate(now time.Time) time.Time { return when.DateIn(s.Zone, now) }

// Due reports whether the post for a date should go out now. It reads the wall
// clock, so a time that a clock change skips is due as soon as it is past.
func (s Schedule) Due(date, now time.Time) bool {
	if !s.PostsOn(date) || !s.LocalDate(now).Equal(date) {
		return false
	}
	local := now.In(s.Zone)
	if timeOfDay(local) >= s.Time {
		return true
	}
	// Nuuk's clocks jump from 23:00 to midnight. A post in that hour goes out
	// early, so that it stays as long before the end of its day as usual.
	_, change := local.ZoneBounds()
	endsTheDay := !change.IsZero() && s.LocalDate(change).After(date) && timeOfDay(change.Add(-time.Minute)) < s.Time
	return endsTheDay && change.Sub(now) <= time.Duration(24*60-s.Time)*time.Minute
}

func timeOfDay(t time.Time) when.TimeOfDay { return when.TimeOfDay(t.Hour()*60 + t.Minute()) }

// Begun reports whether the club's clocks have reached a date.
func (s Schedule) Begun(date, now time.Time) bool { return !s.LocalDate(now).Before(date) }

// PostsOn reports whether a date is one of the club's days.
func (s Schedule) PostsOn(date time.Time) bool { return s.Days.Has(date.Weekday()) }

// NextDate returns the first date after the given one that has a post.
func (s Schedule) NextDate(date time.Time) time.Time {
	for range 7 {
		date = date.AddDate(0, 0, 1)
		if s.PostsOn(date) {
			break
		}
	}
	return date
}
