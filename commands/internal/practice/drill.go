package practice

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// DrillCommand defines /drill.
func (c *Commands) DrillCommand() chat.Command {
	choices := []string{deal.Mixed, options.Mistakes}
	meanings := map[string]say.Message{deal.Mixed: msg.DrillMixedAbout(), options.Mistakes: msg.DrillMistakesAbout()}
	examples := []chat.Example{
		{Line: "drill " + deal.Mixed, Meaning: msg.PracticeMixedExample()},
		{Line: "drill " + options.Mistakes, Meaning: msg.PracticeMistakesExample()},
	}
	for _, kind := range kinds.All() {
		choices, meanings[kind.ID] = append(choices, kind.ID), kind.About
		examples = append(examples, chat.Example{Line: "drill " + kind.ID, Meaning: kind.About})
	}
	return chat.Command{
		Name:     "drill",
		Summary:  msg.PracticeSummary(),
		Details:  msg.PracticeDetails(),
		Examples: examples,
		Options: []chat.Option{
			{Name: "kind", Required: true, Choices: choices, Meanings: meanings, Description: msg.PracticeKindOption()},
			options.Level("drill route", msg.PracticeLevelLeftOut()),
			options.Blindfold("drill route"), options.Piece("drill route"), options.Ahead("drill checks"),
			options.Theme("drill tactics", c.Dealer.Themes), options.From("drill danger"), options.File(),
		},
		Private: true,
		Run:     c.drill,
	}
}

// DrillMode is for a puzzle that a member has asked for. How it goes steers their level.
func DrillMode() play.Mode {
	return play.Mode{
		Name: "drill",
		Title: func(a store.Assignment) say.Message {
			if a.Level == 0 {
				return a.Question.Title()
			}
			return msg.PracticeTitle(a.Question.Title(), a.Level)
		},
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Drill{Level: turn.Level, Advanced: turn.Kind.Advanced}
		},
	}
}

func newDrill(req chat.Request, nextLine string) store.Assignment {
	return store.Assignment{Guild: req.Guild, Author: req.User, Purpose: store.Drill, NextLine: nextLine}
}

func (c *Commands) drill(ctx context.Context, req chat.Request) (chat.Reply, error) {
	a, rng := newDrill(req, req.Line()), c.Random()
	if req.Text("kind") == options.Mistakes {
		return c.retry(ctx, req, a)
	}
	wanted, err := c.wantedSpecs(ctx, req, rng)
	var footer say.Message
	switch {
	case err != nil:
	case options.HasSource(req.Args):
		return c.dealFromSource(ctx, req, rng, wanted)
	case wanted[0].Kind.Tour != nil:
		a.Puzzle, err = c.nextLeg(ctx, req.User, wanted[0].Kind)
		a.Blindfold = wanted[0].Blindfold
	default:
		if a.Puzzle, err = c.Dealer.ForMember(ctx, req.Origin, rng, wanted[0]); err == nil {
			err = dealing.CheckTheme(wanted[0], a.Puzzle)
		}
	}
	if a.NamedTheme != "" {
		// The name that was typed may be too long for a button.
		a.NextLine = req.Without("theme").Line() + " theme:" + string(a.NamedTheme)
	}
	if err == nil && req.Text("kind") == deal.Mixed {
		footer, err = c.dueText(ctx, req)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.assign(ctx, req, a, footer)
}

// assign stores a puzzle and poses it. In a server, the footer also says who can see the answers, until the member has given one there.
func (c *Commands) assign(ctx context.Context, req chat.Request, a store.Assignment, footer say.Message) (chat.Reply, error) {
	var audience say.Message
	if a.FromAccount {
		// A puzzle that belongs to no server is hidden from every coach.
		a.Guild, audience = "", msg.PracticeFromOwnGames()
	} else {
		a.Summary = stored.SummaryKey(a.Question)
	}
	if req.InDiscordServer() && !a.FromAccount {
		if known, err := c.Store.HasAnswered(ctx, req.Guild, req.User); err != nil {
			return chat.Reply{}, refusal.CannotSave(err)
		} else if !known {
			audience = msg.StakesCoachesSee()
		}
	}
	if err := c.Player.Add(ctx, &a); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	reply := c.Player.Pose(a)
	if req.InDiscordServer() {
		footer = say.Sentences(footer, audience)
	}
	reply.Footer = footer
	return reply, nil
}

// wantedSpecs returns the spec that was asked for. For mixed, it returns one for each kind that
// suits the options, in an order that tends to put the member's weak ones first.
func (c *Commands) wantedSpecs(ctx context.Context, req chat.Request, rng *rand.Rand) (specs []deal.Spec, err error) {
	asked, err := c.Dealer.ReadSpec(ctx, req.Args, kinds.Find(req.Text("kind")))
	if err != nil {
		return nil, err
	}
	specs, option, objection := asked.Suiting()
	switch len(specs) {
	case 0:
		return nil, req.Refuse(option, objection)
	case 1:
		return specs, nil
	}
	stats, err := c.Store.Stats(ctx, "", req.User)
	if err != nil {
		return nil, refusal.CannotSave(err)
	}
	level, err := c.Dealer.Level(ctx, req.User)
	specs = deal.MixAt(specs, level)
	// Sorting by random exponential times gives each kind a chance of coming first that is in proportion to its weight.
	times := make(map[*puzzle.Kind]float64)
	for _, s := range specs {
		times[s.Kind] = rng.ExpFloat64() / (0.1 + stats.ByKind[s.Kind.ID].Weakness())
	}
	// Tactics are what a strong pupil is here for, so they come at once, and then more often than other kinds.
	const tacticsWeight = 4
	times[kinds.Tactics] *= float64(min(stats.ByKind[kinds.Tactics.ID].Begun, 1)) / tacticsWeight
	slices.SortFunc(specs, func(a, b deal.Spec) int { return cmp.Compare(times[a.Kind], times[b.Kind]) })
	return specs, err
}
