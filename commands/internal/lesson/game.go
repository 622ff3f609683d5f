package lesson

import (
	"context"
	"strconv"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/study"
)

// strengths are the bot's levels, from 1 up. The first is the course's gentle opponent, and the last is the host's
// engine. Those between are the built-in search, limited to the given number of nodes.
var strengths = []struct {
	name  say.Message
	nodes int
}{
	{name: msg.LessonStrengthGentle()}, {msg.LessonStrengthEasy(), 150}, {msg.LessonStrengthMedium(), 2000},
	{msg.LessonStrengthHard(), 30_000}, {name: msg.LessonStrengthFull()},
}

// playTheBot asks for a strength, and then begins the game from the position on the board.
func (c *Commands) playTheBot(ctx context.Context, t *tap) (*chat.Reply, error) {
	if t.Has("number") && !t.Over() {
		t.StartGame(min(t.Int("number"), len(strengths)))
		return nil, nil
	}
	card, err := c.panelCard(ctx, t, msg.LessonPlayTheBot())
	if err != nil {
		return nil, err
	}
	var menus []chat.Menu
	if card.Lines = []say.Message{msg.LessonGameIsOver()}; !t.Over() {
		card.Lines = []say.Message{msg.LessonClassPlays(t.Position().Turn())}
		menus = []chat.Menu{{Placeholder: msg.LessonStrengthMenu(), Line: t.control(playTheBot) + " number:"}}
		for i, s := range strengths {
			menus[0].Choices = append(menus[0].Choices, chat.Choice{Label: s.name, Value: strconv.Itoa(i + 1)})
		}
	}
	buttons := []chat.Button{t.backButton()}
	if t.Position() != rules.Start() {
		buttons = append([]chat.Button{t.button(msg.LessonNewGame(), newGame)}, buttons...)
	}
	reply := card.Reply()
	reply.Menus, reply.Buttons = menus, [][]chat.Button{buttons}
	return &reply, nil
}

// newGame adds a chapter with the starting position, and goes on to ask for a strength.
func (c *Commands) newGame(ctx context.Context, t *tap) (*chat.Reply, error) {
	if added, err := t.Add(study.StartingPosition()); err != nil {
		return nil, err
	} else if !added {
		return nil, chat.Refuse(msg.LessonFull())
	}
	if _, err := c.save(ctx, t.lesson, t.Post == ""); err != nil {
		return nil, err
	}
	return c.playTheBot(ctx, t)
}

// answerTheClass plays the bot's move if it has the turn, and opens the next vote.
func (c *Commands) answerTheClass(ctx context.Context, t *tap) error {
	if !t.InGame() {
		return nil
	}
	if !t.Over() && t.Position().Turn() == t.Bot.Side {
		m, err := c.botMove(ctx, t.Origin, t.Moment().Game, t.Bot.Strength)
		if err != nil {
			return err
		}
		t.Play(m)
	}
	if !t.Over() {
		t.Ask()
	}
	return nil
}

func (c *Commands) botMove(ctx context.Context, from chat.Origin, g rules.Game, strength int) (rules.Move, error) {
	switch strength {
	case 1:
		return engine.GentleMove(g), nil
	case len(strengths):
		best, err := c.Reviewer.BestLine(ctx, from, g)
		m, _ := g.Last().ParseUCI(best.First())
		return m, err
	}
	return heavy.Try(ctx, c.Heavy, from, func(ctx context.Context) (rules.Move, error) {
		nodes := strengths[strength-1].nodes
		if err := effort.Spend(ctx, nodes); err != nil {
			return rules.Move{}, err
		}
		best, err := engine.Builtin().Judge(ctx, g, engine.Ask{Nodes: nodes})
		if err != nil {
			return rules.Move{}, err
		}
		return best.Line[0], nil
	})
}
