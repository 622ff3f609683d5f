package lesson

import (
	"context"
	"errors"
	"io"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

func (c *Commands) end(_ context.Context, t *tap) (*chat.Reply, error) {
	t.Resume()
	t.Ended = true
	file, err := t.file(t.Language)
	t.aside = &file
	return nil, err
}

func (l *lesson) endedBoard(card explain.Card) chat.Reply {
	card.Title, card.Lines, card.Footer = msg.LessonEndedTitle(), nil, say.Message{}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{
		l.button(msg.LessonExplore(), explore), {Label: msg.LessonFile(), Line: l.line("club record")}, l.button(msg.LessonReopen(), reopen),
	}}
	return reply
}

// file gives a coach the lesson as PGN, and offers its positions as homework.
func (l *lesson) file(language say.Language) (chat.Reply, error) {
	record, recordErr := l.Record(language)
	exercises, err := l.Exercises()
	reply := chat.Reply{
		Title: msg.LessonFileTitle(), Body: msg.LessonFileHas(), Footer: msg.ChallengeKeyFooter(),
		File: &chat.File{Name: "boardsight-lesson.pgn", ContentType: "application/x-chess-pgn", Content: []byte(record)},
	}
	if exercises != "" && !l.HomeworkSet {
		reply.Body = say.Lines(reply.Body, msg.LessonHomeworkOffer())
		reply.Buttons = [][]chat.Button{{{Label: msg.LessonSetHomework(), Line: l.line("club exercises"), Style: chat.Primary}}}
	}
	return reply, errors.Join(recordErr, err)
}

func (c *Commands) fileCommand() chat.Command {
	return c.coachButton("club record", msg.LessonFileSummary(), func(_ context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
		return l.file(req.Language)
	})
}

func (c *Commands) homeworkCommand() chat.Command {
	return c.coachButton("club exercises", msg.LessonHomeworkSummary(), c.setHomework)
}

// setHomework gives the lesson's positions to /club homework as a file. The lesson is marked first, so that a double tap sets it once.
func (c *Commands) setHomework(ctx context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
	exercises, err := l.Exercises()
	switch {
	case err != nil:
		return chat.Reply{}, err
	case exercises == "":
		return chat.Reply{}, chat.Refuse(msg.LessonNoExercises())
	case l.HomeworkSet:
		return chat.Reply{}, chat.Refuse(msg.LessonHomeworkIsSet())
	}
	const name = "lesson.pgn"
	call, err := c.App.ParseFields("club homework", []chat.Field{{Name: "task", Value: "tactics"}, {Name: "same", Value: "true"}, {Name: "file", Value: name}})
	if err != nil {
		return chat.Reply{}, err
	}
	l.HomeworkSet = true
	if saved, err := c.save(ctx, l, true); err != nil {
		return chat.Reply{}, err
	} else if !saved {
		return chat.Reply{}, chat.Refuse(msg.LessonTapAgain())
	}
	req.Attached = func(string) (chat.Attachment, bool) {
		open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(exercises)), nil }
		return chat.Attachment{Name: name, Size: len(exercises), Open: open}, true
	}
	reply, err := call.Run(ctx, req.Origin)
	if err != nil {
		l.HomeworkSet = false
		if _, failure := c.save(context.WithoutCancel(ctx), l, true); failure != nil {
			c.Log.Warn("cannot note that a lesson's homework was not set", "guild", req.Guild, "error", failure)
		}
	}
	return reply, err
}
