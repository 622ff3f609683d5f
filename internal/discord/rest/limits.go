package rest

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"boardsight/internal/clock"
)

const (
	// A request that would have to wait longer than this for a rate limit is dropped.
	maxRateLimitWait = 30 * time.Second
	// A 429 that names no pause may be a ban, so every request then waits this long.
	unexplainedPause = 5 * time.Second
	// Discord allows a bot 50 requests a second, interactions aside.
	requestsPerSecond = 40
	maxBuckets        = 4096
)

// limits keeps the bot's own requests within Discord's global and route limits.
type limits struct {
	clock   clock.Clock
	pace    *rate.Limiter
	buckets *lru.Cache[bucketKey, *bucket]

	mu          sync.Mutex
	pausedUntil time.Time
}

func newLimits(c clock.Clock) *limits {
	buckets, _ := lru.New[bucketKey, *bucket](maxBuckets) // fails only for a size below 1
	return &limits{clock: c, pace: rate.NewLimiter(requestsPerSecond, 50-requestsPerSecond), buckets: buckets}
}

// Discord counts each route apart for each channel or server, whose ID is the
// second segment of the path.
type bucketKey struct{ route, resource string }

// A bucket sends its requests one at a time, so that each knows from the last
// one's headers whether it must wait.
type bucket struct {
	turn chan struct{}
	// emptyUntil belongs to whoever has the turn.
	emptyUntil time.Time
}

func (l *limits) bucketFor(r Request) *bucket {
	key := bucketKey{route: r.Name}
	if len(r.Path) > 1 {
		key.resource = r.Path[1]
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	b, known := l.buckets.Get(key)
	if !known {
		b = &bucket{turn: make(chan struct{}, 1)}
		l.buckets.Add(key, b)
	}
	return b
}

// awaitTurn reports false if the request cannot wait as long as it would have
// to. Otherwise the caller must end the turn.
func (l *limits) awaitTurn(ctx context.Context, r Request) (*bucket, bool) {
	b := l.bucketFor(r)
	select {
	case b.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, false
	}
	if !l.wait(ctx, b.emptyUntil.Sub(l.clock.Now())) || !l.keepPace(ctx) {
		<-b.turn
		return nil, false
	}
	return b, true
}

func (b *bucket) endTurn(header http.Header, now time.Time) {
	if header.Get("X-RateLimit-Remaining") == "0" {
		after, _ := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64)
		b.emptyUntil = now.Add(seconds(after))
	}
	<-b.turn
}

// keepPace waits out any global limit, and then waits as long as requestsPerSecond demands.
// A request that cannot wait gives its place back, so that it does not delay later ones.
func (l *limits) keepPace(ctx context.Context) bool {
	l.mu.Lock()
	pause := l.pausedUntil.Sub(l.clock.Now())
	l.mu.Unlock()
	if !l.wait(ctx, pause) {
		return false
	}
	now := l.clock.Now()
	place := l.pace.ReserveN(now, 1)
	if !l.wait(ctx, place.DelayFrom(now)) {
		place.CancelAt(now)
		return false
	}
	return true
}

// wait reports false, at once if it can tell, if the request cannot wait so long.
func (l *limits) wait(ctx context.Context, d time.Duration) bool {
	if deadline, ok := ctx.Deadline(); d > maxRateLimitWait || ok && d > time.Until(deadline) {
		return false
	}
	return clock.Wait(ctx, l.clock, d) == nil
}

// noteRefusal returns how long to wait after a 429, and holds every other
// request back too if the limit is not one route's.
func (l *limits) noteRefusal(e *Error) time.Duration {
	if e.Pause() <= 0 {
		l.pauseAll(unexplainedPause)
		return unexplainedPause
	}
	if e.Global {
		l.pauseAll(e.Pause())
	}
	return e.Pause()
}

func (l *limits) pauseAll(pause time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := l.clock.Now().Add(pause); until.After(l.pausedUntil) {
		l.pausedUntil = until
	}
}
