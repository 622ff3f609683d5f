package commands

import (
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/drill"
	"boardsight/internal/store"
)

func (t *trainer) dailyCommand() chat.Command {
	return chat.Command{
		Name:    "daily",
		Summary: "Show today's puzzle.",
		Details: "Everybody in a server gets the same puzzle until midnight in the club's time zone. " +
			"It is easiest on Monday and hardest at the weekend, unless your coach has fixed its level. Solve it on its day to keep up your streak, and in its week to score.",
		Examples: []chat.Example{{Line: "daily", Meaning: "today's puzzle, for your eyes only"}},
		Private:  true,
		Run:      t.showDaily,
	}
}

// dailyMode is for a club's puzzle of the day.
func (t *trainer) dailyMode() Mode {
	return t.contestMode("daily", func(a store.Assignment) string {
		date, _ := time.Parse(time.DateOnly, a.Day)
		return "Daily puzzle, " + date.Format(longDate)
	}, false)
}

func (t *trainer) showDaily(ctx context.Context, req chat.Request) (chat.Reply, error) {
	today, _, err := t.today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	a, err := t.dailyPuzzle(ctx, req.Guild, today)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	result, err := t.store.Result(ctx, req.User, a.ID)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply := t.pose(a)
	if result.Solved {
		reply.Body, reply.Footer = "✅ "+alreadySolved(result)+" There is a new one tomorrow.\n\n"+reply.Body, ""
	}
	return reply, nil
}

// dailyPuzzle returns a club's puzzle for a date, made by whoever asks first.
func (t *trainer) dailyPuzzle(ctx context.Context, guild string, date time.Time) (store.Assignment, error) {
	id, day := daily.PuzzleID(guild, date), date.Format(time.DateOnly)
	p, err := t.store.Assignment(ctx, guild, id)
	if !errors.Is(err, store.ErrNotFound) {
		return p, err
	}
	_, club, err := t.schedule(ctx, guild)
	if err != nil {
		return store.Assignment{}, err
	}
	// If the puzzle is erased and made again, the buttons on its post still fit it.
	seeded := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(id))))
	made, err := drill.Deal(seeded, drill.DailySpec(date, club.Level))
	if err != nil {
		return store.Assignment{}, err
	}
	return t.store.AddOrGetAssignment(ctx, store.Assignment{
		Puzzle: made, ID: id, Guild: guild, Source: store.Daily, ForClub: true, Day: day, Summary: made.Summary(), Created: t.clock.Now(),
	})
}

func (t *trainer) sendDailyPuzzles(ctx context.Context, discord chat.Discord) {
	daily.Sender{
		Store: t.store, Discord: discord, Clock: t.clock, Log: t.log,
		Compose: func(ctx context.Context, guild string, date time.Time) (chat.Reply, error) {
			p, err := t.dailyPuzzle(ctx, guild, date)
			if err != nil {
				return chat.Reply{}, err
			}
			// Some may have solved it through /daily already.
			solvers, err := t.store.Solvers(ctx, p.ID)
			return t.post(p, len(solvers)), err
		},
	}.Run(ctx)
}
