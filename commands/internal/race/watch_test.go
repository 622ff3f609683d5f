package race

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/store"
	"boardsight/internal/testkit/clocktest"
	"boardsight/internal/testkit/storetest"
)

var raceDay = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)

func newProcess(t *testing.T, database string, now clock.Clock) *Commands {
	db := store.New(database)
	t.Cleanup(func() { _ = db.Close() })
	return &Commands{Store: db, Clock: now, Log: slog.New(slog.DiscardHandler)}
}

// startRace starts a race of one minute, and stores where its post is.
func startRace(t *testing.T, c *Commands) store.Series {
	race := store.Series{ID: "race", Guild: "1", Source: store.Race, Tasks: []deal.Task{{}}, Minutes: 1, Created: raceDay}
	err := errors.Join(
		c.Store.AddSeries(t.Context(), race),
		c.Store.SetSeriesPost(t.Context(), race.ID, "5", "900"),
		c.Store.StartRace(t.Context(), race.ID, raceDay, raceDay.Add(time.Minute)),
	)
	if err != nil {
		t.Fatal(err)
	}
	return race
}

// editLog is a Discord whose edits can be made to fail.
type editLog struct {
	chat.Discord
	mu     sync.Mutex
	titles []string
	fault  error
}

func (d *editLog) Edit(_ context.Context, _, _ string, with chat.Reply) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.titles = append(d.titles, with.Title.English()[:3])
	return d.fault
}

func TestTwoProcessesEditARacesPostSparinglyAndEndItOnce(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, database string) {
		now, discord := clocktest.New(raceDay), new(editLog)
		processes := []*Commands{newProcess(t, database, now), newProcess(t, database, now)}
		race := startRace(t, processes[0])
		join := func(user string) {
			if err := processes[0].Store.BeginRun(t.Context(), race, user, now.Now()); err != nil {
				t.Fatal(err)
			}
		}
		look := func(after time.Duration, want string) {
			t.Helper()
			now.Advance(after)
			var both sync.WaitGroup
			for _, c := range processes {
				both.Go(func() { _ = c.Editor().Round(t.Context(), discord, new(errgroup.Group)) })
			}
			both.Wait()
			if got := fmt.Sprint(discord.titles); got != want {
				t.Errorf("the edits are %s, want %s", got, want)
			}
			discord.titles = nil
		}
		look(0, "[Go!]")
		join("21")
		look(time.Second, "[]")
		look(time.Second, "[Go!]")
		look(3*time.Second, "[]")

		join("22")
		discord.fault = &chat.Rejection{}
		look(3*time.Second, "[Go!]")
		look(3*time.Second, "[]")
		discord.fault = chat.ErrNotSent
		look(time.Minute, "[Rac]")
		discord.fault = nil
		look(3*time.Second, "[Rac]")
		look(3*time.Second, "[]")
	})
}

// stuckEdits is a Discord on which no edit ends until the test does.
type stuckEdits struct {
	chat.Discord
	testEnded <-chan struct{}
}

func (d stuckEdits) Edit(context.Context, string, string, chat.Reply) error {
	<-d.testEnded
	return nil
}

func TestAStuckEditDoesNotHoldUpTheNextRound(t *testing.T) {
	now, edits, round := clocktest.New(raceDay), new(errgroup.Group), make(chan error)
	c := newProcess(t, storetest.SQLite(t), now)
	t.Cleanup(func() { _ = edits.Wait() })
	startRace(t, c)
	go func() {
		round <- c.Editor().Round(t.Context(), stuckEdits{testEnded: t.Context().Done()}, edits)
	}()
	const roundPatience = 1500 * time.Millisecond
	now.Await(t, roundPatience, 1)
	now.Advance(roundPatience)
	if err := <-round; err != nil {
		t.Error(err)
	}
}
