// Package outbox sends the posts that the bot makes by itself, each by only one of its processes.
package outbox

import (
	"context"
	"errors"
	"sync"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/store"
)

const (
	// Interval is how often the bot looks for posts that are due.
	Interval = 15 * time.Second
	// SendsAtOnce is how many of one round's posts are on their way together.
	SendsAtOnce = 4
	// A send is given less time than a stopping bot waits for it.
	sendTimeout = 6 * time.Second
)

// Repeat runs the rounds side by side, waits for an [Interval], and does so again until ctx ends.
func Repeat(ctx context.Context, c clock.Clock, rounds ...func()) {
	for {
		var all sync.WaitGroup
		for _, round := range rounds {
			all.Go(round)
		}
		all.Wait()
		if clock.Wait(ctx, c, Interval) != nil {
			return
		}
	}
}

// Send makes one try at a post that has been claimed, and notes how it went. It gives
// the post up if another try would be refused too.
func Send(ctx context.Context, db *store.Store, discord chat.Discord, claim store.Claim, channel string, post chat.Reply) (message string, err error) {
	sending, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	post.Club = claim.Guild()
	message, failure := discord.Post(sending, channel, claim.Nonce(), post)
	if failure == nil {
		return message, db.MarkSent(ctx, claim)
	}
	if errors.Is(failure, chat.ErrNotSent) {
		err = db.MarkNotSent(ctx, claim)
	}
	if rejection, ok := errors.AsType[*chat.Rejection](failure); ok {
		err = errors.Join(err, db.GiveUp(ctx, claim, rejection.Error()))
	}
	return "", errors.Join(failure, err)
}
