package club

import (
	"context"
	"fmt"
	"strings"
	"time"

	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
)

const (
	retryAdvice = "To try again now, use `/club daily` with a `channel`."
)

func (c *Commands) describeClub(
	ctx context.Context,
	req chat.Request,
	schedule calendar.Schedule,
	club store.Club,
	access chat.ChannelAccess,
	checked bool,
) chat.Reply {
	if club.Channel == "" {
		return chat.Reply{Title: say.Todo("No daily post is set"), Body: say.Todo("To start one in this channel: `/" + clubDailyExample + "`")}
	}
	channel := chat.MentionChannel(club.Channel)
	when := fmt.Sprintf("Schedule: %s at **%s** `%s`, **%s**.\n", channel, schedule.Time, when.ZoneName(schedule.Zone), schedule.Days.Words().Todo())
	if club.Level > 0 {
		when += fmt.Sprintf("The puzzles are at **level %d**.\n", club.Level)
	}
	if club.State == store.Off {
		return chat.Reply{Title: say.Todo("The daily post is off"), Body: say.Todo(when + "To start it again, use `/club daily` with any option.")}
	}
	now := c.Clock.Now()
	today, last, err := c.lastDelivery(ctx, club.Guild, schedule, now)
	cannotPost := func(why string) chat.Reply {
		return chat.Reply{
			Title: say.Todo("I cannot post in that channel"),
			Tone:  chat.Failure,
			Body:  say.Todo(why + "\n" + when + "I will try on each posting day. " + retryAdvice),
		}
	}
	switch {
	case access.Barrier != chat.NoBarrier:
		return cannotPost(access.Advice(channel, req.Discord.InviteLink()).Todo())
	case club.State == store.LockedOut && (!checked || err != nil):
		return cannotPost("It was closed to me when I last looked, and I cannot check it just now.")
	case club.State == store.LockedOut && last.State == store.GivenUp:
		return chat.Reply{
			Title: say.Todo("The last daily post was refused"),
			Body:  say.Todo(refusalOf(last) + " The channel looks open now.\n" + when + nextPost(schedule, last, today, now)),
		}
	case club.State == store.LockedOut:
		return chat.Reply{Title: say.Todo("The channel looks open now"), Body: say.Todo(when + nextPost(schedule, last, today, now))}
	case err != nil:
		return chat.Reply{Title: say.Todo("The daily post is on"), Tone: chat.Success, Body: say.Todo(when)} // the schedule is saved, which is what matters
	case last.State == store.GivenUp:
		return chat.Reply{
			Title: say.Todo("The last daily post was refused"),
			Tone:  chat.Failure,
			Body:  say.Todo(refusalOf(last) + "\n" + when + nextPost(schedule, last, today, now)),
		}
	}
	return chat.Reply{Title: say.Todo("The daily post is on"), Tone: chat.Success, Body: say.Todo(when + nextPost(schedule, last, today, now))}
}

func (c *Commands) lastDelivery(ctx context.Context, guild string, schedule calendar.Schedule, now time.Time) (today time.Time, last store.Delivery, err error) {
	today, err = calendar.Today(ctx, c.Store, guild, schedule, now)
	if err == nil {
		last, err = c.Store.LastDelivery(ctx, guild, calendar.Day(today), now)
	}
	return today, last, err
}

func refusalOf(d store.Delivery) string {
	const codeAutoMod = "(code 200000)"
	date, _ := time.Parse(time.DateOnly, d.Day)
	text := "Discord refused the post for " + date.Format(when.LongDate) + ": " + msg.Quote(d.Refusal).Todo() + "."
	if strings.HasSuffix(d.Refusal, codeAutoMod) {
		text += " Exempt Boardsight from that rule under Server Settings > AutoMod."
	}
	return text
}

func nextPost(schedule calendar.Schedule, last store.Delivery, today, now time.Time) string {
	state := store.Untried
	if last.Day == calendar.Day(today) {
		state = last.State
	}
	later := "The next post is on " + schedule.NextDate(today).Format(when.LongDate) + "."
	switch {
	case state == store.GivenUp:
		return later + " " + retryAdvice
	case state == store.InDoubt:
		return "Discord did not confirm today's post, and I never risk a second one. `/daily` shows the puzzle. " + later
	case state == store.Sent || !schedule.PostsOn(today):
		return later
	case !schedule.Begun(today, now):
		return "The next post is on " + today.Format(when.LongDate) + "."
	case !schedule.Due(today, now):
		return "The next post is today."
	case state == store.Retrying:
		return "Discord has not taken today's post yet, so I am still trying."
	}
	return "Today's time has passed, so today's post goes out within a minute."
}
