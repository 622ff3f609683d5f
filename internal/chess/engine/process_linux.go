package engine

import "syscall"

// Pdeathsig ends even a child that has hung and no longer reads its input.
func tiedAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
