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
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// ListLine is the command that lists a club's homework.
const ListLine = "club homework list"

const (
	homeworkExample    = "club homework tactics fork 5, mate in one 5"
	maxHomeworkPuzzles = 100
	maxOpenHomework    = 20
	// This is enough for a year of weekly homework for four groups.
	maxWaitingHomework = 250
	positionsPerPuzzle = 3
)

// HomeworkCommand defines /club homework.
func (c *Commands) HomeworkCommand() chat.Command {
	return chat.Command{
		Name:    "club homework",
		Summary: msg.HomeworkHelpSummary(),
		Details: say.Sentences(msg.HomeworkHelpForPupils(), msg.HomeworkPointsRule(), msg.HomeworkHelpForCoaches()),
		Examples: []chat.Example{
			{Line: homeworkExample + " due:friday", Meaning: msg.HomeworkHelpPlainExample()},
			{Line: "club homework skewer 6 start:monday 4pm due:friday role:@Juniors ping:true", Meaning: msg.HomeworkHelpLaterExample()},
			{Line: "club homework 5 mates same:true level:2 title:Before the match", Meaning: msg.HomeworkHelpSameExample()},
			{Line: ListLine, Meaning: msg.HomeworkHelpListExample()},
		},
		Options: []chat.Option{
			options.Task(homeworkExample, c.Dealer.Themes, "list"),
			{
				Name:        "due",
				Example:     homeworkExample + " due:friday 6pm",
				Description: msg.HomeworkHelpDueOption(),
			},
			{
				Name: "start", Example: homeworkExample + " start:monday 4pm",
				Description: msg.HomeworkHelpStartOption(),
			},
			{Name: "role", Syntax: chat.Role, Description: msg.HomeworkHelpRoleOption()},
			{Name: "ping", Syntax: chat.Flag, Description: msg.HomeworkHelpPingOption()},
			{Name: "member", Syntax: chat.User, Description: msg.HomeworkHelpMemberOption()},
			{Name: "same", Syntax: chat.Flag, Example: homeworkExample + " same:true", Description: msg.HomeworkHelpSameOption()},
			options.Level(homeworkExample, msg.HomeworkHelpLevelLeftOut()),
			options.Piece("club homework route 5"),
			options.Ahead("club homework checks 5"),
			options.Blindfold("club homework route 5"),
			options.From("club homework captures 2"),
			options.File(),
			options.Title(homeworkExample, msg.HomeworkHelpTitleOption()),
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

// repliesWithPost reports whether the command's reply is itself the homework's post. It is not for a ping, since
// a reply that had to be deferred would notify nobody. Nor is it for a coach's own puzzles, since Discord may show
// anybody the options that were typed for a public reply.
func repliesWithPost(args chat.Args) bool {
	holdsAnswers := args.Has("file") || args.Has("from") && !games.WantsOwn(args)
	return !args.Has("start") && !args.Has("member") && !args.Flag("ping") && !holdsAnswers
}

func (c *Commands) setHomework(ctx context.Context, req chat.Request) (chat.Reply, error) {
	if listsHomework(req.Args) {
		return c.homeworkList(ctx, req, say.Message{}, req.Int("page"))
	}
	schedule, club, err := c.Clubs.Schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	homework, note, err := c.readHomework(ctx, req, schedule)
	if err != nil {
		return chat.Reply{}, err
	}
	notes := []say.Message{note}
	if club.TimeZone == "" {
		notes = append(notes, msg.HomeworkSetNoZone())
	}
	if !repliesWithPost(req.Args) {
		return c.setForTheBotToPost(ctx, req, homework, schedule, notes)
	}
	if err := c.Store.AddHomework(ctx, homework, c.admit(homework)); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		notes = append(notes, say.Sentences(msg.HomeworkSetCannotCount(), advice))
	}
	reply := homeworkPost(homework, schedule, 0)
	reply.Posted = func(ctx context.Context, message string) error {
		homework.Message = message
		return c.notePost(ctx, req.Discord, homework)
	}
	reply.Aside = &chat.Reply{
		Title: msg.HomeworkSetTitle(), Tone: chat.Success, Buttons: coachButtons(homework),
		Body: say.Lines(append(notes, msg.HomeworkSetSeeReport())...),
	}
	return reply, nil
}

// setForTheBotToPost stores a homework with its notices, and sends the first if it opens now.
func (c *Commands) setForTheBotToPost(
	ctx context.Context,
	req chat.Request,
	homework store.Series,
	schedule calendar.Schedule,
	notes []say.Message,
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
	reply.Title = msg.HomeworkSetTitle()
	return reply, err
}

// warnings tells the coach in advance if the bot cannot post in the channel, or cannot ping the role.
func (c *Commands) warnings(ctx context.Context, req chat.Request, homework store.Series) (lines []say.Message) {
	access, _ := server.ChannelAccess(ctx, c.Log, req, homework.Channel)
	if access.Barrier != chat.NoBarrier {
		advice := access.Advice(chat.MentionChannel(homework.Channel), req.Discord.InviteLink())
		lines = append(lines, say.Sentences(msg.HomeworkSetCannotPost(), advice))
	}
	if !homework.Ping || access.PingsAnyRole {
		return lines
	}
	role, remedy := chat.MentionRole(homework.Role), msg.HomeworkSetAllowMentions()
	switch mentionable, err := req.Discord.Mentionable(ctx, req.Guild, homework.Role); {
	case err != nil:
		lines = append(lines, say.Sentences(msg.HomeworkSetMentionUnchecked(role), remedy))
	case !mentionable:
		lines = append(lines, say.Sentences(msg.HomeworkSetCannotMention(role), remedy))
	}
	return lines
}

// admit returns the check that refuses a homework if the club already has too many that are open, or too many that wait.
func (c *Commands) admit(homework store.Series) store.Admit {
	return func(others store.Workload) error {
		switch waits := c.waits(homework); {
		case waits && others.Waiting >= maxWaitingHomework:
			return chat.Refuse(msg.HomeworkSetTooManyWaiting(maxWaitingHomework, ListLine))
		case !waits && others.Open >= maxOpenHomework:
			return chat.Refuse(msg.HomeworkSetTooManyOpen(maxOpenHomework, ListLine))
		}
		return nil
	}
}

// waits reports whether a homework's start is still to come.
func (c *Commands) waits(homework store.Series) bool { return homework.Started.After(c.Clock.Now()) }
