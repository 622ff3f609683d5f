package lesson

import (
	"context"
	"maps"
	"math"
	"slices"

	"boardsight/commands/internal/position"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/study"
)

// An action is what one of the board's controls does. Its value is in buttons that have been sent, so it never changes.
type action string

const (
	showBoard      action = "board"
	showMore       action = "more"
	explore        action = "explore"
	stepOn         action = "next"
	stepBack       action = "back"
	playVariation  action = "variation"
	returnToLesson action = "return"
	openChapter    action = "chapter"
	playMove       action = "move"
	flip           action = "flip"
	pointOut       action = "point"
	drawArrow      action = "arrow"
	clearDrawings  action = "clear"
	showOpinion    action = "opinion"
	askClass       action = "ask"
	showVotes      action = "count"
	resume         action = "resume"
	playTheBot     action = "bot"
	newGame        action = "new"
	end            action = "end"
	reopen         action = "reopen"
)

// A tap is a coach's use of a control.
type tap struct {
	chat.Request
	*lesson
	// aside, if set, is shown to the coach once the change is saved.
	aside *chat.Reply
}

// An effect changes the lesson, or else returns a panel that stands in for the board while the coach chooses something.
type effect func(context.Context, *tap) (panel *chat.Reply, err error)

func (c *Commands) effects() map[action]effect {
	change := func(do func(*tap)) effect {
		return func(_ context.Context, t *tap) (*chat.Reply, error) {
			do(t)
			return nil, nil
		}
	}
	return map[action]effect{
		stepOn: change(func(t *tap) {
			if m, found := t.NextMove(); found {
				t.Play(m)
			}
		}),
		stepBack: change(func(t *tap) { t.goBackTo(t.Moment().Ply - 1) }),
		playVariation: change(func(t *tap) {
			if m, found := t.Variation(); found {
				t.goBackTo(t.Moment().Ply - 1)
				t.Play(m)
			}
		}),
		returnToLesson: change(func(t *tap) {
			if plies, left := t.Fork(); left {
				t.goBackTo(plies)
			}
		}),
		flip:          change(func(t *tap) { t.Flip = !t.Flip }),
		clearDrawings: change(func(t *tap) { t.Extras = study.Extras{} }),
		askClass:      change(func(t *tap) { t.Ask() }),
		resume:        change(func(t *tap) { t.Resume() }),
		reopen:        change(func(t *tap) { t.Ended, t.HomeworkSet = false, false }),
		openChapter: func(_ context.Context, t *tap) (*chat.Reply, error) {
			return nil, t.Open(min(max(t.Int("number"), 1), len(t.Chapters)) - 1)
		},
		showMore: c.morePanel, playMove: c.playMove, pointOut: c.pointOut, drawArrow: c.drawArrow, showOpinion: c.showOpinion,
		showVotes: c.showVotes, playTheBot: c.playTheBot, newGame: c.newGame, end: c.end,
	}
}

// goBackTo takes the board back to a half-move. It also ends any game against the bot, since it might then be the bot's turn.
func (l *lesson) goBackTo(plies int) {
	l.Resume()
	l.BackTo(plies)
}

func (c *Commands) boardCommand() chat.Command {
	choices := []string{string(showBoard), string(explore)}
	for _, do := range slices.Sorted(maps.Keys(c.effects())) {
		choices = append(choices, string(do))
	}
	return chat.Command{
		Name: "board", Summary: msg.LessonBoardSummary(), ButtonOnly: true, Rewrites: true, Audience: chat.Members, Form: keypad.Form,
		Options: append([]chat.Option{
			idOption(),
			{Name: "at", Syntax: chat.Integer, Max: math.MaxInt32, Description: msg.LessonAtOption()},
			{Name: "do", Choices: choices, Description: msg.LessonDoOption()},
			{Name: "number", Syntax: chat.Integer, Min: 1, Max: study.MostChapters, Description: msg.LessonNumberOption()},
			{Name: "show", Choices: append(position.TopicChoices(), oneSquare), Description: msg.PositionOptionShow()},
			{Name: "pick", Description: msg.LessonPickOption()},
		}, keypad.Options()...),
		Run: c.control,
	}
}

func (c *Commands) control(ctx context.Context, req chat.Request) (chat.Reply, error) {
	l, err := c.find(ctx, req.Guild, req.Text("id"))
	if err != nil {
		return chat.Reply{}, err
	}
	do := action(req.Text("do"))
	if coach, err := server.IsCoach(ctx, req); err != nil {
		return chat.Reply{}, err
	} else if !coach || do == explore {
		return c.privateCopy(ctx, req, l)
	}
	// A lesson may have been posted several times. Its board is the post that a coach tapped last.
	if req.Post != "" && req.Post != l.row.Message {
		if err := c.Store.SetLessonPost(ctx, l.row.ID, req.Channel, req.Post); err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		}
	}
	t, saved := &tap{Request: req, lesson: l}, false
	// A second tap on a button, or one on an old message, only brings the board up to date.
	if effect := c.effects()[do]; effect != nil && req.Int("at") == l.row.Version {
		if panel, err := effect(ctx, t); err != nil {
			return chat.Reply{}, err
		} else if panel != nil {
			return *panel, nil
		}
		if saved, err = c.save(ctx, l, req.Post == ""); err != nil {
			return chat.Reply{}, err
		}
	}
	reply, err := c.board(ctx, req.Origin, l)
	if saved {
		reply.Aside = t.aside
	}
	if saved && req.Post == "" && req.Discord != nil {
		reply.After = func(ctx context.Context) error { return c.Editor().Refresh(ctx, req.Discord, l.row.Post()) }
	}
	return reply, err
}

// privateCopy lets somebody explore the board by themselves. The copy has no later moves.
func (c *Commands) privateCopy(ctx context.Context, req chat.Request, l *lesson) (chat.Reply, error) {
	switch {
	case l.Vote.Open:
		return chat.Reply{}, chat.Refuse(msg.LessonVoteFirst())
	case !chat.KeepPrivate(ctx):
		return chat.Reply{}, chat.Refuse(msg.LessonTapAgain())
	}
	reply := c.Position.Explore(ctx, req, l.Moment())
	reply.Footer = say.Sentences(reply.Footer, msg.LessonYourCopy())
	return reply, nil
}
