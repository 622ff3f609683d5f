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

// A pool in session mode that has no session to spare keeps a second client waiting.
const spareSessionWait = time.Second

// CheckOwnSession refuses a pooler that does not give each client a session of its
// own. Waiting for a statement to fail would be a matter of luck.
func CheckOwnSession(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := pgconn.ConnectConfig(ctx, &config.Config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) //nolint:errcheck // nothing was written
	session, err := sessionOf(ctx, conn)
	// A pooler makes up the process ID that it greets a client with.
	if err != nil || session == strconv.FormatUint(uint64(conn.PID()), 10) {
		return err
	}
	// A pool that hands out its sessions in turn gives us another, and one that
	// hands out the latest gives ours to the next client.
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

// sessionOf prepares no statement, so it leaves nothing in a shared session.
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
