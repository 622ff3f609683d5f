package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// The types of interaction.
const (
	slashCommand = 2
	buttonTap    = 3
	autocomplete = 4
	formSubmit   = 5
)

// The types of first response.
const (
	NewMessage      = 4
	DeferredMessage = 5
	DeferredUpdate  = 6
	Update          = 7
	Suggestions     = 8
	ShowForm        = 9
)

// An Exchange is one interaction and what came of it.
type Exchange struct {
	server    *Server
	id, token string
	kind      int
	member    Member
	// source is the message whose button began it.
	source  *Message
	payload []byte
	sent    time.Time

	answer   Answer
	original *Message
	// thinking is set while the original is a deferral that nothing has filled in.
	thinking bool
	captions []string
	// aside is a private message that followed a public answer.
	aside *Message
	done  chan struct{}
}

// An Answer is what the member sees in the end.
type Answer struct {
	// Response is the type of the first response.
	Response int
	*Message
	Form    *Form
	Choices []string
}

// A Form is a modal.
type Form struct {
	CustomID   string `json:"custom_id"`
	Title      string
	Components []Component

	source *Message
}

// ID is the interaction's.
func (x *Exchange) ID() string { return x.id }

// Sent is when Discord sent it, which is not before the bot was logged in.
func (x *Exchange) Sent() time.Time { return x.sent }

// Wait returns the answer once it is complete.
func (x *Exchange) Wait() (Answer, error) { return x.WaitFor(patience) }

// WaitFor is Wait with a time limit.
func (x *Exchange) WaitFor(limit time.Duration) (Answer, error) {
	select {
	case <-x.done:
		return x.SoFar(), nil
	case <-time.After(limit):
		return x.SoFar(), errors.New("discordtest: the interaction was not answered")
	}
}

// SoFar returns what has come of the interaction up to now.
func (x *Exchange) SoFar() Answer {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	return x.answer
}

// Original returns the message of the first response as it is now, or nil if it is gone.
func (x *Exchange) Original() *Message {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	return x.original
}

// AwaitCaptions waits for so many edits of the response's caption alone, and returns them all.
func (x *Exchange) AwaitCaptions(count int) (captions []string, err error) {
	err = x.server.await(func() bool {
		captions = slices.Clone(x.captions)
		return len(captions) >= count
	})
	return captions, err
}

// AwaitResponse returns the type of the first response.
func (x *Exchange) AwaitResponse() (response int, err error) {
	err = x.server.await(func() bool {
		response = x.answer.Response
		return response != 0
	})
	return response, err
}

// AwaitAside returns the private message that follows a public answer.
func (x *Exchange) AwaitAside() (aside *Message, err error) {
	err = x.server.await(func() bool {
		aside = x.aside
		return aside != nil
	})
	return aside, err
}

func (x *Exchange) finish(m *Message) {
	x.answer.Message = m
	select {
	case <-x.done:
	default:
		close(x.done)
	}
}

func (s *Server) callback(r Request) (any, error) {
	x := s.exchanges[r.http.PathValue("interaction_token")]
	switch {
	case x != nil && x.answer.Response != 0:
		return nil, &refusal{http.StatusBadRequest, 40060, "Interaction has already been acknowledged."}
	case x == nil || x.id != r.InteractionID() || s.options.Now().Sub(x.sent) > 3*time.Second:
		return nil, &refusal{http.StatusNotFound, 10062, "Unknown interaction"}
	}
	var response struct {
		Type int
		Data json.RawMessage
	}
	if err := json.Unmarshal(r.payload, &response); err != nil {
		return nil, s.invalid(r, err)
	}
	allowed := map[int][]int{
		slashCommand: {NewMessage, DeferredMessage, ShowForm},
		buttonTap:    {NewMessage, DeferredMessage, DeferredUpdate, Update, ShowForm},
		formSubmit:   {NewMessage, DeferredMessage, DeferredUpdate, Update},
		autocomplete: {Suggestions},
	}
	if !slices.Contains(allowed[x.kind], response.Type) {
		return nil, s.invalid(r, fmt.Errorf("response %d cannot answer interaction %d", response.Type, x.kind))
	}
	if err := s.respond(r, x, response.Type, response.Data); err != nil {
		return nil, err
	}
	x.answer.Response = response.Type
	if response.Type != DeferredMessage && response.Type != DeferredUpdate {
		x.finish(x.original)
	}
	return nil, nil
}

func (s *Server) respond(r Request, x *Exchange, response int, data json.RawMessage) (err error) {
	fresh := Message{Channel: x.member.Channel, Asker: x.member.ID}
	switch response {
	case NewMessage:
		x.original, err = s.write(r, data, fresh)
		return err
	case Update:
		x.original, err = s.write(r, data, *x.source)
		return err
	case DeferredUpdate:
		x.original = x.source
	case DeferredMessage:
		var d draft
		if len(data) > 0 {
			err = json.Unmarshal(data, &d)
		}
		fresh.ID, fresh.Private = s.newID(), d.Flags&ephemeral != 0
		x.original, x.thinking = &fresh, true
	case Suggestions:
		x.answer.Choices, err = readChoices(data)
	case ShowForm:
		x.answer.Form, err = readForm(data, x.source)
	}
	if err != nil {
		return s.invalid(r, err)
	}
	return nil
}

func readChoices(data []byte) (names []string, err error) {
	var list struct {
		Choices []struct{ Name, Value string }
	}
	if err := json.Unmarshal(data, &list); err != nil || list.Choices == nil || len(list.Choices) > 25 {
		return nil, errors.Join(err, errors.New("there must be a list of up to 25 choices"))
	}
	for _, c := range list.Choices {
		if c.Name != c.Value || length(c.Name) < 1 || length(c.Name) > 100 {
			return nil, fmt.Errorf("the choice %q is blank, too long, or not its own value", c.Name)
		}
		names = append(names, c.Name)
	}
	return names, nil
}

func readForm(data []byte, source *Message) (*Form, error) {
	form := &Form{source: source}
	if err := json.Unmarshal(data, form); err != nil {
		return nil, err
	}
	if length(form.Title) > 45 || length(form.CustomID) > 100 || len(form.Components) < 1 || len(form.Components) > 5 {
		return nil, errors.New("the form breaks a limit")
	}
	for _, label := range form.Components {
		if label.Type == 10 && label.Content != "" && length(label.Content) <= 4000 {
			continue // a Text Display
		}
		input := label.Component
		if label.Type != 18 || label.Label == "" || length(label.Label) > 45 || input == nil {
			return nil, errors.New("each part of a form must be a Label, since rows are deprecated there")
		}
		if input.Type != 4 || input.Style == 0 || input.Label != "" || length(input.Placeholder) > 100 || length(input.CustomID) > 100 {
			return nil, errors.New("a Label must hold a valid text input with no label of its own")
		}
	}
	return form, nil
}

// answered returns the exchange behind a webhook route.
func (s *Server) answered(r Request) (*Exchange, error) {
	x := s.exchanges[r.http.PathValue("webhook_token")]
	if x == nil || x.answer.Response == 0 || r.http.PathValue("webhook_id") != ApplicationID || s.options.Now().Sub(x.sent) > 15*time.Minute {
		return nil, &refusal{http.StatusNotFound, 10015, "Unknown Webhook"}
	}
	return x, nil
}

// withResponse is answered, for a route that needs the response to be there still.
func (s *Server) withResponse(r Request) (*Exchange, error) {
	x, err := s.answered(r)
	if err == nil && x.original == nil {
		err = &refusal{http.StatusNotFound, 10008, "Unknown Message"}
	}
	return x, err
}

func (s *Server) getResponse(r Request) (any, error) {
	x, err := s.withResponse(r)
	if err != nil {
		return nil, err
	}
	return object{"id": x.original.ID, "content": x.original.Content}, nil
}

func (s *Server) editResponse(r Request) (any, error) {
	x, err := s.withResponse(r)
	if err != nil {
		return nil, err
	}
	m, err := s.write(r, r.payload, *x.original)
	if err != nil {
		return nil, err
	}
	var edit struct{ Embeds []Embed }
	if err := json.Unmarshal(r.payload, &edit); err == nil && edit.Embeds == nil {
		// An edit of the caption alone is no answer. It only says how the work is going.
		x.original, x.thinking, x.captions = m, false, append(x.captions, m.Content)
		return object{"id": m.ID}, nil
	}
	// Bare text in place of a public "thinking" message only says that the answer follows.
	note := !m.Private && len(m.Embeds) == 0 && (x.thinking || m.Content == x.original.Content)
	x.original, x.thinking = m, false
	if !note {
		x.finish(m)
	}
	return object{"id": m.ID}, nil
}

func (s *Server) deleteResponse(r Request) (any, error) {
	x, err := s.answered(r)
	if err == nil && x.original != nil {
		delete(s.messages, x.original.ID)
		x.original = nil
	}
	return nil, err
}

func (s *Server) followUp(r Request) (any, error) {
	x, err := s.answered(r)
	if err != nil {
		return nil, err
	}
	base := Message{Channel: x.member.Channel, Asker: x.member.ID}
	if first := x.answer.Message; first != nil {
		aside, err := s.write(r, r.payload, base)
		if err == nil && (first.Private || !aside.Private || x.aside != nil) {
			s.violate("interaction %s was answered twice", x.id)
		}
		x.aside = aside
		return object{}, err
	}
	if x.thinking && x.original == nil {
		return nil, &refusal{http.StatusNotFound, 10008, "Unknown Message"} // as has been reported of Discord
	}
	if x.thinking {
		base = *x.original // Discord fills the "thinking" message in, and keeps its audience
	}
	m, err := s.write(r, r.payload, base)
	if err != nil {
		return nil, err
	}
	if x.thinking {
		x.original, x.thinking = m, false
	}
	x.finish(m)
	return object{"id": m.ID}, nil
}
