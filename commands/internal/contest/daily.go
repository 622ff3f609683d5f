package contest

import (
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"time"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/outbox"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// DailyCommand defines /daily.
func (c *Commands) DailyCommand() chat.Command {
	return chat.Command{
		Name:     "daily",
		Summary:  msg.DailySummary(),
		Details:  say.Sentences(msg.DailyDetails(), msg.ContestScoring(), msg.ContestTwoTries()),
		Examples: []chat.Example{{Line: "daily", Meaning: msg.DailyExample()}},
		Private:  true,
		Run:      c.showDaily,
	}
}

// DailyMode is for a club's puzzle of the day.
func (c *Commands) DailyMode() play.Mode {
	return c.contestMode("daily", func(a store.Assignment) say.Message {
		date, _ := time.Parse(time.DateOnly, a.Day)
		return msg.DailyTitle(msg.DayAndDate(date))
	})
}

func (c *Commands) showDaily(ctx context.Context, req chat.Request) (chat.Reply, error) {
	today, _, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a, err := c.dailyPuzzle(ctx, req.Guild, today)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	result, err := c.Store.Result(ctx, req.User, a.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply, err := c.Player.Resume(ctx, a, req.User)
	if result.Solved {
		solved := say.Sentences(say.Text("✅"), play.AlreadySolved(result), msg.DailyNewOneTomorrow())
		reply.Body, reply.Prompt = say.Join("\n\n", solved, reply.Body), say.Message{}
		return reply, err
	}
	// The footer has room for what is at stake, or for the prompt.
	reply.Footer, reply.Prompt = stakesText(stakesOf(a, req.User), result), say.Message{}
	if req.InDiscordServer() && !result.Begun() {
		reply.Footer = say.Sentences(reply.Footer, msg.StakesCoachesSee())
	}
	return reply, err
}

// dailyPuzzle returns a club's puzzle for a date, made by whoever asks first.
func (c *Commands) dailyPuzzle(ctx context.Context, guild string, date time.Time) (store.Assignment, error) {
	id, day := outbox.DailyPuzzleID(guild, date), date.Format(time.DateOnly)
	p, err := c.Store.Assignment(ctx, guild, id)
	if !errors.Is(err, store.ErrNotFound) {
		return p, err
	}
	_, club, err := c.Clubs.Schedule(ctx, guild)
	if err != nil {
		return store.Assignment{}, err
	}
	// If the puzzle is erased and made again, the buttons on its post still fit it.
	seeded := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(id))))
	made, err := c.Dealer.Fresh(ctx, seeded, deal.DailySpec(date, club.Level), store.Audience{Guild: guild}, nil)
	if err != nil {
		return store.Assignment{}, err
	}
	return c.Store.AddOrGetAssignment(ctx, store.Assignment{
		Puzzle: made, ID: id, Guild: guild, Purpose: store.Daily, ForClub: true, Day: day, Summary: stored.SummaryKey(made.Question), Created: c.Clock.Now(),
	})
}

// SendDailyPuzzles posts the puzzle of each club whose time has come.
func (c *Commands) SendDailyPuzzles(ctx context.Context, discord chat.Discord) {
	outbox.DailySender{
		Store: c.Store, Discord: discord, Clock: c.Clock, Log: c.Log,
		Compose: func(ctx context.Context, guild string, date time.Time) (chat.Reply, error) {
			p, err := c.dailyPuzzle(ctx, guild, date)
			if err != nil {
				return chat.Reply{}, err
			}
			// Some may have solved it through /daily already.
			solvers, err := c.Store.Solvers(ctx, p.ID)
			return c.post(p, len(solvers)), err
		},
	}.SendDue(ctx)
}
