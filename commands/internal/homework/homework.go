package homework

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/deal"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/internal/store"
)

// ListLine is the command that lists a club's homework.
const ListLine = "club homework list"

const (
	homeworkExample     = "club homework fork 5, checks 5"
	maxHomeworkPuzzles  = 100
	maxOpenHomework     = 20
	positionsPerPuzzle  = 3
	homeworkCancelled   = "Your coach has cancelled this homework."
	homeworkPointsTerms = "Finishing on time earns 2 points, if you try at least half of the puzzles."
)

// HomeworkCommand defines /club homework.
func (c *Commands) HomeworkCommand() chat.Command {
	return chat.Command{
		Name:    "club homework",
		Summary: "Set homework, or list and cancel it.",
		Details: "Makes one post with a Start button. Each pupil gets their own puzzles, and can stop and carry on later. " +
			homeworkPointsTerms + " Late work is marked late. `/club report` shows who has done it.",
		Examples: []chat.Example{
			{Line: homeworkExample + " due:friday", Meaning: "ten puzzles, at each pupil's level"},
			{Line: "club homework 5 mates due:tomorrow 6pm level:2 title:Before the match", Meaning: "at one level for all"},
			{Line: ListLine, Meaning: "see what is open, or cancel it"},
		},
		Options: []chat.Option{
			options.Task(homeworkExample, "list"),
			{Name: "due", Example: homeworkExample + " due:friday 6pm", Description: "Such as friday, tomorrow 6pm, in 3 days or 15 jan. Left out, it is in a week."},
			{Name: "role", Syntax: chat.Role, Description: "The group that it is for. Left out, it is for everybody."},
			options.Level(homeworkExample, "each pupil has their own."), options.Piece("club homework route 5"),
			options.From("club homework captures 2"), options.File(),
			options.Title(homeworkExample, "A name for it."),
		},
		Audience: chat.Managers, PrivateIf: listsHomework,
		Run: c.setHomework,
	}
}

func listsHomework(args chat.Args) bool {
	return slices.Contains([]string{"list", "cancel"}, strings.ToLower(args.Text("task")))
}

func (c *Commands) setHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if listsHomework(req.Args) {
		return c.homeworkList(ctx, req, "")
	}
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	homework, note, err := c.readHomework(ctx, req, schedule)
	if err == nil {
		err = c.Series.Add(ctx, req, &homework, admitHomework)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	notes := []string{note}
	if club.Channel == "" {
		notes = append(notes, "The time is in UTC, since this club has no time zone yet. `/club daily timezone:` sets one.")
	}
	if advice := server.WhyNoEdits(ctx, c.Log, req); advice != "" {
		notes = append(notes, "I cannot count those who finish on the post. "+advice)
	}
	reply := homeworkPost(homework, schedule)
	reply.Posted = func(ctx context.Context, message string) error {
		return c.notePost(ctx, req.Origin, homework.ID, message)
	}
	reply.Aside = &chat.Reply{
		Title: "The homework is set", Tone: chat.Success,
		Body:    strings.TrimSpace(strings.Join(notes, "\n") + "\n`/club report` will show who has done it."),
		Buttons: [][]chat.Button{{{Label: "Cancel it", Line: "club cancel " + homework.ID}, {Label: "All homework", Line: ListLine}}},
	}
	return reply, nil
}

// notePost stores where a homework's post is, and marks it if it was cancelled meanwhile.
func (c *Commands) notePost(ctx context.Context, from chat.Origin, id, message string) error {
	if err := c.Store.SetSeriesPost(ctx, id, from.Channel, message); err != nil {
		return err
	}
	homework, err := c.Store.Series(ctx, from.Guild, id)
	if err != nil || homework.Closed.IsZero() {
		return err
	}
	return markCancelled(ctx, from.Discord, homework)
}

func admitHomework(open int) error {
	if open >= maxOpenHomework {
		return chat.Refuse("This server is at its limit of %d open homeworks. `/%s` can cancel one.", maxOpenHomework, ListLine)
	}
	return nil
}

func (c *Commands) readHomework(ctx context.Context, req chat.Request, schedule daily.Schedule) (homework store.Series, note string, err error) {
	homework.Source = store.Homework
	homework.Due, err = schedule.ParseDue(cmp.Or(req.Text("due"), "in a week"), c.Clock.Now())
	if err != nil {
		return homework, "", req.Refuse("due", "%s %v.", chat.Quote(req.Text("due")), err)
	}
	homework.Title, err = options.ReadTitle(req.Args)
	if err == nil {
		homework.Role, err = server.ReadRole(ctx, req)
	}
	if err == nil {
		homework.Tasks, note, err = c.Dealer.ReadTasks(ctx, req, deal.Limits{Most: maxHomeworkPuzzles, Spare: positionsPerPuzzle})
	}
	return homework, note, err
}

func homeworkPost(homework store.Series, schedule daily.Schedule) chat.Reply {
	var lines []string
	if homework.Title != "" {
		lines = append(lines, chat.Quote(homework.Title))
	}
	if homework.Role != "" {
		lines = append(lines, "For "+chat.MentionRole(homework.Role))
	}
	lines = append(lines, deal.TaskLines(homework.Tasks)...)
	switch first := homework.Tasks[0]; {
	case first.Own:
		lines = append(lines, "The puzzles are from games that your coach chose.")
	case first.Level == 0:
		lines = append(lines, "You get your own puzzles, at your own level.")
	}
	due := homework.Due.In(schedule.Zone).Format(daily.LongDate + " at 15:04")
	lines = append(lines, fmt.Sprintf("Due **%s** `%s`, %s.", due, daily.ZoneName(schedule.Zone), chat.RelativeTime(homework.Due)))
	return chat.Reply{
		Caption: finishersCaption(0), Title: "Homework", Body: strings.Join(lines, "\n"),
		Footer:  "You can stop, and tap Start later to carry on. " + homeworkPointsTerms + " " + server.CoachesSee,
		Buttons: [][]chat.Button{{{Label: "Start", Line: "start " + homework.ID, Style: chat.Primary}}},
	}
}

func finishersCaption(finished int) string {
	if finished == 0 {
		return "Nobody has finished this yet."
	}
	return "Finished by **" + explain.Counted(finished, "member") + "**."
}
