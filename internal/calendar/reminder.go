package calendar

import "time"

const (
	// reminderHour is after school, and well before bed.
	reminderHour = 17
	// leastGap keeps a class from being pinged twice in one afternoon.
	leastGap = 3 * time.Hour
)

// ReminderFor returns when to remind a class of homework: in the afternoon before the day on which it is due.
func (s Schedule) ReminderFor(due time.Time) time.Time {
	year, month, day := due.In(s.Zone).Date()
	return time.Date(year, month, day-1, reminderHour, 0, 0, 0, s.Zone)
}

// TooSoonToRemind reports whether a reminder would come before the homework's post, or too soon after it.
func TooSoonToRemind(reminder, posted time.Time) bool { return reminder.Sub(posted) < leastGap }
