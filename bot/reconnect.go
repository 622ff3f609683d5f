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
	"boardsight/internal/discord/gateway"
	"boardsight/internal/discord/rest"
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

// A reconnector keeps the bot connected. discordgo's own reconnecting is off: it
// ignores close codes and can spend a day's log-ins in minutes.
type reconnector struct {
	*bot
	accept     func([]byte) <-chan struct{}
	identifies *rate.Limiter
}

func newReconnector(b *bot, accept func([]byte) <-chan struct{}) *reconnector {
	return &reconnector{bot: b, accept: accept, identifies: rate.NewLimiter(rate.Every(identifyEvery), identifyBurst)}
}

// run returns when ctx ends or Discord refuses the bot for good.
func (r *reconnector) run(ctx context.Context) error {
	var s *gateway.Session
	pauses, failedResumes := backoff.ForOutage(), 0
	for {
		fresh := s == nil
		if fresh {
			address, err := r.awaitIdentify(ctx)
			if err != nil {
				return err
			}
			s, failedResumes = gateway.NewSession(r.Token, address, func(raw []byte) { r.accept(raw) }), 0
		}

		start, wasReady := r.Clock.Now(), false
		end := s.Connect(ctx, r.Clock, func() {
			wasReady = true
			r.metrics.connected.Store(true)
			r.Log.Info("connected to the gateway", "resumed", !fresh)
		})
		r.metrics.connected.Store(false)
		if err := cmp.Or(ctx.Err(), fatalClose(end.Code)); err != nil {
			return err
		}
		if fresh && end.Greeted {
			r.identifies.ReserveN(start, 1)
		}
		failedResumes++
		if wasReady {
			failedResumes = 0
		}
		if end.VoidsSession() || fresh && !wasReady || failedResumes == maxFailedResumes {
			s = nil
		}
		stable := wasReady && r.Clock.Now().Sub(start) >= stableTime
		if stable {
			pauses.Reset()
		}
		// Discord asks for reconnects as a matter of routine, and the
		// interactions that wait meanwhile have only three seconds.
		pause := rand.N(promptResume)
		if !stable || s == nil {
			pause = pauses.Next()
		}
		r.metrics.reconnects.Inc()
		r.Log.Warn("lost the gateway", "reason", end.Reason, "retry_in", pause.Round(100*time.Millisecond))
		if err := clock.Wait(ctx, r.Clock, pause); err != nil {
			return err
		}
	}
}

// awaitIdentify returns the gateway's address once a new log-in is safe.
func (r *reconnector) awaitIdentify(ctx context.Context) (string, error) {
	owed := 1 - r.identifies.TokensAt(r.Clock.Now())
	for pause := time.Duration(owed * float64(identifyEvery)); ; {
		if err := clock.Wait(ctx, r.Clock, pause); err != nil {
			return "", err
		}
		var info rest.Gateway
		// The token was good a moment ago, and if it is revoked the context ends.
		always := func(*rest.Error) bool { return true }
		err := r.persist(ctx, always, func() (err error) {
			info, err = r.api.Gateway(ctx)
			return err
		})
		pause = info.LoginWait()
		if err != nil || pause == 0 {
			return info.URL, err
		}
		r.Log.Error("the bot has used most of its log-ins for the day, so it waits; is it being restarted over and over?",
			"remaining", info.Logins.Remaining, "retry_in", pause.Round(time.Second))
	}
}

// fatalClose returns an error for the close codes that forbid reconnecting.
func fatalClose(code int) error {
	switch code {
	case 4004:
		return rest.ErrBadToken
	case 4011:
		return misconfigured("Discord closed the gateway with code 4011: " +
			"the bot is in too many servers for one connection. Set INTERACTIONS_ADDR to serve them over HTTP.")
	case 4010, 4012, 4013, 4014:
		reason := map[int]string{4010: "invalid shard", 4012: "invalid API version", 4013: "invalid intents", 4014: "disallowed intents"}[code]
		return fmt.Errorf("the gateway was closed with code %d (%s), which reconnecting cannot mend: upgrade Boardsight", code, reason)
	}
	return nil
}
