//go:build unix

package store

import "golang.org/x/sys/unix"

// checkMayWrite must not open the file: closing it again would release every
// lock that this process holds on it, SQLite's included.
func checkMayWrite(path string) error { return unix.Access(path, unix.W_OK) }
