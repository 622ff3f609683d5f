package calendar

import (
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

// A Period is a run of a club's dates, both included. First is zero for all time.
type Period struct {
	First, Last time.Time
	// Board names its leaderboard, if one is kept.
	Board string
	// Title follows "Leaderboard" or "Report", as in "since Monday 4 January".
	Title say.Message
}

// PeriodNames returns the names of the periods, as members type them.
func PeriodNames() []string { return []string{"week", "month", "all", "last-week", "last-month"} }

// PeriodNamed takes one of [PeriodNames]. For anything else it gives today and
// the seven days before it, which have no leaderboard.
func PeriodNamed(name string, today time.Time) Period {
	switch name {
	case "week":
		return weekOf(today)
	case "last-week":
		return weekOf(today.AddDate(0, 0, -7))
	case "month":
		return monthOf(today)
	case "last-month":
		return monthOf(today.AddDate(0, 0, -today.Day()))
	case "all":
		return Period{Last: today, Board: progress.AllTime, Title: msg.PeriodAllTime()}
	}
	first := today.AddDate(0, 0, -7)
	return Period{First: first, Last: today, Title: msg.PeriodSince(msg.DayAndDate(first))}
}

func weekOf(date time.Time) Period {
	first := when.Monday(date)
	return Period{first, first.AddDate(0, 0, 6), Day(first), msg.PeriodWeek(msg.Date(first))}
}

func monthOf(date time.Time) Period {
	first := date.AddDate(0, 0, 1-date.Day())
	return Period{first, first.AddDate(0, 1, -1), first.Format("2006-01"), msg.PeriodMonth(msg.MonthAndYear(first))}
}

// RestOfFirstWeek returns the span from a period's first day to the Sunday of that week.
func (s Schedule) RestOfFirstWeek(p Period) store.Span {
	return s.Span(Period{First: p.First, Last: weekOf(p.First).Last})
}

// Span places a period in the club's time zone.
func (s Schedule) Span(p Period) store.Span {
	return store.Span{First: p.First, Last: p.Last, Zone: s.Zone}
}

// PeriodSince returns the period from a date until today.
func PeriodSince(first, today time.Time) Period {
	return Period{First: first, Last: today, Title: msg.PeriodSince(msg.WithYear(msg.DayAndDate(first), first))}
}
