package race

import (
	"context"
	"errors"
	"slices"
	"strings"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// JoinCommand defines the button to join a race, or carry on in it.
func (c *Commands) JoinCommand() chat.Command {
	return chat.Command{
		Name: "join", Summary: msg.RaceJoinSummary(), ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{series.Option()},
		Run:     c.joinRace,
	}
}

// joinRace lets a member join, even after the race has started.
func (c *Commands) joinRace(ctx context.Context, req chat.Request) (chat.Reply, error) {
	race, err := c.Series.Find(ctx, req, store.Race)
	if err != nil {
		return chat.Reply{}, err
	}
	run, err := c.Store.Run(ctx, race.ID, req.User)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if err == nil || race.RaceTimes().OverAt(req.Sent) {
		return c.racerView(ctx, req.Origin, c.together(), race, run)
	}
	if !server.HoldsRole(req, race.Role) && req.User != race.Author {
		return chat.Reply{}, chat.Refuse(msg.RaceNotInGroup(chat.MentionRole(race.Role)))
	}
	if err := c.Store.BeginRun(ctx, race, req.User, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply, err := c.racerView(ctx, req.Origin, c.together(), race, run)
	if race.Started.IsZero() {
		reply.After = c.Captions.Recount(req.Discord, race.Guild, race.Channel, race.Message, func(ctx context.Context) (say.Message, error) {
			racers, _, err := c.Store.CountRuns(ctx, race.ID)
			return racersCaption(racers), err
		})
	}
	return reply, err
}

// racerView shows what a racer has to do next.
func (c *Commands) racerView(ctx context.Context, from chat.Origin, f format, race store.Series, run progress.Run) (chat.Reply, error) {
	switch {
	case race.RaceTimes().OverAt(c.sent(from)):
		return f.result(ctx, from, race, f.overTitle)
	case race.Started.IsZero():
		return chat.Reply{
			Title: msg.RaceJoinedTitle(), Body: msg.RaceJoined(),
			Buttons: [][]chat.Button{{{Label: msg.RacePlay(), Line: "join " + race.ID, Style: chat.Primary}}},
		}, nil
	case run.Out():
		return f.result(ctx, from, race, msg.RaceOutTitle())
	case race.Tasks[0].Own && run.Done >= race.Tasks[0].Count:
		return f.result(ctx, from, race, msg.RaceAllDoneTitle())
	}
	a := store.Assignment{Series: &race, Step: run.NextStep(), NextLine: f.button + race.ID}
	if race.Source == store.Rush {
		a.Author = race.Author
	}
	a, err := c.Series.Puzzle(ctx, a, func(a *store.Assignment, seen []string) (err error) {
		at := dealing.Place{Task: race.Tasks[0], Before: run.Done, Seen: seen, Level: run.RaceLevel(), Solver: a.Author}
		at.Brief = true
		a.Puzzle, err = c.Dealer.ForAll(ctx, from, c.Random(), at)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.Player.Resume(ctx, a, from.User)
	// The score and the clock leave no room for the prompt.
	reply.Caption, reply.Prompt = raceScore(run), say.Message{}
	return reply, err
}

func raceScore(run progress.Run) say.Message {
	lives := max(run.Lives(), 0)
	return msg.RaceScore(run.Clean, strings.Repeat("❤️", lives)+strings.Repeat("🖤", progress.RaceLives-lives))
}

func (c *Commands) racerResult(ctx context.Context, from chat.Origin, race store.Series, title say.Message) (chat.Reply, error) {
	runs, err := c.ranking(ctx, race.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	over, own := race.RaceTimes().OverAt(from.Sent), msg.RaceNotInRace()
	if i := slices.IndexFunc(runs, func(run store.MemberRun) bool { return run.User == from.User }); i >= 0 && runs[i].Clean > 0 {
		own = msg.RaceOwnPlace(runs[i].Clean, i+1, len(runs))
	} else if i >= 0 {
		own = msg.RaceNoneRight()
	}
	more := []chat.Button{{Label: msg.PlayPractiseMore(), Line: "drill " + race.Tasks[0].Name(), Style: chat.Primary}}
	if over {
		more = append(more, chat.Button{Label: msg.RetryGoOver(), Line: "drill " + options.Mistakes})
	} else {
		own = say.Sentences(own, endsText(race))
	}
	names := server.LookUpNames(ctx, from, leaders(runs), server.QuickNameTime)
	return chat.Reply{Title: title, Body: say.Join("\n\n", own, standingsText(runs, names, over)), Buttons: [][]chat.Button{more}}, nil
}
