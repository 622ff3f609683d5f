//go:build unix

package engine

import (
	"os/exec"
	"syscall"
)

// startTied gives the child a process group of its own, which Ctrl-C does not reach.
func startTied(child *exec.Cmd) (family, error) {
	child.SysProcAttr = tiedAttributes()
	sender := func(signal syscall.Signal) func() {
		return func() { _ = syscall.Kill(-child.Process.Pid, signal) } // the group may be empty
	}
	return family{interrupt: sender(syscall.SIGTERM), kill: sender(syscall.SIGKILL)}, child.Start()
}
