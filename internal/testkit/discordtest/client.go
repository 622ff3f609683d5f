package discordtest

import "testing"

// A Client is a member in a test, who waits for each answer.
type Client struct {
	Member
	t      testing.TB
	server *Server
}

// Client returns a client for a member.
func (s *Server) Client(t testing.TB, m Member) Client { return Client{m, t, s} }

// Answer waits for an exchange, and fails the test if it is not answered.
func (c Client) Answer(x *Exchange, err error) (answer Answer) {
	c.t.Helper()
	if err == nil {
		answer, err = x.Wait()
	}
	if err != nil {
		c.t.Fatal(err)
	}
	return answer
}

// Command uses a command.
func (c Client) Command(name string, options ...Option) Answer {
	c.t.Helper()
	return c.Answer(c.server.Command(c.Member, name, options...))
}

// Tap presses a button.
func (c Client) Tap(on *Message, label string) Answer {
	c.t.Helper()
	return c.Answer(c.server.Tap(c.Member, on, label))
}

// Choose picks from a menu.
func (c Client) Choose(on *Message, label string) Answer {
	c.t.Helper()
	return c.Answer(c.server.Choose(c.Member, on, label))
}

// Pick picks several from a menu.
func (c Client) Pick(on *Message, placeholder string, values ...string) Answer {
	c.t.Helper()
	return c.Answer(c.server.Pick(c.Member, on, placeholder, values...))
}

// Fill presses a button and fills in the form that it opens.
func (c Client) Fill(on *Message, label, text string) Answer {
	c.t.Helper()
	form := c.Tap(on, label).Form
	if form == nil {
		c.t.Fatalf("%q opened no form", label)
	}
	return c.Answer(c.server.Submit(c.Member, form, text))
}

// With returns an option.
func With(name string, value any) Option { return Option{name, value} }
