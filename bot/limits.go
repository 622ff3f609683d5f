package bot

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Tapping through the longest route that has steps takes 40 taps.
	memberBurst = 60
	// A racer may keep up more than a tap a second for ten minutes.
	memberPerSecond = 2
	maxMembers      = 10_000
	maxRecentIDs    = 4096
)

// memberLimits keeps one member from taking the whole bot.
type memberLimits struct {
	mu     sync.Mutex
	byUser map[string]*rate.Limiter
}

func newMemberLimits() *memberLimits { return &memberLimits{byUser: make(map[string]*rate.Limiter)} }

func (m *memberLimits) allow(user string, now time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	limiter, known := m.byUser[user]
	if !known {
		m.makeRoom(now)
		limiter = rate.NewLimiter(memberPerSecond, memberBurst)
		m.byUser[user] = limiter
	}
	return limiter.AllowN(now, 1)
}

// makeRoom forgets the members who are far from their limit, or all of them if
// that frees too little.
func (m *memberLimits) makeRoom(now time.Time) {
	if len(m.byUser) < maxMembers {
		return
	}
	maps.DeleteFunc(m.byUser, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) > memberBurst/2 })
	if len(m.byUser) > maxMembers/2 {
		clear(m.byUser)
	}
}

// recentIDs recognises an interaction that is delivered twice.
type recentIDs struct {
	seen  map[string]struct{}
	order [maxRecentIDs]string
	next  int
}

func newRecentIDs() *recentIDs { return &recentIDs{seen: make(map[string]struct{})} }

// add reports whether id is new.
func (r *recentIDs) add(id string) bool {
	if _, seen := r.seen[id]; seen {
		return false
	}
	delete(r.seen, r.order[r.next])
	r.seen[id], r.order[r.next], r.next = struct{}{}, id, (r.next+1)%maxRecentIDs
	return true
}
