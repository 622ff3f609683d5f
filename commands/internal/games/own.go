package games

import (
	"context"
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
)

// A Paste is what a member gave, or what its link led to.
type Paste struct {
	pgn.Paste
	// Own is set if the games are from the member's remembered account. The reply has then been made private.
	Own bool
}

var errAlreadyPublic = chat.Refuse(msg.GamesOwnAccount())

// claim reports whether a link is to the member's remembered account, and if so makes the reply private. Call it
// before asking the site, since a slow reply is made public or private before it is ready.
func (r *Reader) claim(ctx context.Context, user string, link site.Link) (own bool, err error) {
	linked, isProfile := link.Account()
	if !isProfile {
		return false, nil
	}
	// If the database is down, it is safer to assume that the account is theirs.
	if remembered, err := r.Account(ctx, user); errors.Is(err, ErrNoAccount) || err == nil && remembered != linked {
		return false, nil
	}
	if !chat.KeepPrivate(ctx) {
		return true, errAlreadyPublic
	}
	return true, nil
}
