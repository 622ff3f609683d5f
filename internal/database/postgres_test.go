package database_test

import (
	"crypto/tls"
	"database/sql"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"github.com/pressly/goose/v3"

	"boardsight/internal/database"
	"boardsight/internal/testkit/storetest"
)

// expectLastingFault tries the ways in of the doctor, the start and a copy.
func expectLastingFault(t *testing.T, url, pattern string) {
	t.Helper()
	source := open(t, storetest.SQLite(t))
	saveLine(t, source, "queen d4", time.Now())
	_, inspecting := open(t, url).Inspect(t.Context())
	_, copying := source.CopyTo(t.Context(), open(t, url))
	for way, err := range map[string]error{"doctor": inspecting, "start": open(t, url).Check(t.Context()), "copy": copying} {
		refusal, lasting := errors.AsType[*database.UnusableError](err)
		if !lasting || !regexp.MustCompile(pattern).MatchString(refusal.Reason) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want a lasting fault with %q and no password", way, err, pattern)
		}
	}
}

func relationsIn(t *testing.T, db *sql.DB) []string {
	const query = `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace ORDER BY 1`
	return must(database.Collect(t.Context(), db, database.OneColumn[string], query))
}

func TestAnotherProgramsNameIsRefusedBeforeAnythingIsCreated(t *testing.T) {
	for want, statement := range map[string]string{
		"table members":             `CREATE TABLE members (name TEXT)`,
		"table clubs and view runs": `CREATE TABLE clubs (name TEXT); CREATE VIEW runs AS SELECT 1`,
		"index runs_by_guild":       `CREATE TABLE other (name TEXT); CREATE INDEX runs_by_guild ON other (name)`,
		"sequence series":           `CREATE SEQUENCE series`,
		"type stages":               `CREATE TYPE stages AS ENUM ('first')`,
	} {
		url := storetest.Postgres(t)
		db := storetest.Connect(t, url)
		must(db.Exec(statement))
		before := relationsIn(t, db)
		expectLastingFault(t, url, "another program's "+want+",.*database of its own")
		if after := relationsIn(t, db); !slices.Equal(before, after) {
			t.Errorf("%s: %v became %v", want, before, after)
		}
	}
}

func TestOurOlderTablesBesideAClashAreNamedAndCanBeCopiedOut(t *testing.T) {
	url := storetest.Postgres(t)
	db := storetest.Connect(t, url)
	must(db.Exec(`CREATE TABLE members (name TEXT)`))
	// The second release stopped here, since the next migration makes a table of that name.
	check(t, database.Migrate(t.Context(), db, goose.DialectPostgres, 1))
	before := relationsIn(t, db)
	expectLastingFault(t, url, "another program's table members,.*boardsight copy.*boardsight_version, questions, .* and forms$")
	if after := relationsIn(t, db); !slices.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
	must(db.Exec(`INSERT INTO questions (id, line) VALUES ('a', 'queen d4')`))
	if rows := must(open(t, url).CopyTo(t.Context(), open(t, storetest.Postgres(t)))).Rows; rows != 1 {
		t.Errorf("%d rows were copied out", rows)
	}
}

func TestOtherProgramsMayShareTheDatabase(t *testing.T) {
	url := storetest.Postgres(t)
	must(storetest.Connect(t, url).Exec(`CREATE TABLE invoices (name TEXT); CREATE SCHEMA chess; CREATE SCHEMA shop; CREATE TABLE shop.members ()`))
	for _, url := range []string{url, url + "?search_path=chess"} {
		for range 2 {
			must(open(t, url).Inspect(t.Context()))
			check(t, open(t, url).Check(t.Context()))
		}
	}
}

func TestEveryNameThatTheMigrationsTakeIsKnown(t *testing.T) {
	url, known := storetest.Postgres(t), must(database.FirstFormats())
	db := storetest.Connect(t, url)
	for format := 1; format <= database.CurrentFormat; format++ {
		check(t, database.Migrate(t.Context(), db, goose.DialectPostgres, format))
		for _, name := range relationsIn(t, db) {
			// PostgreSQL picks a free name for a key.
			chosen := strings.HasPrefix(name, database.VersionTable) || regexp.MustCompile(`_p?key\d*$`).MatchString(name)
			if !chosen && (known[name] == 0 || known[name] > format) {
				t.Errorf("format %d has %s, which is put down to format %d", format, name, known[name])
			}
		}
	}
}

func TestAURLThatCannotBeReadIsALastingFault(t *testing.T) {
	expectLastingFault(t, "postgres://u:hunter2@127.0.0.1:1/db?sslmode=on", "sslmode is invalid")
}

func TestAParameterThatTheServerRefusesIsNamed(t *testing.T) {
	url := storetest.Postgres(t)
	for parameters, want := range map[string]string{
		"schema=public":                        "parameter schema: .*search_path=",
		"application_name=club&pgbouncer=true": "parameter application_name or pgbouncer: .*remove",
		"pwd=hunter2":                          "parameter pwd:",
		"statement_timeout=hunter2":            "parameter statement_timeout:",
		"max_connections=5":                    "parameter max_connections:",
		"role=hunter2":                         "parameter role:",
		"options=hunter2":                      "parameter options:",
		"options=-c%20nonsense%3D1":            "parameter options:",
		"search_path=nowhere":                  "no schema.*search_path",
	} {
		expectLastingFault(t, url+"?"+parameters, want)
	}
}

// serveHandshakes plays a server as far as the TLS handshake. With no certificates, it has no TLS.
func serveHandshakes(t *testing.T, certificates []tls.Certificate) (port string) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { check(t, listener.Close()) })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			// The client reports whatever goes wrong.
			_, _ = io.ReadFull(conn, make([]byte, 8))
			if certificates == nil {
				_, _ = conn.Write([]byte("N"))
			} else {
				_, _ = conn.Write([]byte("S"))
				_ = tls.Server(conn, &tls.Config{Certificates: certificates}).Handshake()
			}
			conn.Close()
		}
	}()
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	return port
}

func TestACertificateThatCannotBeVerifiedIsALastingFault(t *testing.T) {
	slow.Test(t)
	signer := httptest.NewTLSServer(nil)
	signer.Close()
	root := filepath.Join(t.TempDir(), "root.crt")
	check(t, os.WriteFile(root, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signer.Certificate().Raw}), 0o600))
	secure, plain := serveHandshakes(t, signer.TLS.Certificates), serveHandshakes(t, nil)
	for address, want := range map[string]string{
		"127.0.0.1:" + secure + "/db?sslmode=verify-full":                     "authority.*sslrootcert",
		"127.0.0.1:" + secure + "/db?sslmode=verify-ca":                       "authority.*sslrootcert",
		"localhost:" + secure + "/db?sslmode=verify-full&sslrootcert=" + root: "certificate for another name",
	} {
		expectLastingFault(t, "postgres://u:hunter2@"+address, want)
	}
	// Where TLS is only preferred, it is the dropped plain connection that counts.
	expectPassingFault(t, "postgres://u:hunter2@127.0.0.1:"+plain+"/db", "failed to connect")
	expectPassingFault(t, "postgres://u:hunter2@127.0.0.1:"+plain+"/db?sslmode=require", "refused TLS")
}

func expectPassingFault(t *testing.T, url, want string) {
	t.Helper()
	err := open(t, url).Check(t.Context())
	expectError(t, err, want)
	if _, lasting := errors.AsType[*database.UnusableError](err); lasting || strings.Contains(fmt.Sprint(err), "hunter2") {
		t.Errorf("got %v, want a passing fault and no password", err)
	}
}

func TestADemandThatTheServerDoesNotMeetGetsTheDriversMessage(t *testing.T) {
	url := storetest.Postgres(t)
	expectPassingFault(t, url+"?require_auth=gss", "require_auth")
	expectPassingFault(t, url+"?sslmode=disable&channel_binding=require", "channel binding")
}
