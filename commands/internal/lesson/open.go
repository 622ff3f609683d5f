package lesson

import (
	"context"

	"boardsight/commands/internal/games"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/study"
)

// LessonCommand defines /club lesson.
func (c *Commands) LessonCommand() chat.Command {
	from, file := options.From("club lesson"), options.File()
	from.Description, file.Description = msg.LessonFromOption(), msg.LessonFileOption()
	return chat.Command{
		Name: "club lesson", Summary: msg.LessonSummary(), Details: msg.LessonDetails(),
		Examples: []chat.Example{
			{Line: "club lesson", Meaning: msg.LessonExampleStart()},
			{Line: "club lesson from:1K1k4/1P6/8/8/8/8/r7/2R5 w", Meaning: msg.LessonExamplePosition()},
		},
		Options:  []chat.Option{from, file},
		Audience: chat.Managers,
		// What was typed holds the later moves, which the class must not see.
		PrivateIf: options.HasSource,
		Run:       c.open,
	}
}

func (c *Commands) open(ctx context.Context, req chat.Request) (chat.Reply, error) {
	chapters, notes, err := c.readChapters(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := study.New(chapters)
	if err != nil {
		return chat.Reply{}, err
	}
	l, err := c.add(ctx, req, s)
	if err != nil {
		return chat.Reply{}, err
	}
	post, err := c.post(ctx, req, l)
	if err != nil || !options.HasSource(req.Args) {
		return post, err
	}
	reply := chat.Reply{Title: msg.LessonOpened(len(chapters)), Tone: chat.Success}
	if post.Aside != nil {
		notes = append(notes, post.Aside.Body)
	}
	if !server.PostApart(ctx, c.Log, req.Origin, l.row.ID, post) {
		reply.Title, reply.Tone, notes = msg.LessonNotPostedTitle(), chat.Neutral, append(notes, msg.ChallengeNotPosted())
		reply.Buttons = [][]chat.Button{{{Label: msg.ChallengePostIt(), Line: l.line("club board"), Style: chat.Primary}}}
	}
	reply.Body = say.Lines(notes...)
	return reply, nil
}

func (c *Commands) readChapters(ctx context.Context, req chat.Request) (chapters []study.Chapter, notes []say.Message, err error) {
	if !options.HasSource(req.Args) {
		return []study.Chapter{study.StartingPosition()}, nil, nil
	}
	chapters, err = games.WithSource(ctx, c.Games, req, func(_ context.Context, paste games.Paste) (chapters []study.Chapter, err error) {
		if paste.Own || games.WantsOwn(req.Args) {
			return nil, req.Refuse(options.SourceName(req.Args), msg.LessonOwnGame())
		}
		chapters, notes, err = study.Read(paste.Paste)
		return chapters, err
	})
	const mostNotes = 6
	if more := len(notes) - mostNotes; more > 0 {
		notes = append(notes[:mostNotes], msg.StudyMoreNotes(more))
	}
	return chapters, notes, err
}

func (c *Commands) add(ctx context.Context, req chat.Request, s *study.Study) (l *lesson, err error) {
	now := c.Clock.Now()
	l = &lesson{s, store.Lesson{ID: store.NewID(now), Guild: req.Guild, Channel: req.Channel, Author: req.User, Used: now}}
	if l.row.Body, err = s.Encode(); err != nil {
		return nil, err
	}
	return l, refusal.CannotSave(c.Store.AddLesson(ctx, l.row))
}

// post returns the board as a new message, which is the one that is kept up to date from then on.
func (c *Commands) post(ctx context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
	post, err := c.board(ctx, req.Origin, l)
	post.Posted = func(ctx context.Context, message string) error {
		return c.Store.SetLessonPost(ctx, l.row.ID, req.Channel, message)
	}
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		post.Aside = &chat.Reply{Body: say.Sentences(msg.LessonNotLive(), advice)}
	}
	return post, err
}

// postCommand defines the button that posts a board after the bot has failed to post it by itself.
func (c *Commands) postCommand() chat.Command {
	post := c.coachButton("club board", msg.LessonPostSummary(), c.post)
	post.Private, post.Publishes = false, true
	return post
}

// coachButton defines a button whose reply only a coach sees.
func (c *Commands) coachButton(name string, summary say.Message, run func(context.Context, chat.Request, *lesson) (chat.Reply, error)) chat.Command {
	return chat.Command{
		Name: name, Summary: summary, ButtonOnly: true, Private: true, Audience: chat.Managers, Options: []chat.Option{idOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			l, err := c.find(ctx, req.Guild, req.Text("id"))
			if err != nil {
				return chat.Reply{}, err
			}
			return run(ctx, req, l)
		},
	}
}
