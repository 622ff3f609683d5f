// Package site fetches finished games, studies and puzzles from Lichess, and a
// player's latest games from Lichess or Chess.com.
//
// Only IDs and names are taken from a link or a reply, so every request goes to one
// of the two configured addresses. No error holds a player's name.
package site

import (
	"errors"
	"fmt"

	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// A Site is also its own name in a message.
type Site string

// The sites.
const (
	Lichess  Site = "Lichess"
	ChessCom Site = "Chess.com"
)

func (s Site) off() error {
	return chat.RefuseTodo("Whoever hosts me has turned %s links off. Paste the PGN or the FEN instead.", s)
}

func (s Site) busy() error {
	return &chat.Error{
		Cause:   chat.Busy,
		Message: say.Todo(fmt.Sprintf("I have too many requests for %s just now. Try again in a minute, or paste the PGN.", s)),
	}
}

func (s Site) down(cause error) error {
	return &chat.Error{
		Cause:   chat.Unavailable,
		Message: say.Todo(fmt.Sprintf("%s is not answering me just now. Try again later, or paste the PGN.", s)),
		Err:     fmt.Errorf("asking %s: %w", s, cause),
	}
}

func (s Site) unknownPlayer() error {
	return chat.RefuseTodo("%s has no such player, or the account is closed. Check the name in the link.", s)
}

// ErrNoGames is wrapped by the error for a player who exists, but has no games to show.
var ErrNoGames = errors.New("no games")

func (s Site) noGames() error {
	refusal := chat.RefuseTodo("That player has no games on %s that I can show. I take only recent, finished games of standard chess.", s)
	return errors.Join(refusal, ErrNoGames)
}
