package chat

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// MentionRole returns the markup that Discord shows as a role's name.
func MentionRole(id string) string { return "<@&" + id + ">" }

// MentionChannel shows a channel by its name.
func MentionChannel(id string) string { return "<#" + id + ">" }

// RelativeTime is drawn by Discord as "in 3 minutes", and counts down by itself.
func RelativeTime(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

var relativeTime = lazy.Compile(`<t:\d+:R>`)

// WithClockTimes spells out each [RelativeTime], for a terminal.
func WithClockTimes(text string, l say.Language) string {
	return relativeTime.ReplaceAllStringFunc(text, func(stamp string) string {
		seconds, _ := strconv.ParseInt(strings.Trim(stamp, "<t:R>"), 10, 64)
		return msg.TerminalClockTime(time.Unix(seconds, 0).UTC().Format(time.TimeOnly)).In(l)
	})
}
