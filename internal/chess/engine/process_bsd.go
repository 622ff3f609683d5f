//go:build unix && !linux

package engine

import "syscall"

// Here only the end of its input tells a child that the bot was killed.
func tiedAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }
