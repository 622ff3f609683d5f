package endtoend

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"boardsight/internal/database"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func (p *process) expectHealth(t *testing.T, want int) {
	t.Helper()
	response, err := http.Get(p.log.Listening(t, "METRICS_ADDR") + "/healthz")
	check(t, err)
	check(t, response.Body.Close())
	if response.StatusCode != want {
		t.Errorf("/healthz says %d, want %d", response.StatusCode, want)
	}
}

// limitFiles stands in for a full disk: no file can grow past size.
func (p *process) limitFiles(t *testing.T, size uint64) {
	check(t, unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
}

func TestHealthIsTrueToWhetherAnAnswerCanBeStored(t *testing.T) {
	slow.Test(t)
	discord := dt.Start(t, standStill())
	bot := startOnGateway(t, discord, "METRICS_ADDR=127.0.0.1:0")
	bot.limitFiles(t, 0)
	bot.expectHealth(t, http.StatusServiceUnavailable)
	bot.limitFiles(t, unix.RLIM_INFINITY)
	bot.expectHealth(t, http.StatusOK)

	post := discord.Client(t, dt.Member{ID: "10", Guild: "1", Channel: "5"}).Command("challenge", dt.With("question", "queen d4"))
	expectBoth := func(user string, health int, verdict string) {
		t.Helper()
		bot.expectHealth(t, health)
		expect(t, discord.Client(t, dt.Member{ID: user, Guild: "1", Channel: "5"}).Fill(post.Message, "Answer", "27").Message, verdict)
	}
	database := filepath.Join(bot.Dir, "boardsight.db")
	log, err := os.Stat(database + "-wal")
	check(t, err)
	bot.limitFiles(t, uint64(log.Size())+10_000)
	expectBoth("11", http.StatusServiceUnavailable, "cannot save")
	bot.limitFiles(t, unix.RLIM_INFINITY)
	expectBoth("11", http.StatusOK, "You earn")
	check(t, os.Remove(database))
	expectBoth("12", http.StatusServiceUnavailable, "cannot save")
}

// folderWithOldDatabase makes a folder that holds the first release's database as old.db, and
// that any user can reach.
func folderWithOldDatabase(t *testing.T) string {
	folder, err := os.MkdirTemp("", "boardsight")
	check(t, err)
	t.Cleanup(func() { check(t, errors.Join(os.Chmod(folder, 0o700), os.RemoveAll(folder))) })
	released, err := os.ReadFile("../store/testdata/format1.db")
	check(t, errors.Join(err, os.WriteFile(filepath.Join(folder, "old.db"), released, 0o644), os.Chmod(folder, 0o777)))
	return folder
}

func TestABackupOntoAFullDiskLeavesNoFile(t *testing.T) {
	slow.Test(t)
	folder := folderWithOldDatabase(t)
	backup := exec.Command("sh", "-c", "ulimit -f 64; exec boardsight copy backup.db")
	backup.Dir, backup.Env = folder, append(os.Environ(), "DATABASE_URL=old.db")
	out, err := backup.CombinedOutput()
	left, _ := filepath.Glob(filepath.Join(folder, "backup*"))
	if exitStatus(err) != 1 || !strings.Contains(string(out), "backup.db: not written") || len(left) > 0 {
		t.Errorf("exit status %d with %q, leaving %q", exitStatus(err), out, left)
	}
}

func TestABackupIsRestoredFromAReadOnlyFolder(t *testing.T) {
	slow.Test(t)
	folder, home := folderWithOldDatabase(t), folderWithOldDatabase(t)
	check(t, errors.Join(os.Chmod(filepath.Join(folder, "old.db"), 0o444), os.Chmod(folder, 0o555)))
	self, err := os.ReadFile("/proc/self/exe")
	check(t, errors.Join(err, os.WriteFile(filepath.Join(home, "boardsight"), self, 0o755)))
	run := func(database string, args ...string) (string, int) {
		program := exec.Command(filepath.Join(home, "boardsight"), args...)
		program.Dir, program.Env = home, []string{nowhere, "DISCORD_TOKEN=x", "DATABASE_URL=" + database}
		if os.Getuid() == 0 {
			// No folder is read-only to root.
			const nobody = 65534
			program.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		out, err := program.CombinedOutput()
		return string(out), exitStatus(err)
	}
	if out, status := run(filepath.Join(folder, "old.db"), "copy", "restored.db"); status != 0 || !regexp.MustCompile(`Copied [1-9]\d+ rows`).MatchString(out) {
		t.Errorf("exit status %d with %q", status, out)
	}
	if out, status := run("restored.db", "drill", "count"); status != 0 {
		t.Errorf("using it: exit status %d with %q", status, out)
	}
	for _, name := range []string{"old.db", "new.db"} {
		if out, status := run(filepath.Join(folder, name)); status != 2 || !strings.Contains(out, "cannot be written by this user") {
			t.Errorf("running the bot on %s: exit status %d with %q", name, status, out)
		}
	}
}

func TestADamagedFileFailsTheDoctorAndThenTheHealthCheck(t *testing.T) {
	slow.Test(t)
	released, err := os.ReadFile("../store/testdata/format4.db")
	check(t, err)
	path := filepath.Join(t.TempDir(), "club.db")
	check(t, os.WriteFile(path, released, 0o600))
	discord := dt.Start(t, standStill())
	upgrading := database.New(path)
	check(t, errors.Join(upgrading.Check(t.Context()), upgrading.Close()))
	storetest.ZeroRootPage(t, path, "puzzles")

	doctor := exec.Command("boardsight", "doctor")
	doctor.Dir, doctor.Env = t.TempDir(), []string{"DISCORD_API_URL=" + discord.URL, "DISCORD_TOKEN=" + dt.Token, "LICHESS_URL=off", "DATABASE_URL=" + path}
	if out, err := doctor.CombinedOutput(); err == nil || !strings.Contains(string(out), "is damaged") {
		t.Errorf("doctor ends with %v:\n%s", err, out)
	}
	bot := startOnGateway(t, discord, "METRICS_ADDR=127.0.0.1:0", "DATABASE_URL="+path)
	pupil := discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"})
	expect(t, pupil.Command("drill", dt.With("kind", "mate")).Message, "cannot save")
	bot.expectHealth(t, http.StatusServiceUnavailable)
	expect(t, pupil.Command("queen", dt.With("square", "d4")).Message, "27")
}

func TestAnUpgradeOnAFullDiskLeavesTheOldFormat(t *testing.T) {
	slow.Test(t)
	// With these limits on a file's size, in blocks of 512 bytes, the copy fails, and then the migrations do.
	for _, blocks := range []string{"260", "300"} {
		folder := folderWithOldDatabase(t)
		before, err := os.ReadFile(filepath.Join(folder, "old.db"))
		check(t, err)
		drill := exec.Command("sh", "-c", "ulimit -f "+blocks+"; exec boardsight drill mate")
		drill.Dir, drill.Env = folder, append(os.Environ(), "DATABASE_URL=old.db")
		out, _ := drill.CombinedOutput()
		after, err := os.ReadFile(filepath.Join(folder, "old.db"))
		check(t, err)
		copies, _ := filepath.Glob(filepath.Join(folder, "backups", "*"))
		found, err := database.New(filepath.Join(folder, "old.db")).Inspect(t.Context())
		if !strings.Contains(string(out), "left as it is") || !bytes.Equal(before, after) || !found.Outdated || (len(copies) == 1) != (blocks == "300") {
			t.Errorf("with %s blocks, it left the copies %q and the error %v, and said:\n%s", blocks, copies, err, out)
		}
	}
}
