package help_test

import (
	"context"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/slow"
)

// nextStep returns the label of a screen's coloured button.
func nextStep(reply chat.Reply) (labels string) {
	for _, b := range ct.Buttons(reply) {
		if b.Style == chat.Primary {
			labels += b.Label.English()
		}
	}
	return labels
}

func TestHomeLeadsToWhatIsMostPressing(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberOn(t, database)
		ada := coach.Pupil("21")
		home := func(m ct.Member, step string, wants ...string) chat.Reply {
			t.Helper()
			m.Wait(time.Minute)
			reply := m.Ask("help")
			if ct.Expect(t, reply, wants...); nextStep(reply) != step {
				t.Fatalf("the next step is %q, and not %q:%s", nextStep(reply), step, ct.Words(reply))
			}
			return reply
		}
		first := home(ada, "Learn chess", "New to chess?", "Today's puzzle is ready")
		ct.Expect(t, ada.Tap(first, "♛ Queen"), "26 squares")
		ct.Expect(t, ada.Tap(first, "♞ Knight"), "3 moves")

		posed := ada.Ask("drill count")
		resumed := ada.Tap(home(ada, "Continue", "Queen count"), "Continue")
		if resumed.AnswerLine != posed.AnswerLine {
			t.Error("an unfinished puzzle is not resumed")
		}
		ada.Solve(resumed)
		if next := ada.Tap(home(ada, "Continue", "Queen count"), "Continue"); next.AnswerLine == posed.AnswerLine || ada.Puzzle(next).Kind.ID != "count" {
			t.Errorf("after a solved puzzle comes:%s", ct.Words(next))
		}

		ada.Solve(ada.Tap(first, "Today's puzzle"))
		home(ada, "Continue", "Today's puzzle is done", "1-day streak", "Next one <t:")
		coach.Wait(24 * time.Hour)
		home(ada, "Today's puzzle", "Today's puzzle is ready", "1-day streak")

		coach.Ask("club homework count 2 due:friday")
		ada.Solve(ada.Tap(home(ada, "Homework", "0 of 2 done"), "Homework"))
		ada.Solve(ada.Ask("daily"))
		busy := home(ada, "Homework", "1 of 2 done", "2-day streak")
		if words := ct.Words(home(ada.As("22"), "Homework", "0 of 2 done", "New to chess?")); strings.Contains(words, "streak") {
			t.Errorf("another member sees:%s", words)
		}
		home(ada.In(""), "Learn chess")
		ada.Solve(ada.Tap(busy, "Homework"))
		home(ada, "Continue")
		coach.Wait(7 * 24 * time.Hour)
		home(ada.As("22"), "Learn chess")
	})
}

func TestHomeCarriesOnWithTheCourseAnywhere(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t).Pupil("21")
	m.In("").Solve(m.In("").Ask("learn rook go:on"))
	for range 2 {
		m.Wait(time.Minute)
		posed := m.Tap(m.Ask("help"), "Continue")
		if m.Solve(posed); m.Puzzle(posed).Stage != "rook" {
			t.Fatal(ct.Words(posed))
		}
	}
	ct.Expect(t, m.Tap(m.Ask("help"), "Continue"), "bishop")
}

func TestHomeWorksWithoutADatabase(t *testing.T) {
	m := ct.MemberOn(t, ct.NoDatabase)
	home := m.Ask("help")
	ct.Expect(t, home, "cannot see your progress")
	ct.Expect(t, m.Tap(home, nextStep(home)), "26 squares")
	ct.Expect(t, m.Tap(home, "All commands"), "/knight")
}

func TestHomeDoesNotWaitForASlowDatabase(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	m, hangUp := ct.MemberOn(t, "postgres://club@"+silent.Addr().String()+"/club?sslmode=disable"), make(chan func() error, 1)
	go func() {
		if conn, err := silent.Accept(); err == nil {
			m.Clock.Await(t, 1500*time.Millisecond, 1)
			m.Wait(2 * time.Second)
			hangUp <- conn.Close
		}
	}()
	ct.Expect(t, m.Ask("help"), "cannot see your progress")
	if err := errors.Join(silent.Close(), (<-hangUp)()); err != nil {
		t.Error(err)
	}
}

func TestTheListHasOnlyWhatAMemberCanUse(t *testing.T) {
	coach := ct.MemberOn(t, ct.NoDatabase)
	pupil, allowed, unknown, terminal := coach.Pupil("21"), coach.Pupil("22"), coach.Pupil("23"), coach.Pupil("you")
	allowed.Origin.Allowed = func(context.Context, string) (bool, error) { return true, nil }
	unknown.Origin.Allowed = func(context.Context, string) (bool, error) { return false, errors.New("Discord is down") }
	terminal.Origin.Discord = nil
	for name, c := range map[string]struct {
		list   chat.Reply
		widest chat.Audience
	}{
		"a coach": {coach.Ask("help all"), chat.Managers}, "an allowed member": {allowed.Ask("help all"), chat.Managers},
		"a pupil": {pupil.Ask("help all"), chat.Members}, "an unknown member": {unknown.Ask("help all"), chat.Members},
		"a direct message": {coach.In("").Ask("help all"), chat.Anyone}, "a terminal": {terminal.Ask("/help"), chat.Members},
	} {
		for _, command := range coach.App.Listed() {
			if listed := strings.Contains(ct.Words(c.list), "`/"+command.Name+"`"); command.Name != "help" && listed != (command.Audience <= c.widest) {
				t.Errorf("%s: /%s is listed: %t", name, command.Name, listed)
			}
		}
	}
}
