package outbox

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

// DailyPuzzleID names a club's puzzle for a date.
func DailyPuzzleID(guild string, date time.Time) string {
	return store.IDFor("daily " + guild + " " + calendar.Day(date))
}

// A DailySender posts each club's puzzle when it is due. Any number of them may
// share a database.
type DailySender struct {
	Store   *store.Store
	Discord chat.Discord
	Clock   clock.Clock
	Log     *slog.Logger
	// Compose returns a club's post for a date.
	Compose func(ctx context.Context, guild string, date time.Time) (chat.Reply, error)
}

// SendDue makes one round of the clubs. Even if ctx ends, it finishes the posts that it has begun.
func (s DailySender) SendDue(ctx context.Context) {
	now := s.Clock.Now()
	clubs, err := s.Store.ActiveClubs(ctx, now)
	if err != nil && ctx.Err() == nil {
		s.Log.Warn("cannot look for daily posts", "error", err)
	}
	var sends errgroup.Group
	sends.SetLimit(SendsAtOnce)
	for _, club := range clubs {
		schedule, err := calendar.ScheduleOf(club.Club)
		if err != nil {
			s.Log.Error("a club's time zone is unknown", "guild", club.Guild, "error", err)
			continue
		}
		if date := schedule.LocalDate(now); ctx.Err() == nil && schedule.Due(date, now) && club.SettledDay != calendar.Day(date) {
			sends.Go(func() error {
				if err := s.send(context.WithoutCancel(ctx), club.Club, schedule, now); err != nil {
					s.Log.Warn("a daily post failed", "guild", club.Guild, "channel", club.Channel, "error", err)
				}
				return nil
			})
		}
	}
	_ = sends.Wait() // each send logs its own failure
}

func (s DailySender) send(ctx context.Context, club store.Club, schedule calendar.Schedule, now time.Time) (err error) {
	defer chat.Recover(&err)
	date, err := calendar.Today(ctx, s.Store, club.Guild, schedule, now)
	if err != nil || !schedule.Due(date, now) {
		return err
	}
	// Composing first keeps the time between claim and send, when a crash
	// leaves doubt, as short as it can be.
	post, err := s.Compose(ctx, club.Guild, date)
	if err != nil {
		return err
	}
	day := calendar.Day(date)
	claim, won, err := s.Store.ClaimDay(ctx, club.Guild, day, s.Clock.Now())
	if !won {
		return err
	}
	message, err := Send(ctx, s.Store, s.Discord, claim, club.Channel, post)
	if _, refused := errors.AsType[*chat.Rejection](err); refused {
		// Even a club that is locked out is tried again on its next day.
		return errors.Join(err, s.Store.SetLockedOut(ctx, club, errors.Is(err, chat.ErrNoAccess)))
	} else if err != nil {
		return err
	}
	s.Log.Info("posted the daily puzzle", "guild", club.Guild, "day", day)
	err = s.Store.SetPost(ctx, DailyPuzzleID(club.Guild, date), club.Channel, message)
	if club.State == store.LockedOut {
		err = errors.Join(err, s.Store.SetLockedOut(ctx, club, false))
	}
	return err
}
