package homework

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/store"
)

// homeworkList has what is open, and what was due in the last two weeks.
func (c *Commands) homeworkList(ctx context.Context, req chat.Request, lead string) (chat.Reply, error) {
	const longestName = 40
	now := c.Clock.Now()
	schedule, _, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	all, err := c.Store.Homework(ctx, req.Guild, now, now.AddDate(0, 0, -14))
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(all) == 0 {
		return chat.Reply{Title: "No homework is open", Body: lead + "To set some: `/" + homeworkExample + " due:friday`"}, nil
	}
	var lines []string
	menu := chat.Menu{Placeholder: "Cancel one…", Line: "club cancel id:"}
	for n, homework := range all[:min(len(all), chat.MaxChoices)] {
		_, finished, err := c.Store.CountRuns(ctx, homework.ID)
		if err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
		name, due := chat.Clip(report.Name(homework), longestName), homework.Due.In(schedule.Zone).Format("Mon 2 Jan 15:04")
		line := fmt.Sprintf("**%d.** %s", n+1, chat.Quote(name))
		if homework.Role != "" {
			line += " for " + chat.MentionRole(homework.Role)
		}
		lines = append(lines, fmt.Sprintf("%s, due %s: %d finished", line, due, finished))
		menu.Choices = append(menu.Choices, chat.Choice{Label: fmt.Sprintf("%d. %s, due %s", n+1, name, due), Value: homework.ID})
	}
	if older := len(all) - chat.MaxChoices; older > 0 {
		lines = append(lines, fmt.Sprintf("And %d that fell due before these. `/club report period:all` has every one.", older))
	}
	return chat.Reply{Title: "Homework", Body: lead + strings.Join(lines, "\n"), Menus: []chat.Menu{menu}}, nil
}

// CancelCommand defines the button to cancel a homework.
func (c *Commands) CancelCommand() chat.Command {
	return chat.Command{
		Name: "club cancel", Summary: "Cancel a homework.", ButtonOnly: true, Private: true, Audience: chat.Managers,
		Options: []chat.Option{series.Option(), options.Confirm()},
		Run:     c.cancelHomework,
	}
}

func (c *Commands) cancelHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	homework, err := c.Series.Find(ctx, req, store.Homework)
	if err != nil {
		return chat.Reply{}, err
	}
	name := chat.Quote(report.Name(homework))
	if !req.Flag("confirm") {
		return chat.Reply{
			Title: "Cancel this homework?", Body: name + " will take no more answers, and will leave the report. Answers and points so far stay.",
			Buttons: [][]chat.Button{{
				{Label: "Cancel the homework", Line: "club cancel " + homework.ID + " confirm:true", Style: chat.Danger},
				{Label: "Keep it", Line: ListLine},
			}},
		}, nil
	}
	if err := c.Store.CloseSeries(ctx, homework.ID, c.Clock.Now()); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	done := name + " is cancelled."
	// The post's place may have been stored since the homework was read.
	homework, err = c.Store.Series(ctx, req.Guild, homework.ID)
	if err != nil || markCancelled(ctx, req.Discord, homework) != nil {
		done += " I could not change its post, so please delete that. Its Start button gives no more puzzles."
	}
	return c.homeworkList(ctx, req, done+"\n\n")
}

// markCancelled takes the Start button and the due date off a homework's post.
func markCancelled(ctx context.Context, discord chat.Discord, homework store.Series) error {
	if homework.Message == "" {
		return errors.New("the post's place is not known")
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	post := chat.Reply{Title: "Homework cancelled", Body: chat.Quote(report.Name(homework)) + " need not be done."}
	return discord.Edit(ctx, homework.Channel, homework.Message, post)
}
