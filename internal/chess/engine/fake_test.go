package engine

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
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

func actAsEngine(answer string) {
	for lines, searches := bufio.NewScanner(os.Stdin), 0; lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); command {
		case "uci":
			fmt.Printf("id name Fake %d%s <@everyone>\r\nuciok\r\n", os.Getpid(), os.Getenv("DISCORD_TOKEN"))
		case "isready":
			fmt.Println("readyok")
			if answer == "hang" {
				<-time.After(time.Hour) // and so it never sees the end of its input
			}
		case "go":
			if searches++; answer == "die" || searches > 1 {
				return
			}
			for answer == "chatter" {
				fmt.Println("info")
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
}

func newFake(t *testing.T, answer string) *fake {
	t.Setenv(fakeVariable, answer)
	t.Setenv("DISCORD_TOKEN", "secret")
	f := &fake{clock: clocktest.New(time.Time{})}
	f.Runner = NewRunner(Config{os.Args[0], f.clock, func(failure Failure) { f.causes = append(f.causes, failure.Cause) }})
	t.Cleanup(f.Close)
	return f
}

// running returns the program that is kept between jobs, or nil.
func (f *fake) running() *uci {
	program := <-f.slot
	f.slot <- program
	return program
}
