package contest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"time"

	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/outbox"
	"boardsight/internal/progress"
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
	mode := c.contestMode(dailyTitle)
	countSolver := mode.After
	mode.After = func(ctx context.Context, o play.Outcome, reply *chat.Reply) error {
		if o.Change.Counted && o.Change.Result.Solved {
			// The answer is stored by now, so its verdict must not be lost over a failure here.
			if day, err := c.Today(ctx, o.From); err == nil && calendar.Day(day.date) == o.Day {
				reply.Body = say.Lines(reply.Body, day.Outlook())
			}
		}
		return countSolver(ctx, o, reply)
	}
	return mode
}

func dailyTitle(a store.Assignment) say.Message {
	date, _ := time.Parse(time.DateOnly, a.Day)
	return msg.DailyTitle(msg.ShortDate(date))
}

// A Day is how a member stands with today's puzzle.
type Day struct {
	Result progress.Result
	// Streak counts the days in a row, and is 0 if it has lapsed.
	Streak     int
	date, ends time.Time
}

// Today returns how a member stands with today's puzzle. It does not deal the puzzle.
func (c *Commands) Today(ctx context.Context, from chat.Origin) (Day, error) {
	date, schedule, err := c.Clubs.Today(ctx, from.Guild)
	if err != nil {
		return Day{}, err
	}
	clubDays, calendarErr := calendar.Calendar(ctx, c.Store, from.Guild, date)
	streak, streakErr := c.Store.Streak(ctx, from.Guild, from.User)
	result, err := c.Store.Result(ctx, from.User, outbox.DailyPuzzleID(from.Guild, date))
	_, lastMoment := schedule.Span(calendar.Period{First: date, Last: date}).Bounds()
	return Day{result, streak.Length(clubDays), date, lastMoment.Add(time.Millisecond)}, cmp.Or(calendarErr, streakErr, err)
}

// Outlook gives the member's streak if they have one, and when the next puzzle comes if they are done with today's.
func (d Day) Outlook() say.Message {
	var streak, next say.Message
	if d.Streak > 0 {
		streak = msg.DailyStreak(d.Streak)
	}
	if d.Result.Over() {
		next = msg.DailyNext(chat.RelativeTime(d.ends))
	}
	return say.Sentences(streak, next)
}

func (c *Commands) showDaily(ctx context.Context, req chat.Request) (chat.Reply, error) {
	day, err := c.Today(ctx, req.Origin)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	a, err := c.dailyPuzzle(ctx, req.Guild, day.date)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if day.Result.Solved {
		return chat.Reply{
			Title: dailyTitle(a), Tone: chat.Success, Body: say.Lines(play.AlreadySolved(day.Result), day.Outlook()),
			Buttons: [][]chat.Button{{
				{Label: msg.DailyMorePuzzles(), Line: "drill " + deal.Mixed, Style: chat.Primary},
				{Label: a.Kind.Flow.GiveUpLabel(), Line: "solution " + a.ID},
			}},
		}, nil
	}
	notice, err := c.Player.CoachNotice(ctx, req.Origin)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.Player.Resume(ctx, a, req.User)
	// The footer has room for what is at stake, or for the prompt.
	reply.Footer, reply.Prompt = say.Sentences(stakesText(stakesOf(a, req.User), day.Result), notice), say.Message{}
	return reply, err
}

// dailyPuzzle returns a club's puzzle for a date, made by whoever asks first.
func (c *Commands) dailyPuzzle(ctx context.Context, guild string, date time.Time) (store.Assignment, error) {
	id, day := outbox.DailyPuzzleID(guild, date), calendar.Day(date)
	p, err := c.Store.Assignment(ctx, guild, id)
	if !errors.Is(err, store.ErrNotFound) {
		return p, err
	}
	_, club, err := c.Clubs.Schedule(ctx, guild)
	if err != nil {
		return store.Assignment{}, err
	}
	// The seed comes from the ID, so if the puzzle is erased and made again, the buttons on its post still fit it.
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
