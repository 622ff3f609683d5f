package outbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/store"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/storetest"
	"boardsight/internal/when"
)

// A channel records when posts were tried, by the club's clock. Unlike Discord
// it ignores nonces, so it shows what the database alone prevents.
type channel struct {
	chat.Discord
	clock *clocktest.Clock
	zone  *time.Location

	mu     sync.Mutex
	tries  []string
	nonces []string
	fail   error
}

func (c *channel) Post(_ context.Context, _, nonce string, _ chat.Reply) (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tries, c.nonces = append(c.tries, c.clock.Now().In(c.zone).Format("Mon 15:04")), append(c.nonces, nonce)
	return "1", c.fail
}

type club struct {
	*channel
	senders []DailySender
}

// newClub has two senders on one database, as two processes would be.
func newClub(t *testing.T, url, start, at, days string) club {
	zone, zoneErr := when.ParseZone("london")
	now, startErr := time.ParseInLocation(time.DateTime, start, zone)
	minute, timeErr := when.In(say.English).Time(at)
	weekdays, daysErr := when.In(say.English).Days(days)
	c := club{channel: &channel{clock: clocktest.New(now), zone: zone}}
	for range 2 {
		db := store.New(url)
		t.Cleanup(func() { _ = db.Close() })
		c.senders = append(c.senders, DailySender{
			Store: db, Discord: c.channel, Clock: c.clock, Log: slog.New(slog.DiscardHandler),
			Compose: func(context.Context, string, time.Time) (chat.Reply, error) { return chat.Reply{}, nil },
		})
	}
	err := c.senders[0].Store.SetClub(t.Context(), calendar.Schedule{Time: minute, Zone: zone, Days: weekdays}.Club("1", "5"))
	if err := errors.Join(err, zoneErr, startErr, timeErr, daysErr); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c club) run(length, step time.Duration) {
	for range length / step {
		var both sync.WaitGroup
		for _, s := range c.senders {
			both.Go(func() { s.SendDue(context.Background()) })
		}
		both.Wait()
		c.clock.Advance(step)
	}
}

func (c club) expect(t *testing.T, tries ...string) {
	t.Helper()
	if !slices.Equal(c.tries, tries) {
		t.Errorf("posts were tried at %q, want %q", c.tries, tries)
	}
}

func TestOnePostADayAcrossClockChanges(t *testing.T) {
	slow.Test(t)
	t.Run("an hour is skipped", func(t *testing.T) {
		storetest.Each(t, func(t *testing.T, url string) {
			c := newClub(t, url, "2027-03-27 00:00:00", "01:30", "sat-mon")
			c.run(96*time.Hour, 30*time.Minute)
			c.expect(t, "Sat 01:30", "Sun 02:00", "Mon 01:30")
		})
	})
	t.Run("an hour is repeated", func(t *testing.T) {
		storetest.Each(t, func(t *testing.T, url string) {
			c := newClub(t, url, "2026-10-25 00:00:00", "01:30", "daily")
			c.run(30*time.Hour, 30*time.Minute)
			c.clock.Advance(-24 * time.Hour) // and the host's clock is put back too
			c.run(time.Hour, 30*time.Minute)
			c.expect(t, "Sun 01:30", "Mon 01:30")
		})
	})
}

func TestAMissedPostGoesOutLateThatDayOnly(t *testing.T) {
	c := newClub(t, storetest.SQLite(t), "2027-01-04 23:00:00", "7pm", "daily")
	c.run(time.Minute, Interval)
	c.clock.Advance(50 * time.Hour)
	c.run(time.Minute, Interval)
	c.expect(t, "Mon 23:00")
}

func TestFailedPosts(t *testing.T) {
	slow.Test(t)
	for name, c := range map[string]struct {
		fail  error
		tries []string
	}{
		"certainly not sent": {chat.ErrNotSent, append(slices.Repeat([]string{"Mon 19:00"}, 2), "Mon 20:01")},
		"perhaps sent":       {errors.New("timeout"), slices.Repeat([]string{"Mon 19:00"}, 2)},
		"no access":          {fmt.Errorf("%w, %w, %w", chat.ErrNotSent, chat.ErrNoAccess, &chat.Rejection{}), []string{"Mon 19:00"}},
		"rejected":           {fmt.Errorf("%w, %w", chat.ErrNotSent, &chat.Rejection{}), []string{"Mon 19:00"}},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, url string) {
				club := newClub(t, url, "2027-01-04 19:00:00", "7pm", "daily")
				club.fail = c.fail
				club.run(time.Minute, Interval)
				club.fail = nil
				club.clock.Advance(time.Hour)
				club.run(time.Minute, Interval)
				club.expect(t, c.tries...)
				if nonces := slices.Compact(club.nonces); len(nonces) != 1 || len(nonces[0]) > 25 {
					t.Errorf("nonces %q", nonces)
				}
				club.clock.Advance(23 * time.Hour)
				club.run(time.Minute, Interval)
				club.expect(t, append(c.tries, "Tue 19:02")...)
			})
		})
	}
}
