package club

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/report"
	"boardsight/internal/store"
)

// A class holds what is stored about each pupil, by ID.
type class map[string]*report.Pupil

// pupil returns a member's entry, and adds one if there is none.
func (c class) pupil(user string) *report.Pupil {
	if c[user] == nil {
		c[user] = &report.Pupil{
			ID: user, ByKind: make(map[string]progress.Tally), Levels: make(map[string]progress.Levels), ByTheme: make(map[terms.Theme]progress.Tally),
		}
	}
	return c[user]
}

func (c *Commands) readClass(ctx context.Context, guild string, span store.Span) (class, error) {
	pupils := make(class)
	tallies, talliesErr := c.Store.Tallies(ctx, guild, span)
	for _, t := range tallies {
		pupils.pupil(t.User).ByKind[t.Kind] = t.Tally
	}
	levels, levelsErr := c.Store.Levels(ctx, guild, span)
	for _, l := range levels {
		pupils.pupil(l.User).Levels[l.Kind] = l.Levels
	}
	themes, themesErr := c.Store.Themes(ctx, guild, span)
	for _, t := range themes {
		pupils.pupil(t.User).ByTheme[t.Theme] = t.Tally
	}
	lists, listsErr := c.Store.ClassLists(ctx, guild)
	for role, users := range lists {
		for _, user := range users {
			pupils.pupil(user).Lists = append(pupils.pupil(user).Lists, role)
		}
	}
	return pupils, cmp.Or(talliesErr, levelsErr, themesErr, listsErr)
}

// with lists the pupils of the class together with some other members. Those who have practised or are on a list come first, since their names matter most.
func (c class) with(others []string) (pupils []report.Pupil) {
	for _, user := range others {
		c.pupil(user)
	}
	for _, user := range slices.Sorted(maps.Keys(c)) {
		pupils = append(pupils, *c[user])
	}
	weight := func(p report.Pupil) int { return min(len(p.ByKind)+len(p.Lists), 1) }
	slices.SortStableFunc(pupils, func(a, b report.Pupil) int { return weight(b) - weight(a) })
	return pupils
}
