package bot

import (
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// refuse explains an error in private, and leaves a tapped message as it is. It breaks those
// rules only when the asker would otherwise see nothing.
func (x *exchange) refuse(cause error) error {
	e := chat.Explain(cause)
	reason := textMessage(e.Message.In(x.language))
	// Guesses are offered only for typed commands. A guess at a button's line could make public what was on a private message.
	if row := guessRow(e, x.language); x.in.typed() && len(row.Components) > 0 {
		reason.Components = append(reason.Components, row)
	}
	switch {
	case !x.deferred:
		return x.send(newPrivate, reason)
	case x.place == newPublic:
		return x.refuseInChannel(reason)
	case x.place == inPlace:
		return x.refuseTap(reason)
	}
	if err := x.send(newPrivate, reason); err == nil {
		return nil
	}
	return x.followUpWithReason(reason)
}

// guessRow leaves out the guesses that are too long for a button. The message still says what to type.
func guessRow(e *chat.Error, l say.Language) (row discordgo.ActionsRow) {
	for _, offer := range e.Offers() {
		if len(offer.Line) <= chat.MaxButtonLine {
			offer.AsTyped = true
			row.Components = append(row.Components, buttonOf(offer, l))
		}
	}
	return row
}

// refuseInChannel deals with a public "thinking" message, which cannot be made
// private. A follow-up would fill it in for all to read, and once it is deleted
// Discord may take no follow-up. So it is first turned into a note, and is deleted last.
func (x *exchange) refuseInChannel(reason message) error {
	noteErr := x.send(newPublic, textMessage(msg.BotPublicNote().In(x.language)))
	if err := x.followUpWithReason(reason); err != nil {
		// The channel is the only place left. The guesses hold the member's options, so they stay out of it.
		if editErr := x.send(newPublic, textMessage(reason.Content)); editErr != nil {
			return errors.Join(err, editErr)
		}
		return nil
	}
	if noteErr == nil {
		// Without the note, the message may now hold the reason. A note that stays does no harm.
		_ = x.webhook(rest.Request{Name: "delete a response", Method: http.MethodDelete, Path: originalResponse})
	}
	return nil
}

// refuseTap sends the reason in a private follow-up. If that fails and the tapped message is private,
// the reason becomes that message's caption.
func (x *exchange) refuseTap(reason message) error {
	err := x.followUpWithReason(reason)
	if err == nil || !x.in.onPrivateMessage() {
		x.clearProgress()
		return err
	}
	return x.setCaption(reason.Content)
}

// followUpWithReason tries again even if the first try may have arrived: twice is better than never.
func (x *exchange) followUpWithReason(reason message) error {
	return x.webhook(privateFollowUp(reason))
}
