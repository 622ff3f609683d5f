package settings

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, content string, environment ...string) (Settings, error) {
	t.Helper()
	s, _, err := Load(save(t, content, environment...))
	return s, err
}

func save(t *testing.T, content string, environment ...string) (path string) {
	t.Helper()
	for _, name := range names {
		t.Setenv(name, "")
	}
	for i := 0; i < len(environment); i += 2 {
		t.Setenv(environment[i], environment[i+1])
	}
	path = filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	const plain = "# settings\nDISCORD_TOKEN=ab.c-d_e\nLOG_LEVEL=debug\n"
	files := []string{
		plain, "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		"export DISCORD_TOKEN=\"ab.c-d_e\"\n  LOG_LEVEL = 'DEBUG'  ", "DISCORD_TOKEN = Bot ab.c-d_e # mine\nlog_level=debug",
		"DISCORD_TOKEN=“Bot ab.c-d_e”\u00a0\nLOG_LEVEL=debug\nDISCORD_TOKEN=\nMETRICS_ADDR= # off",
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(plain)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, wide)
	}
	for _, file := range files {
		if got, err := load(t, file); err != nil || got != (Settings{Token: "ab.c-d_e", LogLevel: slog.LevelDebug}) {
			t.Errorf("%q: got %+v, %v", file, got, err)
		}
	}
}

func TestPathsAndPasswordsStayAsTheyAre(t *testing.T) {
	for _, value := range []string{`C:\new\run\club.db`, `postgres://u:pa$WORD#1@db/club`, `my club.db`, `postgres://u:$a${B}$(c)@db/x?a=b`} {
		for _, quote := range []string{"", `"`, `'`} {
			if got, err := load(t, "DATABASE_URL="+quote+value+quote); err != nil || got.DatabaseURL != value {
				t.Errorf("%s in [%s]: got %q, %v", value, quote, got.DatabaseURL, err)
			}
		}
	}
}

func TestTheEnvironmentWins(t *testing.T) {
	got, err := load(t, "DISCORD_TOKEN=saved\nMETRICS_ADDR=9090", "DISCORD_TOKEN", "Bot given")
	if err != nil || got.Token != "given" || got.MetricsAddr != ":9090" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestASiteHasAnAddressOrIsOff(t *testing.T) {
	for typed, want := range map[string]string{"": "", "OFF": "off", "http://127.0.0.1:1/": "http://127.0.0.1:1"} {
		got, err := load(t, "LICHESS_URL="+typed+"\nCHESSCOM_URL="+typed)
		if err != nil || got != (Settings{LichessURL: want, ChessComURL: want}) {
			t.Errorf("%q: got %+v, %v", typed, got, err)
		}
	}
}

func TestMistakesAreNamedWithoutTheToken(t *testing.T) {
	for file, want := range map[string]string{
		"DATABASE_URL=secr\xe9t.db": "save the file as UTF-8",
		"\nsecret.token":            "line 2", `DISCORD_TOKEN="secret`: "line 1", "DISCORD_TOKEN=secret token": "DISCORD_TOKEN",
		"LOG_LEVEL=loud": "LOG_LEVEL", "DISCORD_GUILD_ID=my club": "DISCORD_GUILD_ID", "DISCORD_API_URL=localhost": "DISCORD_API_URL",
		"INTERACTIONS_ADDR=https://secret.example": "INTERACTIONS_ADDR", "METRICS_ADDR=:99999": "65535", "METRICS_ADDR=80\nINTERACTIONS_ADDR=:80": "different ports",
		"LOG_LEVEL=secret": "LOG_LEVEL", "KEEP_DAYS=0": "KEEP_DAYS", "KEEP_DAYS=1 year": "KEEP_DAYS", "DISCORD_GUILD_ID=" + strings.Repeat("1", 38): "one ID",
		"DATABASE_URL=" + strings.Repeat("secret", 4) + ".secret." + strings.Repeat("secret", 6): "belongs in DISCORD_TOKEN",
		"L\x00O\x00G\x00=\x00": "UTF-8", "LICHESS_URL=secret": "LICHESS_URL", "CHESSCOM_URL=api.secret.example": "CHESSCOM_URL",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestQuotesThatDockerPassesOnAreRemoved(t *testing.T) {
	got, err := load(t, "", "DATABASE_URL", `'postgres://u:pa$s@db/club'`, "KEEP_DAYS", `"365"`)
	if err != nil || got.DatabaseURL != "postgres://u:pa$s@db/club" || got.KeepDays != 365 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAMisspeltNameGetsAWarning(t *testing.T) {
	for line, want := range map[string]string{
		"DATABSE_URL=secret": "DATABSE_URL is not a setting. Did you mean DATABASE_URL?", "keep_day=": "Did you mean KEEP_DAYS?",
		"BOT_TOKEN=secret": "Did you mean DISCORD_TOKEN?", "COLOUR=secret": "COLOUR is not a setting", "secret.t0ken==": "names no setting",
	} {
		_, warnings, err := Load(save(t, "LOG_LEVEL=info\n"+line))
		if err != nil || len(warnings) != 1 {
			t.Fatalf("%s: got %q, %v", line, warnings, err)
		}
		if got := warnings[0]; !strings.HasPrefix(got, "line 2 ") || !strings.Contains(got, want) || strings.Contains(strings.ToLower(got), "secret") {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestANameIsGuessedByItsEndingOnlyIfOneSettingEndsSo(t *testing.T) {
	for name, want := range map[string]string{
		"TOKEN": "DISCORD_TOKEN", "API_URL": "DISCORD_API_URL", "BOT_API_URL": "DISCORD_API_URL", "SERVER_ID": "DISCORD_GUILD_ID",
		"DB_URL": "", "POSTGRES_URL": "", "RETENTION_DAYS": "",
	} {
		if _, guess, _ := strings.Cut(unknownName(name), "Did you mean "); strings.TrimSuffix(guess, "?") != want {
			t.Errorf("%s: got %q, want %q", name, guess, want)
		}
	}
}

func TestANumberOfDaysThatIsRefusedIsNotReturned(t *testing.T) {
	for _, days := range []string{"-1", "40000", "1 year"} {
		if got, err := load(t, "", "KEEP_DAYS", days, "BACKUP_DAYS", days); err == nil || got.KeepDays != 0 || got.BackupDays != nil {
			t.Errorf("%s: got %+v, %v", days, got, err)
		}
	}
}

func TestTheExampleHasEverySettingAndNoOther(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	_, warnings, loadErr := Load(save(t, string(example)))
	if err != nil || loadErr != nil || len(warnings) > 0 {
		t.Fatal(err, loadErr, warnings)
	}
	for _, name := range names {
		if !strings.Contains(string(example), "\n"+name+"=") {
			t.Errorf("%s is not there", name)
		}
	}
}

func TestBackupDaysMayBeZero(t *testing.T) {
	for text, want := range map[string]*int{"": nil, "0": new(0), "30": new(30), "-1": nil, "a week": nil} {
		t.Setenv("BACKUP_DAYS", text)
		s, _, err := Load("none")
		if !reflect.DeepEqual(s.BackupDays, want) || (err != nil) != (want == nil && text != "") {
			t.Errorf("%q: got %v, %v", text, s.BackupDays, err)
		}
	}
}
