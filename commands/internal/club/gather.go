package club

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"boardsight/commands/internal/server"
	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/report"
	"boardsight/internal/store"
)

const (
	// Discord tells of a few members a second. What it has told is kept for the next report.
	reportNameTime = time.Minute
	// The most missed puzzle is sought among so many of the latest misses.
	reportMisses = 2000
)

// gathered is a report, with what could not be found out for it.
type gathered struct {
	report.Report
	today         time.Time
	period        daily.Period
	coaches, gaps []string
}

// gatherReport reads what is stored about the option member, or else about everybody.
func (c *Commands) gatherReport(ctx context.Context, req chat.Request, role string) (r gathered, err error) {
	today, schedule, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return r, err
	}
	r.Now, r.Zone = c.Clock.Now(), schedule.Zone
	r.today, r.period = today, daily.PeriodNamed(req.Text("period"), today)
	span := schedule.Span(r.period)
	from, to := span.Bounds()
	tallies, err := c.Store.Tallies(ctx, req.Guild, span)
	if err != nil {
		return r, err
	}
	byUser := talliesByUser(tallies)
	r.Homework, err = c.homeworkFor(ctx, req.Guild, role, from, to)
	if err != nil {
		return r, err
	}
	if req.Has("member") {
		r.Pupils = []report.Pupil{{ID: req.Text("member"), ByKind: byUser[req.Text("member")]}}
		return r, nil
	}
	known, knownErr := c.Store.Pupils(ctx, req.Guild)
	misses, missesErr := c.Store.Misses(ctx, req.Guild, span, reportMisses)
	playing, err := c.Contests.StillPlayed(ctx, req.Guild)
	if err := cmp.Or(knownErr, missesErr, err); err != nil {
		return r, err
	}
	r.Misses = slices.DeleteFunc(misses, func(m store.Miss) bool { return playing.Includes(m.Likeness) })
	met, coaches := req.Discord.Met(req.Guild)
	r.coaches = slices.Concat(coaches, []string{req.User})
	for _, h := range r.Homework {
		r.coaches = append(r.coaches, h.Author)
	}
	r.Pupils = pupilsOf(slices.Concat(known, met), byUser)
	return r, nil
}

func (c *Commands) homeworkFor(ctx context.Context, guild, role string, from, to time.Time) (homework []report.Homework, err error) {
	now := c.Clock.Now()
	all, err := c.Store.Homework(ctx, guild, to, from)
	slices.SortStableFunc(all, func(a, b store.Series) int { return cmp.Compare(a.Due.Sub(now).Abs(), b.Due.Sub(now).Abs()) })
	for _, one := range all {
		if role != "" && one.Role != "" && one.Role != role || to.Before(now) && one.Due.After(to) {
			continue
		}
		runs, err := c.Store.Runs(ctx, one.ID)
		if err != nil {
			return nil, err
		}
		h := report.Homework{Series: one, Runs: make(map[string]progress.Run)}
		for _, run := range runs {
			h.Runs[run.User] = run.Run
		}
		homework = append(homework, h)
	}
	return homework, err
}

// talliesByUser has each member's tallies by kind.
func talliesByUser(tallies []store.KindTally) map[string]map[string]progress.Tally {
	byUser := make(map[string]map[string]progress.Tally)
	for _, t := range tallies {
		if byUser[t.User] == nil {
			byUser[t.User] = make(map[string]progress.Tally)
		}
		byUser[t.User][t.Kind] = t.Tally
	}
	return byUser
}

// pupilsOf puts first those who have practised, whose names matter most.
func pupilsOf(met []string, byUser map[string]map[string]progress.Tally) (pupils []report.Pupil) {
	slices.Sort(met)
	for _, user := range slices.Compact(met) {
		pupils = append(pupils, report.Pupil{ID: user, ByKind: byUser[user]})
	}
	slices.SortStableFunc(pupils, func(a, b report.Pupil) int { return min(len(b.ByKind), 1) - min(len(a.ByKind), 1) })
	return pupils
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
		r.Homework[i].Unmet = max(sizes[group]-holders[group], 0)
	}
	if req.Has("member") {
		return
	}
	r.Pupils = slices.DeleteFunc(r.Pupils, func(p report.Pupil) bool {
		return role != "" && !slices.Contains(p.Roles, role) || slices.Contains(r.coaches, p.ID) || len(p.ByKind) == 0 && names.HasLeft(p.ID)
	})
	slices.SortStableFunc(r.Pupils, func(a, b report.Pupil) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	switch unknown := len(users) - len(names.ByUser); {
	case names.BotAbsent:
		r.gaps = append(r.gaps, "I cannot look up names or roles. "+chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink()))
	case unknown > 0:
		r.gaps = append(r.gaps, "Discord has not told me about "+explain.Counted(unknown, "member")+" yet, so this may be incomplete. Ask again to fill the gaps.")
	case sizesErr != nil:
		r.gaps = append(r.gaps, "Discord did not say how large the groups are, so this leaves out those whom I have not met.")
	}
}
