// Package endtoend tests the whole program: in a terminal, and against a loopback Discord.
package endtoend

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/cli"
	"boardsight/internal/testkit/slow"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the real program on the PATH, as boardsight.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"boardsight": runProgram})
}

// runProgram turns off each site that the test has not named, so that no test can reach a real one.
func runProgram() {
	for _, setting := range []string{"LICHESS_URL", "CHESSCOM_URL"} {
		if err := os.Setenv(setting, cmp.Or(os.Getenv(setting), "off")); err != nil {
			panic(err)
		}
	}
	os.Exit(cli.Main("", os.Args[1:]))
}

// nowhere is the default address of Discord here, so a test that forgets to name the loopback one reaches nothing.
const nowhere = "DISCORD_API_URL=http://127.0.0.1:1"

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	return map[bool]int{true: 0, false: -1}[err == nil]
}

func TestScripts(t *testing.T) {
	slow.Test(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, nowhere, "ENGINE=builtin")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := strconv.Itoa(exitStatus(ts.Exec(args[1], args[2:]...))); got != args[0] {
					ts.Fatalf("exit status %s, want %s", got, args[0])
				}
			},
		},
	})
}

func TestTheShellRefusesAnOverlongLineAndGoesOn(t *testing.T) {
	slow.Test(t)
	shell := exec.Command("boardsight", "--json", "shell")
	shell.Dir = t.TempDir()
	shell.Stdin = strings.NewReader("\ufeffqueen d4\r\nqueen " + strings.Repeat("x", 8<<20) + "\rqueen a1")
	out, err := shell.Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) != 3 || !strings.Contains(lines[0], `"count":27`) || !strings.Contains(lines[1], "8 MiB") ||
		!strings.Contains(lines[2], `"count":21`) {
		t.Errorf("got %.500s, %v", out, err)
	}
}

func TestASearchThatGivesUpExitsWithOne(t *testing.T) {
	slow.Test(t)
	args := []string{"--json", "knight 0,0 9,0 board:infinite obstacles:"}
	for rank := -5000; rank <= 5000; rank++ {
		args = append(args, fmt.Sprintf("(4,%d) (5,%[1]d)", rank))
	}
	out, err := exec.Command("boardsight", args...).Output()
	if exitStatus(err) != 1 || !strings.HasPrefix(string(out), `{"error":"`) || !strings.Contains(string(out), "4,000,000 squares and gave up") {
		t.Errorf("got %.200s, %v", out, err)
	}
}
