package race

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const (
	// raceInterval is how often the live races are looked over. Each post is edited
	// at most once in minEditGap, even by several processes: Discord may allow no more.
	raceInterval = 3 * time.Second
	minEditGap   = 2 * time.Second
	// An edit ends within raceEditTime, and so within its hold on the race.
	raceEditTime = 6 * time.Second
	raceHoldTime = 10 * time.Second
	// raceGrace lets the answers that were sent in time arrive.
	raceGrace = 3 * time.Second
	// A podium that Discord will not take is tried for this long.
	podiumPatience = time.Hour
	// A round does not wait longer than this for a slow edit, which goes on without it.
	roundPatience = 1500 * time.Millisecond
	editsAtOnce   = 32
)

// Follow keeps the posts of live races up to date, and ends those whose time is up.
func (c *Commands) Follow(ctx context.Context, discord chat.Discord) {
	var edits errgroup.Group
	edits.SetLimit(editsAtOnce)
	defer edits.Wait() //nolint:errcheck // each edit logs its own failure
	// An outage is logged once, and not at every look.
	for failing := false; ; {
		err := c.refreshRaces(ctx, discord, &edits)
		if err != nil && !failing && ctx.Err() == nil {
			c.Log.Warn("cannot look for live races", "error", err)
		}
		failing = err != nil
		if clock.Wait(ctx, c.Clock, raceInterval) != nil {
			return
		}
	}
}

func (c *Commands) refreshRaces(ctx context.Context, discord chat.Discord, edits *errgroup.Group) error {
	races, err := c.Store.LiveRaces(ctx, c.Clock.Now())
	if len(races) == 0 {
		return err
	}
	done := make(chan struct{}, len(races))
	for _, race := range races {
		edits.Go(func() error {
			if err := c.refreshRace(ctx, discord, race); err != nil && ctx.Err() == nil {
				c.Log.Warn("cannot update a race's post", "guild", race.Guild, "error", err)
			}
			done <- struct{}{}
			return nil
		})
	}
	impatient := c.Clock.After(roundPatience)
	for range races {
		select {
		case <-done:
		case <-impatient:
			return err
		}
	}
	return err
}

func (c *Commands) refreshRace(ctx context.Context, discord chat.Discord, listed store.Series) (err error) {
	defer chat.Recover(&err)
	now := c.Clock.Now()
	if held, err := c.Store.HoldRace(ctx, listed.ID, now, now.Add(raceHoldTime)); !held {
		return err
	}
	podiumTime := listed.Due.Add(raceGrace)
	if !now.Before(podiumTime) {
		if err := c.Store.CloseSeries(ctx, listed.ID, now); err != nil {
			return err
		}
	}
	editing, cancel := context.WithTimeout(ctx, raceEditTime)
	defer cancel()
	race, reply, err := c.currentRacePost(editing, chat.Origin{Guild: listed.Guild, Discord: discord}, listed.ID)
	if err != nil {
		return err
	}
	// The post is edited only if it has changed. Its English stands for it here, whatever language Discord is sent.
	shown := store.IDFor(say.Join("", reply.Caption, reply.Title, reply.Body).English())
	if shown != race.Shown && race.Message != "" {
		err = discord.Edit(editing, race.Channel, race.Message, reply)
	}

	release := func(shown string, next time.Time, live bool) error {
		return errors.Join(err, c.Store.ReleaseRace(context.WithoutCancel(ctx), race.ID, shown, next, live))
	}
	running, soon := race.Closed.IsZero(), c.Clock.Now().Add(minEditGap)
	switch _, refused := errors.AsType[*chat.Rejection](err); {
	case refused:
		return release("", podiumTime, running) // only the podium is worth another try
	case err != nil:
		return release("", soon, running || now.Before(podiumTime.Add(podiumPatience)))
	}
	return release(shown, soon, running)
}
