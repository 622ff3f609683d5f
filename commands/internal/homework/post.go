package homework

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

func homeworkPost(homework store.Series, schedule calendar.Schedule, finished int) chat.Reply {
	var audience string
	if homework.Role != "" {
		audience = chat.MentionRole(homework.Role)
	}
	return chat.Reply{
		Caption: say.Todo(finishersCaption(finished)), Title: say.Todo("Homework"),
		Body:    say.Todo(strings.Join(append(describe(homework, audience), whosePuzzles(homework)+"Due "+timeText(homework.Due, schedule)+"."), "\n")),
		Footer:  say.Todo("You can stop and carry on later, here or with /homework. " + pointsRule + " " + server.CoachesSee),
		Buttons: [][]chat.Button{{{Label: say.Todo("Start"), Line: startLine(homework), Style: chat.Primary}}},
	}
}

func reminderPost(homework store.Series, schedule calendar.Schedule) chat.Reply {
	return chat.Reply{
		Title:   say.Todo("Homework is due soon"),
		Body:    say.Todo(msg.Quote(report.Name(homework).Todo()).Todo() + " is due " + timeText(homework.Due, schedule) + "."),
		Footer:  say.Todo("If you have finished it, there is nothing more to do."),
		Buttons: [][]chat.Button{{{Label: say.Todo("Start"), Line: startLine(homework), Style: chat.Primary}}},
	}
}

func startLine(homework store.Series) string { return "start " + homework.ID }

func describe(homework store.Series, audience string) (lines []string) {
	if homework.Title != "" {
		lines = append(lines, msg.Quote(homework.Title).Todo())
	}
	if audience != "" {
		lines = append(lines, "For "+audience)
	}
	return append(lines, say.TodoWords(dealing.TaskLines(homework.Tasks))...)
}

// whosePuzzles is a line for pupils, with its line break, or nothing.
func whosePuzzles(homework store.Series) string {
	switch first := homework.Tasks[0]; {
	case first.FromAccount:
		return "The puzzles are from your own games, if `/games` knows your account. Your coach sees how you did, but not the positions.\n"
	case first.Own:
		return "The puzzles are ones that your coach chose.\n"
	case homework.Same:
		return "Everybody gets the same puzzles.\n"
	case first.Level == 0:
		return "You get your own puzzles, at your own level.\n"
	}
	return ""
}

func timeText(at time.Time, schedule calendar.Schedule) string {
	return fmt.Sprintf("**%s** `%s`, %s", at.In(schedule.Zone).Format(when.LongDate+" at 15:04"), when.ZoneName(schedule.Zone), chat.RelativeTime(at))
}

func finishersCaption(finished int) string {
	if finished == 0 {
		return "Nobody has finished this yet."
	}
	return "Finished by **" + explain.Counted(finished, "member") + "**."
}

// notePost stores where a post is, and mends it if the homework was cancelled or moved meanwhile.
func (c *Commands) notePost(ctx context.Context, discord chat.Discord, posted store.Series) error {
	if err := c.Store.SetSeriesPost(ctx, posted.ID, posted.Channel, posted.Message); err != nil {
		return err
	}
	homework, err := c.Store.Series(ctx, posted.Guild, posted.ID)
	if err != nil || homework.Closed.IsZero() && homework.Due.Equal(posted.Due) {
		return err
	}
	return c.rewritePost(ctx, discord, posted.Guild, posted.ID)
}

// rewritePost makes a homework's post say what is stored. It does nothing if there is no post.
func (c *Commands) rewritePost(ctx context.Context, discord chat.Discord, guild, id string) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	homework, err := c.Store.Series(ctx, guild, id)
	if err != nil || homework.Member != "" || c.waits(homework) {
		return err
	}
	if homework.Message == "" {
		unsent, err := c.Store.UnsentNotices(ctx, guild, c.Clock.Now())
		if slices.ContainsFunc(unsent, func(n store.Notice) bool { return n.Series == id && !n.Reminder && n.State == store.GivenUp }) {
			return nil
		}
		return cmp.Or(err, errors.New("the post's place is not known"))
	}
	post, err := c.currentPost(ctx, homework)
	if err != nil {
		return err
	}
	return discord.Edit(ctx, homework.Channel, homework.Message, post)
}

func (c *Commands) currentPost(ctx context.Context, homework store.Series) (chat.Reply, error) {
	if !homework.Closed.IsZero() {
		return chat.Reply{Title: say.Todo("Homework cancelled"), Body: say.Todo(msg.Quote(report.Name(homework).Todo()).Todo() + " need not be done.")}, nil
	}
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, homework.Guild)
	_, finished, err := c.Store.CountRuns(ctx, homework.ID)
	if err := cmp.Or(scheduleErr, err); err != nil {
		return chat.Reply{}, err
	}
	return homeworkPost(homework, schedule, finished), nil
}
