package homework_test

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/puzzle/kinds"
)

const maxOpenHomework = 20

func TestHomeworkScoresOnceForWorkDoneOnTime(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	post := coach.Ask("club homework 2 forks, checks 2 due:tomorrow 6pm")
	ct.Expect(t, post, "2 × Fork\n2 × Checks", "Tuesday 5 January at 18:00 `UTC`", "Coaches see your answers.")
	ct.Expect(t, *post.Aside, "no time zone yet")
	ada, late := coach.Pupil("21"), coach.Pupil("24")

	first := ada.Tap(post, "Start")
	ct.Expect(t, first, "1 of 4: Fork")
	if ada.Puzzle(ada.Tap(post, "Start")).ID != ada.Puzzle(first).ID || late.Puzzle(late.Tap(post, "Start")).Summary == ada.Puzzle(first).Summary {
		t.Error("a pupil must keep their puzzle, and have their own")
	}
	for _, label := range []string{"Hint", "Show solution", "a"} {
		late.Refused(ada.Line(first, label), "somebody else's")
	}
	verdict := ada.Solve(first)
	ada.Solve(first)
	ct.Expect(t, ada.Tap(verdict, "Next"), "2 of 4")
	last := ada.Work(post, 2, ct.Member.Solve)
	third := ada.Tap(last, "Next")
	ct.Expect(t, ada.Solve(third), "finished! You earn 2 points")
	ct.Expect(t, ada.Solve(third), "already solved")
	ct.Expect(t, ada.Tap(post, "Start"), "Homework finished", "4 of 4")

	ct.Expect(t, coach.Pupil("22").Work(post, 4, ct.Member.GiveUp), "No points: too many skipped")
	ct.Expect(t, coach.Pupil("23").Work(post, 4, func(m ct.Member, posed chat.Reply) chat.Reply { return m.GiveUp(m.Miss(posed)) }), "1 point")
	half := coach.Pupil("25")
	half.Work(post, 2, ct.Member.GiveUp)
	ct.Expect(t, half.Work(post, 2, func(m ct.Member, posed chat.Reply) chat.Reply { return m.Solve(m.Miss(posed)) }), "2 points")
	ct.Expect(t, coach.Work(post, 4, ct.Member.Solve), "own homework")
	late.Work(post, 3, ct.Member.Solve)
	coach.Wait(30*time.Hour + time.Second)
	ct.Expect(t, late.Work(post, 1, ct.Member.Solve), "it is late")
	if board := coach.Ask("leaderboard").Body; strings.Count(board.English(), "**2 points**") != 2 || strings.Count(board.English(), "\n") != 2 {
		t.Errorf("the leaderboard is\n%s", board.English())
	}
	ct.Expect(t, coach.Ask("club report"), "Finished: 5 of 5. Late: user24", "Gave up and saw the solution: user22 (4 puzzles), user23 (4 puzzles)")
}

func TestHomeworkIsAtEachPupilsLevelUnlessItHasOne(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	strong := coach.Pupil("21")
	for range 8 {
		strong.Solve(strong.Ask("drill mate"))
	}
	own, fixed := coach.Ask("club homework mate 1"), coach.Ask("club homework 1 route, 1 mate level:2 piece:rook")
	ct.Expect(t, fixed, "1 × Rook route, level 2\n1 × Mate in one, level 2")
	level := func(m ct.Member, post chat.Reply) int { return m.Puzzle(m.Tap(post, "Start")).Level }
	if got := fmt.Sprint(level(strong, own), level(coach.Pupil("22"), own), level(strong, fixed)); got != "5 1 2" {
		t.Errorf("the levels are %s", got)
	}
}

func TestHomeworkFromOwnGamesHasNoRepeats(t *testing.T) {
	slow.Test(t)
	const from = " from:[White \"Ada Lovelace\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+ Ke6 8. Nc3"
	coach := ct.NewMember(t)
	for _, task := range []string{"captures 8", "mixed 8"} {
		post, seen := coach.Posted("club homework "+task+from), make(map[string]bool)
		ct.Expect(t, coach.Pupil("21").Work(post, 8, func(m ct.Member, posed chat.Reply) chat.Reply {
			seen[m.Puzzle(posed).FEN()] = true
			return m.Solve(posed)
		}), "2 points")
		if len(seen) != 8 {
			t.Errorf("%s had %d positions", task, len(seen))
		}
	}
	coach.Refused("club homework captures 40"+from, "I found only")
	coach.Refused("club homework mate 1"+from, "no `mate` puzzle")
}

func TestHomeworkIsListedCancelledAndLimited(t *testing.T) {
	coach := ct.NewMember(t)
	ada := coach.Pupil("21")
	for line, want := range map[string]string{
		"fork 5 due:3/4": "ambiguous", "fork 60, mate 41": "limit of 100", "mate 5 piece:rook": "not about one piece", "forks 99999999999999999999": "limit of 100",
		"fork 1 role:@Nobody": "no role named", "fork 1 level:5 piece:rook": "above level 3", "route 1 from:e4": "not set in a game",
	} {
		coach.Refused("club homework "+line, want)
	}
	post := coach.Ask("club homework mate 2 title:Mates role:@juniors")
	ada.Refused(ada.Line(post, "Start"), "is for <@&71>")
	ada.Origin.Roles = []string{"71"}
	posed := ada.Tap(post, "Start")
	question := coach.Tap(coach.Tap(coach.Ask("club homework list"), "1. Mates, due Mon 11 Jan 23:59"), "Cancel it")
	ada.Refused(coach.Line(question, "Cancel the homework"), "for coaches")
	ct.Expect(t, coach.Tap(question, "Keep it"), "`Mates` for <@&71>")
	ct.Expect(t, coach.Tap(question, "Cancel the homework"), "No homework is open", "`Mates` is cancelled")
	ada.Refused(ada.Line(posed, "Hint"), "cancelled")
	ct.Expect(t, ada.Tap(post, "Start"), "cancelled")

	for range maxOpenHomework {
		coach.Ask("club homework mixed 100")
	}
	coach.Refused("club homework mate 1", "limit of 20")
	if kinds := len(kinds.Dealt()); len(coach.Ask("club homework list").Menus[0].Choices) != maxOpenHomework || kinds >= chat.MaxChoices {
		t.Error("the list is short, or there are more kinds than Discord lets /club race offer")
	}
}

func TestCommandsSentTogetherKeepToTheLimitOfHomework(t *testing.T) {
	ct.EachDatabase(t, func(t *testing.T, database string) {
		processes := []ct.Member{ct.MemberOn(t, database), ct.MemberOn(t, database)}
		var set atomic.Int64
		var all sync.WaitGroup
		for n := range 2 * maxOpenHomework {
			all.Go(func() {
				if _, err := processes[n%2].Try("club homework mate 1"); err == nil {
					set.Add(1)
				} else if !strings.Contains(err.Error(), "limit of 20") {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if set.Load() != maxOpenHomework {
			t.Errorf("%d were set", set.Load())
		}
	})
}

func TestGivingUpAsksFirstOnlyWhenItCostsPoints(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	m := coach.Pupil("12")
	first := m.Tap(m.Tap(coach.Ask("club homework mate 2"), "Start"), "Show solution")
	ct.Expect(t, first, "Solution")
	second := m.Tap(first, "Next")
	ct.Expect(t, m.Tap(second, "Show solution"), "Show the solution?", "2 points less")
}

// The harness holds each screen to its budget.
func TestEveryKindOfHomeworkSaysHowFarItHasCome(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for n, kind := range kinds.Dealt() {
		pupil, post := coach.Pupil(strconv.Itoa(100+n)), coach.Ask("club homework 2 "+kind.ID+" level:"+strconv.Itoa(5-n%3))
		ct.Expect(t, pupil.Work(post, 1, ct.Member.Solve), "1 of 2 done")
		ct.Expect(t, pupil.Work(post, 1, ct.Member.Solve), "Homework finished")
	}
}
