package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"
)

const waitingNoteEvery = 3 * time.Second

// openPatiently waits for the database to open, however long that takes, and says so every few seconds. It also waits
// while another process is upgrading.
func (d *DB) openPatiently(ctx context.Context) (*sql.DB, error) {
	opened := d.beginOpening()
	for waited := waitingNoteEvery; ; waited += waitingNoteEvery {
		select {
		case result := <-opened:
			return result.Val.(*sql.DB), result.Err
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-d.options.Clock.After(waitingNoteEvery):
			// A failure to print must not stop the upgrade.
			_, _ = fmt.Fprintf(d.options.Waiting, "Still waiting for the database, after %v.\n", waited)
		}
	}
}

func (o Options) announceUpgrade(name string, from int) {
	o.announce("Upgrading %s from format %d to %d. A large one takes some minutes. If it is stopped, nothing is changed.", name, from, currentFormat)
}

// errInUse means that an upgrade or a move has not begun, because another process has the database open.
var errInUse = errors.New("in use")

// whenAlone repeats try for about a second while it returns errInUse. The other process may only be starting too, or
// reading briefly.
func whenAlone(name string, try func() error) error {
	const tries, shortestPause = 20, 25 * time.Millisecond
	for range tries {
		if err := try(); !errors.Is(err, errInUse) {
			return err
		}
		// The pause is random, because two processes with equal pauses would keep colliding.
		time.Sleep(shortestPause + rand.N(2*shortestPause))
	}
	return &UnusableError{Name: name, Reason: "needs an upgrade, but another program is using it, so it is left as it is. " +
		"If that is an older Boardsight, stop it first, or use that version here"}
}
