package database_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"boardsight/internal/testkit/storetest"
)

// startPgBouncer puts a real one before a database, and returns the URL that leads through it.
func startPgBouncer(t *testing.T, url string, settings ...string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil {
		t.Skip("pgbouncer is not installed")
	}
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	port := listener.Addr().(*net.TCPAddr).Port
	check(t, listener.Close())

	// It refuses to run as root, so another user must be able to read its files.
	folder := must(os.MkdirTemp("", "pgbouncer"))
	t.Cleanup(func() { check(t, os.RemoveAll(folder)) })
	check(t, os.Chmod(folder, 0o755))
	if os.Getuid() == 0 {
		settings = append(settings, "user = nobody")
	}
	server, users, config := must(pgconn.ParseConfig(url)), filepath.Join(folder, "users"), filepath.Join(folder, "pgbouncer.ini")
	target := fmt.Sprintf("host=%s port=%d dbname=%s user=%s", server.Host, server.Port, server.Database, server.User)
	if server.Password != "" {
		target += " password='" + server.Password + "'"
	}
	lines := append([]string{
		"[databases]", "club = " + target, "[pgbouncer]", "listen_addr = 127.0.0.1", fmt.Sprint("listen_port = ", port),
		"unix_socket_dir =", "auth_type = scram-sha-256", "auth_file = " + users,
	}, settings...)
	check(t, os.WriteFile(users, []byte(`"coach" "hunter2"`+"\n"), 0o644))
	check(t, os.WriteFile(config, []byte(strings.Join(lines, "\n")+"\n"), 0o644))

	process := exec.CommandContext(t.Context(), program, config)
	log := must(process.StderrPipe())
	check(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // the end of the test kills it
	var said string
	for lines := bufio.NewScanner(log); !strings.Contains(said, "process up"); said += lines.Text() + "\n" {
		if !lines.Scan() {
			t.Fatalf("pgbouncer did not start:\n%s", said)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return fmt.Sprintf("postgres://coach:hunter2@127.0.0.1:%d/club", port)
}

func TestAPoolerThatSharesSessionsIsRefused(t *testing.T) {
	for _, settings := range [][]string{
		{"pool_mode = transaction"},
		{"pool_mode = transaction", "default_pool_size = 1"},
		{"pool_mode = transaction", "server_round_robin = 1"},
		{"pool_mode = statement"},
	} {
		t.Run(strings.Join(settings, ", "), func(t *testing.T) {
			url := storetest.Postgres(t)
			pooled := startPgBouncer(t, url, settings...)
			expectLastingFault(t, pooled, "pooler.*transaction mode.*session mode")
			// With no prepared statements, nothing but the probe would notice.
			expectLastingFault(t, pooled+"?default_query_exec_mode=simple_protocol", "pooler.*transaction mode")
			if left := relationsIn(t, storetest.Connect(t, url)); len(left) > 0 {
				t.Errorf("it left %v", left)
			}
		})
	}
}

func TestAPoolerInSessionModeWorks(t *testing.T) {
	for _, size := range []string{"20", "1"} {
		pooled := startPgBouncer(t, storetest.Postgres(t), "pool_mode = session", "default_pool_size = "+size)
		s := open(t, pooled)
		must(s.Inspect(t.Context()))
		check(t, s.Check(t.Context()))
		saveLine(t, s, "queen d4", time.Now())
	}
}

func TestAPoolersOwnRefusalsAreNamed(t *testing.T) {
	pooled := startPgBouncer(t, storetest.Postgres(t), "pool_mode = session")
	expectLastingFault(t, pooled+"?pgbouncer=true", "parameter pgbouncer:")
	expectLastingFault(t, pooled+"_missing", "does not exist")
	expectLastingFault(t, strings.Replace(pooled, "hunter2", "hunter22", 1), "that user and password")
	expectLastingFault(t, strings.Replace(pooled, ":hunter2", "", 1)+"?passfile=/nope", "has none.*passfile")
}
