package bot

import (
	"fmt"
	"regexp"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/discord/gateway"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/slow"
)

type breakage struct {
	apply func(*dt.Link)
	// voids is set if the session cannot be resumed after the break.
	voids bool
}

func breakages() map[string]breakage {
	all := map[string]breakage{
		"drop":           {(*dt.Link).Drop, false},
		"op 7":           {func(l *dt.Link) { l.Send(7, nil) }, false},
		"op 9 resumable": {func(l *dt.Link) { l.Send(9, true) }, false},
		"op 9":           {func(l *dt.Link) { l.Send(9, false) }, true},
	}
	for _, code := range []int{1000, 1001, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009} {
		all[fmt.Sprint("close ", code)] = breakage{func(l *dt.Link) { l.Close(code) }, code == 4003 || code == 4007 || code == 4009}
	}
	return all
}

func TestTheBotComesBackFromEveryBreak(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	run, wait := atOnce(t)
	defer wait()
	for name, b := range breakages() {
		run(name, func(t *testing.T) {
			r := newRig(t, dt.Options{}).start()
			r.expectEcho()
			b.apply(r.link())
			r.expectEcho()
			s, identifies, resumes := r.discord.State(), 1, 1
			if b.voids {
				identifies, resumes = 2, 0
			}
			if s.Identifies != identifies || s.Resumes != resumes || s.Requests[dt.PutCommands] != 1 {
				t.Errorf("got %d identifies, %d resumes and requests %v", s.Identifies, s.Resumes, s.Requests)
			}
		})
	}
}

func TestBreaksWhileOpeningDoNotHangTheBot(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	run, wait := atOnce(t)
	defer wait()
	for name, b := range breakages() {
		for _, moment := range []dt.Moment{dt.BeforeHello, dt.AfterLogin} {
			run(fmt.Sprint(name, " at moment ", moment), func(t *testing.T) {
				r := newRig(t, dt.Options{})
				r.discord.Script(func(l *dt.Link, at dt.Moment) bool {
					if l.Number == 1 && at == moment {
						b.apply(l)
						return false
					}
					return true
				})
				r.start().expectEcho()
				if s := r.discord.State(); s.Connections != 2 {
					t.Errorf("%d connections", s.Connections)
				}
			})
		}
	}
}

func TestAnEarlyHeartbeatACKDoesNotHangTheBot(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{})
	r.discord.Script(func(l *dt.Link, _ dt.Moment) bool {
		l.Send(11, nil)
		return true
	})
	r.start().expectEcho()
}

func TestASilentServerIsGivenUpOn(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	for _, moment := range []dt.Moment{dt.BeforeHello, dt.AfterLogin} {
		r, silent := newRig(t, dt.Options{}), make(chan struct{})
		r.discord.Script(func(l *dt.Link, at dt.Moment) bool {
			if l.Number == 1 && at == moment {
				close(silent)
				return false
			}
			return true
		})
		r.launch()
		<-silent
		r.clock.Await(t, gateway.ReadyTimeout, 1)
		r.clock.Advance(gateway.ReadyTimeout)
		r.expectEcho()
	}

	r := newRig(t, dt.Options{Heartbeat: 300 * time.Millisecond}).start()
	r.expectEcho()
	r.link().Mute()
	if s := r.await(func(s dt.State) bool { return s.Live }); s.Identifies != 1 || s.Resumes == 0 {
		t.Errorf("a dead link was not resumed: %+v", s)
	}
}

func TestAStuckResumeGivesWayToANewSession(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	r := newRig(t, dt.Options{}).start()
	r.expectEcho()
	r.discord.Script(func(l *dt.Link, _ dt.Moment) bool {
		if l.Number <= 1+maxFailedResumes {
			l.Close(4000)
		}
		return l.Number > 1+maxFailedResumes
	})
	r.link().Drop()
	r.await(func(s dt.State) bool { return s.Live && s.Identifies == 2 })
}

func TestAProxysRefusalDoesNotEndARunningBot(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{}).start()
	r.discord.Intercept(failing(dt.GetGateway, 2, dt.Fault{Status: 403, Body: "<html>"}))
	r.link().Close(4009)
	r.expectEcho()
}

func TestARoutineReconnectIsPrompt(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	r := newRig(t, dt.Options{}).start()
	r.log.Await(t, "connected to the gateway")
	r.clock.Advance(stableTime)
	r.link().Send(7, nil)
	r.expectEcho()
	if pauses := r.clock.Hurried(); len(pauses) > 1 || len(pauses) == 1 && pauses[0] > promptResume {
		t.Errorf("it paused for %v", pauses)
	}
}

// A link seldom drops before its first heartbeat, so this runs many bots to make sure that one does.
func TestALateHeartbeatDoesNotCloseTheNextLink(t *testing.T) {
	slow.Test(t)
	var crowd sync.WaitGroup
	defer crowd.Wait()
	for range 40 {
		r := newRig(t, dt.Options{})
		r.discord.Script(func(l *dt.Link, at dt.Moment) bool {
			if l.Number == 1 && at == dt.AfterReady {
				l.Drop()
			}
			return true
		})
		r.launch()
		crowd.Go(func() {
			_, err := r.discord.Await(func(s dt.State) bool { return s.Live && s.Connections > 1 })
			if err == nil {
				_, err = must(r.discord.Command(r.pupil.Member, "echo")).Wait()
			}
			if n := r.discord.State().Connections; err != nil || n != 2 {
				t.Errorf("error %v after %d connections:\n%s", err, n, r.log.String())
			}
		})
	}
}

func TestOnlyAStableLinkClearsTheBackoff(t *testing.T) {
	r := newRig(t, dt.Options{}).start()
	lastPause := regexp.MustCompile(`(?s).*lost the gateway.*?retry_in=(\S+)`)
	pauseAfterABreak := func() time.Duration {
		r.link().Close(4009)
		r.expectEcho()
		return must(time.ParseDuration(lastPause.FindStringSubmatch(r.log.String())[1]))
	}
	r.expectEcho()
	var pause time.Duration
	for range 8 {
		pause = pauseAfterABreak()
	}
	if pause <= 90*time.Second {
		t.Errorf("after eight short-lived links it paused for only %v", pause)
	}
	r.clock.Advance(stableTime)
	if pause := pauseAfterABreak(); pause > 2*time.Second {
		t.Errorf("after a stable link it paused for %v", pause)
	}
}

func TestAnAbandonedSessionDoesNotGoOnDialling(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{}).start()
	r.expectEcho()
	r.link().Close(4009)
	r.expectEcho()
	// A resume waits for discordgo to close, so by then the first session has closed too.
	r.link().Drop()
	r.expectEcho()
	var stacks strings.Builder
	if err := pprof.Lookup("goroutine").WriteTo(&stacks, 1); err != nil || strings.Contains(stacks.String(), "(*Session).reconnect") {
		t.Errorf("error %v, or discordgo is reconnecting by itself:\n%s", err, &stacks)
	}
}

func TestFatalCloseCodesEndTheBot(t *testing.T) {
	slow.Test(t)
	t.Parallel()
	run, wait := atOnce(t)
	defer wait()
	for code, want := range map[int]string{
		4004: "Reset Token", 4010: "invalid shard", 4011: "INTERACTIONS_ADDR", 4012: "API version", 4013: "intents", 4014: "intents",
	} {
		for _, moment := range []dt.Moment{dt.AfterLogin, dt.AfterReady} {
			run(fmt.Sprint(code, " at moment ", moment), func(t *testing.T) {
				r := newRig(t, dt.Options{})
				r.discord.Script(func(l *dt.Link, at dt.Moment) bool {
					if at == moment {
						l.Close(code)
					}
					return at != moment
				})
				if err := r.launch().result(); err == nil || !strings.Contains(err.Error(), want) || r.discord.State().Connections != 1 {
					t.Errorf("code %d at moment %d: %v", code, moment, err)
				}
			})
		}
	}
}

func TestAHostileDayStaysFarInsideTheAllowance(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{})
	dayEnds := r.clock.Now().Add(24 * time.Hour)
	r.discord.Script(func(l *dt.Link, at dt.Moment) bool {
		if at == dt.AfterLogin && r.clock.Now().Before(dayEnds) {
			l.Send(9, false)
			return false
		}
		return true
	})
	s := r.launch().await(func(s dt.State) bool { return s.Live })
	pauses := r.clock.Hurried()
	if s.Identifies > 300 || pauses[0] < time.Second || len(slices.Compact(slices.Sorted(slices.Values(pauses)))) < len(pauses)/2 {
		t.Errorf("%d identifies in a day, with pauses from %v", s.Identifies, pauses[:10])
	}
}

func TestACrashLoopCannotSpendTheLastLogIns(t *testing.T) {
	slow.Test(t)
	r := newRig(t, dt.Options{})
	r.clock.Hurry(nil)
	r.discord.SetIdentifiesLeft(200)
	r.launch().clock.Await(t, 4*time.Hour, 1)
	if s := r.discord.State(); s.Connections != 0 {
		t.Errorf("it connected %d times", s.Connections)
	}
	r.discord.SetIdentifiesLeft(1000)
	r.clock.Advance(4 * time.Hour)
	r.expectEcho()
}

func TestStartUp(t *testing.T) {
	t.Run("a wrong token", func(t *testing.T) {
		r := newRig(t, dt.Options{})
		r.config.Token = "wrong-secret"
		if err := r.launch().result(); chat.Explain(err).Cause != chat.BadInput || r.discord.State().Requests[dt.GetApplication] != 1 {
			t.Errorf("got %v", err)
		}
	})
	t.Run("Discord is down at first", func(t *testing.T) {
		r := newRig(t, dt.Options{})
		r.discord.Intercept(failing(dt.GetApplication, 3*4, dt.Fault{Status: 503}))
		r.start().expectEcho()
	})
	t.Run("registration is rate limited", func(t *testing.T) {
		r := newRig(t, dt.Options{})
		r.clock.Hurry(nil)
		r.discord.Intercept(failing(dt.PutCommands, 1, dt.Fault{Status: 429, Body: `{"retry_after":3000}`}))
		r.start().clock.Await(t, 3000*time.Second, 1)
		r.log.Await(t, "connected to the gateway")
		r.clock.Advance(3000 * time.Second)
		r.log.Await(t, "registered the commands")
		r.expectEcho()
	})
	t.Run("one server", func(t *testing.T) {
		r := newRig(t, dt.Options{})
		r.config.GuildID = "77"
		if s := r.start().discord.State(); s.CommandsGuild != "77" || s.Requests[dt.PutCommands] != 0 {
			t.Errorf("got %+v", s)
		}
	})
	t.Run("a server that has not added the bot", func(t *testing.T) {
		r := newRig(t, dt.Options{})
		r.config.GuildID = "77"
		r.discord.Intercept(failing(dt.PutGuild, 1, dt.Fault{Status: 403, Body: `{"code":50001}`}))
		if err := r.launch().result(); err == nil || !strings.Contains(err.Error(), "invite link") || !strings.Contains(r.log.String(), "oauth2/authorize") {
			t.Errorf("got %v", err)
		}
	})
	t.Run("no user installs, and an endpoint URL left behind", func(t *testing.T) {
		r := newRig(t, dt.Options{NoUserInstall: true, EndpointURL: "https://example.invalid/interactions"}).start()
		if log := r.log.String(); !strings.Contains(log, "Interactions Endpoint URL") || strings.Contains(log, "integration_type=1") {
			t.Errorf("log:\n%s", log)
		}
	})
}
