package club

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/render"
	"boardsight/solver"
)

// ReportCommand defines /club report.
func (c *Commands) ReportCommand() chat.Command {
	return chat.Command{
		Name:    "club report",
		Summary: "Who needs you this week?",
		Details: "Who has not started their homework, who gave up, who is struggling and with what, and the puzzle that most got wrong. " +
			"It comes with a chart, and a CSV file with a row for each pupil. It covers only what was done in this server.",
		Examples: []chat.Example{{Line: "club report", Meaning: "the last seven days"}, {Line: "club report period:last-month", Meaning: "a whole month"}},
		Options: []chat.Option{
			{Name: "role", Syntax: chat.Role, Description: "Only this group."},
			{Name: "member", Syntax: chat.User, Description: "One pupil, in detail."},
			{Name: "period", Choices: daily.PeriodNames(), Example: "club report period:month", Description: "Left out, it is the last seven days."},
		},
		Audience: chat.Managers, Private: true,
		Run: c.clubReport,
	}
}

func (c *Commands) clubReport(ctx context.Context, req chat.Request) (chat.Reply, error) {
	role, err := server.ReadRole(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	r, err := heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (gathered, error) {
		r, err := c.gatherReport(ctx, req, role)
		return r, refusal.CannotSave(err)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	r.askDiscord(ctx, req, role)
	line := "club report"
	if role != "" {
		line += " role:" + role
	}
	if req.Has("period") {
		line += " period:" + req.Text("period")
	}
	if req.Has("member") {
		return c.pupilReport(ctx, req, r, line)
	}

	lines := r.Lines()
	if role != "" {
		lines = slices.Insert(lines, 0, "For "+chat.MentionRole(role))
	}
	name := "boardsight-report-" + daily.Day(r.today) + ".csv"
	content, rows := r.CSV()
	if rows < len(r.Pupils) {
		lines = append(lines, "The file has room for only the first "+explain.Counted(rows, "pupil")+". Choose a `role` or a shorter `period`.")
	}
	reply := chat.Reply{Title: "Report " + r.period.Title, Body: strings.Join(append(lines, r.gaps...), "\n"), File: csvFile(name, content)}
	reply.Picture, reply.Footer = r.Chart()
	menu := chat.Menu{Placeholder: "One pupil…", Line: line + " member:"}
	for _, p := range r.ByNeed()[:min(len(r.Pupils), chat.MaxChoices)] {
		menu.Choices = append(menu.Choices, chat.Choice{Label: cmp.Or(chat.OneLine(p.Name), p.ID), Value: p.ID})
	}
	if len(menu.Choices) > 0 {
		reply.Menus = []chat.Menu{menu}
	}
	buttons := []chat.Button{{Label: "All homework", Line: homework.ListLine}}
	if miss, pupils := r.MostMissed(); pupils > 0 {
		buttons = slices.Insert(buttons, 0, chat.Button{Label: "Show the class the most missed", Line: "club show " + miss.Puzzle, Style: chat.Primary})
	}
	reply.Buttons = [][]chat.Button{buttons}
	return reply, nil
}

func (c *Commands) pupilReport(ctx context.Context, req chat.Request, r gathered, back string) (chat.Reply, error) {
	pupil := r.Pupils[0]
	stats, err := c.Store.Stats(ctx, req.Guild, pupil.ID)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	card := explain.Card{Title: "One pupil " + r.period.Title, Lines: append([]string{"Report on " + pupil.Markup}, r.Detail(pupil)...)}
	if len(stats.Misses) > 0 {
		card.Lines = append(card.Lines, "", "The board counts where their first tries went wrong, in all their time here.")
		card.Diagram = &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses}
	}
	reply := card.Reply()
	reply.Buttons = [][]chat.Button{{{Label: "Whole report", Line: back}}}
	return reply, nil
}
