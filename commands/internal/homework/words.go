package homework

import (
	"time"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

// quote is [msg.Quote] for a homework's name, which is either a coach's title or our words for its tasks.
func quote(name say.Message) say.Message {
	return msg.QuoteOf(name)
}

// shortName is a homework's name, cut to fit in a list.
func shortName(homework store.Series) say.Message {
	const longest = 40
	return say.Clip(report.Name(homework), longest)
}

// shortTime says "Mon 4 Jan 18:30", by the club's clocks.
func shortTime(at time.Time, schedule calendar.Schedule) say.Message {
	at = at.In(schedule.Zone)
	return msg.HomeworkShortTime(msg.ShortDayAndDate(at), at.Format("15:04"))
}

// dayAndTime says "Monday 4 January at 18:30", by the club's clocks.
func dayAndTime(at time.Time, schedule calendar.Schedule) say.Message {
	at = at.In(schedule.Zone)
	return msg.WithTime(msg.DayAndDate(at), at)
}

// fullTime adds the zone's name and a countdown to [dayAndTime].
func fullTime(at time.Time, schedule calendar.Schedule) say.Message {
	return msg.HomeworkTime(dayAndTime(at, schedule), when.ZoneName(schedule.Zone), chat.RelativeTime(at))
}
