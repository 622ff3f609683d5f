package pgfault

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const sharedSessions = "is behind a pooler in transaction mode, such as PgBouncer, which loses prepared statements and locks: " +
	"connect to PostgreSQL's own port, or put the pooler in session mode"

var errSharedSessions = errors.New(sharedSessions)

// spareSessionWait limits the wait for a second connection. A pooler in session mode keeps that waiting if it has no
// session to spare.
const spareSessionWait = time.Second

// CheckOwnSession fails if the server is behind a pooler that shares sessions among clients. Without this check,
// statements would fail later and at random.
func CheckOwnSession(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := pgconn.ConnectConfig(ctx, &config.Config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) //nolint:errcheck // nothing was written
	session, err := sessionOf(ctx, conn)
	// PostgreSQL greets a client with the session's real process ID, but a pooler makes one up. So equal IDs mean that
	// there is no pooler.
	if err != nil || session == strconv.FormatUint(uint64(conn.PID()), 10) {
		return err
	}
	// A pooler that rotates its sessions now gives us a different one. A pooler that reuses the latest session gives ours
	// to the next client.
	again, err := sessionOf(ctx, conn)
	if err == nil && (again != session || nextClientGets(ctx, config, session)) {
		return errSharedSessions
	}
	return err
}

func nextClientGets(ctx context.Context, config *pgx.ConnConfig, session string) bool {
	ctx, cancel := context.WithTimeout(ctx, spareSessionWait)
	defer cancel()
	conn, err := pgconn.ConnectConfig(ctx, &config.Config)
	if err != nil {
		return false
	}
	defer conn.Close(ctx) //nolint:errcheck // nothing was written
	theirs, err := sessionOf(ctx, conn)
	return err == nil && theirs == session
}

// sessionOf returns the process ID of the server's session. It prepares no statement, so it leaves nothing behind in a
// shared session.
func sessionOf(ctx context.Context, conn *pgconn.PgConn) (string, error) {
	results, err := conn.Exec(ctx, `SELECT pg_backend_pid()`).ReadAll()
	if err != nil {
		return "", err
	}
	if len(results) != 1 || len(results[0].Rows) != 1 {
		return "", errors.New("the server did not name its session")
	}
	return string(results[0].Rows[0][0]), nil
}
