package help

import (
	"context"
	"slices"
	"strings"
	"time"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/practice"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

const queenLine, knightLine = "queen d4 obstacles:d8", "knight a1 g2"

// patience is how long /help waits for the database or for Discord, before it answers without them.
const patience = 1500 * time.Millisecond

// briefly returns a context that ends after [patience].
func (c *Commands) briefly(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		_ = clock.Wait(ctx, c.Clock, patience) // It fails only if the context has ended already.
	}()
	return ctx, cancel
}

// An agenda holds the things that one member has to do, or can carry on with.
type agenda struct {
	homework homework.Due
	last     practice.Activity
	daily    contest.Day
}

func (c *Commands) readAgenda(ctx context.Context, req chat.Request) (a agenda, err error) {
	ctx, cancel := c.briefly(ctx)
	defer cancel()
	if a.homework, err = c.Homework.NextDue(ctx, req); err != nil {
		return a, err
	}
	if a.last, err = c.Practice.LastActivity(ctx, req.Origin); err != nil {
		return a, err
	}
	a.daily, err = c.Contest.Today(ctx, req.Origin)
	return a, err
}

// home shows what a member can do now. The first button is the most pressing, and the only coloured one.
func (c *Commands) home(ctx context.Context, req chat.Request) chat.Reply {
	lines := []say.Message{msg.HomePieces()}
	rows := [][]chat.Button{
		{{Label: msg.HomeQueenButton(), Line: queenLine}, {Label: msg.HomeKnightButton(), Line: knightLine}},
		{{Label: msg.HomeListButton(), Line: "help " + all}},
	}
	if a, err := c.readAgenda(ctx, req); err != nil {
		c.Log.Warn("cannot read a member's progress for /help", "error", err)
		lines = append(lines, msg.HomeNoRecord())
	} else {
		steps, buttons := a.steps()
		rows[1] = slices.Insert(rows[1], 0, a.sideline())
		// A beginner may have tried one puzzle before finding /learn, so it is still offered.
		if a.last.Line != "" && !strings.HasPrefix(a.last.Line, "learn") && a.homework.Line == "" {
			buttons = append(buttons, chat.Button{Label: msg.HomeLearnButton(), Line: "learn"})
		}
		lines, rows = append(steps, lines...), slices.Insert(rows, 0, buttons)
	}
	rows[0][0].Style = chat.Primary
	return chat.Reply{Title: msg.HomeTitle(), Body: say.Lines(lines...), Buttons: rows}
}

// steps returns a line and a button for each thing to do. Those that have a deadline come first.
func (a agenda) steps() (lines []say.Message, buttons []chat.Button) {
	add := func(text, label say.Message, line string) {
		lines, buttons = append(lines, text), append(buttons, chat.Button{Label: label, Line: line})
	}
	if h := a.homework; h.Line != "" {
		add(msg.HomeHomework(h.Done, h.Total, chat.RelativeTime(h.At)), msg.HomeHomeworkButton(), h.Line)
	}
	daily := msg.HomeDailyWaits()
	if a.daily.Result.Over() {
		daily = msg.HomeDailyDone()
	}
	daily = say.Sentences(daily, a.daily.Outlook())
	streakAtStake := a.daily.Streak > 0 && !a.daily.Result.Over()
	if streakAtStake {
		add(daily, msg.HomeDailyButton(), "daily")
	}
	if a.last.Line != "" {
		add(msg.HomeCarryOn(a.last.Name), msg.HomeCarryOnButton(), a.last.Line)
	} else {
		add(msg.HomeNewcomer(), msg.HomeLearnButton(), "learn")
	}
	if !streakAtStake {
		add(daily, msg.HomeDailyButton(), "daily")
	}
	return lines, buttons
}

// sideline returns the button that shows a member's progress. A newcomer has none, so they get a button for puzzles
// instead, in case they can already play.
func (a agenda) sideline() chat.Button {
	if a.last.Line == "" {
		return chat.Button{Label: msg.HomePuzzlesButton(), Line: "drill " + deal.Mixed}
	}
	return chat.Button{Label: msg.HomeStatsButton(), Line: "stats"}
}
