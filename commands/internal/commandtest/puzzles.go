package commandtest

import (
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/puzzle"
	"boardsight/internal/store"
	"boardsight/internal/testkit/drilltest"
)

// Puzzle returns the stored puzzle that a reply poses, with its solution. A puzzle with
// replies is returned as it stands after the member's moves so far.
func (m Member) Puzzle(reply chat.Reply) store.Assignment {
	m.t.Helper()
	id := strings.Fields(reply.AnswerLine + " no puzzle")[1]
	p, err := m.Store.Assignment(m.t.Context(), m.Origin.Guild, id)
	if err != nil {
		p, err = m.Store.AccountAssignment(m.t.Context(), m.Origin.User, id)
	}
	result, resultErr := m.Store.Result(m.t.Context(), m.Origin.User, id)
	if err != nil || resultErr != nil {
		m.t.Fatal(err, resultErr, Words(reply))
	}
	if p.Kind.Flow != puzzle.OneAnswer {
		p.Puzzle = p.After(result.Line)
	}
	return p
}

// Answer types an answer to the puzzle that a reply poses.
func (m Member) Answer(reply chat.Reply, text string) chat.Reply {
	m.t.Helper()
	return m.Ask(reply.AnswerLine, chat.Field{Name: "text", Value: text})
}

// PlayOut gives right answers until there is a verdict, and returns that.
func (m Member) PlayOut(reply chat.Reply) chat.Reply {
	m.t.Helper()
	for {
		if reply = m.Answer(reply, drilltest.Right(m.Puzzle(reply).Puzzle)); reply.Correct != nil {
			return reply
		}
	}
}

// Solve is [Member.PlayOut], and checks that the verdict is "Correct!".
func (m Member) Solve(posed chat.Reply) chat.Reply {
	m.t.Helper()
	verdict := m.PlayOut(posed)
	Expect(m.t, verdict, "Correct!")
	return verdict
}

// Miss gives one wrong answer.
func (m Member) Miss(posed chat.Reply) chat.Reply {
	return m.Answer(posed, drilltest.Wrong(m.Puzzle(posed).Puzzle))
}

// GiveUp asks for the solution, and says yes if it is asked to confirm that.
func (m Member) GiveUp(posed chat.Reply) chat.Reply {
	m.t.Helper()
	reply := m.Tap(posed, "Show solution")
	if reply.Title.English() == "Show the solution?" {
		return m.Tap(reply, "Yes, show it")
	}
	return reply
}
