// Load drives the real program through a loopback Discord, and reports its
// throughput, latency and memory. Run it from the repository, on Linux, with:
//
//	go -C benchmarks run ./load [-faults] [-racers 100] [-voters 100] [-reviews 30]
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
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"boardsight/benchmarks/internal/build"
	"boardsight/internal/database"
	"boardsight/internal/store"
	"boardsight/internal/testkit/discordtest"
)

// A plan says what is measured.
type plan struct {
	total, atOnce, racers, voters, reviews, clubs int
	faults                                        bool
}

func main() {
	p := plan{clubs: 200}
	flag.IntVar(&p.total, "n", 100_000, "interactions to send")
	flag.IntVar(&p.atOnce, "at-once", 8, "members who are waiting for an answer at any moment")
	flag.BoolVar(&p.faults, "faults", false, "break the gateway and the REST API, and kill the bot")
	flag.IntVar(&p.racers, "racers", 0, "instead of the mix, have so many members race at once")
	flag.IntVar(&p.voters, "voters", 0, "instead of the mix, have so many pupils vote at once")
	flag.IntVar(&p.reviews, "reviews", 0, "run the mix only while so many pupils get a review each")
	flag.Parse()
	if err := measureRelease(p); err != nil {
		log.Fatal(err)
	}
}

func measureRelease(p plan) error {
	dir, err := os.MkdirTemp("", "boardsight")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is a temporary folder
	program, err := build.Program(dir)
	if err != nil {
		return err
	}
	if err := importPuzzles(dir, program); err != nil {
		return err
	}
	return measure(p, dir, program)
}

// A run is one measurement.
type run struct {
	plan
	discord  *discordtest.Server
	db       *store.Store
	dir      string
	command  []string
	lichess  string
	progress atomic.Int64
	// over ends the mix early.
	over atomic.Bool
	// mending counts the breaks that the bot has yet to come back from.
	mending sync.WaitGroup
	// visiting holds the members who are in the middle of a visit, by their ID.
	visiting sync.Map

	// process is replaced when the bot is killed.
	processMu sync.Mutex
	process   *exec.Cmd

	mu        sync.Mutex
	latencies []time.Duration
	losses    losses
	memory    []string
	injected  map[string]int
	// wrong counts the refusals and the other replies that no member should have got, by their description.
	wrong map[string]int
	// earned holds the points that each member was told about, by server and member,
	// and unseen those of answers whose verdict never came.
	earned, unseen map[[2]string]int
	// reached holds the last puzzle that each was told they had solved.
	reached map[place]int
}

// measure runs the bot, by the given command line, in dir.
func measure(p plan, dir string, command ...string) (err error) {
	r := &run{
		plan: p, dir: dir, command: command, lichess: startLichess(), losses: losses{hits: make(map[string]hit)}, wrong: make(map[string]int),
		injected: make(map[string]int), earned: make(map[[2]string]int), unseen: make(map[[2]string]int), reached: make(map[place]int),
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
	r.db = store.New(filepath.Join(r.dir, database.DefaultFile))
	defer r.db.Close() //nolint:errcheck // it has only read

	start := time.Now()
	switch {
	case r.racers > 0:
		err = r.raceAtOnce(r.racers)
	case r.voters > 0:
		err = r.voteAtOnce(r.voters)
	default:
		start, err = r.playTheMix()
	}
	took, peak := time.Since(start), residentMiB(r.pid(), "VmHWM")
	if err := errors.Join(err, r.process.Process.Signal(syscall.SIGTERM), r.process.Wait()); err != nil {
		return err
	}
	return r.report(took, peak)
}

// playTheMix returns when the measured part began.
func (r *run) playTheMix() (start time.Time, err error) {
	clubs, err := r.foundClubs()
	if err != nil {
		return start, err
	}
	if r.faults {
		r.discord.Intercept(r.breakSomeRequests)
	}
	start = time.Now()
	var playing sync.WaitGroup
	for n := range r.atOnce {
		playing.Go(func() { r.play(n, clubs) })
	}
	if r.reviews > 0 {
		err = r.reviewAtOnce(r.reviews)
		r.over.Store(true)
	}
	playing.Wait()
	r.mending.Wait()
	return start, err
}

func (r *run) startBot() error {
	logins := r.discord.State().Identifies
	r.process = exec.Command(r.command[0], r.command[1:]...)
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

// timed sends one interaction, and reports whether it got an answer that is no refusal.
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
		r.fail("%v", err)
		return discordtest.Answer{}, false
	}
	answer, err := x.WaitFor(responseTime + time.Second)
	deferred := err != nil && answer.Response != 0
	if deferred {
		answer, err = x.WaitFor(answerTime - time.Since(x.Sent()))
	}
	r.mu.Lock()
	r.latencies = append(r.latencies, time.Since(start))
	if err != nil {
		r.losses.unanswered = append(r.losses.unanswered, interaction{x.ID(), x.Sent(), deferred})
	}
	r.mu.Unlock()
	if err == nil && isRefusal(answer.Message) {
		r.fail("a refusal: %q", answer.Text())
		return answer, false
	}
	return answer, err == nil
}

// isRefusal goes by the form and not by the words: an answer has an embed, and an error is bare text.
func isRefusal(m *discordtest.Message) bool { return m != nil && len(m.Embeds) == 0 }
