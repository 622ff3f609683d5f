package store

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/testkit/storetest"
)

func TestOnlyWhatIsIdleExpires(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		day := func(n int) time.Time { return monday.AddDate(0, 0, n) }
		expire := func(n int, want Expired) {
			t.Helper()
			if got := must(s.Expire(ctx, day(n), day(n-30))); got != want {
				t.Errorf("day %d: got %+v, want %+v", n, got, want)
			}
		}
		fill(t, s)
		check(t, s.Tidy(ctx))
		must(
			s.Apply(
				ctx,
				Action{Assignment: addPuzzle(t, s, Assignment{ID: "unanswered", Guild: "1", Purpose: Drill, Author: ben}), User: ben},
				progress.AfterHint,
			),
		)
		check(t, s.NoteActivity(ctx, "1", ben, day(20)))
		expire(30, Expired{})

		// One question is nobody's, and one a game of Ben's that he has not looked at since.
		expire(31, Expired{Servers: 1, Members: 1, Drills: 1, Questions: 2})
		if left := append(rowsWith(t, s, ada), rowsWith(t, s, "unanswered")...); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
		if stats := must(s.Stats(ctx, "", ben)); stats.ByKind["count"].Solved != 3 {
			t.Errorf("an active member has %+v", stats)
		}
		must(s.Assignment(ctx, "", "drill2"))

		expire(51, Expired{Servers: 1, Members: 1})
		if left := rowsWith(t, s, ": true"); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}

func TestTheFirstReleasesRecordsExpireFromTheirLastAnswer(t *testing.T) {
	slow.Test(t)
	s, year := open(t, storetest.Fixture(t, 1)), monday.AddDate(1, 0, 0)
	if got := must(s.Expire(t.Context(), year, monday)); got != (Expired{}) {
		t.Errorf("too early: %+v", got)
	}
	// Nobody ever answered in the second server, so its time counts from the first pass.
	if got := must(s.Expire(t.Context(), year, monday.AddDate(0, 0, 1))); got != (Expired{Servers: 1, Members: 2}) {
		t.Errorf("a day later: %+v", got)
	}
}

func TestAQuestionExpiresOnlyOnceItIsUnused(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx, later, muchLater := t.Context(), monday.AddDate(0, 0, 20), monday.AddDate(0, 0, 40)
		for _, line := range []string{"unused", "tapped", "pasted again", "undated"} {
			saveLine(t, s, line, monday)
		}
		must(s.Question(ctx, "", IDFor("tapped"), later))
		saveLine(t, s, "pasted again", later)
		check(t, s.exec(ctx, `UPDATE questions SET used_at = 0 WHERE line = 'undated'`))
		for _, c := range []struct {
			cutoff time.Time
			left   []string
		}{{later, []string{"pasted again", "tapped", "undated"}}, {muchLater, []string{"undated"}}, {muchLater.AddDate(0, 0, 1), nil}} {
			must(s.Expire(ctx, muchLater, c.cutoff))
			if left := must(s.texts(ctx, `SELECT line FROM questions ORDER BY line`)); !slices.Equal(left, c.left) {
				t.Errorf("idle since %v: got %q, want %q", c.cutoff, left, c.left)
			}
		}
	})
}

func TestOneClubsFailureDoesNotStopTheOthersExpiring(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		for _, guild := range []string{"1", "2", "3"} {
			answer(t, s, addPuzzle(t, s, Assignment{ID: guild, Guild: guild, Purpose: Daily}), "pupil of "+guild, 0, 0)
		}
		stick := `CREATE TABLE stuck (id TEXT REFERENCES puzzles); INSERT INTO stuck VALUES ('1')`
		unstick := `DROP TABLE stuck`
		if s.db.IsFile() {
			stick = `CREATE TRIGGER stuck BEFORE DELETE ON puzzles WHEN OLD.id = '1' BEGIN SELECT RAISE(ABORT, 'stuck'); END`
			unstick = `DROP TRIGGER stuck`
		}
		check(t, s.exec(ctx, stick))
		expired, err := s.Expire(ctx, monday.AddDate(1, 0, 0), monday.AddDate(0, 1, 0))
		if err == nil || !strings.Contains(err.Error(), "stuck") {
			t.Errorf("got %v", err)
		}
		if left := must(s.texts(ctx, `SELECT id FROM puzzles`)); expired.Servers != 2 || !slices.Equal(left, []string{"1"}) {
			t.Errorf("%+v, leaving the puzzles %q", expired, left)
		}
		check(t, errors.Join(s.exec(ctx, unstick), s.Tidy(ctx)))
		if left := rowsWith(t, s, "is used: true"); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}

func TestWhatIsStillToComeCountsAsActivity(t *testing.T) {
	slow.Test(t)
	const coach, extra, listed, begun, otherGroup = "coach", "extra", "listed", "begun", "other group"
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		day := func(n int) time.Time { return monday.AddDate(0, 0, n) }
		set := func(homework Series, created, due int) Series {
			homework.Guild, homework.Author, homework.Source, homework.Title = "1", coach, Homework, "Kept"
			homework.Tasks, homework.Created, homework.Due = []deal.Task{{Count: 1}}, day(created), day(due)
			check(t, s.AddHomework(ctx, homework, anyNumber))
			return homework
		}
		expectLeft := func(n int, want ...string) {
			t.Helper()
			must(s.Expire(ctx, day(n), day(n-30)))
			if left := must(s.texts(ctx, `SELECT user_id FROM members ORDER BY user_id`)); !slices.Equal(left, want) {
				t.Errorf("day %d: got %q, want %q", n, left, want)
			}
		}
		check(t, errors.Join(s.AddToClass(ctx, "1", "71", []string{listed}, 9, monday), s.AddToClass(ctx, "1", "72", []string{otherGroup}, 9, monday)))
		check(t, s.BeginRun(ctx, set(Series{ID: "class", Role: "71"}, 0, 70), begun, monday))
		set(Series{ID: "one pupil", Member: extra}, 0, 80)
		check(t, s.CloseSeries(ctx, set(Series{ID: "cancelled"}, 0, 300).ID, monday))

		expectLeft(60, begun, coach, extra, listed, otherGroup)
		if homework := must(s.Series(ctx, "1", "one pupil")); homework.Title != "Kept" {
			t.Errorf("it has become %+v", homework)
		}
		expectLeft(71, begun, coach, extra, listed)
		// A pupil who is long gone is not kept by the homework that their class goes on getting.
		set(Series{ID: "next term", Role: "71"}, 71, 150)
		expectLeft(101, coach, extra)
		expectLeft(111, coach)
		expectLeft(181)
		if left := rowsWith(t, s, ": true"); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	})
}
