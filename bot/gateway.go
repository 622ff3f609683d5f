package bot

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"boardsight/internal/backoff"
	"boardsight/internal/clock"
	"boardsight/internal/rest"
)

const (
	// A link that lasted this long clears the backoff.
	stableTime       = 5 * time.Minute
	promptResume     = 100 * time.Millisecond
	maxFailedResumes = 3

	// Discord resets the token of a bot that identifies 1000 times in a day.
	// This pace allows fewer than 300. It starts afresh with the process, so a
	// crash loop is stopped by Discord's own count instead.
	identifyEvery = 5 * time.Minute
	identifyBurst = 5
)

// A gateway keeps the bot connected. discordgo's own reconnecting is off: it
// ignores close codes and can spend a day's log-ins in minutes.
type gateway struct {
	*bot
	accept     func([]byte) <-chan struct{}
	identifies *rate.Limiter
}

func newGateway(b *bot, accept func([]byte) <-chan struct{}) *gateway {
	return &gateway{bot: b, accept: accept, identifies: rate.NewLimiter(rate.Every(identifyEvery), identifyBurst)}
}

// run returns when ctx ends or Discord refuses the bot for good.
func (g *gateway) run(ctx context.Context) error {
	var s *session
	pauses, failedResumes := backoff.ForOutage(), 0
	for {
		fresh := s == nil
		if fresh {
			address, err := g.awaitIdentify(ctx)
			if err != nil {
				return err
			}
			s, failedResumes = newSession(g.Token, address, g.accept), 0
		}

		start, wasReady := g.Clock.Now(), false
		end := s.connect(ctx, g.Clock, func() {
			wasReady = true
			g.metrics.connected.Store(true)
			g.Log.Info("connected to the gateway", "resumed", !fresh)
		})
		g.metrics.connected.Store(false)
		if err := cmp.Or(ctx.Err(), fatalClose(end.code)); err != nil {
			return err
		}
		if fresh && end.greeted {
			g.identifies.ReserveN(start, 1)
		}
		if failedResumes++; wasReady {
			failedResumes = 0
		}
		if end.voidsSession() || fresh && !wasReady || failedResumes == maxFailedResumes {
			s = nil
		}
		stable := wasReady && g.Clock.Now().Sub(start) >= stableTime
		if stable {
			pauses.Reset()
		}
		// Discord asks for reconnects as a matter of routine, and the
		// interactions that wait meanwhile have only three seconds.
		pause := rand.N(promptResume)
		if !stable || s == nil {
			pause = pauses.Next()
		}
		g.metrics.reconnects.Inc()
		g.Log.Warn("lost the gateway", "reason", end.reason, "retry_in", pause.Round(100*time.Millisecond))
		if err := clock.Wait(ctx, g.Clock, pause); err != nil {
			return err
		}
	}
}

// awaitIdentify returns the gateway's address once a new log-in is safe.
func (g *gateway) awaitIdentify(ctx context.Context) (string, error) {
	owed := 1 - g.identifies.TokensAt(g.Clock.Now())
	for pause := time.Duration(owed * float64(identifyEvery)); ; {
		if err := clock.Wait(ctx, g.Clock, pause); err != nil {
			return "", err
		}
		var info rest.Gateway
		// The token was good a moment ago, and if it is revoked the context ends.
		always := func(*rest.Error) bool { return true }
		err := g.persist(ctx, always, func() (err error) {
			info, err = g.api.Gateway(ctx)
			return err
		})
		pause = info.LoginWait()
		if err != nil || pause == 0 {
			return info.URL, err
		}
		g.Log.Error("the bot has used most of its log-ins for the day, so it waits; is it being restarted over and over?",
			"remaining", info.Logins.Remaining, "retry_in", pause.Round(time.Second))
	}
}

// fatalClose returns an error for the close codes that forbid reconnecting.
func fatalClose(code int) error {
	switch code {
	case 4004:
		return rest.ErrBadToken
	case 4011:
		return misconfigured("Discord closed the gateway with code 4011: the bot is in too many servers for one connection. Set INTERACTIONS_ADDR to serve them over HTTP.")
	case 4010, 4012, 4013, 4014:
		reason := map[int]string{4010: "invalid shard", 4012: "invalid API version", 4013: "invalid intents", 4014: "disallowed intents"}[code]
		return fmt.Errorf("the gateway was closed with code %d (%s), which reconnecting cannot mend: upgrade Boardsight", code, reason)
	}
	return nil
}
