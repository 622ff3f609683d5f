package bot

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// The burst leaves room to step through the longest route, which takes 40 taps.
	memberBurst = 60
	// The rate leaves room for a racer who taps more than once a second for ten minutes.
	memberPerSecond = 2
	maxMembers      = 10_000
	maxRecentIDs    = 4096
)

// memberLimits keeps one member from taking the whole bot.
type memberLimits struct {
	// mu makes sure that a member gets only one limiter.
	mu sync.Mutex
	// byUser first forgets the members who have come only once, so a crowd of
	// newcomers does not give a busy member a fresh limit.
	byUser *lru.TwoQueueCache[string, *rate.Limiter]
}

func newMemberLimits() *memberLimits {
	byUser, _ := lru.New2Q[string, *rate.Limiter](maxMembers) // fails only for a size below 1
	return &memberLimits{byUser: byUser}
}

func (m *memberLimits) allow(user string, now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	limiter, known := m.byUser.Get(user)
	if !known {
		limiter = rate.NewLimiter(memberPerSecond, memberBurst)
		m.byUser.Add(user, limiter)
	}
	return limiter.AllowN(now, 1)
}

// recentIDs recognises an interaction that is delivered twice.
type recentIDs struct{ seen *lru.Cache[string, struct{}] }

func newRecentIDs() *recentIDs {
	seen, _ := lru.New[string, struct{}](maxRecentIDs) // fails only for a size below 1
	return &recentIDs{seen: seen}
}

// add notes an ID, and reports whether it is new.
func (r *recentIDs) add(id string) bool {
	seen, _ := r.seen.ContainsOrAdd(id, struct{}{})
	return !seen
}
