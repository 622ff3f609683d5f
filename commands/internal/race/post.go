package race

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const raceRules = "Everybody gets the same puzzles in private, with one try at each. Most right wins, then the least time. " +
	"Three wrong and you are out, so do not guess."

const shownRacers = 10

func racersCaption(racers int) string {
	if racers == 0 {
		return "Nobody has joined yet."
	}
	return "**" + explain.Counted(racers, "racer") + "**."
}

func racePost(race store.Series, runs []store.MemberRun, names server.Names) chat.Reply {
	reply := chat.Reply{Caption: say.Todo(racersCaption(len(runs))), Footer: say.Todo(server.CoachesSee)}
	about, play := dealing.DescribeTask(race.Tasks[0]).Todo()+", "+explain.Counted(race.Minutes, "minute"), chat.Button{Line: "join " + race.ID, Style: chat.Primary}
	switch {
	case !race.Closed.IsZero():
		play.Label = say.Todo("My result")
		reply.Title, reply.Body, reply.Tone, reply.Footer = say.Todo("Race over: "+about), say.Todo(standingsText(runs, names, true)), chat.Success, say.Message{}
		reply.Buttons = [][]chat.Button{{play}}
	case race.Started.IsZero():
		play.Label = say.Todo("Join")
		reply.Title, reply.Body = say.Todo("Race: "+about), say.Todo(raceRules+"\nJoin now. Your coach starts the race.")
		reply.Buttons = [][]chat.Button{{play, {Label: say.Todo("Start the race"), Line: "club start " + race.ID}}}
	default:
		play.Label = say.Todo("Play")
		reply.Title, reply.Body = say.Todo("Go! "+about), say.Todo("Tap Play. "+raceEndsText(race)+"\n\n"+standingsText(runs, names, false))
		reply.Buttons = [][]chat.Button{{play, {Label: say.Todo("End now"), Line: "club end " + race.ID}}}
	}
	if race.Role != "" {
		reply.Body = say.Todo("For " + chat.MentionRole(race.Role) + "\n" + reply.Body.Todo())
	}
	return reply
}

// leaders are the first few who have a puzzle right.
func leaders(runs []store.MemberRun) (users []string) {
	for _, run := range runs[:min(len(runs), shownRacers)] {
		if run.Clean > 0 {
			users = append(users, run.User)
		}
	}
	return users
}

func standingsText(runs []store.MemberRun, names server.Names, final bool) string {
	var lines []string
	for i, user := range leaders(runs) {
		place := fmt.Sprintf("**#%d**", i+1)
		if final && i < len(server.Medals) {
			place = server.Medals[i]
		}
		line := fmt.Sprintf("%s %s: **%d** in %s", place, names.InChat(user).Todo(), runs[i].Clean, stopwatch(runs[i].Took))
		if runs[i].Out() && !final {
			line += ", out"
		}
		lines = append(lines, line)
	}
	switch {
	case lines != nil:
		return strings.Join(lines, "\n")
	case final:
		return "Nobody solved a puzzle."
	}
	return "Nobody has solved one yet."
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

func raceEndsText(race store.Series) string {
	return "The " + string(race.Source) + " ends " + chat.RelativeTime(race.RaceTimes().End()) + "."
}

// ranking returns a race's runs, with the leader first.
func (c *Commands) ranking(ctx context.Context, race string) ([]store.MemberRun, error) {
	runs, err := c.Store.Runs(ctx, race)
	slices.SortStableFunc(runs, func(a, b store.MemberRun) int { return progress.CompareRacers(a.Run, b.Run) })
	return runs, err
}
