package wiring

import (
	"context"
	"sync"

	"boardsight/internal/chat"
	"boardsight/internal/outbox"
	"boardsight/internal/store"
)

// runTimedWork does all that the bot does by itself, until ctx ends.
func (t *trainer) runTimedWork(ctx context.Context, discord chat.Discord) {
	t.privacyPolicy.Store(new(discord.PrivacyPolicy()))
	var work sync.WaitGroup
	work.Go(func() {
		outbox.Repeat(ctx, t.clock,
			func() { t.contest.SendDailyPuzzles(store.WithRequest(ctx), discord) },
			func() { t.homework.SendNotices(store.WithRequest(ctx), discord) })
	})
	work.Go(func() { t.race.Editor().Follow(ctx, discord) })
	work.Go(func() { t.lesson.Editor().Follow(ctx, discord) })
	work.Go(func() { t.club.ExpireIdleRecords(ctx) })
	work.Go(func() { t.club.FinishDeletions(ctx) })
	work.Go(func() { t.keepBackups(ctx) })
	work.Go(func() { t.markOldFile(ctx) })
	work.Wait()
}
