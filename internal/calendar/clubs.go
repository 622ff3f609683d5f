package calendar

import (
	"context"
	"errors"
	"time"

	"boardsight/internal/clock"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

// Clubs tells the schedule and the date of any club.
type Clubs struct {
	Store *store.Store
	Clock clock.Clock
}

// Schedule returns a club's schedule and its record, which has no channel if
// the club never set one.
func (c Clubs) Schedule(ctx context.Context, guild string) (Schedule, store.Club, error) {
	club, err := c.Store.Club(ctx, guild)
	if err != nil {
		if errors.Is(err, store.ErrNotFound) {
			err = nil
		}
		return defaultSchedule(), store.Club{Guild: guild, State: store.Off}, err
	}
	schedule, err := ScheduleOf(club)
	return schedule, club, err
}

// Today returns a club's date, and the schedule that it goes by.
func (c Clubs) Today(ctx context.Context, guild string) (time.Time, Schedule, error) {
	schedule, _, err := c.Schedule(ctx, guild)
	if err != nil {
		return time.Time{}, schedule, err
	}
	today, err := Today(ctx, c.Store, guild, schedule, c.Clock.Now())
	return today, schedule, err
}

// Calendar returns a club's date and the periods that it falls in.
func (c Clubs) Calendar(ctx context.Context, guild string) (time.Time, progress.Calendar, error) {
	today, _, err := c.Today(ctx, guild)
	if err != nil {
		return today, progress.Calendar{}, err
	}
	calendar, err := Calendar(ctx, c.Store, guild, today)
	return today, calendar, err
}
