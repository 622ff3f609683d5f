package position

import (
	"context"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Explore shows a moment as /position would.
func (c *Commands) Explore(ctx context.Context, req chat.Request, m explain.Moment) chat.Reply {
	return c.boardReply(ctx, req, gameView{Moment: m}, nil, nil)
}

// PointOut draws the attackers of a square. If square is nil, it draws the choice of [TopicMenu] that show names.
func (c *Commands) PointOut(ctx context.Context, from chat.Origin, m explain.Moment, show string, square *solver.Square) (explain.Card, error) {
	v := gameView{Moment: m, show: show, square: square}
	return heavy.Try(ctx, c.Heavy, from, func(ctx context.Context) (explain.Card, error) {
		if err := v.prepare(ctx); err != nil {
			return explain.Card{}, err
		}
		return v.card(), nil
	})
}

// sendButton returns the button that puts a board or a page of a review on the class's board. Only a coach gets it, and
// never for a game from their own account.
func (c *Commands) sendButton(ctx context.Context, req chat.Request, v gameView, line string) []chat.Button {
	coach := req.Coach
	if v.more && !coach {
		// This asks Discord, which is too slow for every step through a game. So it is done only behind More.
		var err error
		if coach, err = server.IsCoach(ctx, req); err != nil {
			c.Log.Warn("cannot tell whether a member is a coach", "guild", req.Guild, "error", err)
		}
	}
	if !coach || !req.InDiscordServer() || v.own {
		return nil
	}
	return []chat.Button{{Label: msg.LessonSend(), Line: "club send " + line}}
}

// ForTheClass returns the game that the option board shows, and the number of half-moves after which the class should
// see it. For a page of a review, the class sees the position before the mistake, and the better line is added as a
// variation.
func (c *Commands) ForTheClass(ctx context.Context, req chat.Request) (t pgn.Transcript, ply int, err error) {
	v, err := c.viewOf(ctx, req)
	if err != nil {
		return t, 0, err
	}
	if v.own {
		return t, 0, chat.Refuse(msg.LessonOwnGame())
	}
	t = pgn.Transcript{Start: v.Game.After(0), FromBlack: v.Flip, Added: []pgn.AddedLine{{Moves: v.Game.Moves()}}}
	if v.mistake == 0 {
		return t, v.Ply, nil
	}
	kept, err := c.Reviewer.Review(ctx, req.Origin, v.subject(), false)
	if err != nil {
		return t, 0, err
	}
	m, listed := kept.At(v.mistake)
	if !listed {
		return t, v.Ply, nil
	}
	before := v.Game.Part(0, m.Ply-1)
	t.Added = append(t.Added, pgn.AddedLine{Moves: before.Then(m.Better.Moves(before.Last())...).Moves()})
	return t, m.Ply - 1, nil
}
