package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/explain"
	"boardsight/internal/store"
)

const (
	raceRules = "Everybody gets the same puzzles in private, with one try at each. Most right wins, then the least time. " +
		"Three wrong and you are out, so do not guess."

	// raceInterval is how often the live races are looked over. Each post is edited
	// at most once in minEditGap, even by several processes: Discord may allow no more.
	raceInterval = 3 * time.Second
	minEditGap   = 2 * time.Second
	// An edit ends within raceEditTime, and so within its hold on the race.
	raceEditTime = 6 * time.Second
	raceHoldTime = 10 * time.Second
	// raceGrace lets the answers that were sent in time arrive.
	raceGrace = 3 * time.Second
	// A podium that Discord will not take is tried for this long.
	podiumPatience = time.Hour
)

var medals = []string{"🥇", "🥈", "🥉"}

func racersCaption(racers int) string {
	if racers == 0 {
		return "Nobody has joined yet."
	}
	return "**" + explain.Counted(racers, "racer") + "**."
}

func racePost(race store.Series, runs []store.MemberRun, names memberNames) chat.Reply {
	reply := chat.Reply{Caption: racersCaption(len(runs)), Footer: coachesSee}
	about, play := describeTask(race.Tasks[0])+", "+explain.Counted(race.Minutes, "minute"), chat.Button{Line: "join " + race.ID, Style: chat.Primary}
	switch {
	case !race.Closed.IsZero():
		play.Label = "My result"
		reply.Title, reply.Body, reply.Tone, reply.Footer = "Race over: "+about, standingsText(runs, names, true), chat.Success, ""
		reply.Buttons = [][]chat.Button{{play}}
	case race.Started.IsZero():
		play.Label = "Join"
		reply.Title, reply.Body = "Race: "+about, raceRules+"\nJoin now. Your coach starts the race."
		reply.Buttons = [][]chat.Button{{play, {Label: "Start the race", Line: "club start " + race.ID}}}
	default:
		play.Label = "Play"
		reply.Title, reply.Body = "Go! "+about, "Tap Play. The race ends "+relativeTime(raceEnd(race).Unix())+".\n\n"+standingsText(runs, names, false)
		reply.Buttons = [][]chat.Button{{play, {Label: "End now", Line: "club end " + race.ID}}}
	}
	return reply
}

// leaders are the first few who have a puzzle right.
func leaders(runs []store.MemberRun) (users []string) {
	for _, run := range runs[:min(len(runs), leaderboardLength)] {
		if run.Clean > 0 {
			users = append(users, run.User)
		}
	}
	return users
}

func standingsText(runs []store.MemberRun, names memberNames, final bool) string {
	var lines []string
	for i, user := range leaders(runs) {
		place := fmt.Sprintf("**#%d**", i+1)
		if final && i < len(medals) {
			place = medals[i]
		}
		line := fmt.Sprintf("%s %s: **%d** in %s", place, names.inChat(user), runs[i].Clean, stopwatch(runs[i].Took))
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

func (t *trainer) currentRacePost(ctx context.Context, from chat.Origin, id string) (store.Series, chat.Reply, error) {
	race, err := t.store.Series(ctx, from.Guild, id)
	if err != nil {
		return race, chat.Reply{}, err
	}
	runs, err := t.store.Runs(ctx, id)
	return race, racePost(race, runs, lookUpNames(ctx, from, leaders(runs), quickNameTime)), err
}

// followRaces keeps the posts of live races up to date, and ends those whose time is up.
func (t *trainer) followRaces(ctx context.Context, discord chat.Discord) {
	// An outage is logged once, and not at every look.
	for failing := false; ; {
		err := t.refreshRaces(ctx, discord)
		if err != nil && !failing && ctx.Err() == nil {
			t.log.Warn("cannot update a race's post", "error", err)
		}
		failing = err != nil
		if clock.Wait(ctx, t.clock, raceInterval) != nil {
			return
		}
	}
}

func (t *trainer) refreshRaces(ctx context.Context, discord chat.Discord) error {
	const atOnce = 8
	races, err := t.store.LiveRaces(ctx, t.clock.Now())
	var edits errgroup.Group
	edits.SetLimit(atOnce)
	for _, race := range races {
		edits.Go(func() error { return t.refreshRace(ctx, discord, race) })
	}
	return errors.Join(err, edits.Wait())
}

func (t *trainer) refreshRace(ctx context.Context, discord chat.Discord, race store.Series) (err error) {
	defer chat.Recover(&err)
	now := t.clock.Now()
	if held, err := t.store.HoldRace(ctx, race.ID, now, now.Add(raceHoldTime)); !held {
		return err
	}
	if !now.Before(race.Due.Add(raceGrace)) {
		if err := t.store.CloseSeries(ctx, race.ID, now); err != nil {
			return err
		}
	}
	editing, cancel := context.WithTimeout(ctx, raceEditTime)
	defer cancel()
	race, reply, err := t.currentRacePost(editing, chat.Origin{Guild: race.Guild, Discord: discord}, race.ID)
	if err != nil {
		return err
	}
	shown, next, live := store.IDFor(reply.Caption+reply.Title+reply.Body), t.clock.Now().Add(minEditGap), race.Closed.IsZero()
	if shown != race.Shown && race.Message != "" {
		err = discord.Edit(editing, race.Channel, race.Message, reply)
	}
	if _, refused := errors.AsType[*chat.Rejection](err); refused {
		shown, next = "", race.Due.Add(raceGrace) // only the podium is worth another try
	} else if err != nil {
		shown, live = "", live || now.Before(race.Due.Add(podiumPatience))
	}
	return errors.Join(err, t.store.ReleaseRace(context.WithoutCancel(ctx), race.ID, shown, next, live))
}
