package practice

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/render"
	"boardsight/solver"
)

// StatsCommand defines /stats.
func (c *Commands) StatsCommand() chat.Command {
	return chat.Command{
		Name:    "stats",
		Summary: "How am I doing, and where do I go wrong?",
		Details: "What to practise next, your accuracy in each kind of puzzle and over the weeks, and a map of the squares where your answers went wrong. " +
			"In a server it covers what you did there; anywhere else, all of it.",
		Examples: []chat.Example{{Line: "stats", Meaning: "your own record, for your eyes only"}},
		Options:  []chat.Option{{Name: "weeks", Syntax: chat.Flag, ButtonOnly: true, Description: "Draw the last weeks instead of the map."}},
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
			Title: "No practice yet", Body: "Answer a few puzzles, and this will show what you see well and where you go wrong.",
			Buttons: [][]chat.Button{{{Label: "Try a drill", Line: "drill mixed", Style: chat.Primary}}},
		}, nil
	}
	advice, next := practiseNext(stats.ByKind)
	due, err := c.dueText(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	advice = strings.TrimSpace(advice + "\n" + due)
	lines := []string{advice, ""}
	for _, kind := range kinds.Recorded() {
		if tally := stats.ByKind[kind.ID]; tally.Begun > 0 {
			lines = append(lines, fmt.Sprintf("%s: **%d%%** at the first try (%d of %d), %d solved in all",
				kind.Heading(), tally.Percent(), tally.FirstTry, tally.Begun, tally.Solved))
		}
	}
	reply := explain.Card{
		Title: "Your board vision", Lines: append(lines, "", blindSpots(stats.Misses)),
		Diagram: &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses},
	}.Reply()
	other := chat.Button{Label: "Week by week", Line: "stats weeks:true"}
	if req.Flag("weeks") {
		reply, err = c.weeksReply(ctx, req, advice)
		other = chat.Button{Label: "By kind and square", Line: "stats"}
	}
	if req.InDiscordServer() {
		reply.Footer = server.CoachesSee
	}
	reply.Buttons = [][]chat.Button{{next, other, {Label: "Go over mistakes", Line: "drill " + options.Mistakes}}}
	return reply, err
}

// practiseNext names the weakest kind. If none is weak, it names one that is new to the member.
func practiseNext(tallies map[string]progress.Tally) (advice string, button chat.Button) {
	kind := slices.MaxFunc(kinds.Dealt(), func(a, b *puzzle.Kind) int { return cmp.Compare(tallies[a.ID].Need(), tallies[b.ID].Need()) })
	reason := "which you have not tried yet"
	if tally := tallies[kind.ID]; tally.Begun > 0 {
		reason = fmt.Sprintf("where %d of your %d first tries went wrong", tally.Begun-tally.FirstTry, tally.Begun)
	}
	return "Next, practise **" + kind.Heading() + "**, " + reason + ".", chat.Button{Label: "Practise that", Line: "drill " + kind.ID, Style: chat.Primary}
}

func (c *Commands) weeksReply(ctx context.Context, req chat.Request, advice string) (chat.Reply, error) {
	const shown = 6
	today, schedule, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	first := daily.Monday(today).AddDate(0, 0, -7*(shown-1))
	attempts, err := c.Store.AttemptsSince(ctx, req.Guild, req.User, schedule.Span(daily.Period{First: first, Last: today}))
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	chart, words := render.Chart{Caption: "Right at the first try"}, []string{"Puzzles right at the first try, by week."}
	for i, week := range progress.ByWeek(attempts, first, shown) {
		monday := first.AddDate(0, 0, 7*i).Format("2 Jan")
		chart.Bars = append(chart.Bars, render.Bar{Label: monday, Part: week.FirstTry, Whole: week.Begun})
		words = append(words, fmt.Sprintf("From %s: %d of %d.", monday, week.FirstTry, week.Begun))
	}
	return chat.Reply{
		Title: "Your last six weeks",
		Body:  advice + "\nA bar is the puzzles that you answered, and its green part those right at the first try.",
		Picture: &chat.Picture{
			Extension: "png",
			Alt:       strings.Join(words, " "),
			Encode:    chart.PNG,
			Text:      func() string { return strings.Join(words, "\n") + "\n" },
		},
	}, nil
}

func blindSpots(misses map[solver.Square]int) string {
	if len(misses) == 0 {
		return "You have gone wrong on no square yet."
	}
	squares := explain.SortedSquares(misses)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return misses[b] - misses[a] })
	var worst []string
	for _, s := range squares[:min(len(squares), 3)] {
		worst = append(worst, fmt.Sprintf("**%s** (%d)", notation.Name(s), misses[s]))
	}
	return "The board counts your mistakes by square: where your first try at a puzzle went wrong. " +
		"Look out for " + chat.Listed(worst) + "."
}
