//go:build unix

package engine

import (
	"os/exec"
	"syscall"
)

// startTied gives the child a process group of its own, which Ctrl-C does not reach. Release ends
// that group, since the child may be a script that started the real engine.
func startTied(child *exec.Cmd) (release func(), err error) {
	child.SysProcAttr = tiedAttributes()
	return func() { _ = syscall.Kill(-child.Process.Pid, syscall.SIGKILL) }, child.Start()
}
