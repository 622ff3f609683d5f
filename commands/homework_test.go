package commands

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/puzzle/kinds"
)

// work does the next puzzles of a homework, and returns the reply to the last.
func (m member) work(post chat.Reply, puzzles int, do func(member, chat.Reply) chat.Reply) (last chat.Reply) {
	m.t.Helper()
	for range puzzles {
		last = do(m, m.tap(post, "Start"))
	}
	return last
}

func (m member) giveUp(posed chat.Reply) chat.Reply { return m.tap(posed, "Show solution") }

func TestHomeworkScoresOnceForWorkDoneOnTime(t *testing.T) {
	coach := newMember(t)
	post := coach.ask("club homework 2 forks, checks 2 due:tomorrow 6pm")
	expect(t, post, "2 × Fork\n2 × Checks", "Tuesday 5 January at 18:00 `UTC`", "Coaches here can see your answers.")
	expect(t, *post.Aside, "no time zone yet")
	ada, late := coach.pupil("21"), coach.pupil("24")

	first := ada.tap(post, "Start")
	expect(t, first, "1 of 4: Fork")
	if ada.puzzle(ada.tap(post, "Start")).ID != ada.puzzle(first).ID || late.puzzle(late.tap(post, "Start")).Summary == ada.puzzle(first).Summary {
		t.Error("a pupil must keep their puzzle, and have their own")
	}
	for _, label := range []string{"Hint", "Show solution", "a"} {
		late.refused(ada.line(first, label), "somebody else's")
	}
	verdict := ada.solve(first)
	ada.solve(first)
	expect(t, ada.tap(verdict, "Next"), "2 of 4")
	last := ada.work(post, 2, member.solve)
	third := ada.tap(last, "Next")
	expect(t, ada.solve(third), "on time. You earn 2 points")
	expect(t, ada.solve(third), "already solved")
	expect(t, ada.tap(post, "Start"), "Homework finished", "4 of 4")

	expect(t, coach.pupil("22").work(post, 4, member.giveUp), "no points, since you solved under half, and did not try them all")
	expect(t, coach.pupil("23").work(post, 4, func(m member, posed chat.Reply) chat.Reply { return m.giveUp(m.miss(posed)) }), "1 point")
	half := coach.pupil("25")
	half.work(post, 2, member.giveUp)
	expect(t, half.work(post, 2, func(m member, posed chat.Reply) chat.Reply { return m.solve(m.miss(posed)) }), "2 points")
	expect(t, coach.work(post, 4, member.solve), "own homework")
	late.work(post, 3, member.solve)
	coach.wait(30*time.Hour + time.Second)
	expect(t, late.work(post, 1, member.solve), "It is late")
	if board := coach.ask("leaderboard").Body; strings.Count(board, "**2 points** from 1 puzzle") != 2 || strings.Count(board, "\n") != 2 {
		t.Errorf("the leaderboard is\n%s", board)
	}
	expect(t, coach.ask("club report"), "Finished: 5 of 5. Late: user24", "Gave up and saw the solution: user22 (4 puzzles), user23 (4 puzzles)")
}

func TestHomeworkIsAtEachPupilsLevelUnlessItHasOne(t *testing.T) {
	coach := newMember(t)
	strong := coach.pupil("21")
	for range 8 {
		strong.solve(strong.ask("drill mate"))
	}
	own, fixed := coach.ask("club homework mate 1"), coach.ask("club homework 1 route, 1 mate level:2 piece:rook")
	expect(t, fixed, "1 × Rook route, level 2\n1 × Mate in one, level 2")
	level := func(m member, post chat.Reply) int { return m.puzzle(m.tap(post, "Start")).Level }
	if got := fmt.Sprint(level(strong, own), level(coach.pupil("22"), own), level(strong, fixed)); got != "5 1 2" {
		t.Errorf("the levels are %s", got)
	}
}

func TestHomeworkFromOwnGamesHasNoRepeats(t *testing.T) {
	const from = " from:[White \"Ada Lovelace\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+ Ke6 8. Nc3"
	coach := newMember(t)
	for _, task := range []string{"captures 8", "mixed 8"} {
		post, seen := coach.posted("club homework "+task+from), make(map[string]bool)
		expect(t, coach.pupil("21").work(post, 8, func(m member, posed chat.Reply) chat.Reply {
			seen[m.puzzle(posed).FEN()] = true
			return m.solve(posed)
		}), "2 points")
		if len(seen) != 8 {
			t.Errorf("%s had %d positions", task, len(seen))
		}
	}
	coach.refused("club homework captures 40"+from, "I found only")
	coach.refused("club homework mate 1"+from, "no `mate` puzzle")
}

func TestHomeworkIsListedCancelledAndLimited(t *testing.T) {
	coach := newMember(t)
	ada := coach.pupil("21")
	for line, want := range map[string]string{
		"fork 5 due:3/4": "ambiguous", "fork 60, mate 41": "limit of 100", "mate 5 piece:rook": "not about one piece", "forks 99999999999999999999": "limit of 100",
		"fork 1 role:@Nobody": "no role named", "fork 1 level:5 piece:rook": "above level 3", "route 1 from:e4": "not set in a game",
	} {
		coach.refused("club homework "+line, want)
	}
	post := coach.ask("club homework mate 2 title:Mates role:@juniors")
	ada.refused(ada.line(post, "Start"), "is for <@&71>")
	ada.origin.Roles = []string{"71"}
	posed := ada.tap(post, "Start")
	question := coach.tap(coach.tap(coach.ask("club homework list"), "1. Mates, due Mon 11 Jan 23:59"), "Cancel it")
	ada.refused(coach.line(question, "Cancel the homework"), "for coaches")
	expect(t, coach.tap(question, "Keep it"), "`Mates` for <@&71>")
	expect(t, coach.tap(question, "Cancel the homework"), "No homework is open", "`Mates` is cancelled")
	ada.refused(ada.line(posed, "Hint"), "cancelled")
	expect(t, ada.tap(post, "Start"), "cancelled")

	for range maxOpenHomework {
		coach.ask("club homework mixed 100")
	}
	coach.refused("club homework mate 1", "limit of 20")
	if kinds := len(kinds.Dealt()); len(coach.ask("club homework cancel").Menus[0].Choices) != maxOpenHomework || kinds >= chat.MaxChoices {
		t.Error("the list is short, or there are more kinds than Discord lets /club race offer")
	}
}

func TestTheReportLeadsWithWhatHasFallenDueAndLeavesCoachesOut(t *testing.T) {
	coach := newMember(t)
	ada, ben := coach.pupil("21"), coach.pupil("22")
	old := coach.ask("club homework 1 mate, 1 pins, 1 checks, 1 win due:thursday title:Old")
	ada.work(old, 4, func(m member, posed chat.Reply) chat.Reply { return m.solve(m.miss(posed)) })
	for range 4 {
		ben.miss(ben.ask("drill fork"))
		ben.solve(ben.ask("drill count"))
		coach.giveUp(coach.ask("drill pins"))
	}
	coach.wait(5 * 24 * time.Hour)
	for range 3 {
		coach.ask("club homework mate 1 due:monday title:New")
	}
	report := coach.ask("club report")
	expect(
		t,
		report,
		"\nHomework `Old`, was due Thu 7 Jan\nNot started: user22\nFinished: 1 of 2\n\nStruggling\nuser21: several kinds, 0 of 4 right, at level 1\nuser22: fork, 0 of 4 right, at level 1\n",
		"`New`, due Mon 11 Jan. Finished: 0 of 2",
		"In all, 2 pupils",
	)
	expect(t, coach.pupil("23").solve(coach.tap(report, "Show the class the most missed")), "earns no points")

	coach.wait(9 * 24 * time.Hour)
	ben.work(old, 4, member.solve)
	expect(t, coach.ask("club report"), "Late: user22")
	if text := words(coach.ask("club report period:last-week")); !strings.Contains(text, "`New`") {
		t.Errorf("last week's homework is missing:%s", text)
	}
}
