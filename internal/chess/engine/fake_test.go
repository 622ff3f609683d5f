package engine

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"boardsight/internal/testkit/clocktest"
)

// With fakeVariable set, the test program is a UCI engine, and answers "go" with that text or does as it says.
const fakeVariable = "BOARDSIGHT_FAKE_ENGINE"

func TestMain(m *testing.M) {
	switch answer := os.Getenv(fakeVariable); {
	case answer == "":
		m.Run()
	case len(os.Args) > 1:
		actAsBot()
	default:
		actAsEngine(answer)
	}
}

// The fake writes to the file that endVariable names what made it exit. With SIGKILL it cannot.
const endVariable = "BOARDSIGHT_FAKE_END"

func exitAfter(cause string) {
	_ = os.WriteFile(os.Getenv(endVariable), []byte(cause), 0o600) // the test notices
	os.Exit(0)
}

func actAsEngine(answer string) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, os.Interrupt)
	if answer != "ignore all" {
		go func() {
			<-signals
			exitAfter("a signal")
		}()
	}
	for lines, searches := bufio.NewScanner(os.Stdin), 0; lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); command {
		case "uci":
			fmt.Printf("id name Fake %d%s <@everyone>\r\nuciok\r\n", os.Getpid(), os.Getenv("DISCORD_TOKEN"))
		case "isready":
			fmt.Println("readyok")
			if answer == "hang" || answer == "ignore all" {
				<-time.After(time.Hour) // and so it never sees the end of its input
			}
		case "quit":
			// This is more than a pipe holds, so it must be read.
			fmt.Print(strings.Repeat("info string goodbye\n", 10_000))
			exitAfter("quit")
		case "go":
			if searches++; answer == "die" || searches > 1 {
				return
			}
			if answer == "chatter" {
				fmt.Print(strings.Repeat("info\n", 20_000))
			}
			fmt.Println(answer)
		}
	}
}

// actAsBot starts an engine, prints its name, and waits to be killed.
func actAsBot() {
	_ = NewRunner(Config{Program: os.Args[0]}).Do(context.Background(), func(e Engine) error {
		fmt.Println(e.Name())
		<-time.After(time.Hour)
		return nil
	})
}

// A fake runs that engine, and notes its failures.
type fake struct {
	*Runner
	clock  *clocktest.Clock
	causes []Cause
	// ending returns what made the program exit.
	ending func() string
}

func newFake(t *testing.T, answer string) *fake {
	t.Setenv(fakeVariable, answer)
	t.Setenv("DISCORD_TOKEN", "secret")
	f := &fake{clock: clocktest.New(time.Time{}), ending: watchEnding(t)}
	f.Runner = NewRunner(Config{os.Args[0], f.clock, func(failure Failure) { f.causes = append(f.causes, failure.Cause) }})
	t.Cleanup(f.Close)
	return f
}

func watchEnding(t *testing.T) func() string {
	path := filepath.Join(t.TempDir(), "ending")
	t.Setenv(endVariable, path)
	return func() string {
		cause, _ := os.ReadFile(path) // there is no file if the program had no say
		return string(cause)
	}
}

// outwait lets the time pass that a program has to exit, so many times.
func (f *fake) outwait(t *testing.T, times int) {
	for range times {
		f.clock.Await(t, exitTime, 1)
		f.clock.Advance(exitTime)
	}
}

// running returns the program that is kept between jobs, or nil.
func (f *fake) running() *uci {
	program := <-f.slot
	f.slot <- program
	return program
}
