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
	"boardsight/internal/say/msg"
)

// A Site is a chess site from which games are fetched. Its value is its name, which is the same in every language.
type Site string

// The sites.
const (
	Lichess  Site = "Lichess"
	ChessCom Site = "Chess.com"
)

func (s Site) off() error {
	return chat.Refuse(msg.SiteOff(string(s)))
}

func (s Site) busy() error {
	return &chat.Error{
		Cause:   chat.Busy,
		Message: msg.SiteBusy(string(s)),
	}
}

func (s Site) down(cause error) error {
	return &chat.Error{
		Cause:   chat.Unavailable,
		Message: msg.SiteDown(string(s)),
		Err:     fmt.Errorf("asking %s: %w", s, cause),
	}
}

func (s Site) unknownPlayer() error {
	return chat.Refuse(msg.SiteUnknownPlayer(string(s)))
}

// ErrNoGames is wrapped by the error for a player who exists, but has no games to show.
var ErrNoGames = errors.New("no games")

func (s Site) noGames() error {
	refusal := chat.Refuse(msg.SiteNoGames(string(s)))
	return errors.Join(refusal, ErrNoGames)
}
