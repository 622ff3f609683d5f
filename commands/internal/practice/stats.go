package practice

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
	"boardsight/render"
	"boardsight/solver"
)

// StatsCommand defines /stats.
func (c *Commands) StatsCommand() chat.Command {
	return chat.Command{
		Name:     "stats",
		Summary:  msg.StatsSummary(),
		Details:  msg.StatsDetails(),
		Examples: []chat.Example{{Line: "stats", Meaning: msg.StatsExample()}},
		Options: []chat.Option{
			{Name: "weeks", Syntax: chat.Flag, ButtonOnly: true, Description: msg.StatsWeeksOption()},
			{Name: "show", Choices: []string{"kinds", "squares"}, ButtonOnly: true, Description: msg.StatsShowOption()},
		},
		Private: true,
		Run:     c.stats,
	}
}

func (c *Commands) stats(ctx context.Context, req chat.Request) (chat.Reply, error) {
	stats, err := c.Store.Stats(ctx, req.Guild, req.User)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	if len(stats.ByKind) == 0 {
		return chat.Reply{
			Title: msg.StatsEmptyTitle(), Body: msg.StatsEmpty(),
			Buttons: [][]chat.Button{{{Label: msg.PracticeTryADrill(), Line: "drill mixed", Style: chat.Primary}}},
		}, nil
	}
	advice, next := practiseNext(stats.ByKind)
	var reply chat.Reply
	switch {
	case req.Flag("weeks"):
		reply, err = c.weeksReply(ctx, req)
	case req.Text("show") == "kinds":
		reply = kindsReply(stats.ByKind)
	case req.Text("show") == "squares" && progress.ShowsAPattern(stats.Misses):
		reply = mapReply(stats.Misses)
	default:
		return c.overview(ctx, req, stats, advice, next)
	}
	reply.Buttons = [][]chat.Button{{{Label: msg.StatsBack(), Line: "stats"}}}
	return reply, err
}

// overview says what a member has achieved and what to do next. The rest is behind its buttons.
func (c *Commands) overview(ctx context.Context, req chat.Request, stats store.Stats, advice say.Message, next chat.Button) (chat.Reply, error) {
	achieved, err := c.achievements(ctx, req, stats.ByKind)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	due, err := c.dueText(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	practise := []chat.Button{next}
	if _, err := c.oldestMiss(ctx, req.Guild, req.User); err == nil {
		practise = append(practise, chat.Button{Label: msg.RetryGoOver(), Line: "drill " + options.Mistakes})
	} else if !errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	pages := []chat.Button{{Label: msg.StatsByKind(), Line: "stats show:kinds"}, {Label: msg.StatsByWeek(), Line: "stats weeks:true"}}
	if progress.ShowsAPattern(stats.Misses) {
		pages = append(pages, chat.Button{Label: msg.StatsMap(), Line: "stats show:squares"})
	}
	return chat.Reply{
		Title: msg.StatsTitle(), Body: say.Join("\n\n", achieved.Or(msg.StatsBegun()), say.Lines(advice, due)),
		Buttons: [][]chat.Button{practise, pages},
	}, nil
}

// achievements returns a line for each thing that a member has won, and none for what is still at zero.
func (c *Commands) achievements(ctx context.Context, req chat.Request, tallies map[string]progress.Tally) (say.Message, error) {
	levels, levelsErr := c.Store.SkillLevels(ctx, req.User)
	stages, stagesErr := c.Store.Stages(ctx, req.User)
	streak, streakErr := c.Store.Streak(ctx, req.Guild, req.User)
	standing, standingErr := c.Store.Standing(ctx, store.Ranking{Guild: req.Guild, Period: progress.AllTime}, req.User)
	_, clubDays, err := c.Clubs.Calendar(ctx, req.Guild)

	var total progress.Tally
	for _, tally := range tallies {
		total = total.Plus(tally)
	}
	stars := 0
	for _, stage := range stages {
		stars += stage.Stars
	}
	var lines []say.Message
	add := func(won int, line func(int) say.Message) {
		if won > 0 {
			lines = append(lines, line(won))
		}
	}
	add(total.Solved, msg.StatsSolved)
	add(total.FirstTry, msg.StatsFirstTry)
	add(streak.Length(clubDays), msg.DailyStreak)
	add(stars, msg.StatsStars)
	add(standing.Points, msg.StatsPoints)
	return say.Lines(append(lines, bestLevels(levels)...)...), cmp.Or(levelsErr, stagesErr, streakErr, standingErr, err)
}

// bestLevels names the few kinds in which a member has risen highest.
func bestLevels(levels map[string]int) (lines []say.Message) {
	const most = 3
	best := kinds.Dealt()
	slices.SortStableFunc(best, func(a, b *puzzle.Kind) int { return levels[b.ID] - levels[a.ID] })
	for _, kind := range best[:most] {
		if levels[kind.ID] > 1 {
			lines = append(lines, msg.StatsLevel(levels[kind.ID], kind.Heading()))
		}
	}
	return lines
}

// practiseNext names the weakest kind. If none is weak, it names one that is new to the member.
func practiseNext(tallies map[string]progress.Tally) (advice say.Message, button chat.Button) {
	kind := slices.MaxFunc(kinds.Dealt(), func(a, b *puzzle.Kind) int { return cmp.Compare(tallies[a.ID].Need(), tallies[b.ID].Need()) })
	advice = msg.StatsPractiseNew(kind.Heading())
	if tallies[kind.ID].Begun > 0 {
		advice = msg.StatsPractiseMore(kind.Heading())
	}
	return advice, chat.Button{Label: msg.StatsPractiseThat(), Line: "drill " + kind.ID, Style: chat.Primary}
}

func kindsReply(tallies map[string]progress.Tally) chat.Reply {
	var lines []say.Message
	for _, kind := range kinds.Recorded() {
		switch tally := tallies[kind.ID]; {
		case tally.FirstTry > 0 || tally.Telling():
			lines = append(lines, msg.StatsKindScore(kind.Heading(), tally.FirstTry, tally.Begun))
		case tally.Begun > 0:
			lines = append(lines, msg.StatsKindStarted(kind.Heading()))
		}
	}
	return chat.Reply{Title: msg.StatsKindsTitle(), Body: say.Lines(lines...)}
}

func (c *Commands) weeksReply(ctx context.Context, req chat.Request) (chat.Reply, error) {
	const shown = 6
	today, schedule, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	first := when.Monday(today).AddDate(0, 0, -7*(shown-1))
	attempts, err := c.Store.AttemptsSince(ctx, req.Guild, req.User, schedule.Span(calendar.Period{First: first, Last: today}))
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	weeks := progress.ByWeek(attempts, first, shown)
	monday := func(week int) say.Message { return msg.ShortDate(first.AddDate(0, 0, 7*week)) }
	words := []say.Message{msg.StatsChartInWords()}
	for i, week := range weeks {
		words = append(words, msg.StatsWeekInWords(monday(i), week.FirstTry, week.Begun))
	}
	return chat.Reply{
		Title: msg.StatsWeeksTitle(),
		Body:  msg.StatsWeeksKey(),
		Picture: &chat.Picture{
			Extension: "png",
			Alt:       say.Sentences(words...),
			Encode: func(l say.Language) []byte {
				chart := render.Chart{Caption: msg.StatsChartCaption().In(l)}
				for i, week := range weeks {
					chart.Bars = append(chart.Bars, render.Bar{Label: monday(i).In(l), Part: week.FirstTry, Whole: week.Begun})
				}
				return chart.PNG()
			},
			Text: func(l say.Language) string { return say.Lines(words...).In(l) + "\n" },
		},
	}, nil
}

func mapReply(misses map[solver.Square]int) chat.Reply {
	const named = 3
	squares := explain.SortedSquares(misses)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return misses[b] - misses[a] })
	var worst []say.Message
	for _, s := range squares[:min(len(squares), named)] {
		if misses[s] > 1 {
			worst = append(worst, msg.StatsBlindSpot(s, misses[s]))
		}
	}
	return explain.Card{
		Title: msg.StatsMapTitle(), Lines: []say.Message{msg.StatsBlindSpots(msg.And(worst...))},
		Diagram: &render.Diagram{Board: solver.StandardBoard(), Misses: misses},
	}.Reply()
}
