package homework

import (
	"cmp"
	"context"
	"errors"
	"time"

	"boardsight/commands/internal/dealing"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

func homeworkPost(homework store.Series, schedule calendar.Schedule, finished int) chat.Reply {
	var audience say.Message
	if homework.Role != "" {
		audience = say.Text(chat.MentionRole(homework.Role))
	}
	lines := append(describe(homework, audience), whosePuzzles(homework), msg.HomeworkDue(fullTime(homework.Due, schedule)))
	return chat.Reply{
		Caption: finishersCaption(finished), Title: msg.HomeworkTitle(),
		Body:    say.Lines(lines...),
		Footer:  say.Sentences(msg.HomeworkPostCarryOnLater(), msg.HomeworkPointsRule(), msg.StakesCoachesSee()),
		Buttons: [][]chat.Button{{{Label: msg.HomeworkStart(), Line: startLine(homework), Style: chat.Primary}}},
	}
}

func reminderPost(homework store.Series, schedule calendar.Schedule) chat.Reply {
	return chat.Reply{
		Title:   msg.HomeworkPostReminderTitle(),
		Body:    msg.HomeworkPostReminder(msg.QuoteOf(report.Name(homework)), fullTime(homework.Due, schedule)),
		Footer:  msg.HomeworkPostReminderFooter(),
		Buttons: [][]chat.Button{{{Label: msg.HomeworkStart(), Line: startLine(homework), Style: chat.Primary}}},
	}
}

func startLine(homework store.Series) string { return "start " + homework.ID }

func describe(homework store.Series, audience say.Message) (lines []say.Message) {
	if homework.Title != "" {
		lines = append(lines, msg.Quote(homework.Title))
	}
	if !audience.IsZero() {
		lines = append(lines, msg.HomeworkAudience(audience))
	}
	return append(lines, dealing.TaskLines(homework.Tasks)...)
}

// whosePuzzles tells pupils where their puzzles come from, if there is anything to tell.
func whosePuzzles(homework store.Series) say.Message {
	switch first := homework.Tasks[0]; {
	case first.FromAccount:
		return msg.HomeworkPostFromOwnGames()
	case first.Own:
		return msg.HomeworkPostFromCoach()
	case homework.Same:
		return msg.HomeworkPostSameForAll()
	case first.Level == 0:
		return msg.HomeworkPostOwnLevel()
	}
	return say.Message{}
}

func finishersCaption(finished int) say.Message {
	if finished == 0 {
		return msg.HomeworkPostNobodyFinished()
	}
	return msg.HomeworkPostFinishedBy(finished)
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
		if lacksPost(homework, unsent) {
			return nil
		}
		return cmp.Or(err, errors.New("the post's place is not known"))
	}
	post, err := c.currentPost(ctx, homework)
	if err != nil {
		return err
	}
	post.Club = guild
	return discord.Edit(ctx, homework.Channel, homework.Message, post)
}

func (c *Commands) currentPost(ctx context.Context, homework store.Series) (chat.Reply, error) {
	if !homework.Closed.IsZero() {
		return chat.Reply{Title: msg.HomeworkPostCancelledTitle(), Body: msg.HomeworkPostCancelled(msg.QuoteOf(report.Name(homework)))}, nil
	}
	schedule, _, scheduleErr := c.Clubs.Schedule(ctx, homework.Guild)
	_, finished, err := c.Store.CountRuns(ctx, homework.ID)
	if err := cmp.Or(scheduleErr, err); err != nil {
		return chat.Reply{}, err
	}
	return homeworkPost(homework, schedule, finished), nil
}
