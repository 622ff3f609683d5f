package race

import (
	"context"
	"fmt"
	"slices"
	"time"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const shownRacers = 10

func racersCaption(racers int) say.Message {
	if racers == 0 {
		return msg.RaceNoRacers()
	}
	return msg.RaceRacers(racers)
}

func racePost(race store.Series, runs []store.MemberRun, names server.Names) chat.Reply {
	reply := chat.Reply{Caption: racersCaption(len(runs)), Footer: msg.StakesCoachesSee()}
	task, play := dealing.DescribeTask(race.Tasks[0]), chat.Button{Line: "join " + race.ID, Style: chat.Primary}
	switch {
	case !race.Closed.IsZero():
		play.Label = msg.RaceMyResult()
		reply.Title, reply.Body = msg.RacePodiumTitle(task, race.Minutes), standingsText(runs, names, true)
		reply.Tone, reply.Footer = chat.Success, say.Message{}
		reply.Buttons = [][]chat.Button{{play}}
	case race.Started.IsZero():
		play.Label = msg.RaceJoin()
		reply.Title, reply.Body = msg.RaceWaitingTitle(task, race.Minutes), say.Lines(msg.RaceRules(), msg.RaceJoinNow())
		reply.Buttons = [][]chat.Button{{play, {Label: msg.RaceStart(), Line: "club start " + race.ID}}}
	default:
		play.Label = msg.RacePlay()
		reply.Title = msg.RaceRunningTitle(task, race.Minutes)
		reply.Body = say.Join("\n\n", say.Sentences(msg.RaceTapPlay(), endsText(race)), standingsText(runs, names, false))
		reply.Buttons = [][]chat.Button{{play, {Label: msg.RaceEnd(), Line: "club end " + race.ID}}}
	}
	if race.Role != "" {
		reply.Body = say.Lines(msg.RaceForRole(chat.MentionRole(race.Role)), reply.Body)
	}
	return reply
}

// leaders returns the first few racers who have a puzzle right.
func leaders(runs []store.MemberRun) (users []string) {
	for _, run := range runs[:min(len(runs), shownRacers)] {
		if run.Clean > 0 {
			users = append(users, run.User)
		}
	}
	return users
}

func standingsText(runs []store.MemberRun, names server.Names, final bool) say.Message {
	var lines []say.Message
	for i, user := range leaders(runs) {
		place, standing := msg.RacePlace(i+1), msg.RaceStanding
		if final && i < len(server.Medals) {
			place = say.Text(server.Medals[i])
		}
		if runs[i].Out() && !final {
			standing = msg.RaceStandingOut
		}
		lines = append(lines, standing(place, names.InChat(user), runs[i].Clean, stopwatch(runs[i].Took)))
	}
	switch {
	case lines != nil:
		return say.Lines(lines...)
	case final:
		return msg.RaceNoWinners()
	}
	return msg.RaceNoLeaders()
}

// stopwatch returns "2:05.37".
func stopwatch(d time.Duration) string {
	hundredths := d.Milliseconds() / 10
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

func (c *Commands) currentRacePost(ctx context.Context, from chat.Origin, id string) (store.Series, chat.Reply, error) {
	race, err := c.Store.Series(ctx, from.Guild, id)
	if err != nil {
		return race, chat.Reply{}, err
	}
	runs, err := c.ranking(ctx, id)
	return race, racePost(race, runs, server.LookUpNames(ctx, from, leaders(runs), server.QuickNameTime)), err
}

// endsText says when a race or a rush ends.
func endsText(race store.Series) say.Message {
	return msg.RaceEnds(chat.RelativeTime(race.RaceTimes().End()))
}

// ranking returns a race's runs, with the leader first.
func (c *Commands) ranking(ctx context.Context, race string) ([]store.MemberRun, error) {
	runs, err := c.Store.Runs(ctx, race)
	slices.SortStableFunc(runs, func(a, b store.MemberRun) int { return progress.CompareRacers(a.Run, b.Run) })
	return runs, err
}
