//go:build unix && !linux

package engine

import "syscall"

// On these systems, a child learns that the bot was killed only when its input is closed.
func tiedAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
