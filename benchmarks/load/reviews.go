package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	dt "boardsight/internal/testkit/discordtest"
)

// beginnersGame has up to 80 half-moves, and differs with the seed.
func beginnersGame(seed int) string {
	const randomPlies, plies = 4, 80
	rng, g := rand.New(rand.NewPCG(uint64(seed), 3)), rules.NewGame(rules.Start(), nil)
	for moves := g.Last().Moves(); len(moves) > 0 && g.Plies() < plies; moves = g.Last().Moves() {
		if g.Plies() < randomPlies {
			g = g.Then(moves[rng.IntN(len(moves))])
		} else {
			g = g.Then(engine.GentleMove(g))
		}
	}
	return g.String()
}

// reviewAtOnce has a club's pupils each ask about a game of their own. It returns when the last has the answer.
func (r *run) reviewAtOnce(pupils int) error {
	var all sync.WaitGroup
	var reviewed, waited, sawProgress atomic.Int64
	failures, start := make([]error, pupils), time.Now()
	for n := range pupils {
		all.Go(func() {
			pupil := dt.Member{ID: fmt.Sprint(7000 + n), Guild: "999", Channel: "999"}
			x, err := r.discord.Command(pupil, "position", dt.With("of", beginnersGame(n)), dt.With("show", "mistakes"))
			var answer dt.Answer
			if err == nil {
				answer, err = x.WaitFor(10 * time.Minute)
			}
			if failures[n] = err; err == nil && len(answer.Files) > 0 {
				reviewed.Add(1)
			}
			if took := time.Since(start); err == nil && took > responseTime {
				waited.Add(1)
				if _, err := x.AwaitCaptions(1); err == nil {
					sawProgress.Add(1)
				}
			}
		})
	}
	all.Wait()
	fmt.Printf("%d of %d reviews within %v; %d waited over %v, and %d of those saw progress; the engine's peak is %.0f MiB\n",
		reviewed.Load(), pupils, time.Since(start).Round(time.Second), waited.Load(), responseTime, sawProgress.Load(), residentMiB(r.engine(), "VmHWM"))
	if reviewed.Load() < int64(pupils) || sawProgress.Load() < waited.Load() {
		return cmp.Or(errors.Join(failures...), errors.New("a pupil got no review, or saw no progress"))
	}
	return nil
}

// engine is the ID of the bot's child process, or 0.
func (r *run) engine() int {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", r.pid()))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may have ended
		if pid, err := strconv.Atoi(strings.TrimSpace(string(text))); err == nil {
			return pid
		}
	}
	return 0
}

// reviewThroughAKill has the engine die in the middle of a game. The pupil must get a review all the same.
func (v visit) reviewThroughAKill() {
	kill := time.AfterFunc(400*time.Millisecond, func() {
		if pid := v.engine(); pid > 0 && syscall.Kill(pid, syscall.SIGKILL) == nil {
			v.note("engine killed")
		}
	})
	defer kill.Stop()
	answer, ok := v.command("position", dt.With("of", beginnersGame(v.rng.Int())), dt.With("show", "mistakes"))
	if ok && len(answer.Files) == 0 {
		v.fail("a review without a picture")
	}
}
