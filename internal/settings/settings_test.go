package settings

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, content string, environment ...string) (Settings, error) {
	t.Helper()
	for _, name := range strings.Fields("DISCORD_TOKEN DISCORD_GUILD_ID DISCORD_API_URL DATABASE_URL INTERACTIONS_ADDR METRICS_ADDR LOG_LEVEL") {
		t.Setenv(name, "")
	}
	for i := 0; i < len(environment); i += 2 {
		t.Setenv(environment[i], environment[i+1])
	}
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	const plain = "# settings\nDISCORD_TOKEN=ab.c-d_e\nLOG_LEVEL=debug\n"
	files := []string{
		plain, "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		"export DISCORD_TOKEN=\"ab.c-d_e\"\n  LOG_LEVEL = 'DEBUG'  ", "DISCORD_TOKEN = Bot ab.c-d_e # mine\nlog_level=debug",
		"DISCORD_TOKEN=“Bot ab.c-d_e”\u00a0\nLOG_LEVEL=debug\nDISCORD_TOKEN=\nMETRICS_ADDR= # off",
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			wide, err := unicode.UTF16(order, mark).NewEncoder().String(plain)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, wide)
		}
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

func TestMistakesAreNamedWithoutTheToken(t *testing.T) {
	for file, want := range map[string]string{
		"\nsecret.token": "line 2", `DISCORD_TOKEN="secret`: "line 1", "DISCORD_TOKEN=secret token": "DISCORD_TOKEN",
		"LOG_LEVEL=loud": "LOG_LEVEL", "DISCORD_GUILD_ID=my club": "DISCORD_GUILD_ID", "DISCORD_API_URL=localhost": "DISCORD_API_URL",
		"INTERACTIONS_ADDR=https://example.org": "INTERACTIONS_ADDR",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}
