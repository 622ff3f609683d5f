package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/options"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/progress"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

const (
	// reportNameTime is how long a report waits for names, of which Discord gives only a few a second. Those that arrive are kept for the next report.
	reportNameTime = time.Minute
	// reportMisses is how many of the latest misses are searched for the most missed puzzle.
	reportMisses = 2000
)

// gathered is a report, together with the other facts that its reply needs.
type gathered struct {
	report.Report
	today   time.Time
	period  calendar.Period
	coaches []string
	// role is empty for the whole club. scope holds the options that name the role and the period in a button's line.
	role, scope string
	playing     contest.InPlay
	// gap says what could not be found out from Discord, if anything.
	gap say.Message
}

// gatherReport reads what is stored about the member that the request names, or else about everybody.
func (c *Commands) gatherReport(ctx context.Context, req chat.Request, role string) (r gathered, err error) {
	today, schedule, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return r, err
	}
	r.Now, r.Zone, r.today = c.Clock.Now(), schedule.Zone, today
	if r.period, err = options.ReadPeriod(req, today, ""); err != nil {
		return r, err
	}
	span := schedule.Span(r.period)
	class, err := c.readClass(ctx, req.Guild, span)
	if err != nil {
		return r, err
	}
	if r.Homework, err = c.homeworkFor(ctx, req.Guild, role, span); err != nil {
		return r, err
	}
	if r.Misses, err = c.Store.Misses(ctx, req.Guild, req.Text("member"), span, reportMisses); err != nil {
		return r, err
	}
	if r.playing, err = c.Contests.StillPlayed(ctx, req.Guild); err != nil {
		return r, err
	}
	if req.Has("member") {
		r.Pupils = []report.Pupil{*class.pupil(req.Text("member"))}
		return r, nil
	}
	known, err := c.Store.Pupils(ctx, req.Guild)
	if err != nil {
		return r, err
	}
	// A coach may show these misses to the class, so those that are still being played are left out.
	r.Misses = slices.DeleteFunc(r.Misses, func(m store.Miss) bool { return r.playing.Includes(m.Likeness) })
	met, coaches := req.Discord.Met(req.Guild)
	r.coaches = slices.Concat(coaches, []string{req.User})
	for _, h := range r.Homework {
		r.coaches = append(r.coaches, h.Author)
		if h.Member != "" {
			known = append(known, h.Member)
		}
	}
	r.Pupils = class.with(slices.Concat(known, met))
	return r, nil
}

// homeworkFor returns the homework that a report covers, with the deadline nearest to now first.
func (c *Commands) homeworkFor(ctx context.Context, guild, role string, span store.Span) (homework []report.Homework, err error) {
	now := c.Clock.Now()
	from, to := span.Bounds()
	unsent, unsentErr := c.Store.UnsentNotices(ctx, guild, now)
	all, err := c.Store.Homework(ctx, guild, slices.MinFunc([]time.Time{to, now}, time.Time.Compare), from)
	slices.SortStableFunc(all, func(a, b store.Series) int { return cmp.Compare(a.Due.Sub(now).Abs(), b.Due.Sub(now).Abs()) })
	for _, one := range all {
		if role != "" && one.Role != "" && one.Role != role || to.Before(now) && one.Due.After(to) {
			continue
		}
		runs, err := c.Store.Runs(ctx, one.ID)
		if err != nil {
			return nil, err
		}
		h := report.Homework{Series: one, Runs: make(map[string]progress.Run), Trouble: report.Trouble(one, unsent)}
		for _, run := range runs {
			h.Runs[run.User] = run.Run
		}
		if one.Same {
			if h.Results, err = c.Store.StepResults(ctx, one.ID); err != nil {
				return nil, err
			}
		}
		homework = append(homework, h)
	}
	return homework, cmp.Or(unsentErr, err)
}

// askDiscord adds names and roles, keeps the pupils whom the report is about, and
// counts those whom it cannot name.
func (r *gathered) askDiscord(ctx context.Context, req chat.Request, role string) {
	byRole := role != "" || slices.ContainsFunc(r.Homework, func(h report.Homework) bool { return h.Role != "" })
	var sizes map[string]int
	var sizesErr error
	if byRole {
		sizes, sizesErr = req.Discord.RoleSizes(ctx, req.Guild)
	}
	var users []string
	for _, p := range r.Pupils {
		users = append(users, p.ID)
	}
	names := server.LookUp(ctx, req.Origin, users, reportNameTime, byRole)
	holders := make(map[string]int)
	for i := range r.Pupils {
		p := &r.Pupils[i]
		p.Name, p.Markup, p.Roles = names.ByUser[p.ID], names.InChat(p.ID), names.Roles[p.ID]
		for _, id := range p.Roles {
			holders[id]++
		}
	}
	var roleNames map[string]string
	if r.HasNamesakes() {
		roleNames, _ = req.Discord.RoleNames(ctx, req.Guild) // without them, namesakes are numbered
	}
	for i, h := range r.Homework {
		r.Homework[i].RoleName = roleNames[h.Role]
		group := cmp.Or(h.Role, role)
		if h.Member == "" {
			r.Homework[i].Unmet = max(sizes[group]-holders[group], 0)
		}
	}
	if req.Has("member") {
		return
	}
	r.Pupils = slices.DeleteFunc(r.Pupils, func(p report.Pupil) bool {
		return !p.In(role) || p.Lists == nil && slices.Contains(r.coaches, p.ID) || len(p.ByKind) == 0 && names.HasLeft(p.ID)
	})
	slices.SortStableFunc(r.Pupils, func(a, b report.Pupil) int { return compareNames(a.Name, b.Name) })
	r.Homework = slices.DeleteFunc(r.Homework, func(h report.Homework) bool {
		return h.Member != "" && !slices.ContainsFunc(r.Pupils, func(p report.Pupil) bool { return p.ID == h.Member })
	})
	switch unknown := len(users) - len(names.ByUser); {
	case names.BotAbsent:
		r.gap = say.Sentences(msg.ClubReportNoNames(), chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink()))
	case unknown > 0:
		r.gap = msg.ClubReportSomeUnknown(unknown)
	case sizesErr != nil:
		r.gap = msg.ClubReportNoGroupSizes()
	}
}
