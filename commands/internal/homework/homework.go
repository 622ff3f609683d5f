package homework

import (
	"context"
	"strings"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

// ListLine is the command that lists a club's homework.
const ListLine = "club homework list"

const (
	homeworkExample    = "club homework fork 5, checks 5"
	maxHomeworkPuzzles = 100
	maxOpenHomework    = 20
	// This holds a year of weeks for four groups, with room to spare.
	maxWaitingHomework = 250
	positionsPerPuzzle = 3
	homeworkCancelled  = "Your coach has cancelled this homework."
	pointsRule         = "On time, it earns 2 points if you solve at least half, or 1 if you try them all."
)

// HomeworkCommand defines /club homework.
func (c *Commands) HomeworkCommand() chat.Command {
	return chat.Command{
		Name:    "club homework",
		Summary: say.Todo("Set homework for now or later, or list it."),
		Details: say.Todo("Makes one post with a Start button. Pupils can stop and carry on later, and `/homework` finds it again. " + pointsRule +
			" The list lets you preview one, move its due date, set it again for the next week, or cancel it. " +
			"`from:own` deals from each pupil's own games. `/club report` shows who has done it."),
		Examples: []chat.Example{
			{Line: homeworkExample + " due:friday", Meaning: say.Todo("ten puzzles, at each pupil's level")},
			{Line: "club homework skewer 6 start:monday 4pm due:friday role:@Juniors ping:true", Meaning: say.Todo("for next week, with a reminder")},
			{Line: "club homework 5 mates same:true level:2 title:Before the match", Meaning: say.Todo("the same five for all")},
			{Line: ListLine, Meaning: say.Todo("see what is open and what is waiting")},
		},
		Options: []chat.Option{
			options.Task(homeworkExample, "list"),
			{
				Name:        "due",
				Example:     homeworkExample + " due:friday 6pm",
				Description: say.Todo("Such as friday, tomorrow 6pm, in 3 days or 15 jan. Left out, it is in a week."),
			},
			{
				Name: "start", Example: homeworkExample + " start:monday 4pm",
				Description: say.Todo("When to post it, such as monday 4pm. A day alone means 09:00. The due date counts from then."),
			},
			{Name: "role", Syntax: chat.Role, Description: say.Todo("The group that it is for. Left out, it is for everybody.")},
			{Name: "ping", Syntax: chat.Flag, Description: say.Todo("Mention the role when it opens, and on the day before it is due.")},
			{Name: "member", Syntax: chat.User, Description: say.Todo("The one pupil whom it is for. It gets no post, and they find it in /homework.")},
			{Name: "same", Syntax: chat.Flag, Example: homeworkExample + " same:true", Description: say.Todo("Give everybody the same puzzles, to go through in class.")},
			options.Level(homeworkExample, say.Todo("each pupil has their own.")),
			options.Piece("club homework route 5"),
			options.Ahead("club homework checks 5"),
			options.Blindfold("club homework route 5"),
			options.From("club homework captures 2"),
			options.File(),
			options.Title(homeworkExample, say.Todo("A name for it.")),
			options.Page(),
		},
		Audience:  chat.Managers,
		PrivateIf: func(args chat.Args) bool { return listsHomework(args) || !repliesWithPost(args) },
		Run:       c.setHomework,
	}
}

func listsHomework(args chat.Args) bool {
	return strings.EqualFold(args.Text("task"), "list")
}

// repliesWithPost is false for a ping, since a reply that had to be deferred would notify nobody. It is false for
// a coach's own puzzles too, since Discord may show anybody the options that were typed for a public reply.
func repliesWithPost(args chat.Args) bool {
	holdsAnswers := args.Has("file") || args.Has("from") && !games.WantsOwn(args)
	return !args.Has("start") && !args.Has("member") && !args.Flag("ping") && !holdsAnswers
}

func (c *Commands) setHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if listsHomework(req.Args) {
		return c.homeworkList(ctx, req, "", req.Int("page"))
	}
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	homework, note, err := c.readHomework(ctx, req, schedule)
	if err != nil {
		return chat.Reply{}, err
	}
	notes := []string{note.Todo()}
	if club.TimeZone == "" {
		notes = append(notes, "The time is in UTC, since this club has no time zone yet. `/club setup` sets one.")
	}
	if !repliesWithPost(req.Args) {
		return c.setForTheBotToPost(ctx, req, homework, schedule, notes)
	}
	if err := c.Store.AddHomework(ctx, homework, c.admit(homework)); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		notes = append(notes, "I cannot count those who finish on the post. "+advice.Todo())
	}
	reply := homeworkPost(homework, schedule, 0)
	reply.Posted = func(ctx context.Context, message string) error {
		homework.Message = message
		return c.notePost(ctx, req.Discord, homework)
	}
	reply.Aside = &chat.Reply{
		Title: say.Todo("The homework is set"), Tone: chat.Success, Buttons: coachButtons(homework),
		Body: say.Todo(strings.TrimSpace(strings.Join(notes, "\n") + "\n`/club report` will show who has done it.")),
	}
	return reply, nil
}

// setForTheBotToPost stores a homework with its notices, and sends the first if it opens now.
func (c *Commands) setForTheBotToPost(
	ctx context.Context,
	req chat.Request,
	homework store.Series,
	schedule calendar.Schedule,
	notes []string,
) (chat.Reply, error) {
	notices := noticesOf(homework, schedule)
	if err := c.Store.AddHomework(ctx, homework, c.admit(homework), notices...); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if notices != nil {
		notes = append(notes, c.warnings(ctx, req, homework)...)
		if homework.Started.IsZero() {
			c.sendOrLog(ctx, req.Discord, notices[0])
		}
	}
	reply, err := c.card(ctx, req.Origin, homework.ID, notes...)
	reply.Title = say.Todo("The homework is set")
	return reply, err
}

// warnings tell the coach now what would keep a notice from doing its job.
func (c *Commands) warnings(ctx context.Context, req chat.Request, homework store.Series) (lines []string) {
	access, _ := server.ChannelAccess(ctx, c.Log, req, homework.Channel)
	if access.Barrier != chat.NoBarrier {
		lines = append(lines, "⚠️ As things are, I cannot post it. "+access.Advice(chat.MentionChannel(homework.Channel), req.Discord.InviteLink()).Todo())
	}
	if !homework.Ping || access.PingsAnyRole {
		return lines
	}
	const remedy = " Under Server Settings > Roles, switch on **Allow anyone to @mention this role**."
	switch mentionable, err := req.Discord.Mentionable(ctx, req.Guild, homework.Role); {
	case err != nil:
		lines = append(lines, "⚠️ I could not check whether I can mention "+chat.MentionRole(homework.Role)+"."+remedy)
	case !mentionable:
		lines = append(lines, "⚠️ I cannot mention "+chat.MentionRole(homework.Role)+", so nobody would be notified."+remedy)
	}
	return lines
}

func (c *Commands) admit(homework store.Series) store.Admit {
	return func(others store.Workload) error {
		switch waits := c.waits(homework); {
		case waits && others.Waiting >= maxWaitingHomework:
			return chat.RefuseTodo("This server is at its limit of %d homeworks that wait to start. `/%s` can cancel one.", maxWaitingHomework, ListLine)
		case !waits && others.Open >= maxOpenHomework:
			return chat.RefuseTodo("This server is at its limit of %d open homeworks. `/%s` can cancel one.", maxOpenHomework, ListLine)
		}
		return nil
	}
}

func (c *Commands) waits(homework store.Series) bool { return homework.Started.After(c.Clock.Now()) }
