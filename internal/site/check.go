package site

import (
	"context"
	"errors"
	"io"
)

// These are Lichess's own account, and the game and the player in the examples of the sites' documentation.
var (
	lichessSample  = Account{Lichess, "lichess"}
	sampleGame     = resource{kind: gameKind, id: "q7ZvsdUF"}
	chessComSample = Account{ChessCom, "erik"}
)

// Check tries the routes by which games are fetched, since a site may refuse those and no others.
// If the site says that a sample no longer exists, its route has answered all the same.
func (c *Client) Check(ctx context.Context, s Site) error {
	h, check := c.hostOf(s), checkLichess
	if s == ChessCom {
		check = checkChessCom
	}
	err := h.inTurn(ctx, "", "", c.gamesTime, func(ctx context.Context) error { return check(ctx, h) })
	if errors.Is(err, errUnknownPlayer) || errors.Is(err, errGonePlayer) {
		return nil
	}
	return err
}

func checkLichess(ctx context.Context, h *host) error {
	err := h.get(ctx, sampleGame.request(), func(body io.Reader) error {
		game, err := io.ReadAll(body)
		if err == nil {
			_, err = gamePGN(game)
		}
		return err
	})
	if err == nil || rejectionOf(err).saysNotFound() {
		_, _, err = lichessList(ctx, h, lichessSample, 1)
	}
	return err
}

// checkChessCom passes if any one of the latest months can be fetched, since a single month can fail for good.
func checkChessCom(ctx context.Context, h *host) error {
	months, err := latestMonths(ctx, h, chessComSample)
	if err != nil {
		return err
	}
	for _, month := range firstOf(months, maxFailedMonths) {
		if _, err = lastOfMonth(ctx, h, chessComSample, month); err == nil {
			break
		}
	}
	return err
}
