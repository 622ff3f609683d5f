package games

import (
	"context"
	"errors"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/say/msg"
	"boardsight/internal/site"
	"boardsight/internal/store"
)

// ErrNoAccount tells a member how to give their account.
var ErrNoAccount = chat.Refuse(msg.GamesNoAccount())

// Account returns the account that a member has asked to have remembered, or [ErrNoAccount].
func (r *Reader) Account(ctx context.Context, user string) (site.Account, error) {
	link, err := r.Store.Account(ctx, user)
	if errors.Is(err, store.ErrNotFound) {
		return site.Account{}, ErrNoAccount
	} else if err != nil {
		return site.Account{}, refusal.CannotSave(err)
	}
	return site.ParseAccount(link)
}

// Uncache takes the games of a member's account out of memory, if they have one.
func (r *Reader) Uncache(ctx context.Context, user string) {
	if account, err := r.Account(ctx, user); err == nil {
		r.Sites.Forget(account)
	}
}

// OfOnePlayer reports whether a paste came from a link that says whose games they are. Each game's board is then seen
// from that player's side.
func OfOnePlayer(paste pgn.Paste) bool {
	_, err := site.ParseAccount(paste.Link)
	return err == nil || paste.Link != "" && paste.FromBlack
}
