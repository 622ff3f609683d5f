// Load drives the real program through a loopback Discord, and reports its
// throughput, latency and memory. Run it from the repository, on Linux, with:
//
//	go -C benchmarks run ./load [-faults] [-racers 100] [-reviews 30]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"boardsight/benchmarks/internal/build"
	"boardsight/internal/store"
	"boardsight/internal/testkit/discordtest"
)

func main() {
	total := flag.Int("n", 100_000, "interactions to send")
	members := flag.Int("at-once", 8, "members who are waiting for an answer at any moment")
	faults := flag.Bool("faults", false, "break the gateway and the REST API, and kill the bot")
	racers := flag.Int("racers", 0, "instead of the mix, have so many members race at once")
	reviews := flag.Int("reviews", 0, "run the mix only while so many pupils get a review each")
	flag.Parse()
	if err := measure(*total, *members, *racers, *reviews, *faults); err != nil {
		log.Fatal(err)
	}
}

// A run is one measurement.
type run struct {
	discord  *discordtest.Server
	db       *store.Store
	dir      string
	program  string
	lichess  string
	faults   bool
	progress atomic.Int64
	// over ends the mix early.
	over atomic.Bool
	// mending counts the breaks that the bot has yet to come back from.
	mending sync.WaitGroup

	// process is replaced when the bot is killed.
	processMu sync.Mutex
	process   *exec.Cmd

	mu             sync.Mutex
	latencies      []time.Duration
	losses         losses
	memory         []string
	injected       map[string]int
	refusedReviews int
	// earned holds the points that each member was told about, by server and member,
	// and unseen those of answers whose verdict never came.
	earned, unseen map[[2]string]int
	// reached holds the last puzzle that each was told they had solved.
	reached map[place]int
}

func measure(total, members, racers, reviews int, faults bool) (err error) {
	r := &run{
		faults: faults, lichess: startLichess(), losses: losses{hits: make(map[string]hit)},
		injected: make(map[string]int), earned: make(map[[2]string]int), unseen: make(map[[2]string]int), reached: make(map[place]int),
	}
	r.dir, err = os.MkdirTemp("", "boardsight")
	if err != nil {
		return err
	}
	defer os.RemoveAll(r.dir) //nolint:errcheck // it is a temporary folder
	r.program, err = build.Program(r.dir)
	if err != nil {
		return err
	}
	r.discord, err = discordtest.New(discordtest.Options{Lean: true})
	if err != nil {
		return err
	}
	defer r.discord.Close()
	if err := r.startBot(); err != nil {
		return err
	}
	defer func() { _ = r.process.Process.Kill() }() // it has ended already, unless something failed
	r.db = store.New(filepath.Join(r.dir, store.DefaultFile))
	defer r.db.Close() //nolint:errcheck // it has only read

	start := time.Now()
	if racers > 0 {
		err = r.raceAtOnce(racers)
	} else {
		start, err = r.playTheMix(total, members, reviews)
	}
	took, peak := time.Since(start), residentMiB(r.pid(), "VmHWM")
	if err := errors.Join(err, r.process.Process.Signal(syscall.SIGTERM), r.process.Wait()); err != nil {
		return err
	}
	return r.report(took, peak)
}

// playTheMix returns when the measured part began.
func (r *run) playTheMix(total, members, reviews int) (start time.Time, err error) {
	clubs, err := r.foundClubs()
	if err != nil {
		return start, err
	}
	if r.faults {
		r.discord.Intercept(r.breakSomeRequests)
	}
	start = time.Now()
	var playing sync.WaitGroup
	for n := range members {
		playing.Go(func() { r.play(n, clubs, total) })
	}
	if reviews > 0 {
		err = r.reviewAtOnce(reviews)
		r.over.Store(true)
	}
	playing.Wait()
	r.mending.Wait()
	return start, err
}

func (r *run) startBot() error {
	logins := r.discord.State().Identifies
	r.process = exec.Command(r.program)
	r.process.Dir, r.process.Stderr = r.dir, os.Stderr
	r.process.Env = []string{
		"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + r.discord.URL,
		"LICHESS_URL=" + r.lichess, "CHESSCOM_URL=off", "LOG_LEVEL=error",
	}
	if err := r.process.Start(); err != nil {
		return err
	}
	_, err := r.discord.Await(func(s discordtest.State) bool { return s.Live && s.Identifies > logins })
	return err
}

func (r *run) pid() int {
	r.processMu.Lock()
	defer r.processMu.Unlock()
	return r.process.Process.Pid
}

func residentMiB(pid int, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := regexp.MustCompile(field + `:\s+(\d+)`).FindSubmatch(status)
	if match == nil {
		return 0
	}
	kiB, _ := strconv.Atoi(string(match[1]))
	return float64(kiB) / 1024
}

// timed sends one interaction and waits for its answer.
func (r *run) timed(send func() (*discordtest.Exchange, error)) (discordtest.Answer, bool) {
	n := r.progress.Add(1)
	if n%10_000 == 0 {
		sample := fmt.Sprintf("%.1f", residentMiB(r.pid(), "VmRSS"))
		r.mu.Lock()
		r.memory = append(r.memory, sample)
		r.mu.Unlock()
	}
	if r.faults && n%breakEvery == 0 {
		r.breakTheLink(int(n / breakEvery))
	}
	start := time.Now()
	x, err := send()
	if err != nil {
		log.Fatal(errors.Join(err, r.process.Process.Kill()))
	}
	answer, err := x.WaitFor(4 * time.Second)
	atWork := responseTime
	if err != nil && answer.Response != 0 {
		// A review waits its turn. After a restart, a report waits for Discord to give its names, a few a second.
		answer, err = x.WaitFor(15 * time.Second)
		atWork = time.Since(start)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latencies = append(r.latencies, time.Since(start))
	if err != nil {
		r.losses.unanswered = append(r.losses.unanswered, interaction{x.ID(), start, atWork})
	}
	return answer, err == nil
}

func (r *run) report(took time.Duration, peak float64) error {
	slices.Sort(r.latencies)
	count := len(r.latencies)
	fmt.Printf("%d interactions in %v: %.0f a second\n", count, took.Round(time.Second), float64(count)/took.Seconds())
	fmt.Printf("latency: median %v, p99 %v\n", r.latencies[count/2].Round(100*time.Microsecond), r.latencies[count*99/100].Round(100*time.Microsecond))
	fmt.Printf("resident MiB at each 10,000: %v, peak %.1f\n", r.memory, peak)
	if r.faults {
		fmt.Printf("faults: %v; reviews refused: %d\n", r.injected, r.refusedReviews)
	}
	lost, excess, err := r.audit()
	violations := r.discord.TakeViolations()
	causes := r.losses.byCause()
	fmt.Printf("unanswered: %d %v\n", len(r.losses.unanswered), causes)
	fmt.Printf("answered twice or refused as invalid: %d; scores and runs shown: %d, lost: %d, scored twice: %d\n",
		len(violations), len(r.earned)+len(r.reached), lost, excess)
	if lost+excess+len(violations)+causes[unexplained]+r.refusedReviews > 0 {
		err = errors.Join(err, fmt.Errorf("the run failed: %q", violations[:min(len(violations), 5)]))
	}
	return err
}
