package club

import (
	"context"
	"strings"
	"time"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

// describeClub tells a coach when the daily puzzle is posted, and what keeps it from being posted, if anything does.
// checked is set if access is Discord's own answer.
func (c *Commands) describeClub(
	ctx context.Context,
	req chat.Request,
	schedule calendar.Schedule,
	club store.Club,
	access chat.ChannelAccess,
	checked bool,
) chat.Reply {
	if club.Channel == "" {
		return chat.Reply{Title: msg.StatusUnsetTitle(), Body: msg.StatusUnset(clubDailyExample)}
	}
	channel := chat.MentionChannel(club.Channel)
	plan := msg.StatusSchedule(channel, schedule.Time.String(), when.ZoneName(schedule.Zone), schedule.Days.Words())
	if club.Level > 0 {
		plan = say.Lines(plan, msg.StatusLevel(club.Level))
	}
	if club.State == store.Off {
		return chat.Reply{Title: msg.StatusOffTitle(), Body: say.Lines(plan, msg.StatusHowToRestart())}
	}
	now := c.Clock.Now()
	today, last, err := c.lastDelivery(ctx, club.Guild, schedule, now)
	cannotPost := func(why say.Message) chat.Reply {
		return chat.Reply{
			Title: msg.StatusCannotPostTitle(),
			Tone:  chat.Failure,
			Body:  say.Lines(why, plan, say.Sentences(msg.StatusWillTry(), msg.StatusHowToRetry())),
		}
	}
	// If the last delivery cannot be read, the next post goes unmentioned. The schedule is saved, which is what matters.
	var next say.Message
	if err == nil {
		next = nextPost(schedule, last, today, now)
	}
	body := say.Lines(plan, next)
	switch {
	case access.Barrier != chat.NoBarrier:
		return cannotPost(access.Advice(channel, req.Discord.InviteLink()))
	case club.State == store.LockedOut && (!checked || err != nil):
		return cannotPost(msg.StatusCannotCheck())
	case club.State == store.LockedOut && last.State == store.GivenUp:
		return chat.Reply{Title: msg.StatusRefusedTitle(), Body: say.Lines(say.Sentences(refusalOf(last), msg.StatusOpenNow()), body)}
	case club.State == store.LockedOut:
		return chat.Reply{Title: msg.StatusOpenNowTitle(), Body: body}
	case err == nil && last.State == store.GivenUp:
		return chat.Reply{Title: msg.StatusRefusedTitle(), Tone: chat.Failure, Body: say.Lines(refusalOf(last), body)}
	}
	return chat.Reply{Title: msg.StatusOnTitle(), Tone: chat.Success, Body: body}
}

func (c *Commands) lastDelivery(ctx context.Context, guild string, schedule calendar.Schedule, now time.Time) (today time.Time, last store.Delivery, err error) {
	today, err = calendar.Today(ctx, c.Store, guild, schedule, now)
	if err == nil {
		last, err = c.Store.LastDelivery(ctx, guild, calendar.Day(today), now)
	}
	return today, last, err
}

func refusalOf(d store.Delivery) say.Message {
	const codeAutoMod = "(code 200000)"
	date, _ := time.Parse(time.DateOnly, d.Day)
	refused := msg.StatusRefused(msg.DayAndDate(date), d.Refusal)
	if strings.HasSuffix(d.Refusal, codeAutoMod) {
		return say.Sentences(refused, msg.StatusAutoMod())
	}
	return refused
}

func nextPost(schedule calendar.Schedule, last store.Delivery, today, now time.Time) say.Message {
	state := store.Untried
	if last.Day == calendar.Day(today) {
		state = last.State
	}
	later := msg.StatusNextOn(msg.DayAndDate(schedule.NextDate(today)))
	switch {
	case state == store.GivenUp:
		return say.Sentences(later, msg.StatusHowToRetry())
	case state == store.InDoubt:
		return say.Sentences(msg.StatusInDoubt(), later)
	case state == store.Sent || !schedule.PostsOn(today):
		return later
	case !schedule.Begun(today, now):
		return msg.StatusNextOn(msg.DayAndDate(today))
	case !schedule.Due(today, now):
		return msg.StatusNextToday()
	case state == store.Retrying:
		return msg.StatusStillTrying()
	}
	return msg.StatusNextWithinAMinute()
}
