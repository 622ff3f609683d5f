package doctor

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/memory"
	"boardsight/internal/settings"
	"boardsight/internal/store"
	"boardsight/internal/testkit/clocktest"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/storetest"
)

// A patient is a healthy set-up, with the first release's database: one club,
// which posts in channel 5 of server 1.
type patient struct {
	Setup
	discord  *dt.Server
	chessCom *sitetest.Server
	clock    *clocktest.Clock
}

func newPatient(t *testing.T, options dt.Options) *patient {
	now := time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	options.Now = func() time.Time { return now }
	p := &patient{discord: dt.Start(t, options), chessCom: sitetest.ChessCom(t), clock: clocktest.New(now)}
	p.clock.Hurry(func(time.Duration) bool { return true })
	p.Setup = Setup{Clock: p.clock, Settings: settings.Settings{Token: dt.Token, APIURL: p.discord.URL, DatabaseURL: storetest.SQLite(t)}}
	p.Settings.LichessURL, p.Settings.ChessComURL = sitetest.Lichess(t).URL, p.chessCom.URL
	p.Settings.Engine, p.Memory = "builtin", memory.Plan{Available: 1 << 30, Limit: 200 << 20}
	released, err := os.ReadFile("../store/testdata/format1.db")
	if err := errors.Join(err, os.WriteFile(p.Settings.DatabaseURL, released, 0o600)); err != nil {
		t.Fatal(err)
	}
	return p
}

// backUp puts a copy where the bot would have, and leaves the database at its old format.
func (p *patient) backUp(t *testing.T) {
	folder := filepath.Join(filepath.Dir(p.Settings.DatabaseURL), "backups")
	path, now := filepath.Join(folder, "club #1?-2027-01-04.db"), p.clock.Now()
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(path, nil, 0o600), os.Chtimes(path, now, now)); err != nil {
		t.Fatal(err)
	}
}

func (p *patient) examine(t *testing.T) (string, bool) {
	var out strings.Builder
	healthy := Run(t.Context(), p.Setup, &out)
	if strings.Contains(out.String(), "secret") {
		t.Errorf("a secret is in:\n%s", &out)
	}
	return out.String(), healthy
}

func TestAHealthySetUpPassesAndIsLeftAsItWas(t *testing.T) {
	p := newPatient(t, dt.Options{PrivacyPolicy: "https://club.example/privacy"})
	p.backUp(t)
	before, _ := os.ReadFile(p.Settings.DatabaseURL)
	out, healthy := p.examine(t)
	checks := regexp.MustCompile(`(?m)^ok +([^:]+):.*\n`).ReplaceAllString(out, "$1, ")
	const want = "settings, memory, engine, token, install settings, privacy policy, endpoint URL, clock, log-ins, Lichess, Chess.com, database, backups, puzzles, club 1, "
	if !healthy || checks != want {
		t.Errorf("got:\n%s", out)
	}
	after, _ := os.ReadFile(p.Settings.DatabaseURL)
	if files, _ := os.ReadDir(filepath.Dir(p.Settings.DatabaseURL)); !bytes.Equal(before, after) || len(files) != 2 {
		t.Errorf("the database has changed, or its folder has: %v", files)
	}
	state := p.discord.State()
	for route := range state.Requests {
		if !strings.HasPrefix(route, "GET ") || state.Connections > 0 {
			t.Errorf("%s, and %d gateway connections", route, state.Connections)
		}
	}
}

func TestADatabaseThatIsNotNeededYetIsNotCreated(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		p := newPatient(t, dt.Options{})
		p.Settings.DatabaseURL = url
		for range 2 {
			if out, healthy := p.examine(t); !healthy || !strings.Contains(out, "holds nothing yet") || !strings.Contains(out, "warn  privacy policy") {
				t.Errorf("got:\n%s", out)
			}
		}
		if _, err := os.Stat(url); err == nil {
			t.Error("the file was created")
		}
	})
}

func TestEachFaultIsNamedWithItsRemedy(t *testing.T) {
	slow.Test(t)
	for want, c := range map[string]struct {
		options dt.Options
		spoil   func(*patient)
	}{
		"settings: LOG_LEVEL":                   {spoil: func(p *patient) { p.Err = errors.New("LOG_LEVEL is wrong") }},
		"engine: .*cannot be started.*ENGINE":   {spoil: func(p *patient) { p.Settings.Engine = "/no/such/secret" }},
		"token: there is no .*Reset Token":      {spoil: func(p *patient) { p.Settings.Token = "" }},
		"token: .*not accept.*Reset Token":      {spoil: func(p *patient) { p.Settings.Token = "old-secret" }},
		"token: .*cannot be reached.*network":   {spoil: func(p *patient) { p.discord.Intercept(func(dt.Request) *dt.Fault { return &dt.CloudflareBlock }) }},
		"install settings: .*add the scope bot": {options: dt.Options{AddAppWithoutBot: true}},
		"endpoint URL: .*gateway gets none":     {options: dt.Options{EndpointURL: "https://club.example/secret"}},
		"endpoint URL: .*Discord has no URL":    {spoil: func(p *patient) { p.Settings.InteractionsAddr = ":8080" }},
		"clock: .*7m0s behind.*NTP":             {spoil: func(p *patient) { p.clock.Advance(-7 * time.Minute) }},
		"log-ins: only 150 .*4h0m":              {spoil: func(p *patient) { p.discord.SetIdentifiesLeft(150) }},
		"database: .*neither":                   {spoil: func(p *patient) { p.Settings.DatabaseURL = "postgres:/u:secret@localhost/db" }},
		"database: .*create the folder":         {spoil: func(p *patient) { p.Settings.DatabaseURL = "nodir/b.db" }},
		"club 1: .*not in this server.*oauth2":  {spoil: func(p *patient) { p.discord.SetBotPresent("1", false) }},
		"club 1: .*Attach Files in channel 5":   {spoil: func(p *patient) { p.discord.SetChannel("5", dt.Channel{BotLacks: dt.AttachFiles}) }},
		"club 1: .*refused.*AutoMod": {spoil: func(p *patient) {
			db := store.New(p.Settings.DatabaseURL)
			claim, _, err := db.ClaimDay(t.Context(), "1", "2027-01-05", p.clock.Now())
			if err := errors.Join(err, db.GiveUp(t.Context(), claim, "blocked by AutoMod"), db.Close()); err != nil {
				t.Fatal(err)
			}
		}},
		"DISCORD_GUILD_ID: .*oauth2": {spoil: func(p *patient) {
			p.Settings.GuildID = "2"
			p.discord.SetBotPresent("2", false)
		}},
	} {
		p := newPatient(t, c.options)
		if c.spoil != nil {
			c.spoil(p)
		}
		if out, healthy := p.examine(t); healthy || strings.Count(out, "FAIL") != 1 || !regexp.MustCompile("FAIL  "+want).MatchString(out) {
			t.Errorf("want %q alone in:\n%s", want, out)
		}
	}
}

func TestTheBackupsAndTheMemoryAreReported(t *testing.T) {
	slow.Test(t)
	for want, change := range map[string]func(*patient){
		"warn  backups: there is no copy yet":                        func(*patient) {},
		"warn  backups: BACKUP_DAYS is 0":                            func(p *patient) { p.Settings.BackupDays = new(0) },
		"ok    backups: .*-2027-01-04.db, made 5 hours ago.* 7 days": func(p *patient) { p.backUp(t); p.clock.Advance(5 * time.Hour) },
		"warn  backups: .* made 3 days ago":                          func(p *patient) { p.backUp(t); p.clock.Advance(72 * time.Hour) },
		"FAIL  database: .*is missing.*boardsight copy":              func(p *patient) { p.backUp(t); _ = os.Remove(p.Settings.DatabaseURL) },
		"ok    memory: there is 1.0 GiB.* under 200 MiB":             func(*patient) {},
		"ok    memory: there is 256 MiB.*built-in search": func(p *patient) {
			p.Memory = memory.Plan{Available: 256 << 20, TooLittleForStockfish: true}
		},
		"warn  memory: .*Leave ENGINE empty": func(p *patient) { p.Memory = memory.Plan{Available: 256 << 20, Engine: "/bin/engine"} },
	} {
		p := newPatient(t, dt.Options{})
		change(p)
		if out, _ := p.examine(t); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}

func TestPostgresIsTheHostsToBackUp(t *testing.T) {
	p := newPatient(t, dt.Options{})
	p.Settings.DatabaseURL = storetest.Postgres(t)
	if out, healthy := p.examine(t); !healthy || !strings.Contains(out, "PostgreSQL is yours to back up") {
		t.Errorf("got:\n%s", out)
	}
}
