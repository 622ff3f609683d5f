// Package daily knows when each club's puzzle is due, and sends it once.
package daily

import (
	"time"

	"boardsight/internal/store"
)

// A Schedule is a time on some days of the week, by a club's own clocks.
type Schedule struct {
	Time TimeOfDay
	Zone *time.Location
	Days Days
}

// Default is the schedule of a club that has chosen nothing.
func Default() Schedule { return Schedule{Time: 9 * 60, Zone: time.UTC, Days: everyDay} }

// ScheduleOf reads a stored schedule.
func ScheduleOf(c store.Club) (Schedule, error) {
	zone, err := loadZone(c.TimeZone)
	return Schedule{Time: TimeOfDay(c.MinuteOfDay), Zone: zone, Days: Days(c.Weekdays)}, err
}

// Club returns the stored form of s, switched on.
func (s Schedule) Club(guild, channel string) store.Club {
	return store.Club{
		Guild: guild, Channel: channel, State: store.Posting,
		MinuteOfDay: int(s.Time), TimeZone: s.Zone.String(), Weekdays: int(s.Days),
	}
}

// Date returns the club's date as midnight UTC, where every day has 24 hours.
func (s Schedule) Date(now time.Time) time.Time {
	year, month, day := now.In(s.Zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// Due reports whether today's post should have gone out by now. It reads the
// wall clock, so a time that a clock change skips is due as soon as it is past.
func (s Schedule) Due(now time.Time) bool {
	local := now.In(s.Zone)
	return s.Days.has(local.Weekday()) && TimeOfDay(local.Hour()*60+local.Minute()) >= s.Time
}

// NextDate returns the first date after today that has a post.
func (s Schedule) NextDate(now time.Time) time.Time { return s.nearestDate(s.Date(now), 1) }

// PostsToday reports whether today is one of the club's days.
func (s Schedule) PostsToday(now time.Time) bool { return s.Days.has(s.Date(now).Weekday()) }

func (s Schedule) nearestDate(date time.Time, step int) time.Time {
	for range 7 {
		if date = date.AddDate(0, 0, step); s.Days.has(date.Weekday()) {
			break
		}
	}
	return date
}

// Monday returns the date on which the club's week began.
func (s Schedule) Monday(now time.Time) time.Time {
	today := s.Date(now)
	return today.AddDate(0, 0, -(int(today.Weekday())+6)%7)
}

// Calendar names the day, week and month that now falls in.
func (s Schedule) Calendar(now time.Time) store.Calendar {
	today := s.Date(now)
	return store.Calendar{
		Today:    today.Format(time.DateOnly),
		Previous: s.nearestDate(today, -1).Format(time.DateOnly),
		Week:     s.Monday(now).Format(time.DateOnly),
		Month:    today.Format("2006-01"),
	}
}
