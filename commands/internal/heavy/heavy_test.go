package heavy_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/markup"
	"boardsight/internal/testkit/slow"
)

func TestHeavyWorkTakesTurnsAndTheRestDoesNot(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	m.Solve(m.Ask("drill mate"))
	longGame := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 60) + "e4 d5"
	review := m.Line(m.Ask("position "+longGame), "Where did it go wrong?")
	reviewed := "position " + ct.ScholarsMate + " review:1"
	m.Ask(reviewed)
	m.WithTheTurnTaken(func() {
		for _, line := range []string{
			"rook a1 b2 board:1000", "rook a1 map:true board:1000", "challenge rook a1 b2 board:1000", "club results", "club report", "worksheet mate 1", review,
			"position " + strings.Repeat("1. e4 e5 1-0 ", 2000), "drill captures from:" + longGame, "club homework captures 1 from:" + longGame,
		} {
			if _, err := m.Try(line); chat.Explain(err).Cause != chat.Busy {
				t.Errorf("%s: got %v", markup.Clip(line, 50), err)
			}
		}
		for _, line := range []string{
			"rook a1 h8", "knight 0,0 50,50 board:inf obstacles:2,1", reviewed, "drill captures from:" + ct.ScholarsMate, "leaderboard",
		} {
			m.Ask(line)
		}
	})
}

// manyWins has eight captures that win material, and each of them takes a search to check.
const manyWins = "7k/1p1p1p2/8/p2Q2p1/8/1p1p1p2/8/1R4K1 w"

// randomGame returns a game of random moves, which leaves pieces hanging at nearly every move.
func randomGame(seed uint64, plies int) string {
	rng, g := rand.New(rand.NewPCG(seed, 1)), rules.NewGame(rules.Start(), nil)
	for g.Plies() < plies {
		moves := g.Last().Moves()
		if next := g.Then(moves[rng.IntN(len(moves))]); len(next.Last().Moves()) > 0 {
			g = next
		}
	}
	return g.String()
}

// lichessRows returns count rows in the form of Lichess's puzzle database, each a mate in one.
func lichessRows(count int) string {
	return strings.Repeat("00000,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,600\n", count)
}

func TestSearchingASmallPositionTakesTurnsOnceItIsHeavy(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	homework := m.Posted("club homework win 1 from:" + manyWins)
	m.WithTheTurnTaken(func() {
		for _, line := range []string{
			"drill win from:" + manyWins, "club homework win 1 from:" + manyWins, "challenge win fen:" + manyWins,
			"position " + manyWins + " show:winnable", "ask position " + manyWins, "drill mate from:" + manyWins,
			m.Line(homework, "Start"), m.Line(*homework.Aside, "Preview"),
		} {
			if _, err := m.Try(line); chat.Explain(err).Cause != chat.Busy {
				t.Errorf("%s: got %v", line, err)
			}
		}
		m.Solve(m.Ask("drill tactics"))
		m.Ask("position " + manyWins + " show:checks")
	})
}

func tryIn(ctx context.Context, m ct.Member, line string) (chat.Reply, error) {
	call, err := m.App.ParseLine(line)
	if err != nil {
		return chat.Reply{}, err
	}
	return call.Run(ctx, m.Origin)
}

// overtakes starts the long command, and midway sends the short one from another server. It reports
// whether the short one finishes before the long one has done much more work.
func overtakes(t *testing.T, long, short string) (overtook bool) {
	const midway, fewSlices = 150_000, 200_000
	synctest.Test(t, func(t *testing.T) {
		m := ct.MemberOn(t, ct.NoDatabase)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		var other sync.WaitGroup
		spent, done := 0, make(chan struct{})
		arrive := sync.OnceFunc(func() {
			other.Go(func() {
				defer close(done)
				if _, err := m.In("2").As("21").Try(short); err != nil {
					t.Error(err)
				}
			})
		})
		_, err := tryIn(effort.Watch(ctx, func(_ context.Context, steps int) error {
			if spent += steps; spent > midway {
				arrive()
			}
			// The short command gets as far as it can before the long one goes on.
			synctest.Wait()
			select {
			case <-done:
				overtook = true
			default:
			}
			if overtook || spent > midway+fewSlices {
				stop()
			}
			return nil
		}), m, long)
		if other.Wait(); spent <= midway {
			t.Errorf("%s ended after %d steps, with %v", markup.Clip(long, 50), spent, err)
		}
	})
	return overtook
}

func TestAnotherServerWaitsForNoWholeJob(t *testing.T) {
	slow.Test(t)
	game := randomGame(1, 200)
	for _, long := range []string{
		"worksheet win 120 from:" + game, "worksheet tactics 20 from:" + game, "worksheet mixed 120",
		"worksheet tactics 100 from:" + lichessRows(100), "position " + game + " show:mistakes", "king a1 1000,1000 board:1000",
	} {
		if !overtakes(t, long, "worksheet mate 1") {
			t.Errorf("a worksheet waits for all of %s", markup.Clip(long, 50))
		}
	}
}

func TestTheBuiltInSearchServesSeveralServersAtOnce(t *testing.T) {
	slow.Test(t)
	if !overtakes(t, "position "+randomGame(1, 200)+" show:mistakes", "worksheet tactics 1 from:"+lichessRows(1)) {
		t.Error("a short check waits for the whole review")
	}
}

func TestTwoLargeSearchesAreNeverPartDoneAtOnce(t *testing.T) {
	if overtakes(t, "king a1 1000,1000 board:1000", "rook a1 b2 board:260") {
		t.Error("the second began before the first had ended")
	}
}

func TestReviewsThatTakeTurnsAreAsIfAlone(t *testing.T) {
	slow.Test(t)
	for _, program := range []string{"builtin", engine.Find("")} {
		t.Run(filepath.Base(program), func(t *testing.T) {
			if program == "" {
				t.Skip("install stockfish")
			}
			m := ct.MemberWith(t, wiring.Config{DatabaseURL: ct.NoDatabase, Engine: program})
			var lines []string
			var alone, together [2]chat.Reply
			for n := range alone {
				lines = append(lines, "position "+randomGame(uint64(n), 10)+" show:mistakes")
				alone[n] = m.Ask(lines[n])
			}
			var all sync.WaitGroup
			for n, line := range lines {
				all.Go(func() { together[n], _ = m.In(fmt.Sprint(n)).As(fmt.Sprint(n)).Try(line) })
			}
			all.Wait()
			for n := range alone {
				if got, want := ct.Fields(t, together[n]), ct.Fields(t, alone[n]); !reflect.DeepEqual(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		})
	}
}
