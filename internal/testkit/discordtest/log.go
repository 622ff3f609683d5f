package discordtest

import (
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

// A Log collects what a bot writes, for a test to wait on.
type Log struct {
	mu      sync.Mutex
	text    strings.Builder
	waiters []chan struct{}
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, waiter := range l.waiters {
		close(waiter)
	}
	l.waiters = nil
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Await returns the last group of the first match of pattern, once there is one.
func (l *Log) Await(t testing.TB, pattern string) string {
	t.Helper()
	for timeout := time.After(patience); ; {
		written := make(chan struct{})
		l.mu.Lock()
		l.waiters = append(l.waiters, written)
		l.mu.Unlock()
		if match := regexp.MustCompile(pattern).FindStringSubmatch(l.String()); match != nil {
			return match[len(match)-1]
		}
		select {
		case <-written:
		case <-timeout:
			t.Fatalf("the log never matched %q:\n%s", pattern, l)
		}
	}
}

// Listening returns the URL at which the bot serves a setting's address.
func (l *Log) Listening(t testing.TB, setting string) string {
	t.Helper()
	return "http://" + l.Await(t, `for=`+setting+` address=(\S+)\n`)
}
