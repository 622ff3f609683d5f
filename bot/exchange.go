package bot

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"boardsight/internal/chat"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
)

const (
	// A first response that has drawn no reply is sent again this long after Discord sent the interaction,
	// which is still in time. The retry's error then tells whether the first one arrived.
	retryBy = 2300 * time.Millisecond
	// A try is given at least this long, since a shorter one could time out even on a sound network.
	shortestTryTime = 500 * time.Millisecond
	callbackTryTime = 2 * time.Second
	callbackTime    = 4 * time.Second
	editTime        = 5 * time.Minute
	// A reply with a larger file is deferred, since the upload might not arrive within Discord's three seconds.
	maxUndeferredBytes = 200_000
)

var originalResponse = []string{"messages", "@original"}

// An exchange sends the responses to one interaction, and remembers what it has sent.
type exchange struct {
	api *rest.Client
	in  *interaction
	// language is the member's. clubLanguage is for a reply that the whole class reads.
	language, clubLanguage say.Language
	// age is the time since Discord sent the interaction.
	age func() time.Duration
	// deferred is set once the first response has promised an answer later. place is where that answer will go.
	deferred bool
	place    placement
	// showsProgress is set once a caption about progress has been put on the deferred response.
	showsProgress bool
	// strayProgress is the text of a progress edit whose fate is unknown, so that it could still land after the answer.
	// caption is the text that the message should end up with.
	strayProgress, caption string

	responded chan struct{}
	once      sync.Once
}

func (x *exchange) markResponded() { x.once.Do(func() { close(x.responded) }) }

type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

// callback sends the first response. It goes by REST in both modes, because an
// inline HTTP reply cannot be relied on to carry files.
func (x *exchange) callback(c callback, files []chat.File) error {
	ctx, cancel := context.WithTimeout(context.Background(), callbackTime)
	defer cancel()
	_, err := x.api.Do(ctx, rest.Request{
		Name: "respond", Method: http.MethodPost, Path: []string{"interactions", x.in.ID, x.in.Token, "callback"},
		Body: encode(c, files), ByToken: true, Timeout: callbackTryTime, FirstTimeout: firstTryTime(x.age()),
	})
	if failed := rest.Failure(err); err == nil || failed.Code == rest.CodeAlreadyAcknowledged && failed.Doubt {
		x.markResponded()
		return nil
	}
	return err
}

// whenSent returns when Discord's three seconds began, going by the time in the interaction's ID. An interaction
// that is replayed after a break in the link has already used some of them. If the ID's time is in the future or
// over three seconds ago, this machine's clock is probably wrong, so the time of arrival is used instead.
func whenSent(id string, came time.Time) time.Time {
	if sent, err := discordgo.SnowflakeTimestamp(id); err == nil && sent.Before(came) && came.Sub(sent) < 3*time.Second {
		return sent
	}
	return came
}

// firstTryTime is shorter for a response that begins later, such as a deferral.
func firstTryTime(age time.Duration) time.Duration {
	return min(max(retryBy-age, shortestTryTime), callbackTryTime)
}

func (x *exchange) webhook(r rest.Request) error {
	ctx, cancel := context.WithTimeout(context.Background(), editTime)
	defer cancel()
	_, err := x.api.Do(ctx, x.onWebhook(r))
	return err
}

func (x *exchange) onWebhook(r rest.Request) rest.Request {
	r.Path, r.ByToken = append([]string{"webhooks", x.in.ApplicationID, x.in.Token}, r.Path...), true
	return r
}

type sentMessage struct{ ID, Content string }

// response asks Discord for the message that answered the interaction.
func (x *exchange) response(ctx context.Context) (sent sentMessage, err error) {
	response, err := x.api.Do(ctx, x.onWebhook(rest.Request{Name: "get a response", Method: http.MethodGet, Path: originalResponse}))
	if err != nil {
		return sent, err
	}
	err = json.Unmarshal(response.Content, &sent)
	return sent, err
}

func (x *exchange) suggest(lines []string) error {
	// Name and value are equal because clients sometimes send back the name.
	type choice struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	}
	data := struct {
		Choices []choice `json:"choices"`
	}{make([]choice, len(lines))}
	for i, line := range lines {
		data.Choices[i] = choice{line, line}
	}
	return x.callback(callback{discordgo.InteractionApplicationCommandAutocompleteResult, data}, nil)
}

func (x *exchange) showForm(form chat.Form) error {
	return x.callback(callback{discordgo.InteractionResponseModal, modalOf(x.in, form, x.language)}, nil)
}

// postpone tells Discord that the answer will come later. After that, whether it is private can no longer change.
func (x *exchange) postpone(place placement) error {
	x.deferred, x.place = true, place
	c := callback{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	switch place {
	case inPlace:
		c.Type = discordgo.InteractionResponseDeferredMessageUpdate
	case newPrivate:
		c.Data = struct {
			Flags discordgo.MessageFlags `json:"flags"`
		}{discordgo.MessageFlagsEphemeral}
	}
	return x.callback(c, nil)
}

// deliver sends an answer. If Discord will not take it, the asker is told so.
func (x *exchange) deliver(place placement, m message) error {
	if !x.deferred && slices.ContainsFunc(m.files, func(f chat.File) bool { return len(f.Content) > maxUndeferredBytes }) {
		if err := x.postpone(place); err != nil {
			return err
		}
	}
	err := x.send(place, m)
	if failed := rest.Failure(err); failed.Status == http.StatusRequestEntityTooLarge ||
		failed.Status == http.StatusBadRequest && failed.Code != rest.CodeAlreadyAcknowledged {
		return errors.Join(err, x.refuse(err))
	}
	return err
}

func (x *exchange) send(place placement, m message) error {
	switch {
	case x.deferred:
		x.caption = m.Content
		return x.webhook(editOfResponse(encode(m, m.files)))
	case place == inPlace:
		return x.callback(callback{discordgo.InteractionResponseUpdateMessage, m}, m.files)
	case place == newPrivate:
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return x.callback(callback{discordgo.InteractionResponseChannelMessageWithSource, m}, m.files)
}

// followUp sends one more message, in private. It is not sent again if it may have arrived.
func (x *exchange) followUp(m message) error {
	request := privateFollowUp(m)
	request.Once = true
	return x.webhook(request)
}

func privateFollowUp(m message) rest.Request {
	m.Flags = discordgo.MessageFlagsEphemeral
	return rest.Request{Name: "follow up", Method: http.MethodPost, Body: encode(m, m.files)}
}

func editOfResponse(body rest.Body) rest.Request {
	return rest.Request{Name: "edit a response", Method: http.MethodPatch, Path: originalResponse, Body: body}
}
