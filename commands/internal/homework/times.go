package homework

import (
	"time"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/when"
)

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
