package database_test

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

	"boardsight/internal/store"
	"boardsight/internal/testkit/slow"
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
	tx := must(db.Begin())
	for i := range 3000 {
		user, answer := users[rng.IntN(len(users))], strings.Repeat("a1 ", 1+i%997/996*2000)
		must(tx.Exec(`INSERT INTO attempts VALUES ($1, $2, $3, '1', $4, 1, 1, 0, 0, 0)`, user, store.IDFor(fmt.Sprint(i)), answer, i))
	}
	check(t, tx.Commit())
	return users
}

func TestNoForgottenIDStaysInTheFilesBytes(t *testing.T) {
	slow.Test(t)
	for name, write := range map[string]func(t *testing.T, path string) (users []string){
		"an ordinary file": func(t *testing.T, path string) []string { return addMembers(t, must(open(t, path).Open(t.Context()))) },
		"a copy": func(t *testing.T, path string) []string {
			source := open(t, storetest.SQLite(t))
			users := addMembers(t, must(source.Open(t.Context())))
			must(source.CopyTo(t.Context(), open(t, path)))
			return users
		},
		"a file written without secure_delete": func(t *testing.T, path string) []string {
			db := must(open(t, path).Open(t.Context()))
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
			check(t, s.CheckIntegrity(t.Context()))
			if !slices.Equal(dump(t, s), others) {
				t.Error("the others' rows have changed")
			}
		})
	}
}

func TestForgettingDuringABackupWaitsForNothingAndCleansUpAfterIt(t *testing.T) {
	slow.Test(t)
	for name, cleanUp := range map[string]func(program) error{
		"by the next look": func(s program) error { return s.Tidy(context.Background()) },
		"by a clean stop":  program.Close,
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.SQLite(t)
			s := open(t, path)
			fill(t, s)
			// This connection stays open, which keeps SQLite from removing the log by itself.
			backup := storetest.Connect(t, path)
			reading := must(backup.Begin())
			check(t, reading.QueryRow(`SELECT COUNT(*) FROM attempts`).Scan(new(int)))

			// A wait for the backup would outlast this time-out, and the test with it.
			must(must(s.Open(t.Context())).Exec(`PRAGMA busy_timeout = 3600000`))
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
	slow.Test(t)
	path := storetest.SQLite(t)
	killed := must(open(t, path).Open(t.Context()))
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
	slow.Test(t)
	path := storetest.SQLite(t)
	s := open(t, path)
	db := must(s.Open(t.Context()))
	// Only a pass over every page would clear these rows away.
	must(db.Exec(`PRAGMA secure_delete = OFF`))
	users := addMembers(t, db)
	must(db.Exec(`DELETE FROM attempts WHERE made_at > 10; PRAGMA secure_delete = ON`))
	check(t, s.Forget(t.Context(), ada))
	if len(idsIn(path, users...)) < len(users)/2 || len(idsIn(path, ada)) > 0 {
		t.Error("it has gone over the file, or left the stranger's ID in it")
	}
}
