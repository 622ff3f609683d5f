// Package lesson holds /club lesson: one public board, which coaches drive and on which the class votes.
package lesson

import (
	"context"
	"errors"
	"log/slog"
	"strconv"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/live"
	"boardsight/commands/internal/position"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/study"
)

// Commands holds what this package's commands need.
type Commands struct {
	Store    *store.Store
	Clock    clock.Clock
	Log      *slog.Logger
	Heavy    *fair.Queue
	Games    *games.Reader
	Reviewer *games.Reviewer
	Position *position.Commands
	Contests *contest.Commands
	// App runs /club homework for a lesson that has ended.
	App *chat.App
}

// Buttons returns the commands behind the buttons.
func (c *Commands) Buttons() []chat.Command {
	return []chat.Command{
		c.boardCommand(), c.voteCommand(), c.postCommand(), c.notesCommand(), c.votersCommand(),
		c.fileCommand(), c.homeworkCommand(), c.sendCommand(), c.teachCommand(),
	}
}

// A lesson is a decoded study, together with the row that it was read from.
type lesson struct {
	*study.Study
	row store.Lesson
}

func idOption() chat.Option {
	return chat.Option{Name: "id", Required: true, Description: msg.LessonIdOption()}
}

// line begins the line of a button for this lesson.
func (l *lesson) line(command string) string { return command + " " + l.row.ID }

// control returns the line of a coach's button, which works only while the board stays as it is.
func (l *lesson) control(do action) string {
	return l.line("board") + " at:" + strconv.Itoa(l.row.Version) + " do:" + string(do)
}

func (c *Commands) find(ctx context.Context, guild, id string) (*lesson, error) {
	row, err := c.Store.Lesson(ctx, guild, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, chat.Refuse(msg.LessonGone())
	} else if err != nil {
		return nil, refusal.CannotSave(err)
	}
	s, err := study.Decode(row.Body)
	return &lesson{s, row}, err
}

// save stores a change. If somebody else changed the lesson first, it reports false and loads their version into l.
// needsEdit is set if the reply will not replace the public board, which must then be edited.
func (c *Commands) save(ctx context.Context, l *lesson, needsEdit bool) (saved bool, err error) {
	row := l.row
	if row.Body, err = l.Encode(); err != nil {
		return false, err
	}
	if row.Used, row.OpenVote = c.Clock.Now(), 0; l.Vote.Open {
		row.OpenVote = l.Vote.Number
	}
	// Who chose what is kept only while the vote is open or its result is on the board.
	keepsVotes := l.Vote.Counts != nil || l.Vote.Open && row.OpenVote == l.row.OpenVote
	if saved, err = c.Store.SaveLesson(ctx, row, store.LessonChange{DropsVotes: !keepsVotes, NeedsEdit: needsEdit}); err != nil {
		return false, refusal.CannotSave(err)
	}
	if !saved {
		theirs, err := c.find(ctx, row.Guild, row.ID)
		if err == nil {
			*l = *theirs
		}
		return false, err
	}
	if row.Version++; !keepsVotes {
		row.Voters = 0
	}
	l.row = row
	return true, nil
}

// Editor keeps the boards up to date with the votes, and with what coaches do from a private message.
func (c *Commands) Editor() live.Editor {
	return live.Editor{Store: c.Store, Clock: c.Clock, Log: c.Log, Kind: store.Lessons, Draw: c.frame}
}

func (c *Commands) frame(ctx context.Context, discord chat.Discord, post store.LivePost) (live.Frame, error) {
	l, err := c.find(ctx, post.Guild, post.ID)
	if err != nil {
		return live.Frame{}, err
	}
	board, err := c.board(ctx, chat.Origin{Guild: post.Guild, User: l.row.Author, Discord: discord}, l)
	return live.Frame{Reply: board, Settles: l.row.Used}, err
}
