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
func (c *Commands) DrillMode() play.Mode {
	return play.Mode{
		Title: drillTitle,
		Stakes: func(turn play.Turn) progress.Stakes {
			return progress.Drill{Level: turn.Level, Advanced: turn.Kind.Advanced}
		},
		After: func(ctx context.Context, o play.Outcome, reply *chat.Reply) error {
			// The answer is stored by now, so its verdict must not be lost over a failure here.
			if news, err := c.gain(ctx, o); err == nil {
				reply.Body = say.Lines(reply.Body, news)
			}
			return nil
		},
	}
}

func drillTitle(a store.Assignment) say.Message {
	if a.Level == 0 {
		return a.Question.Title()
	}
	return msg.PracticeTitle(a.Question.Title(), a.Level)
}

// gain tells a member what a solved puzzle has won them: a new level, or else a run of right answers, or else their new total.
func (c *Commands) gain(ctx context.Context, o play.Outcome) (say.Message, error) {
	switch {
	case o.Change.Tally.Solved == 0:
		return say.Message{}, nil
	case o.Change.Reached > 0:
		return msg.GainLevel(o.Change.Reached), nil
	}
	if run, err := c.inARow(ctx, o.From.User); run > 1 || err != nil {
		return msg.GainRun(run), err
	}
	solved, err := c.Store.Solved(ctx, o.From.Guild, o.From.User)
	return msg.GainSolved(solved), err
}

// inARow counts a member's latest clean solves. It reads further back only while all that it has read were clean.
func (c *Commands) inARow(ctx context.Context, user string) (int, error) {
	for limit := 16; ; limit *= 8 {
		latest, err := c.Store.LatestResults(ctx, user, limit)
		if run := progress.InARow(latest); run < limit {
			return run, err
		}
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
	audience, err := c.Player.CoachNotice(ctx, req.Origin)
	if err != nil {
		return chat.Reply{}, err
	}
	if a.FromAccount {
		// A puzzle that belongs to no server is hidden from every coach.
		a.Guild, audience = "", msg.PracticeFromOwnGames()
	} else {
		a.Summary = stored.SummaryKey(a.Question)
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
	asked, err := c.Dealer.ReadSpec(ctx, req, kinds.Find(req.Text("kind")))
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
	if err != nil {
		return nil, err
	}
	specs, err = c.Dealer.EaseIn(ctx, req.User, deal.MixAt(specs, level))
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
