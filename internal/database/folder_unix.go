//go:build unix

package database

import "golang.org/x/sys/unix"

// checkMayWrite must not open the file: closing it again would release every
// lock that this process holds on it, SQLite's included.
func checkMayWrite(path string) error { return unix.Access(path, unix.W_OK) }

func freeBytes(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the fields' types differ among the systems
}
