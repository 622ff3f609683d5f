package race

import (
	"cmp"
	"context"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const usualRaceMinutes, maxRaceMinutes = 5, 10

// mostOwnPuzzles is how many of a coach's puzzles a race takes.
const mostOwnPuzzles = 60

// RaceCommand defines /club race.
func (c *Commands) RaceCommand() chat.Command {
	return chat.Command{
		Name:     "club race",
		Summary:  msg.RaceSummary(),
		Details:  msg.RaceDetails(msg.RaceRules()),
		Examples: []chat.Example{{Line: "club race kind:checks minutes:5", Meaning: msg.RaceExample()}},
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: raceKinds(), Description: msg.RaceKindOption()},
			{Name: "minutes", Syntax: chat.Integer, Min: 1, Max: maxRaceMinutes, Description: msg.RaceMinutesOption()},
			options.Level("club race checks", msg.RaceLevelLeftOut()), options.Piece("club race route"),
			options.Theme("club race tactics", c.Dealer.Themes),
			{Name: "role", Syntax: chat.Role, Description: msg.RaceRoleOption()},
			options.From("club race captures"), options.File(),
		},
		Audience: chat.Managers,
		// What was typed may hold the answers.
		PrivateIf: options.HasSource,
		Run:       c.setRace,
	}
}

func (c *Commands) setRace(ctx context.Context, req chat.Request) (chat.Reply, error) {
	spec, err := c.Dealer.ReadSpec(ctx, req, kinds.Find(req.Text("kind")))
	if err != nil {
		return chat.Reply{}, err
	}
	spec.Brief = true
	if _, option, reason := spec.Suiting(); !reason.IsZero() {
		return chat.Reply{}, req.Refuse(option, reason)
	}
	race := store.Series{Source: store.Race, Tasks: []deal.Task{{Spec: spec}}, Minutes: cmp.Or(req.Int("minutes"), usualRaceMinutes)}
	if race.Role, err = server.ReadRole(ctx, req); err != nil {
		return chat.Reply{}, err
	}
	var note say.Message
	if options.HasSource(req.Args) {
		if race.Tasks[0], note, err = c.Dealer.ReadAllGiven(ctx, req, spec, mostOwnPuzzles); err != nil {
			return chat.Reply{}, err
		}
	}
	if err := c.Series.Add(ctx, req, &race); err != nil {
		return chat.Reply{}, err
	}
	post := c.asNewPost(ctx, req, race, racePost(race, nil, server.Names{}))
	if !options.HasSource(req.Args) {
		return post, nil
	}
	reply := chat.Reply{Title: msg.RaceReady(race.Tasks[0].Count), Body: note, Tone: chat.Success}
	if post.Aside != nil {
		reply.Body = say.Lines(reply.Body, post.Aside.Body)
	}
	if !server.PostApart(ctx, c.Log, req.Origin, race.ID, post) {
		reply.Body = say.Lines(reply.Body, msg.ChallengeNotPosted())
		reply.Buttons = [][]chat.Button{{{Label: msg.ChallengePostIt(), Line: "club invite " + race.ID, Style: chat.Primary}}}
	}
	return reply, nil
}

// asNewPost makes a post the one that is kept up to date once it is sent. It warns the coach if the bot cannot edit it.
func (c *Commands) asNewPost(ctx context.Context, req chat.Request, race store.Series, post chat.Reply) chat.Reply {
	post.Posted = func(ctx context.Context, message string) error {
		return c.Store.SetSeriesPost(ctx, race.ID, req.Channel, message)
	}
	if advice := server.WhyNoEdits(ctx, c.Log, req); !advice.IsZero() {
		post.Aside = &chat.Reply{Title: msg.RaceNotLiveTitle(), Body: say.Lines(advice, msg.RaceNotLive())}
	}
	return post
}

// PostCommand defines the button that posts a race after the bot has failed to post it by itself.
func (c *Commands) PostCommand() chat.Command {
	return chat.Command{
		Name: "club invite", Summary: msg.RacePostSummary(), ButtonOnly: true, Publishes: true, Audience: chat.Managers,
		Options: []chat.Option{series.Option()},
		Run: func(ctx context.Context, req chat.Request) (chat.Reply, error) {
			race, err := c.Series.Find(ctx, req, store.Race)
			if err != nil {
				return chat.Reply{}, err
			}
			// The button may be tapped again after the race has begun or ended.
			race, post, err := c.currentRacePost(ctx, req.Origin, race.ID)
			if err != nil {
				return chat.Reply{}, refusal.CannotSave(err)
			}
			return c.asNewPost(ctx, req, race, post), nil
		},
	}
}

// StartCommand defines the button to start a race.
func (c *Commands) StartCommand() chat.Command {
	return c.raceControl("club start", msg.RaceStartSummary(), func(ctx context.Context, req chat.Request, race store.Series) error {
		return c.Store.StartRace(ctx, race.ID, req.Sent, c.Clock.Now().Add(race.RaceTimes().Length))
	})
}

// EndCommand defines the button to end a race now.
func (c *Commands) EndCommand() chat.Command {
	return c.raceControl("club end", msg.RaceEndSummary(), func(ctx context.Context, _ chat.Request, race store.Series) error {
		return c.Store.CloseSeries(ctx, race.ID, c.Clock.Now())
	})
}

// raceControl defines a coach's button, which changes a race and shows its post afresh.
func (c *Commands) raceControl(name string, summary say.Message, change func(context.Context, chat.Request, store.Series) error) chat.Command {
	return chat.Command{
		Name: name, Summary: summary, ButtonOnly: true, Rewrites: true, Audience: chat.Managers, Options: []chat.Option{series.Option()},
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
