package race

import (
	"cmp"
	"context"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const usualRaceMinutes, maxRaceMinutes = 5, 10

// RaceCommand defines /club race.
func (c *Commands) RaceCommand() chat.Command {
	return chat.Command{
		Name:     "club race",
		Summary:  say.Todo("Run a race for club night."),
		Details:  say.Todo("Posts a Join button, and one for you to start the race. " + raceRules + " The post shows the standings, and ends with a podium."),
		Examples: []chat.Example{{Line: "club race kind:checks minutes:5", Meaning: say.Todo("five minutes of finding checks")}},
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: raceKinds(), Description: say.Todo("What to race at.")},
			{Name: "minutes", Syntax: chat.Integer, Min: 1, Max: maxRaceMinutes, Description: say.Todo("How long it lasts. Left out, it is 5.")},
			options.Level("club race checks", say.Todo("it rises from puzzle to puzzle.")), options.Piece("club race route"),
			options.Theme("club race tactics"),
			{Name: "role", Syntax: chat.Role, Description: say.Todo("The group that may join. Left out, anybody may.")},
		},
		Audience: chat.Managers,
		Run:      c.setRace,
	}
}

func (c *Commands) setRace(ctx context.Context, req chat.Request) (chat.Reply, error) {
	spec := dealing.ReadSpec(req.Args, kinds.Find(req.Text("kind")))
	spec.Brief = true
	if _, option, reason := spec.Suiting(); !reason.IsZero() {
		return chat.Reply{}, req.RefuseTodo(option, "%s", reason.Todo())
	}
	race := store.Series{Source: store.Race, Tasks: []deal.Task{{Spec: spec}}, Minutes: cmp.Or(req.Int("minutes"), usualRaceMinutes)}
	var err error
	if race.Role, err = server.ReadRole(ctx, req); err == nil {
		err = c.Series.Add(ctx, req, &race)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	reply := racePost(race, nil, server.Names{})
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		reply.Aside = &chat.Reply{
			Title: say.Todo("I cannot show live standings here"),
			Body:  say.Todo(advice.Todo() + "\nThe race works all the same. When its time is up, End now shows the podium."),
		}
	}
	return reply, nil
}

// StartCommand defines the button to start a race.
func (c *Commands) StartCommand() chat.Command {
	return c.raceControl("club start", "Start a race.", func(ctx context.Context, req chat.Request, race store.Series) error {
		return c.Store.StartRace(ctx, race.ID, req.Sent, c.Clock.Now().Add(race.RaceTimes().Length))
	})
}

// EndCommand defines the button to end a race now.
func (c *Commands) EndCommand() chat.Command {
	return c.raceControl("club end", "End a race now.", func(ctx context.Context, _ chat.Request, race store.Series) error {
		return c.Store.CloseSeries(ctx, race.ID, c.Clock.Now())
	})
}

// raceControl is a coach's button, which changes a race and shows its post afresh.
func (c *Commands) raceControl(name, summary string, change func(context.Context, chat.Request, store.Series) error) chat.Command {
	return chat.Command{
		Name: name, Summary: say.Todo(summary), ButtonOnly: true, Rewrites: true, Audience: chat.Managers, Options: []chat.Option{series.Option()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			race, err := c.Series.Find(ctx, req, store.Race)
			if err != nil {
				return chat.Reply{}, err
			}
			if err := change(ctx, req, race); err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			_, reply, err := c.currentRacePost(ctx, req.Origin, race.ID)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			return reply, nil
		},
	}
}

func raceKinds() []string {
	return slices.DeleteFunc(deal.TaskKinds(), func(id string) bool { return id != deal.Mixed && kinds.Find(id).Long })
}
