package engine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAHungProgramDiesWithAKilledBot(t *testing.T) {
	t.Setenv(fakeVariable, "hang")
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
}
