package practice

import (
	"cmp"
	"context"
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
		Options:  []chat.Option{{Name: "weeks", Syntax: chat.Flag, ButtonOnly: true, Description: msg.StatsWeeksOption()}},
		Private:  true,
		Run:      c.stats,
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
	due, err := c.dueText(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	advice = say.Lines(advice, due)
	lines := []say.Message{advice, {}}
	for _, kind := range kinds.Recorded() {
		if tally := stats.ByKind[kind.ID]; tally.Begun > 0 {
			lines = append(lines, msg.StatsTally(kind.Heading(), tally.Percent(), tally.FirstTry, tally.Begun, tally.Solved))
		}
	}
	reply := explain.Card{
		Title: msg.StatsTitle(), Lines: append(lines, say.Message{}, blindSpots(stats.Misses)),
		Diagram: &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses},
	}.Reply()
	other := chat.Button{Label: msg.StatsByWeek(), Line: "stats weeks:true"}
	if req.Flag("weeks") {
		reply, err = c.weeksReply(ctx, req, advice)
		other = chat.Button{Label: msg.StatsByKind(), Line: "stats"}
	}
	if req.InDiscordServer() {
		reply.Footer = msg.SomeCoachesSee()
	}
	reply.Buttons = [][]chat.Button{{next, other, {Label: msg.RetryGoOver(), Line: "drill " + options.Mistakes}}}
	return reply, err
}

// practiseNext names the weakest kind. If none is weak, it names one that is new to the member.
func practiseNext(tallies map[string]progress.Tally) (advice say.Message, button chat.Button) {
	kind := slices.MaxFunc(kinds.Dealt(), func(a, b *puzzle.Kind) int { return cmp.Compare(tallies[a.ID].Need(), tallies[b.ID].Need()) })
	advice = msg.StatsPractiseNew(kind.Heading())
	if tally := tallies[kind.ID]; tally.Begun > 0 {
		advice = msg.StatsPractiseWeak(kind.Heading(), tally.Begun-tally.FirstTry, tally.Begun)
	}
	return advice, chat.Button{Label: msg.StatsPractiseThat(), Line: "drill " + kind.ID, Style: chat.Primary}
}

func (c *Commands) weeksReply(ctx context.Context, req chat.Request, advice say.Message) (chat.Reply, error) {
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
		Body:  say.Lines(advice, msg.StatsWeeksKey()),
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

func blindSpots(misses map[solver.Square]int) say.Message {
	if len(misses) == 0 {
		return msg.StatsNoBlindSpots()
	}
	squares := explain.SortedSquares(misses)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return misses[b] - misses[a] })
	var worst []say.Message
	for _, s := range squares[:min(len(squares), 3)] {
		worst = append(worst, msg.StatsBlindSpot(s, misses[s]))
	}
	return msg.StatsBlindSpots(msg.And(worst...))
}
