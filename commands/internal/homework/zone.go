package homework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"boardsight/internal/calendar"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// InNewZone works out a club's homework for a new time zone, and what to tell the coach. A homework that has not started
// keeps its times on the clock. An open one keeps the moment of its deadline, since pupils have been told that.
func InNewZone(ctx context.Context, db *store.Store, guild string, from, to calendar.Schedule, now time.Time) (all []store.Retimed, news []say.Message, err error) {
	waiting, waitingErr := db.WaitingHomework(ctx, guild, now)
	open, err := db.Homework(ctx, guild, now, now)
	if err := cmp.Or(waitingErr, err); err != nil {
		return nil, nil, err
	}
	for _, homework := range waiting {
		homework = onTheSameClock(homework, from.Zone, to.Zone, now)
		all = append(all, store.Retimed{Series: homework, Notices: noticesOf(homework, to)})
	}
	if len(all) > 0 {
		news = append(news, msg.HomeworkZoneWaitingKeepsTime(), describeNext(all[0].Series, to, now))
	}
	for _, homework := range open {
		passed := func(n store.Notice) bool { return n.Reminder && n.At.Before(now) }
		all = append(all, store.Retimed{Series: homework, Notices: slices.DeleteFunc(noticesOf(homework, to), passed)})
	}
	if len(open) > 0 {
		news = append(news, msg.HomeworkZoneOpenKeepsDeadline(ListLine))
	}
	return all, news, nil
}

// onTheSameClock moves a homework to the same times of day in a new zone. It starts now if its start has passed there.
// If that leaves pupils less than half their time, the deadline moves to give them all of it.
func onTheSameClock(homework store.Series, from, to *time.Location, now time.Time) store.Series {
	length := homework.Due.Sub(homework.Started)
	homework.Started, homework.Due = sameClock(homework.Started, from, to), sameClock(homework.Due, from, to)
	if homework.Started.Before(now) {
		homework.Started = now
	}
	if homework.Due.Sub(homework.Started) < length/2 {
		homework.Due = homework.Started.Add(length)
	}
	return homework
}

func sameClock(t time.Time, from, to *time.Location) time.Time {
	t = t.In(from)
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), to)
}

func describeNext(homework store.Series, schedule calendar.Schedule, now time.Time) say.Message {
	name := msg.QuoteOf(report.ShortName(homework))
	if !homework.Started.After(now) {
		return msg.HomeworkZoneStartsNow(name, fullTime(homework.Due, schedule))
	}
	return msg.HomeworkZoneNext(name, dayAndTime(homework.Started, schedule))
}
