//go:build unix

package endtoend

import (
	"bytes"
	"errors"
	"fmt"
	"image/gif"
	"image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"boardsight/internal/puzzle/deal"
	"boardsight/internal/store"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/sitetest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// A process is the real program, running against a loopback Discord.
type process struct {
	*exec.Cmd
	log dt.Log
}

// launch starts the program in a new folder, with the given lines in its .env.
func launch(t *testing.T, discord *dt.Server, settings ...string) *process {
	return launchProgram(t, "boardsight", discord, settings...)
}

func launchProgram(t *testing.T, program string, discord *dt.Server, settings ...string) *process {
	p := &process{Cmd: exec.Command(program)}
	p.Dir, p.Stdout, p.Stderr, p.Env = t.TempDir(), &p.log, &p.log, []string{
		"DISCORD_API_URL=" + discord.URL,
		"LICHESS_URL=off",
		"SSL_CERT_FILE=" + discord.CertificateFile,
	}
	settings = append([]string{"DISCORD_TOKEN=Bot " + dt.Token, "LOG_LEVEL=debug"}, settings...)
	check(t, os.WriteFile(filepath.Join(p.Dir, ".env"), []byte(strings.Join(settings, "\r\n")), 0o600))
	check(t, p.Start())
	t.Cleanup(func() {
		p.end(syscall.SIGKILL)
		if log := p.log.String(); strings.Contains(log, "secret") || strings.Contains(log, "DATA RACE") {
			t.Errorf("the log holds a token or a race:\n%s", log)
		}
	})
	return p
}

func (p *process) end(signal syscall.Signal) int {
	_ = p.Process.Signal(signal) // it may have ended already
	return exitStatus(p.Wait())
}

// standStill keeps a slow test machine from missing Discord's deadline.
func standStill() dt.Options {
	now := time.Now()
	return dt.Options{Now: func() time.Time { return now }}
}

func startOnGateway(t *testing.T, discord *dt.Server, settings ...string) *process {
	p := launch(t, discord, settings...)
	p.log.Await(t, "connected to the gateway")
	return p
}

func TestTheMainJob(t *testing.T) {
	t.Run("plain", func(t *testing.T) { doTheMainJob(t, dt.Start(t, standStill())) })
	t.Run("over TLS", func(t *testing.T) { doTheMainJob(t, dt.Start(t, overTLS(t, standStill()))) })
}

func TestOverTLSTheBotOutlivesItsConnections(t *testing.T) {
	slow.Test(t)
	discord := dt.Start(t, overTLS(t, standStill()))
	startOnGateway(t, discord).log.Await(t, "registered the commands")
	pupil := discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"})
	ask := func(times int) {
		var asked []*dt.Exchange
		for range times {
			x, err := discord.Command(pupil.Member, "queen", dt.With("square", "d4"))
			check(t, err)
			asked = append(asked, x)
		}
		for _, x := range asked {
			expect(t, pupil.Answer(x, nil).Message, "27 squares")
		}
	}
	// Holding ten replies until all have arrived leaves the bot with many connections.
	var arrived sync.WaitGroup
	arrived.Add(10)
	discord.Intercept(func(r dt.Request) *dt.Fault {
		if r.Route == dt.Callback && r.Count <= 10 {
			arrived.Done()
			arrived.Wait()
		}
		return nil
	})
	ask(10)
	discord.KillConnections()
	ask(1)
	discord.KillConnections()
	ask(10)

	link, err := discord.Link()
	check(t, err)
	link.Drop()
	ask(1)
	if s := discord.State(); s.Resumes != 1 {
		t.Errorf("%d resumes", s.Resumes)
	}
}

func doTheMainJob(t *testing.T, discord *dt.Server) {
	bot := startOnGateway(t, discord)
	bot.log.Await(t, `https://discord.com/oauth2/authorize\?client_id=`+dt.ApplicationID+`&scope=bot`)

	for _, where := range []dt.Member{{ID: "11", Guild: "1", Channel: "5"}, {ID: "11", Channel: "6"}, {ID: "11", Guild: "2", Channel: "7", OwnInstall: true}} {
		pupil := discord.Client(t, where)
		for want, answers := range map[string][]dt.Answer{
			"26 squares": {
				pupil.Command("queen", dt.With("square", "d4 obstacles:d8")),
				pupil.Command("queen", dt.With("square", "d4"), dt.With("obstacles", "d8")),
			},
			"one of 2 shortest routes": {
				pupil.Command("knight", dt.With("from", "a1 g2")),
				pupil.Command("knight", dt.With("from", "a1"), dt.With("to", "g2")),
			},
		} {
			for _, got := range answers {
				expect(t, got.Message, want)
				if _, err := png.Decode(bytes.NewReader(got.Files[0].Content)); err != nil || got.Private || !strings.Contains(got.Files[0].Alt, want) {
					t.Errorf("%s: private %v, alt text %q, picture error %v", want, got.Private, got.Files[0].Alt, err)
				}
			}
		}
	}

	pupil := discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"})
	walk := pupil.Command("knight", dt.With("from", "a1 h8 private:true"), dt.With("animate", true))
	if _, err := gif.DecodeAll(bytes.NewReader(walk.Files[0].Content)); err != nil || !walk.Private {
		t.Errorf("the animation: private %v, error %v", walk.Private, err)
	}
	refusal := pupil.Command("queen", dt.With("square", "@everyone**_`"))
	expect(t, refusal.Message, "**square**: `@everyone`", "Example: `/queen d4`")
	if !refusal.Private {
		t.Error("a refusal is public")
	}
	if got := pupil.Answer(discord.Type(pupil.Member, "queen", dt.With("square", "d4 obs"))); !slices.Equal(got.Choices, []string{"d4 obs", "d4 obstacles:"}) {
		t.Errorf("autocomplete offers %q", got.Choices)
	}
	if _, err := os.Stat(filepath.Join(bot.Dir, "boardsight.db")); err == nil {
		t.Error("solving created a database")
	}
	expect(t, pupil.Tap(pupil.Command("help").Message, "♞ Knight").Message, "3 moves")

	// The wordiest answers, and the longest input that Discord lets through.
	for _, line := range []string{"m13 board:26", "(-999999990,-999999990) board:inf", "a1 (999,1) board:999 obstacles:" + strings.Repeat("(500,500),", 590)} {
		expect(t, pupil.Command("knight", dt.With("from", line)).Message, "/knight")
	}
	if status := bot.end(syscall.SIGTERM); status != 0 || discord.State().Requests[dt.PutCommands] != 1 {
		t.Errorf("exit status %d after requests %v", status, discord.State().Requests)
	}
	if status := startOnGateway(t, discord).end(syscall.SIGINT); status != 0 {
		t.Errorf("exit status %d after Ctrl-C", status)
	}
}

func TestBadSettingsEndTheProgramWithAdvice(t *testing.T) {
	slow.Test(t)
	notes := filepath.Join(t.TempDir(), "notes.txt")
	check(t, os.WriteFile(notes, []byte("Tuesday: rook endings"), 0o600))
	for setting, want := range map[string]string{
		"DISCORD_TOKEN=wrong-secret": "Reset Token", "LOG_LEVEL=loud": "LOG_LEVEL", "DATABASE_URL=" + notes: notes + " is not a SQLite database",
		"DATABASE_URL=nodir/b.db": "folder that does not exist", "DATABASE_URL=~/b.db": "whole path", "KEEP_DAYS=soon": "KEEP_DAYS",
		"DATABASE_URL=postgres:/user:secret@localhost/db": "postgres://user:password@", "DISCORD_GUILD_ID=2": "not in the server",
	} {
		discord := dt.Start(t, dt.Options{})
		discord.SetBotPresent("2", false)
		bot := launch(t, discord, setting)
		if status := exitStatus(bot.Wait()); status != 2 || !strings.Contains(bot.log.String(), want) {
			t.Errorf("%s: exit status %d with %q", setting, status, bot.log.String())
		}
	}
}

func TestDoctorExitsWithZeroOrTwo(t *testing.T) {
	slow.Test(t)
	discord := dt.Start(t, dt.Options{})
	for token, want := range map[string]int{dt.Token: 0, "old-secret": 2} {
		doctor := exec.Command("boardsight", "doctor")
		doctor.Dir, doctor.Env = t.TempDir(), []string{"DISCORD_API_URL=" + discord.URL, "DISCORD_TOKEN=" + token}
		out, err := doctor.CombinedOutput()
		if exitStatus(err) != want || !bytes.Contains(out, []byte("ok    database")) || bytes.Contains(out, []byte("secret")) {
			t.Errorf("exit status %d, want %d:\n%s", exitStatus(err), want, out)
		}
	}
}

func TestWithLingerAWrongSettingWaitsToBeStopped(t *testing.T) {
	var log dt.Log
	bot := exec.Command("boardsight", "--linger")
	bot.Dir, bot.Stderr, bot.Env = t.TempDir(), &log, []string{nowhere, "LOG_LEVEL=loud"}
	check(t, bot.Start())
	log.Await(t, "(?s)LOG_LEVEL.*until I am stopped")
	if status := (&process{Cmd: bot}).end(syscall.SIGTERM); status != 2 {
		t.Errorf("exit status %d", status)
	}
}

func TestVerdictsAndButtonsSurviveAKill(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		discord, database := dt.Start(t, standStill()), "DATABASE_URL='"+url+"'"
		bot := startOnGateway(t, discord, database)
		coach, pupil := discord.Client(t, dt.Member{ID: "10", Guild: "1", Channel: "5"}), discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"})
		post := coach.Command("challenge", dt.With("question", "queen d4"))
		// The challenge has waited for the new database's tables. A long question would go without buttons sooner than wait.
		long := pupil.Command("queen", dt.With("square", "d5 safe:true obstacles:a3 a4 h3 h4"), dt.With("fen", "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"))
		expect(t, pupil.Fill(post.Message, "Answer", "27").Message, "2 points")
		bot.end(syscall.SIGKILL)

		startOnGateway(t, discord, database)
		expect(t, pupil.Command("leaderboard", dt.With("period", "all")).Message, "user11: **2 points**")
		expect(t, pupil.Fill(post.Message, "Answer", "27").Message, "already solved")
		flipped := pupil.Tap(long.Message, "Flip")
		if !strings.HasPrefix(long.Buttons[0].CustomID, "1|saved ") || !strings.Contains(flipped.Files[0].Alt, "White's side") {
			t.Errorf("%s gave %q", long.Buttons[0].CustomID, flipped.Text())
		}
	})
}

func TestARaceAndHomeworkSurviveAKill(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		discord, database := dt.Start(t, dt.Options{}), "DATABASE_URL='"+url+"'"
		bot, c := startOnGateway(t, discord, database), newClassroom(t, discord, url)
		coach, ada := c.member("10", "Coach"), c.member("11", "Ada")
		homework := coach.Command("club homework", dt.With("task", "mate 2")).Message
		race := coach.Tap(coach.Command("club race", dt.With("kind", "checks")).Message, "Start the race").Message
		c.play(ada, homework, "Start", 1, drilltest.Right)
		lastOfHomework, secondOfRace := ada.Tap(homework, "Start").Message, c.play(ada, race, "Play", 1, drilltest.Right)
		bot.end(syscall.SIGKILL)

		startOnGateway(t, discord, database)
		expect(t, c.reply(ada, lastOfHomework, drilltest.Right), "2 points")
		expect(t, c.reply(ada, secondOfRace, drilltest.Right), "**2** right")
		expect(t, coach.Tap(race, "End now").Message, "🥇 Ada: **2**")
	})
}

func TestTwoProcessesShareOnePostgres(t *testing.T) {
	discord := dt.Start(t, standStill())
	settings := []string{"DATABASE_URL=" + storetest.Postgres(t), "INTERACTIONS_ADDR=127.0.0.1:0"}
	at := func(p *process, user string) dt.Client {
		return discord.Client(
			t,
			dt.Member{ID: user, Guild: "1", Channel: "5", Manager: true, Endpoint: p.log.Listening(t, "INTERACTIONS_ADDR") + "/interactions"},
		)
	}
	// A zone where it is about noon keeps midnight out of the test.
	zone := fmt.Sprintf("UTC%+d", 12-time.Now().UTC().Hour())
	setUp := launch(t, discord, settings...)
	expect(t, at(setUp, "10").Command("club daily", dt.With("time", "midnight"), dt.With("timezone", zone)).Message, "is on")
	setUp.end(syscall.SIGTERM)

	// Each process looks for due posts as it starts, so these two race for it.
	first, second := launch(t, discord, settings...), launch(t, discord, settings...)
	daily := await(t, discord, func(s dt.State) bool { return len(s.Posts) > 0 }).Posts[0]
	post := at(first, "10").Command("challenge", dt.With("question", "knight a1 b3"))
	form := at(first, "11").Tap(post.Message, "Answer").Form
	x, err := discord.Submit(at(first, "11").Member, form, "b3")
	expect(t, at(first, "11").Answer(x, err).Message, "2 points")
	check(t, discord.Repeat(x, at(second, "11").Endpoint))
	first.end(syscall.SIGKILL)

	expect(t, at(second, "12").Fill(post.Message, "Answer", "b3").Message, "2 points")
	expect(t, at(second, "12").Tap(daily, "Hint").Message, "Hint")
	expect(t, at(second, "12").Command("leaderboard").Message, "user11: **2 points**", "user12: **2 points**")
	if status, s := second.end(syscall.SIGTERM), discord.State(); status != 0 || s.Requests[dt.CreatePost] != 1 || s.Connections != 0 {
		t.Errorf("exit status %d, %d gateway connections, requests %v", status, s.Connections, s.Requests)
	}
}

func TestABrokenEngineIsStoodInForLoggedAndCounted(t *testing.T) {
	slow.Test(t)
	for cause, script := range map[string]string{"missing": "", "died": "#!/bin/sh\nexit 1\n"} {
		program := filepath.Join(t.TempDir(), "engine")
		if script != "" {
			check(t, os.WriteFile(program, []byte(script), 0o700))
		}
		discord := dt.Start(t, standStill())
		bot := startOnGateway(t, discord, "ENGINE="+program, "METRICS_ADDR=127.0.0.1:0")
		pupil := discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"})
		review := pupil.Command("position", dt.With("of", "1. f3 e5 2. g4 Qh4#"), dt.With("show", "mistakes"))
		expect(t, pupil.Tap(review.Message, "Summary").Message, "2. g4", "my small engine")
		bot.log.Await(t, "cause="+cause)

		response, err := http.Get(bot.log.Listening(t, "METRICS_ADDR") + "/metrics")
		check(t, err)
		metrics, err := io.ReadAll(response.Body)
		check(t, errors.Join(err, response.Body.Close()))
		if want := `boardsight_engine_failures_total{cause="` + cause + `"} 1`; !bytes.Contains(metrics, []byte(want)) {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

func TestHomeworkThatWaitedIsPostedOnceThroughAKill(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		discord, db, now := dt.Start(t, standStill()), store.New(url), time.Now()
		homework := store.Series{
			ID:      "week",
			Guild:   "1",
			Channel: "15",
			Source:  store.Homework,
			Tasks:   []deal.Task{{Count: 1}},
			Created: now,
			Started: now,
			Due:     now.AddDate(0, 0, 7),
		}
		notice := store.Notice{Guild: "1", Series: homework.ID, At: now}
		check(t, db.AddHomework(t.Context(), homework, func(store.Workload) error { return nil }, notice))
		check(t, db.Close())

		// Both processes look for it as they start, and are killed before Discord has answered.
		discord.Intercept(func(r dt.Request) *dt.Fault {
			return map[string]*dt.Fault{dt.CreatePost: {Hang: true, AfterEffect: true}}[r.Route]
		})
		settings := []string{"DATABASE_URL='" + url + "'", "INTERACTIONS_ADDR=127.0.0.1:0"}
		both := []*process{launch(t, discord, settings...), launch(t, discord, settings...)}
		post := await(t, discord, func(s dt.State) bool { return len(s.Posts) > 0 }).Posts[0]
		for _, p := range both {
			p.log.Listening(t, "INTERACTIONS_ADDR")
			p.end(syscall.SIGKILL)
		}
		discord.Intercept(nil)

		next := startOnGateway(t, discord, settings[0])
		expect(t, discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "15"}).Tap(post, "Start").Message, "Homework, 1 of 1")
		if next.end(syscall.SIGTERM); len(discord.State().Posts) != 1 {
			t.Errorf("there are %d posts", len(discord.State().Posts))
		}
	})
}

func TestTheImagesHealthCheckAsksTheRunningBot(t *testing.T) {
	slow.Test(t)
	health := func(address string) (string, int) {
		program := exec.Command("boardsight", "--metrics", address, "health")
		program.Dir, program.Env = t.TempDir(), []string{nowhere}
		out, err := program.CombinedOutput()
		return string(out), exitStatus(err)
	}
	bot := startOnGateway(t, dt.Start(t, standStill()), "METRICS_ADDR=127.0.0.1:0")
	address := strings.TrimPrefix(bot.log.Listening(t, "METRICS_ADDR"), "http://")
	if out, status := health(address); status != 0 || !strings.Contains(out, `"database":true`) {
		t.Errorf("exit status %d with %q", status, out)
	}
	check(t, os.RemoveAll(bot.Dir))
	if out, status := health(address); status != 1 || !strings.Contains(out, `"database":false`) {
		t.Errorf("with its folder gone, exit status %d with %q", status, out)
	}
	bot.end(syscall.SIGTERM)
	if out, status := health(address); status != 1 || !strings.Contains(out, "does not answer") {
		t.Errorf("once it has stopped, exit status %d with %q", status, out)
	}
}

func TestTheSitesAreToldHowToReachTheHost(t *testing.T) {
	slow.Test(t)
	const policy = "https://club.example/privacy"
	for contact, want := range map[string]string{"": policy, "coach@club.example": "coach@club.example"} {
		lichess := sitetest.Lichess(t)
		discord := dt.Start(t, dt.Options{PrivacyPolicy: policy, Now: standStill().Now})
		bot := &process{Cmd: exec.Command("boardsight")}
		bot.Dir, bot.Stderr = t.TempDir(), &bot.log
		bot.Env = []string{"DISCORD_API_URL=" + discord.URL, "DISCORD_TOKEN=" + dt.Token, "LICHESS_URL=" + lichess.URL, "CONTACT=" + contact}
		check(t, bot.Start())
		t.Cleanup(func() { bot.end(syscall.SIGTERM) })
		bot.log.Await(t, "connected to the gateway")
		discord.Client(t, dt.Member{ID: "11", Guild: "1", Channel: "5"}).Command("position", dt.With("of", "lichess.org/@/"+sitetest.Pupil))
		if agents := lichess.UserAgents(); len(agents) == 0 || !strings.Contains(agents[0], "contact: "+want) {
			t.Errorf("Lichess was told %q", agents)
		}
	}
}
