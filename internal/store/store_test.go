package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/written"
	"boardsight/internal/database"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
	"boardsight/solver"
)

func open(t testing.TB, url string) *Store {
	s := New(url)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// openFixture returns a store that holds a copy of the records of an older format.
func openFixture(t testing.TB, url string, format int) *Store {
	s := open(t, url)
	must(database.New(storetest.Fixture(t, format)).CopyTo(t.Context(), s.db))
	return s
}

func poolOf(t testing.TB, s *Store) (db *sql.DB) {
	check(t, s.use(t.Context(), func(_ context.Context, pool database.Pool) error {
		db = pool.DB
		return nil
	}))
	return db
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eachStore(t *testing.T, test func(*testing.T, *Store)) {
	storetest.Each(t, func(t *testing.T, url string) { test(t, open(t, url)) })
}

var monday = time.Date(2027, 1, 4, 19, 0, 0, 0, time.UTC)

func addPuzzle(t testing.TB, s *Store, p Assignment) Assignment {
	if p.Kind == nil {
		p.Puzzle = must(deal.Deal(rand.New(rand.NewPCG(1, 1)), deal.Spec{Kind: kinds.Find("count"), Level: 1}))
	}
	p.Created, p.ForClub = monday, p.Purpose == Daily || p.Purpose == Challenge
	check(t, s.AddAssignment(t.Context(), p))
	return p
}

// answer is right if off is 0, and is given so many days after monday.
func answer(t testing.TB, s *Store, p Assignment, user string, off, days int) progress.Change {
	at := monday.AddDate(0, 0, days)
	day := func(offset int) string { return at.AddDate(0, 0, offset).Format(time.DateOnly) }
	calendar := progress.Calendar{Today: day(0), Previous: day(-1), Week: day(-days % 7), Month: "2027-01"}
	var stakes progress.Stakes = progress.Drill{Level: p.Level}
	if p.Purpose != Drill {
		stakes = progress.Contest{Scoring: progress.Post{Guild: p.Guild, Author: p.Author}.ScoringFor(user), Day: p.Day}
	}
	act := Action{Assignment: p, User: user, At: at, Date: at.Truncate(24 * time.Hour), Answer: fmt.Sprint(p.Best + off), Periods: calendar.Periods()}
	act.Needs = stakes.Needs()
	if off != 0 {
		act.Missed = []solver.Square{p.Start}
	}
	return must(s.Apply(t.Context(), act, func(before progress.Record) progress.Change {
		return progress.AfterAnswer(before, stakes, progress.Answer{Right: off == 0}, calendar)
	}))
}

func show(t testing.TB, s *Store, p Assignment, user string) {
	must(
		s.Apply(
			t.Context(),
			Action{Assignment: p, User: user, At: monday, Date: monday.Truncate(24 * time.Hour)},
			func(before progress.Record) progress.Change {
				return progress.AfterSolution(before, progress.TourLeg{Leg: p.Leg, Par: p.Best})
			},
		),
	)
}

func saveLine(t testing.TB, s *Store, line string, now time.Time) {
	t.Helper()
	check(t, s.SaveQuestions(t.Context(), "", []string{line}, now))
}

func tally(begun, firstTry, solved int) progress.Tally {
	return progress.Tally{Begun: begun, FirstTry: firstTry, Solved: solved}
}

func dump(t testing.TB, s *Store) []string { return storetest.Dump(t, poolOf(t, s)) }

const ada, ben = "700000000000000001", "700000000000000002"

var someReview = Review{
	Review: review.Review{Engine: "Stockfish 15.1", Scores: []engine.Score{20, -300}, Mistakes: []review.Mistake{
		{Ply: 1, Played: review.Line{UCI: "e2e4 e7e5", Score: -300}, Better: review.Line{UCI: "d2d4", Score: 20}},
	}},
	ProgramWanted: true,
	Tries:         map[int][]review.Try{1: {{Line: review.Line{UCI: "c2c4", Score: 10}, Good: true}}},
}

const ladder = `[Event "Ladder"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] {Mate in two.} 1. Ra7 {Cut off.} (1. Ra2 {Too slow.}) Kg8 2. Rb8#`

func anyNumber(Workload) error { return nil }

// fill gives every table a row.
func fill(t testing.TB, s *Store) {
	ctx := t.Context()
	tour := kinds.Find("tour-d5").Tour()
	saveLine(t, s, "knight a1 g2 obstacles:c2", monday)
	check(t, s.SetClub(ctx, Club{"1", "5", 19 * 60, "Europe/London", 0b0111110, Posting, 0}))
	claim, _, err := s.ClaimDay(ctx, "1", "2027-01-04", monday)
	check(t, errors.Join(err, s.MarkSent(ctx, claim)))
	daily := addPuzzle(t, s, Assignment{ID: "daily", Guild: "1", Purpose: Daily, Day: "2027-01-04", Summary: "How many?"})
	challenge := addPuzzle(t, s, Assignment{ID: "challenge", Guild: "1", Purpose: Challenge, Author: ada, Title: "Ada's ♞'; --"})
	homework := Series{
		ID:      "homework",
		Guild:   "1",
		Author:  ada,
		Source:  Homework,
		Title:   "Ada's week",
		Tasks:   []deal.Task{{Count: 1}},
		Created: monday,
		Due:     monday,
	}
	homework.Role, homework.Ping = "71", true
	check(t, s.AddHomework(ctx, homework, anyNumber, Notice{Guild: "1", Series: homework.ID, At: monday}))
	claim, _, err = s.ClaimNotice(ctx, Notice{Guild: "1", Series: homework.ID}, monday)
	check(t, errors.Join(err, s.MarkSent(ctx, claim)))
	check(t, s.inBatch(ctx, func(b *batch) { b.beginErasure(serverScope, "404") }))
	for _, user := range []string{ada, ben} {
		check(t, s.BeginRun(ctx, homework, user, monday))
		check(t, s.AddToClass(ctx, "1", "71", []string{user}, 2, monday))
		extra := Series{ID: "extra" + user[17:], Guild: "1", Member: user, Source: Homework, Tasks: homework.Tasks, Created: monday, Due: monday}
		check(t, s.AddHomework(ctx, extra, anyNumber))
		tactic := deal.FromWritten(must(written.Read(must(written.Split(ladder)), 0)))
		show(t, s, addPuzzle(t, s, Assignment{Puzzle: tactic, ID: "tactic" + user[17:], Guild: "1", Purpose: Drill, Author: user}), user)
		show(t, s, addPuzzle(t, s, Assignment{ID: "homework" + user[17:], Guild: "1", Purpose: Homework, Series: &homework, Step: 1, Author: user}), user)
		check(t, s.NoteActivity(ctx, "1", user, monday))
		answer(t, s, daily, user, 1, 0)
		answer(t, s, daily, user, 0, 0)
		check(t, s.SetAccount(ctx, user, "https://lichess.org/@/pupil"+user[17:], monday))
		check(t, s.SaveReview(ctx, SavedLine{Owner: user, Line: "position 1. e4 own:true"}, someReview, monday))
		answer(t, s, challenge, user, 0, 0)
		check(t, s.exec(ctx, `INSERT INTO allowances VALUES ($1, '1', '2027-01-04', 2)`, user))
		answer(t, s, addPuzzle(t, s, Assignment{ID: "drill" + user[17:], Purpose: Drill, Author: user, NextLine: "drill kind:count"}), user, 0, 0)
		lesson := addPuzzle(t, s, Assignment{ID: "lesson" + user[17:], Purpose: Drill, Author: user, Stage: "rook", Step: 1})
		must(s.Apply(ctx, Action{Assignment: lesson, User: user, At: monday, Needs: progress.Needs{Stage: true}}, func(before progress.Record) progress.Change {
			return progress.AfterSolution(before, progress.StageStep{Step: 1, Steps: 6})
		}))
		show(t, s, addPuzzle(t, s, Assignment{Puzzle: tour.Legs[0], ID: "leg" + user[17:], Guild: "2", Purpose: Drill, Author: user}), user)
	}
}

// asPlayed is all that a member could see of a puzzle with replies.
func asPlayed(p puzzle.Puzzle) string {
	seen := fmt.Sprintln(p.Level, p.Title().English(), say.English.Words(p.Statement().Lines), *p.Kind.Pose(p.Question).Diagram, say.English.Words(p.Kind.Solve(p).Lines), say.English.Words(p.Hints()[0].Lines))
	for _, m := range p.Game.Last().Moves()[:2] {
		seen += fmt.Sprintln(say.English.Words(p.Grade(must(p.Kind.Input(p.Question).Parse(p.Question, m.String()))).Lines))
	}
	return seen
}

func TestAPuzzleComesBackAsItWentInAndOnlyToItsServer(t *testing.T) {
	slow.Test(t)
	eachStore(t, func(t *testing.T, s *Store) {
		rng := rand.New(rand.NewPCG(8, 8))
		far := solver.Position{Mover: solver.Black, Pieces: map[solver.Square]solver.Piece{}}
		puzzles := []puzzle.Puzzle{{Question: puzzle.Question{
			Kind: kinds.Find(
				"distance",
			),
			Position:  far,
			Piece:     solver.Knight,
			Start:     solver.Square{File: -solver.MaxSide},
			Blindfold: true,
			Turned:    true,
			Leg:       3,
		}}}
		for _, kind := range kinds.Dealt() {
			puzzles = append(
				puzzles,
				must(deal.Deal(rng, deal.Spec{Kind: kind, Level: 2})),
				must(deal.Deal(rng, deal.Spec{Kind: kind, Level: 5, Ahead: min(kind.FirstGameLevel, 2)})),
			)
		}
		promotion, _, _ := kinds.Find("mate").On(t.Context(), must(pgn.Read("6nb/5Ppk/7p/7P/8/8/8/K7 w")), 0, nil)
		puzzles = append(puzzles, deal.FromWritten(must(written.Read(must(written.Split(ladder)), 0))), promotion[0])
		for i, p := range puzzles {
			want := addPuzzle(
				t,
				s,
				Assignment{Puzzle: p, ID: fmt.Sprint(i), Guild: "1", Author: ada, Purpose: Challenge, Title: "'); DROP TABLE puzzles; --"},
			)
			got := must(s.Assignment(t.Context(), "1", want.ID))
			// A game remembers the moves that it has been asked for, so only its text can be compared.
			if want.Game != nil && got.Game.String() == want.Game.String() {
				got.Game = want.Game
			}
			if want.Kind.Flow != puzzle.OneAnswer && asPlayed(got.Puzzle) == asPlayed(want.Puzzle) {
				got.Puzzle = want.Puzzle
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
			if _, err := s.Assignment(t.Context(), "2", want.ID); !errors.Is(err, ErrNotFound) {
				t.Errorf("another server got %v", err)
			}
		}
	})
}

func TestScoring(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		p := addPuzzle(t, s, Assignment{ID: "p", Guild: "1", Purpose: Challenge, Author: "author"})
		answer(t, s, p, "second try", 1, 0)
		must(s.Apply(ctx, Action{Assignment: p, User: "hinted"}, progress.AfterHint))
		show(t, s, p, "shown")
		for _, user := range []string{"first try", "second try", "hinted", "shown", "author"} {
			answer(t, s, p, user, 0, 0)
		}
		must(s.Apply(ctx, Action{Assignment: p, User: "first try"}, progress.AfterHint))
		show(t, s, p, "first try")
		answer(t, s, addPuzzle(t, s, Assignment{ID: "d", Guild: "1", Purpose: Drill, Author: "hinted"}), "hinted", 0, 0)

		want := []progress.Standing{{User: "first try", Place: 1, Points: 2}, {User: "hinted", Place: 2, Points: 1}, {User: "second try", Place: 2, Points: 1}}
		for _, period := range []string{progress.AllTime, "2027-01", "2027-01-04"} {
			if got := must(s.Leaders(ctx, Ranking{Guild: "1", Period: period}, 10)); !slices.Equal(got, want) {
				t.Errorf("%s: got %v", period, got)
			}
		}
		own := must(s.Standing(ctx, Ranking{Guild: "1", Period: progress.AllTime}, "second try"))
		elsewhere := must(s.Leaders(ctx, Ranking{Guild: "2", Period: progress.AllTime}, 10))
		if solvers := must(s.Solvers(ctx, "p")); own != want[2] || len(elsewhere) > 0 || len(solvers) != 3 {
			t.Errorf("own line %v, another server %v, solvers %v", own, elsewhere, solvers)
		}
		for user, want := range map[string]progress.Tally{"first try": tally(1, 1, 1), "second try": tally(1, 0, 1), "shown": {Begun: 1, GaveUp: 1}, "hinted": tally(2, 2, 2)} {
			if got := must(s.Stats(ctx, "1", user)).ByKind["count"]; got != want {
				t.Errorf("%s: tally %v, want %v", user, got, want)
			}
		}
	})
}

func TestAStreakNeedsEachDailyOnItsDay(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		for _, c := range []struct{ puzzleDay, solvedDay, want int }{{0, 0, 1}, {1, 1, 2}, {2, 3, 0}, {3, 3, 1}, {4, 4, 2}} {
			day := func(n int) string { return monday.AddDate(0, 0, n).Format(time.DateOnly) }
			answer(t, s, addPuzzle(t, s, Assignment{ID: day(c.puzzleDay), Guild: "1", Purpose: Daily, Day: day(c.puzzleDay)}), ada, 0, c.solvedDay)
			if got := must(
				s.Standing(t.Context(), Ranking{"1", progress.AllTime}, ada),
			); got.Streak.Length(
				progress.Calendar{Previous: day(c.solvedDay - 1)},
			) != c.want {
				t.Errorf("%+v: streak %v", c, got.Streak)
			}
		}
	})
}

func TestTapsAtOnceFromTwoNewProcessesCountOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		stores := []*Store{open(t, url), open(t, url)}
		for _, off := range []int{1, 0} {
			var taps sync.WaitGroup
			for i := range 8 {
				taps.Go(func() {
					answer(t, stores[i%2], addPuzzle(t, stores[i%2], Assignment{ID: "p", Guild: "1", Purpose: Daily}), ada, off, 0)
				})
			}
			taps.Wait()
		}
		attempts, standing := must(
			stores[0].Attempts(t.Context(), "1", AttemptPlace{}, 99),
		), must(
			stores[1].Standing(t.Context(), Ranking{Guild: "1", Period: progress.AllTime}, ada),
		)
		if len(attempts) != 2 || standing.Points != 1 {
			t.Errorf("%d attempts and %d points", len(attempts), standing.Points)
		}
	})
}

func TestForgetLeavesNoTraceAndSparesOthers(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		s := open(t, url)
		fill(t, s)
		about := func(user string) []string {
			return slices.DeleteFunc(dump(t, s), func(row string) bool { return !strings.Contains(row, user) })
		}
		others := about(ben)
		check(t, s.Forget(t.Context(), ada))
		if left := append(about(ada), about("Ada's")...); len(left) > 0 || !slices.Equal(about(ben), others) {
			t.Errorf("left behind: %q", left)
		}
		for _, file := range []string{url, url + "-wal"} {
			if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(ada)) {
				t.Errorf("the ID is still in %s", file)
			}
		}
	})
}
