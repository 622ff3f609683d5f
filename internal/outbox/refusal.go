package outbox

import (
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// These are the bot's own reasons for giving up a post. Any other reason is Discord's, in Discord's words.
// They are stored as keys, which [Refusal] puts into words, so their values must never change.
const (
	NeverTaken = "Discord had not taken it by the time it was due"
	Offline    = "Boardsight was offline until it was due"
)

// Refusal quotes the stored reason why a post was given up.
func Refusal(stored string) say.Message {
	var reason say.Message
	switch stored {
	case NeverTaken:
		reason = msg.OutboxNeverTaken()
	case Offline:
		reason = msg.OutboxOffline()
	default:
		return msg.Quote(stored)
	}
	return say.Layout(func(l say.Language) string { return markup.CodeSpan(reason.In(l)) })
}
