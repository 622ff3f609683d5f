package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/course"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/when"
	"boardsight/render"
	"boardsight/solver"
)

// ReportCommand defines /club report.
func (c *Commands) ReportCommand() chat.Command {
	return chat.Command{
		Name:     "club report",
		Summary:  msg.ClubReportSummary(),
		Details:  msg.ClubReportDetails(),
		Examples: []chat.Example{{Line: "club report", Meaning: msg.ClubReportExampleWeek()}, {Line: "club report since:7 sep", Meaning: msg.ClubReportExampleTerm()}},
		Options: append(reportOptions(),
			chat.Option{Name: "squares", Syntax: chat.Flag, ButtonOnly: true, Description: msg.ClubReportSquaresOption()},
			chat.Option{Name: "missed", Syntax: chat.Integer, Min: 1, Max: reportMisses, ButtonOnly: true, Description: msg.ClubReportMissedOption()},
		),
		Audience: chat.Managers, Private: true,
		Run: c.clubReport,
	}
}

// reportOptions say whom and what time a report covers.
func reportOptions() []chat.Option {
	return []chat.Option{
		{Name: "role", Syntax: chat.Role, Description: msg.ClubReportRoleOption()},
		{Name: "member", Syntax: chat.User, Description: msg.ClubReportMemberOption()},
		{Name: "period", Choices: calendar.PeriodNames(), Example: "club report period:month", Description: msg.ClubReportPeriodOption()},
		options.Since("club report"),
	}
}

// readReport gathers what [reportOptions] ask for.
func (c *Commands) readReport(ctx context.Context, req chat.Request) (r gathered, err error) {
	role, err := server.ReadRole(ctx, req)
	if err != nil {
		return r, err
	}
	r, err = heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (gathered, error) {
		r, err := c.gatherReport(ctx, req, role)
		return r, refusal.CannotSave(err)
	})
	if err != nil {
		return r, err
	}
	r.askDiscord(ctx, req, role)
	// A button names the date itself, since words such as "monday" would mean another date a week later.
	since := ""
	if req.Has("since") {
		since = calendar.Day(r.period.First)
	}
	r.role, r.scope = role, scopeOf(role, req.Text("period"), since)
	return r, nil
}

func (c *Commands) clubReport(ctx context.Context, req chat.Request) (chat.Reply, error) {
	r, err := c.readReport(ctx, req)
	line := "club report" + r.scope
	switch {
	case err != nil:
		return chat.Reply{}, err
	case req.Has("missed"):
		return c.missedPage(ctx, req, r, line)
	case req.Has("member"):
		return c.pupilReport(ctx, req, r, line)
	}

	missed := r.MostMissed()
	if missed != nil {
		// If the puzzle cannot be read, the report shows its stored summary.
		if a, err := c.Store.Assignment(ctx, req.Guild, missed[0].Puzzle); err == nil {
			r.MissedQuestion = stored.Describe(a.Summary, a.Question)
		}
	}
	var group, fileFull say.Message
	if r.role != "" {
		group = msg.ClubReportForGroup(chat.MentionRole(r.role))
	}
	name := "boardsight-report-" + calendar.Day(r.today) + ".csv"
	content, rows := r.CSV(req.Language)
	if rows < len(r.Pupils) {
		fileFull = msg.ClubReportFileFull(rows)
	}
	reply := chat.Reply{Title: msg.ClubReportTitle(r.period.Title), Body: say.Lines(group, r.Body(), fileFull, r.gap), File: csvFile(name, content)}
	reply.Picture, reply.Footer = r.Chart()
	menu := chat.Menu{Placeholder: msg.ClubReportPupilMenu(), Line: line + " member:"}
	for _, p := range r.ByNeed()[:min(len(r.Pupils), chat.MaxChoices)] {
		menu.Choices = append(menu.Choices, chat.Choice{Label: say.Text(cmp.Or(markup.OneLine(p.Name), p.ID)), Value: p.ID})
	}
	if len(menu.Choices) > 0 {
		reply.Menus = []chat.Menu{menu}
	}
	buttons := []chat.Button{{Label: msg.ClubReportAllHomework(), Line: homework.ListLine}}
	if missed != nil {
		buttons = slices.Insert(buttons, 0, chat.Button{Label: msg.ClubReportMostMissed(), Line: line + " missed:1"})
	}
	if i := slices.IndexFunc(r.Homework, func(h report.Homework) bool { return h.Results != nil }); i >= 0 {
		buttons = append(buttons, chat.Button{Label: msg.ClubReportSharedPuzzles(), Line: homework.PreviewLine(r.Homework[i].Series, 1)})
	}
	reply.Buttons = append(r.actionButtons(), buttons)
	return reply, nil
}

func (c *Commands) pupilReport(ctx context.Context, req chat.Request, r gathered, back string) (reply chat.Reply, err error) {
	pupil := r.Pupils[0]
	stats, err := c.Store.Stats(ctx, req.Guild, pupil.ID)
	if err != nil {
		return reply, refusal.CannotSave(err)
	}
	card := explain.Card{Title: msg.ClubReportPupilTitle(r.period.Title), Lines: slices.Insert(r.Detail(pupil), 0, msg.ClubReportOnPupil(pupil.Markup))}
	stage, err := c.Store.StageIn(ctx, req.Guild, pupil.ID)
	if err != nil {
		return reply, refusal.CannotSave(err)
	}
	if n := course.Index(stage); n >= 0 {
		card.Lines = append(card.Lines, msg.ClubReportStage(n+1, len(course.Stages()), course.Stages()[n].Title))
	}
	buttons, here := []chat.Button{{Label: msg.ClubReportWholeReport(), Line: back}}, back+" member:"+pupil.ID
	if len(r.Misses) > 0 {
		buttons = slices.Insert(buttons, 0, chat.Button{Label: msg.ClubReportTheirMisses(), Line: here + " missed:1", Style: chat.Primary})
	}
	if req.Flag("squares") {
		card.Lines = append(card.Lines, say.Message{}, msg.ClubReportSquares())
		card.Diagram = &render.Diagram{Board: solver.StandardBoard(), Misses: stats.Misses}
		reply, buttons = card.Reply(), append(buttons, chat.Button{Label: msg.ClubReportShowProgress(), Line: here})
	} else {
		reply = card.Reply()
		reply.Picture, err = c.progressChart(ctx, req.Guild, pupil.ID, r)
		if len(stats.Misses) > 0 {
			buttons = append(buttons, chat.Button{Label: msg.ClubReportShowSquares(), Line: here + " squares:true"})
		}
	}
	reply.Buttons = [][]chat.Button{buttons}
	return reply, refusal.CannotSave(err)
}

// progressChart covers the report's period, but at least a term and at most half a year.
// It leaves out the weeks before the pupil began.
func (c *Commands) progressChart(ctx context.Context, guild, user string, r gathered) (*chat.Picture, error) {
	const termWeeks, mostWeeks, fewestWeeks = 12, 26, 4
	last := when.Monday(slices.MinFunc([]time.Time{r.period.Last, r.today}, time.Time.Compare))
	count := min(max(int(last.Sub(when.Monday(r.period.First))/(7*24*time.Hour))+1, termWeeks), mostWeeks)
	weeks, err := c.Store.Weeks(ctx, guild, user, last.AddDate(0, 0, 7*(1-count)), count)
	for len(weeks) > fewestWeeks && weeks[0].Tally.Begun == 0 {
		weeks = weeks[1:]
	}
	return report.ProgressChart(weeks, last.AddDate(0, 0, 7*(1-len(weeks)))), err
}
