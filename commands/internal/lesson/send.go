package lesson

import (
	"context"
	"errors"
	"strings"
	"time"

	"boardsight/commands/internal/position"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/study"
	"boardsight/solver"
)

// sendCommand defines the button that puts a board of /position, or a page of a review, on the class's board.
func (c *Commands) sendCommand() chat.Command {
	return chat.Command{
		Name: "club send", Summary: msg.LessonSendSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers,
		Options: []chat.Option{position.BoardOption()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			t, ply, err := c.Position.ForTheClass(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			shown := rules.NewGame(t.Start, t.Added[0].Moves[:ply])
			if playing, err := c.Contests.StillPlayed(ctx, req.Guild); err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			} else if playing.Shows(shown.Last()) {
				return chat.Reply{}, chat.Refuse(msg.LessonStillPlayed())
			}
			isDiagram := len(t.Added[0].Moves) == 0 && t.Start != rules.Start()
			return c.send(ctx, req, []study.Chapter{study.ChapterOf(t, isDiagram)}, shown.Moves())
		},
	}
}

func (c *Commands) teachCommand() chat.Command {
	return chat.Command{
		Name: "club puzzle", Summary: msg.LessonPuzzleSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers,
		Options: []chat.Option{{Name: "puzzle", Required: true, Description: msg.LessonPuzzleOption()}},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			a, err := c.Contests.ForTheClass(ctx, req)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.Teach(ctx, req, a.Puzzle)
		},
	}
}

// Teach puts puzzles on the board, and returns its post. The caller must have checked that the class may see them.
func (c *Commands) Teach(ctx context.Context, req chat.Request, puzzles ...puzzle.Puzzle) (chat.Reply, error) {
	var chapters []study.Chapter
	for _, p := range puzzles {
		if p.Game == nil {
			return chat.Reply{}, chat.Refuse(msg.LessonNotFromAGame())
		}
		chapters = append(chapters, chapterOf(p, req.ClubLanguage))
	}
	return c.send(ctx, req, chapters, nil)
}

// chapterOf makes a chapter with the question as its first comment, and the right answers as its moves. It leaves out what the puzzle's
// writer said, since their /forget would not reach it here.
func chapterOf(p puzzle.Puzzle, l say.Language) study.Chapter {
	// The board shows the position itself, with no moves to play in the head.
	p.Game = new(rules.NewGame(p.Game.Last(), nil))
	task := strings.ReplaceAll(markup.PlainText(p.Kind.Pose(p.Question).Task.In(l)), "`", "")
	t := pgn.Transcript{Start: p.Asked(), FromBlack: p.Asked().Turn() == solver.Black, Added: []pgn.AddedLine{{Comment: task}}}
	for _, line := range p.RightAnswers() {
		t.Added = append(t.Added, pgn.AddedLine{Moves: line.Moves()})
	}
	return study.ChapterOf(t, p.Kind == kinds.Tactics)
}

// send adds chapters to the lesson that the coach is giving in this channel, or else opens one for them. Either way the
// board is posted afresh, where the class is looking. It shows the first new chapter after the given moves.
func (c *Commands) send(ctx context.Context, req chat.Request, chapters []study.Chapter, moves []rules.Move) (chat.Reply, error) {
	play := func(s *study.Study) {
		for _, m := range moves {
			s.Play(m)
		}
	}
	l, err := c.underWay(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	added := false
	if l != nil {
		if added, err = l.Add(chapters...); added && err == nil {
			play(l.Study)
			added, err = c.save(ctx, l, false)
		}
	}
	if !added && err == nil {
		var s *study.Study
		if s, err = study.New(chapters); err == nil {
			play(s)
			l, err = c.add(ctx, req, s)
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.post(ctx, req, l)
}

// underWay returns the lesson that a coach is giving in a channel, or nil. One with an open vote is left alone, so that no vote is lost.
func (c *Commands) underWay(ctx context.Context, req chat.Request) (*lesson, error) {
	const longestPause = 3 * time.Hour
	row, err := c.Store.LatestLesson(ctx, req.Guild, req.Channel, req.User, c.Clock.Now().Add(-longestPause))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, refusal.CannotSave(err)
	}
	s, err := study.Decode(row.Body)
	if err != nil || s.Ended || s.Vote.Open {
		return nil, err
	}
	return &lesson{s, row}, nil
}
