package store

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
)

// The query and progress each say what a miss is. They must agree, whatever a member does before the puzzle is over.
func TestTheReportsMissesAreThoseOfProgress(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		p := addPuzzle(t, s, Assignment{ID: "p", Guild: "1", Purpose: Challenge, Author: "author", Summary: "a question"})
		// A member's name says what they do: h takes a hint, w is wrong, r is right and s shows the solution.
		members := strings.Fields("h r hr w ww wr wwr whr s hs ws sr sw wsr rw rh")
		for _, member := range members {
			for _, step := range member {
				switch step {
				case 'h':
					must(s.Apply(t.Context(), Action{Assignment: p, User: member}, progress.AfterHint))
				case 'w':
					answer(t, s, p, member, 1, 0)
				case 'r':
					answer(t, s, p, member, 0, 0)
				case 's':
					show(t, s, p, member)
				}
			}
		}
		listed := make(map[string]int)
		for _, miss := range must(s.Misses(t.Context(), "1", "", Span{Last: monday, Zone: time.UTC}, 99)) {
			listed[miss.User]++
		}
		for _, member := range append(members, "nobody") {
			if missed := must(s.Result(t.Context(), member, p.ID)).Missed(); missed != (listed[member] > 0) {
				t.Errorf("%s is listed %d times, but Missed is %v", member, listed[member], missed)
			}
		}
	})
}

func TestAnAnswerFromAnOwnGameShowsNoMovesBesideOneThatDoes(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		check(t, s.SetAccount(t.Context(), "ada", "a link", monday))
		mate := must(deal.Deal(rand.New(rand.NewPCG(1, 1)), deal.Spec{Kind: kinds.Find("mate"), Level: 1}))
		move := mate.Moves()[0]
		for minutes, a := range []Assignment{
			{ID: "own", Author: "ada", FromAccount: true},
			{ID: "dealt", Author: "ben", Summary: stored.SummaryKey(mate.Question)},
		} {
			a.Puzzle, a.Guild, a.Purpose = mate, "1", Homework
			act := Action{Assignment: addPuzzle(t, s, a), User: a.Author, At: monday.Add(time.Duration(minutes) * time.Minute), Answer: move.String()}
			must(s.Apply(t.Context(), act, func(before progress.Record) progress.Change {
				return progress.AfterAnswer(before, progress.Drill{Level: 1}, progress.Answer{Right: true}, progress.Calendar{})
			}))
		}
		var got []string
		for _, attempt := range must(s.Attempts(t.Context(), "1", AttemptPlace{}, 9)) {
			got = append(got, attempt.User+":"+attempt.Moves.English())
		}
		if want := "ben:" + mate.Asked().SAN(move) + " ada:"; strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestATieAtTheEndOfTheLeadersGoesToWhoeverScoredFirst(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		p := addPuzzle(t, s, Assignment{ID: "p", Guild: "1", Purpose: Challenge, Author: "author"})
		for day, user := range []string{"c", "b", "a"} {
			answer(t, s, p, user, 0, day)
		}
		got := must(s.Leaders(t.Context(), Ranking{"1", progress.AllTime}, 2))
		if len(got) != 2 || got[0].User != "c" || got[1].User != "b" || got[1].Place != 1 {
			t.Errorf("got %v", got)
		}
	})
}
