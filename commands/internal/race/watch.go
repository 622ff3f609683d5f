package race

import (
	"context"
	"time"

	"boardsight/commands/internal/live"
	"boardsight/internal/chat"
	"boardsight/internal/store"
)

// raceGrace lets the answers that were sent in time arrive.
const raceGrace = 3 * time.Second

// Editor keeps the posts of live races up to date, and ends those whose time is up.
func (c *Commands) Editor() live.Editor {
	return live.Editor{Store: c.Store, Clock: c.Clock, Log: c.Log, Kind: store.Races, Draw: c.frame}
}

func (c *Commands) frame(ctx context.Context, discord chat.Discord, post store.LivePost) (live.Frame, error) {
	race, err := c.Store.Series(ctx, post.Guild, post.ID)
	if err != nil {
		return live.Frame{}, err
	}
	now, podiumTime := c.Clock.Now(), race.Due.Add(raceGrace)
	if !now.Before(podiumTime) {
		if err := c.Store.CloseSeries(ctx, race.ID, now); err != nil {
			return live.Frame{}, err
		}
	}
	race, reply, err := c.currentRacePost(ctx, chat.Origin{Guild: post.Guild, Discord: discord}, post.ID)
	return live.Frame{Reply: reply, Running: race.Closed.IsZero(), Settles: podiumTime}, err
}
