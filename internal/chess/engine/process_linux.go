package engine

import "syscall"

// Pdeathsig ends even a child that has hung and no longer reads its input. The signal is one
// that can be caught, so that the child can free its shared memory.
func tiedAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
}
