package chat

import (
	"context"
	"sync"
)

// A privacy says whether a call's reply is private, where that depends on what the command finds
// out. Discord has to be told once and for all, so whoever comes first decides.
type privacy struct {
	once    sync.Once
	private bool
}

// settle returns the decision. If there is none yet, the proposal becomes the decision.
func (p *privacy) settle(proposed bool) (private bool) {
	p.once.Do(func() { p.private = proposed })
	return p.private
}

type privacyKey struct{}

// KeepPrivate makes the reply to the running call private. It reports false if that is too late,
// and the reply must then hold nothing private. An error is always shown in private.
func KeepPrivate(ctx context.Context) bool {
	p, running := ctx.Value(privacyKey{}).(*privacy)
	return running && p.settle(true)
}

// within puts the privacy in the context, where [KeepPrivate] finds it. A call that is run by another call shares the outer one's privacy.
func (p *privacy) within(ctx context.Context) context.Context {
	if ctx.Value(privacyKey{}) != nil {
		return ctx
	}
	return context.WithValue(ctx, privacyKey{}, p)
}
