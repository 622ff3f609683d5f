// Flood has one member send all that they may of each of the heaviest commands, while
// another server does drills and asks for its report. It fails if those are slow or
// refused. Run it from the repository, on Linux, with:
//
//	go -C benchmarks run ./flood [-for 5s] [-only knights] [-engine builtin]
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"boardsight/benchmarks/internal/build"
	dt "boardsight/internal/testkit/discordtest"
)

// These are what the other server is promised, and what the bot may use beside its engine.
const (
	mostForDrills = 100 * time.Millisecond
	mostForReport = 2 * time.Second
	mostMiB       = 256
)

func main() {
	length := flag.Duration("for", 5*time.Second, "how long each flood goes on after its first burst")
	only := flag.String("only", "", "run only the floods whose names hold this")
	engine := flag.String("engine", "", "the bot's ENGINE setting")
	program := flag.String("program", "", "a build to measure instead of this one")
	flag.Parse()
	if err := measure(*length, *only, *engine, *program); err != nil {
		log.Fatal(err)
	}
}

func measure(length time.Duration, only, engine, program string) error {
	dir, err := os.MkdirTemp("", "flood")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // nothing in it is needed
	if program == "" {
		if program, err = build.Program(dir); err != nil {
			return err
		}
	}
	discord, err := dt.New(dt.Options{Lean: true})
	if err != nil {
		return err
	}
	defer discord.Close()

	bot := exec.Command(program)
	bot.Dir, bot.Stderr = dir, os.Stderr
	bot.Env = []string{"DISCORD_TOKEN=" + dt.Token, "DISCORD_API_URL=" + discord.URL, "LICHESS_URL=off", "LOG_LEVEL=error", "ENGINE=" + engine}
	if err := bot.Start(); err != nil {
		return err
	}
	if _, err = discord.Await(func(s dt.State) bool { return s.Live }); err == nil {
		err = errors.Join(runFloods(discord, length, only), checkMemory(bot.Process.Pid))
	}
	return errors.Join(err, bot.Process.Signal(syscall.SIGTERM), bot.Wait())
}

func runFloods(discord *dt.Server, length time.Duration, only string) error {
	other := &club{discord: discord}
	if err := other.warmUp(); err != nil {
		return err
	}
	fmt.Println("| Flood | Sent | Done | Drills: median | p99 | Slowest report |\n|---|---|---|---|---|---|")
	var failures []error
	for n, f := range floods() {
		if !strings.Contains(f.name, only) {
			continue
		}
		// Each flood is a new member's, so that it begins with a whole burst.
		flooder := dt.Member{ID: fmt.Sprint(100 + n), Guild: "1", Channel: "1", Manager: true}
		var sent, done int
		var floodErr error
		seen := other.during(func() { sent, done, floodErr = f.run(discord, flooder, length) })
		fmt.Printf("| %s | %d | %d | %v | %v | %v |\n", f.name, sent, done, seen.drills.percentile(50), seen.drills.percentile(99), seen.reports.percentile(100))
		if err := errors.Join(floodErr, seen.check()); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", f.name, err))
		}
	}
	if other.drills.Load() == warmUpDrills {
		return fmt.Errorf("no flood is named %q", only)
	}
	return errors.Join(failures...)
}

func checkMemory(pid int) error {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return err
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kiB int
	if _, err := fmt.Sscan(peak, &kiB); err != nil {
		return err
	}
	fmt.Printf("\nThe bot's peak is %d MiB.\n", kiB>>10)
	if kiB>>10 > mostMiB {
		return fmt.Errorf("the bot took over %d MiB", mostMiB)
	}
	return nil
}
