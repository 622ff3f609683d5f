package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"boardsight/internal/database"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func rowsWith(t *testing.T, s *Store, text string) []string {
	return slices.DeleteFunc(dump(t, s), func(row string) bool { return !strings.Contains(row, text) })
}

func TestErasingAServerLeavesNoTraceAndSparesTheRest(t *testing.T) {
	slow.Test(t)
	const guild, cleo = "600000000000000001", "700000000000000003"
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		fill(t, s)
		before := dump(t, s)
		check(t, s.SetClub(ctx, Club{guild, "5", 0, "UTC", 1, Posting, 0}))
		_, _, err := s.ClaimDay(ctx, guild, "2027-01-04", monday)
		check(t, err)
		daily := addPuzzle(t, s, Assignment{ID: "its daily", Guild: guild, Purpose: Daily, Day: "2027-01-04"})
		for _, user := range []string{ada, cleo} {
			check(t, s.NoteActivity(ctx, guild, user, monday))
			answer(t, s, daily, user, 1, 0)
			answer(t, s, daily, user, 0, 0)
		}
		answer(t, s, addPuzzle(t, s, Assignment{ID: "its drill", Guild: guild, Purpose: Drill, Author: cleo}), cleo, 0, 0)
		race := Series{ID: "its race", Guild: guild, Author: cleo, Source: Race}
		check(t, errors.Join(s.AddSeries(ctx, race), s.BeginRun(ctx, race, ada, monday), s.BeginRun(ctx, race, cleo, monday)))

		show(t, s, addPuzzle(t, s, Assignment{Puzzle: kinds.Find("tour-d5").Tour().Legs[0], ID: "its leg", Guild: guild, Purpose: Drill, Author: cleo}), cleo)

		check(t, s.EraseServer(ctx, guild))
		if after := dump(t, s); !slices.Equal(after, before) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(after, "\n"), strings.Join(before, "\n"))
		}
	})
}

func TestCoachesWhoRanEachOthersRacesCanBeForgottenAtOnce(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		for round := range 5 {
			for author, racer := range map[string]string{ada: ben, ben: ada} {
				race := Series{ID: fmt.Sprint(author, round), Guild: "1", Author: author, Source: Race}
				check(
					t,
					errors.Join(s.AddSeries(t.Context(), race), s.BeginRun(t.Context(), race, racer, monday), s.exec(t.Context(), `UPDATE runs SET done = 1`)),
				)
			}
			var both errgroup.Group
			for _, user := range []string{ada, ben} {
				both.Go(func() error { return s.Forget(t.Context(), user) })
			}
			check(t, both.Wait())
		}
	})
}

// A pupil keeps up every sort of write until one is refused.
type pupil struct {
	*Store
	guild, user string
	homework    Series
	drills      []Assignment
}

func newPupil(t *testing.T, s *Store, guild, user string, homework Series) pupil {
	p := pupil{Store: s, guild: guild, user: user, homework: homework}
	check(t, s.BeginRun(t.Context(), homework, user, monday))
	for i := range 6 {
		a := Assignment{ID: fmt.Sprint(user, " ", i), Guild: guild, Purpose: Drill, Author: user, Stage: "rook", Step: i + 1}
		if i%2 == 1 {
			a.Puzzle = kinds.Find("tour-d5").Tour().Legs[i/2]
		}
		p.drills = append(p.drills, addPuzzle(t, s, a))
	}
	return p
}

func (p pupil) work(ctx context.Context, begun func()) error {
	for i, a := range p.drills {
		var stakes progress.Stakes = progress.Drill{Level: 1}
		switch {
		case a.Leg > 0:
			stakes = progress.TourLeg{Leg: a.Leg}
		case a.Step > 0:
			stakes = progress.StageStep{Step: a.Step, Steps: len(p.drills)}
		}
		act := Action{Assignment: a, User: p.user, At: monday, Date: monday, Answer: "1", Needs: stakes.Needs()}
		_, err := p.Apply(ctx, act, func(before progress.Record) progress.Change {
			return progress.AfterAnswer(before, stakes, progress.Answer{Right: true, Finishes: true}, progress.Calendar{})
		})
		begun()
		retry, next := a, a
		retry.ID, retry.RetryOf = a.ID+" again", a.ID
		next.ID, next.Purpose, next.Series, next.Step = a.ID+" homework", Homework, &p.homework, i+1
		for _, err := range []error{err, p.AddAssignment(ctx, retry), p.AddAssignment(ctx, next), p.NoteActivity(ctx, p.guild, p.user, monday)} {
			if err != nil && !errors.Is(err, ErrErasing) && !errors.Is(err, ErrNotFound) {
				return err
			}
		}
	}
	return nil
}

func TestAnswersThatRaceADeletionLeaveNothing(t *testing.T) {
	slow.Test(t)
	const guild, pupils, prefix = "600000000000000001", 30, "7100000000000000"
	for name, remove := range map[string]func(context.Context, *Store) error{
		"erase": func(ctx context.Context, s *Store) error { return s.EraseServer(ctx, guild) },
		"forget": func(ctx context.Context, s *Store) (err error) {
			for i := range pupils {
				err = errors.Join(err, s.Forget(ctx, fmt.Sprint(prefix, 10+i)))
			}
			return err
		},
		"expiry": func(ctx context.Context, s *Store) error {
			_, err := s.Expire(ctx, monday.AddDate(1, 0, 0), monday.AddDate(0, 1, 0))
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, url string) {
				s, homework := open(t, url), Series{ID: "week", Guild: guild, Source: Homework, Created: monday}
				check(t, s.AddSeries(t.Context(), homework))
				var class []pupil
				for i := range pupils {
					class = append(class, newPupil(t, s, guild, fmt.Sprint(prefix, 10+i), homework))
				}
				var all errgroup.Group
				begun := make(chan struct{})
				begin := sync.OnceFunc(func() { close(begun) })
				for _, p := range class {
					all.Go(func() error { return p.work(t.Context(), begin) })
				}
				<-begun
				check(t, errors.Join(remove(t.Context(), s), all.Wait()))
				left := rowsWith(t, s, prefix)
				if name != "forget" {
					left = rowsWith(t, s, "is used: true")
				}
				if len(left) > 0 {
					t.Errorf("left behind: %q", left)
				}
			})
		})
	}
}

func TestAnErasureThatWasCutShortIsFinishedByTheNextProcess(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, whole, killed := t.Context(), open(t, storetest.SQLite(t)), open(t, url)
		fill(t, whole)
		fill(t, killed)
		check(t, errors.Join(whole.EraseServer(ctx, "1"), whole.Forget(ctx, ada), whole.Tidy(ctx)))
		daily := must(killed.Assignment(ctx, "1", "daily"))
		check(t, killed.inBatch(ctx, func(b *batch) {
			b.beginErasure(serverScope, "1")
			b.beginErasure(memberScope, ada)
			b.exec(`DELETE FROM results WHERE guild_id = '1'`)
		}))

		next := open(t, url)
		_, answerErr := next.Apply(ctx, Action{Assignment: daily, User: ben}, progress.AfterHint)
		daily.ID, daily.Guild, daily.Author = "new", "2", ada
		if dealErr := next.AddAssignment(ctx, daily); !errors.Is(answerErr, ErrErasing) || !errors.Is(dealErr, ErrErasing) {
			t.Errorf("in the middle of it, an answer gave %v and a deal %v", answerErr, dealErr)
		}
		check(t, next.Tidy(ctx))
		if got, want := dump(t, next), dump(t, whole); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}

		// A process that is late to finish it must spare the new record.
		check(t, errors.Join(next.AddAssignment(ctx, daily), killed.finishErasure(ctx, memberScope, ada)))
		if must(next.Assignment(ctx, "2", "new")).Author != ada {
			t.Error("the new record was erased")
		}
	})
}

// A scan of a table for each chunk is what would make an erasure quadratic.
func TestEachChunkOfAnErasureFindsItsRowsByAnIndex(t *testing.T) {
	s := open(t, storetest.SQLite(t))
	for _, table := range database.Tables {
		for condition, applies := range map[string]bool{"guild_id = $1": table.OfServer, "user_id = $1": table.OfMember} {
			if !applies {
				continue
			}
			step := func(plan *string) []any { return []any{new(int), new(int), new(int), plan} }
			for _, plan := range must(selectAll(t.Context(), s, step, `EXPLAIN QUERY PLAN SELECT rowid FROM `+table.Name+` WHERE `+condition, "1")) {
				if strings.HasPrefix(plan, "SCAN") {
					t.Errorf("%s, by %s: %s", table.Name, condition, plan)
				}
			}
		}
	}
}

func TestAnErasureOfManyChunksLeavesOnlyTheOtherClub(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		fill(t, s)
		before := dump(t, s)
		addAnsweredDrills(t, s, "9", 120, s.rowsPerChunk()+120)
		check(t, s.EraseServer(t.Context(), "9"))
		if after := dump(t, s); !slices.Equal(after, before) {
			t.Errorf("%d rows have become %d", len(before), len(after))
		}
	})
}
