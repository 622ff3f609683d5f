package dealing_test

import (
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

func TestAForkInAnExampleIsATacticFromAGame(t *testing.T) {
	m, found := ct.MemberOn(t, ct.NoDatabase), 0
	for _, command := range m.App.Listed() {
		for _, e := range command.Examples {
			if call, err := m.App.ParseLine(e.Line); err == nil && command.Option("task") != nil && strings.Contains(e.Line, "fork") {
				found++
				if tasks, err := deal.ParseTasks(call.Args.Text("task"), terms.Themes); err != nil || tasks[0].Kind != kinds.Tactics || tasks[0].Theme != terms.ForkTheme {
					t.Errorf("%s: got %v, %v", e.Line, tasks, err)
				}
			}
		}
	}
	if found == 0 {
		t.Error("no example has a fork")
	}
}

func TestACoachIsToldThatForkAloneIsNotTheTactic(t *testing.T) {
	m := ct.NewMember(t)
	told := func(card *chat.Reply) bool { return strings.Contains(ct.Words(*card), "write `tactics fork`") }
	if !told(m.Ask("club homework fork 2").Aside) || told(m.Ask("club homework fork 2 level:4").Aside) || told(m.Ask("club homework tactics fork 2").Aside) {
		t.Error("the note is missing, or is given where the forks are from games")
	}
}
