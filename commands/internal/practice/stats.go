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
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/when"
	"boardsight/render"
	"boardsight/solver"
)

// StatsCommand defines /stats.
func (c *Commands) StatsCommand() chat.Command {
	return chat.Command{
		Name:    "stats",
		Summary: say.Todo("How am I doing, and where do I go wrong?"),
		Details: say.Todo("What to practise next, your accuracy in each kind of puzzle and over the weeks, and a map of the squares where your answers went wrong. " +
			"In a server it covers what you did there; anywhere else, all of it."),
		Examples: []chat.Example{{Line: "stats", Meaning: say.Todo("your own record, for your eyes only")}},
		Options:  []chat.Option{{Name: "weeks", Syntax: chat.Flag, ButtonOnly: true, Description: say.Todo("Draw the last weeks instead of the map.")}},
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
			Title: say.Todo("No practice yet"), Body: say.Todo("Answer a few puzzles, and this will show what you see well and where you go wrong."),
			Buttons: [][]chat.Button{{{Label: say.Todo("Try a drill"), Line: "drill mixed", Style: chat.Primary}}},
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
				kind.Heading().Todo(), tally.Percent(), tally.FirstTry, tally.Begun, tally.Solved))
		}
	}
	reply := explain.Card{
		Title: say.Todo("Your board vision"), Lines: say.Todos(append(lines, "", blindSpots(stats.Misses))),
		Diagram: &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses},
	}.Reply()
	other := chat.Button{Label: say.Todo("Week by week"), Line: "stats weeks:true"}
	if req.Flag("weeks") {
		reply, err = c.weeksReply(ctx, req, advice)
		other = chat.Button{Label: say.Todo("By kind and square"), Line: "stats"}
	}
	if req.InDiscordServer() {
		reply.Footer = say.Todo(server.CoachesSee)
	}
	reply.Buttons = [][]chat.Button{{next, other, {Label: say.Todo("Go over mistakes"), Line: "drill " + options.Mistakes}}}
	return reply, err
}

// practiseNext names the weakest kind. If none is weak, it names one that is new to the member.
func practiseNext(tallies map[string]progress.Tally) (advice string, button chat.Button) {
	kind := slices.MaxFunc(kinds.Dealt(), func(a, b *puzzle.Kind) int { return cmp.Compare(tallies[a.ID].Need(), tallies[b.ID].Need()) })
	reason := "which you have not tried yet"
	if tally := tallies[kind.ID]; tally.Begun > 0 {
		reason = fmt.Sprintf("where %d of your %d first tries went wrong", tally.Begun-tally.FirstTry, tally.Begun)
	}
	return "Next, practise **" + kind.Heading().Todo() + "**, " + reason + ".", chat.Button{Label: say.Todo("Practise that"), Line: "drill " + kind.ID, Style: chat.Primary}
}

func (c *Commands) weeksReply(ctx context.Context, req chat.Request, advice string) (chat.Reply, error) {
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
	chart, words := render.Chart{Caption: "Right at the first try"}, []string{"Puzzles right at the first try, by week."}
	for i, week := range progress.ByWeek(attempts, first, shown) {
		monday := first.AddDate(0, 0, 7*i).Format("2 Jan")
		chart.Bars = append(chart.Bars, render.Bar{Label: monday, Part: week.FirstTry, Whole: week.Begun})
		words = append(words, fmt.Sprintf("From %s: %d of %d.", monday, week.FirstTry, week.Begun))
	}
	return chat.Reply{
		Title: say.Todo("Your last six weeks"),
		Body:  say.Todo(advice + "\nA bar is the puzzles that you answered, and its green part those right at the first try."),
		Picture: &chat.Picture{
			Extension: "png",
			Alt:       say.Todo(strings.Join(words, " ")),
			Encode:    func(say.Language) []byte { return chart.PNG() },
			Text:      func(say.Language) string { return strings.Join(words, "\n") + "\n" },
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
		worst = append(worst, fmt.Sprintf("**%s** (%d)", coord.Name(s), misses[s]))
	}
	return "The board counts your mistakes by square: where your first try at a puzzle went wrong. " +
		"Look out for " + chat.Listed(worst) + "."
}
