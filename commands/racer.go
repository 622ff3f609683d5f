package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/progress"
	"boardsight/internal/store"
)

func (t *trainer) joinRaceCommand() chat.Command {
	return chat.Command{
		Name: "join", Summary: "Join a race, or carry on in it.", ButtonOnly: true, Private: true, Audience: chat.Members,
		Options: []chat.Option{seriesOption()},
		Run:     t.joinRace,
	}
}

// joinRace takes latecomers too.
func (t *trainer) joinRace(ctx context.Context, req chat.Request) (chat.Reply, error) {
	race, err := t.findSeries(ctx, req, store.Race)
	if err != nil {
		return chat.Reply{}, err
	}
	run, err := t.store.Run(ctx, race.ID, req.User)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, cannotSave(err)
	}
	if err == nil || race.RaceTimes().OverAt(req.Sent) {
		return t.racerView(ctx, req.Origin, race, run)
	}
	if err := t.store.BeginRun(ctx, race, req.User, t.clock.Now()); err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	reply, err := t.racerView(ctx, req.Origin, race, run)
	if race.Started.IsZero() {
		reply.After = t.recount(req.Discord, race.Channel, race.Message, func(ctx context.Context) (string, error) {
			racers, _, err := t.store.CountRuns(ctx, race.ID)
			return racersCaption(racers), err
		})
	}
	return reply, err
}

// racerView is what a racer has to do next.
func (t *trainer) racerView(ctx context.Context, from chat.Origin, race store.Series, run progress.Run) (chat.Reply, error) {
	switch {
	case race.RaceTimes().OverAt(from.Sent):
		return t.racerResult(ctx, from, race, "The race is over")
	case race.Started.IsZero():
		return chat.Reply{
			Title: "You are in", Body: "The race has not started yet. When your coach says go, tap Play.",
			Buttons: [][]chat.Button{{{Label: "Play", Line: "join " + race.ID, Style: chat.Primary}}},
		}, nil
	case run.Out():
		return t.racerResult(ctx, from, race, "You are out")
	}
	a := store.Assignment{Series: &race, Step: run.NextStep(), NextLine: "join " + race.ID}
	a, err := t.seriesPuzzle(ctx, a, func(seen []string) (drill.Puzzle, error) {
		return dealNear(t.random(), race.Tasks[0], seen, run.RaceLevel())
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply := t.pose(a)
	reply.Caption = raceScore(run)
	return reply, nil
}

func raceScore(run progress.Run) string {
	return fmt.Sprintf("**%d** right. Lives left: **%d**.", run.Clean, run.Lives())
}

func (t *trainer) racerResult(ctx context.Context, from chat.Origin, race store.Series, title string) (chat.Reply, error) {
	runs, err := t.ranking(ctx, race.ID)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	over, own := race.RaceTimes().OverAt(from.Sent), "You were not in this race."
	if i := slices.IndexFunc(runs, func(run store.MemberRun) bool { return run.User == from.User }); i >= 0 && runs[i].Clean > 0 {
		own = fmt.Sprintf("With **%d** right, you are **#%d** of %d.", runs[i].Clean, i+1, len(runs))
	} else if i >= 0 {
		own = "None right this time."
	}
	more := []chat.Button{{Label: "Practise more", Line: "drill " + race.Tasks[0].Name()}}
	if over {
		more = append(more, chat.Button{Label: "Go over mistakes", Line: "drill " + mistakes})
	} else {
		own += " " + raceEndsText(race)
	}
	names := lookUpNames(ctx, from, leaders(runs), quickNameTime)
	return chat.Reply{Title: title, Body: own + "\n\n" + standingsText(runs, names, over), Buttons: [][]chat.Button{more}}, nil
}
