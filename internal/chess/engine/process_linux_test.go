package engine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAHungProgramDiesWithAKilledBot(t *testing.T) {
	t.Setenv(fakeVariable, "hang")
	ending := watchEnding(t)
	bot := exec.CommandContext(t.Context(), os.Args[0], "bot")
	out, err := bot.StdoutPipe()
	if err := errors.Join(err, bot.Start()); err != nil {
		t.Fatal(err)
	}
	var pid int
	if _, err := fmt.Fscanf(out, "Fake %d\n", &pid); err != nil {
		t.Fatal(err)
	}
	program, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		t.Skip("this kernel cannot wait for another process's child:", err)
	}
	defer func() { _, _ = unix.PidfdSendSignal(program, unix.SIGKILL, nil, 0), unix.Close(program) }()
	_, _ = bot.Process.Kill(), bot.Wait()
	const minute = 60_000
	exited := 0
	for err = unix.EINTR; errors.Is(err, unix.EINTR); {
		exited, err = unix.Poll([]unix.PollFd{{Fd: int32(program), Events: unix.POLLIN}}, minute)
	}
	if exited != 1 {
		t.Error("the program outlived the bot:", err)
	}
	if got := ending(); got != "a signal" {
		t.Errorf("the program was ended by %q, and not by a signal that it can catch", got)
	}
}

func TestAProgramIsEndedAsGentlyAsItAllows(t *testing.T) {
	script := filepath.Join(t.TempDir(), "engine.sh")
	if err := os.WriteFile(script, fmt.Appendf(nil, "#!/bin/sh\n'%s'\nexit\n", os.Args[0]), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, program := range []string{os.Args[0], script} {
		for waits, c := range []struct{ answer, want string }{{fairAnswer, "quit"}, {"hang", "a signal"}, {"ignore all", ""}} {
			f := newFake(t, c.answer)
			f.config.Program = program
			if err := f.Do(t.Context(), func(Engine) error { return nil }); err != nil || f.causes != nil {
				t.Fatal(err, f.causes)
			}
			running := f.running()
			go f.outwait(t, waits)
			if f.Close(); f.ending() != c.want || !running.exited() {
				t.Errorf("%s was ended by %q, want %q", filepath.Base(program), f.ending(), c.want)
			}
		}
	}
}
