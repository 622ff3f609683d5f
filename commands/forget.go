package commands

import (
	"context"
	"slices"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/progress"
)

func (t *trainer) forgetCommand() chat.Command {
	return chat.Command{
		Name:     "forget",
		Summary:  "Delete everything stored about you.",
		Details:  "Boardsight keeps your Discord ID with your answers, points and progress. This deletes them in every server, once you confirm.",
		Examples: []chat.Example{{Line: "forget", Meaning: "asks first, then deletes"}},
		Options:  []chat.Option{confirmOption()},
		Private:  true,
		Run:      t.forget,
	}
}

func (t *trainer) forget(ctx context.Context, req chat.Request) (chat.Reply, error) {
	switch {
	case !req.Has("confirm"):
		return chat.Reply{
			Title:   "Delete everything about you?",
			Body:    "Your answers, points, streaks, levels, tours, homework and races will go, in every server. This cannot be undone.",
			Buttons: confirmButtons("forget"),
		}, nil
	case !req.Flag("confirm"):
		return chat.Reply{Title: "Nothing was deleted", Body: "Your record is as it was."}, nil
	}
	if err := t.forgetMember(ctx, req.User); err != nil {
		return chat.Reply{}, &chat.Error{Cause: chat.Unavailable, Err: err, Message: "I could not delete your record, because my database is not available. Please try again later."}
	}
	if req.Discord != nil {
		req.Discord.Forget(req.User)
	}
	return chat.Reply{Title: "Forgotten", Tone: chat.Success, Body: "Nothing is stored about you now. If you practise again, a new record begins."}, nil
}

// forgetMember also stamps the puzzles that the member could otherwise solve
// again for a gain.
func (t *trainer) forgetMember(ctx context.Context, user string) error {
	entries, err := t.store.Entries(ctx, user)
	if err != nil {
		return err
	}
	var stamp []string
	periodsBegan := make(map[string]time.Time)
	for _, e := range entries {
		if periodsBegan[e.Guild].IsZero() {
			periodsBegan[e.Guild], err = t.periodsBegan(ctx, e.Guild)
			if err != nil {
				return err
			}
		}
		if progress.ReplayWouldPay(e.Points, e.Solved, periodsBegan[e.Guild]) {
			stamp = append(stamp, e.ID)
		}
	}
	return t.store.Forget(ctx, user, t.clock.Now(), stamp)
}

// periodsBegan returns the later of the starts of a club's week and month.
func (t *trainer) periodsBegan(ctx context.Context, guild string) (time.Time, error) {
	schedule, _, err := t.schedule(ctx, guild)
	if err != nil {
		return time.Time{}, err
	}
	today, err := daily.Today(ctx, t.store, guild, schedule, t.clock.Now())
	starts := []time.Time{daily.Monday(today), today.AddDate(0, 0, 1-today.Day())}
	return schedule.Midnight(slices.MaxFunc(starts, time.Time.Compare)), err
}

func confirmOption() chat.Option {
	return chat.Option{Name: "confirm", Syntax: chat.Flag, ButtonOnly: true, Description: "The answer to the question."}
}

func confirmButtons(command string) [][]chat.Button {
	return [][]chat.Button{{
		{Label: "Delete it all", Line: command + " confirm:true", Style: chat.Danger},
		{Label: "Keep it", Line: command + " confirm:false"},
	}}
}
