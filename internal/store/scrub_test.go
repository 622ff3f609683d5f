package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/storetest"
)

// idsIn searches the bytes of a SQLite file and its log.
func idsIn(path string, ids ...string) (found []string) {
	log, _ := os.ReadFile(path + "-wal") // there is none after a clean stop
	content := append(must(os.ReadFile(path)), log...)
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !bytes.Contains(content, []byte(id)) })
}

// addMembers writes rows in an order that makes SQLite move them between pages.
func addMembers(t *testing.T, db *sql.DB) (users []string) {
	rng := rand.New(rand.NewPCG(17, 17))
	for range 100 {
		users = append(users, fmt.Sprint(700000000000000000+rng.Int64N(1e17)))
	}
	check(t, inTransaction(t.Context(), db, nil, func(tx *sql.Tx) error {
		for i := range 3000 {
			user := users[rng.IntN(len(users))]
			must(
				tx.Exec(
					`INSERT INTO attempts VALUES ($1, $2, $3, '1', $4, 1, 1, 0, 0, 0)`,
					user,
					IDFor(fmt.Sprint(i)),
					strings.Repeat("a1 ", 1+i%997/996*2000),
					i,
				),
			)
		}
		return nil
	}))
	return users
}

func TestNoForgottenIDStaysInTheFilesBytes(t *testing.T) {
	for name, write := range map[string]func(t *testing.T, path string) (users []string){
		"an ordinary file": func(t *testing.T, path string) []string { return addMembers(t, must(open(t, path).open(t.Context()))) },
		"a copy": func(t *testing.T, path string) []string {
			source := open(t, storetest.SQLite(t))
			users := addMembers(t, must(source.open(t.Context())))
			must(source.CopyTo(t.Context(), open(t, path)))
			return users
		},
		"a file written without secure_delete": func(t *testing.T, path string) []string {
			db := must(open(t, path).open(t.Context()))
			must(db.Exec(`PRAGMA secure_delete = OFF`))
			users := addMembers(t, db)
			must(db.Exec(`DELETE FROM attempts WHERE made_at BETWEEN 500 AND 2000 OR made_at % 7 = 0`))
			return users
		},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			users := write(t, path)
			s, gone := open(t, path), users[:60]
			others := slices.DeleteFunc(dump(t, s), func(row string) bool {
				return slices.ContainsFunc(gone, func(user string) bool { return strings.Contains(row, user) })
			})
			for _, user := range gone {
				check(t, s.Forget(t.Context(), user))
				if len(idsIn(path, user)) > 0 {
					t.Errorf("%s is still there", user)
				}
			}
			check(t, s.checkIntegrity(t.Context()))
			if !slices.Equal(dump(t, s), others) {
				t.Error("the others' rows have changed")
			}
		})
	}
}

func TestForgettingDuringABackupWaitsForNothingAndCleansUpAfterIt(t *testing.T) {
	for name, cleanUp := range map[string]func(*Store) error{
		"by the next look": func(s *Store) error { return s.Tidy(context.Background()) },
		"by a clean stop":  (*Store).Close,
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			s := open(t, path)
			fill(t, s)
			backup := must(New(path).backend.openReadOnly(t.Context()))
			defer backup.Close() //nolint:errcheck // it only keeps SQLite from removing the log by itself
			reading := must(backup.Begin())
			check(t, reading.QueryRow(`SELECT COUNT(*) FROM attempts`).Scan(new(int)))

			// A wait for the backup would outlast this time-out, and the test with it.
			must(must(s.open(t.Context())).Exec(`PRAGMA busy_timeout = 3600000`))
			check(t, s.Forget(t.Context(), ada))
			if len(idsIn(path, ada)) == 0 {
				t.Fatal("the backup did not hold the log, so this tests nothing")
			}
			check(t, errors.Join(reading.Rollback(), cleanUp(s)))
			if len(idsIn(path, ada)) > 0 {
				t.Error("the ID is still there")
			}
		})
	}
}

func TestWhatAKilledProcessDeletedIsOverwrittenAtTheNextStart(t *testing.T) {
	path := storetest.SQLite(t)
	killed := must(open(t, path).open(t.Context()))
	users := addMembers(t, killed)
	must(killed.Exec(`DELETE FROM attempts`))
	if len(idsIn(path, users...)) == 0 {
		t.Fatal("nothing was left, so this tests nothing")
	}
	check(t, open(t, path).Tidy(t.Context()))
	if left := idsIn(path, users...); len(left) > 0 {
		t.Errorf("%d IDs are still there", len(left))
	}
}

func TestForgettingSomebodyWithNoRecordDoesNotReadTheFile(t *testing.T) {
	path := storetest.SQLite(t)
	s := open(t, path)
	db := must(s.open(t.Context()))
	// Only a pass over every page would clear these rows away.
	must(db.Exec(`PRAGMA secure_delete = OFF`))
	users := addMembers(t, db)
	must(db.Exec(`DELETE FROM attempts WHERE made_at > 10; PRAGMA secure_delete = ON`))
	check(t, s.Forget(t.Context(), ada))
	if len(idsIn(path, users...)) < len(users)/2 || len(idsIn(path, ada)) > 0 {
		t.Error("it has gone over the file, or left the stranger's ID in it")
	}
}
