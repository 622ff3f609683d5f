package site

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"slices"
	"time"

	"boardsight/internal/clock"
	"boardsight/internal/lazy"
)

const (
	// At most so many months are fetched. Chess.com lists only the months in which a player has games.
	maxMonths = 12
	// This is about 16,000 games.
	maxMonthBytes = 64 << 20
	// After so many months have failed, the site is likely to be down.
	maxFailedMonths = 3
	// A month that never comes must leave time for the others.
	monthTime = 20 * time.Second
	// While a month is read, only its latest heldGames are kept. That is more than are shown, since some may have no moves.
	heldGames = 2 * maxGames
)

var (
	monthInAddress = lazy.Compile(`/(\d{4}/\d{2})/?$`)
	// Chess.com also reports its internal errors with a 404, and only the message tells them apart.
	unknownUser = lazy.Compile(`(?i)^user\b.*\bnot found`)
)

type chessComGame struct {
	PGN     string         `json:"pgn"`
	Rules   string         `json:"rules"`
	EndTime int64          `json:"end_time"`
	White   chessComPlayer `json:"white"`
	Black   chessComPlayer `json:"black"`
}

type chessComPlayer struct {
	Username string `json:"username"`
	// Result is "win", or else how the game was lost or drawn.
	Result string `json:"result"`
}

func (g chessComGame) listed() listedGame {
	listed := listedGame{
		pgn: g.PGN, white: player{username: g.White.Username}, black: player{username: g.Black.Username},
		result: draw, ended: time.Unix(g.EndTime, 0),
	}
	if g.White.Result == "win" {
		listed.result = whiteWon
	} else if g.Black.Result == "win" {
		listed.result = blackWon
	}
	return listed
}

// chessComGames passes over a month that fails. It returns the other months' games with the first such error.
func chessComGames(ctx context.Context, h *host, account Account) (games []Game, err error) {
	months, err := latestMonths(ctx, h, account)
	if err != nil {
		return nil, err
	}
	var listed []listedGame
	var failures []error
	for _, month := range months {
		ctx, cancel := withTimeout(ctx, h.clock, monthTime)
		ofMonth, err := lastOfMonth(ctx, h, account, month)
		cancel()
		if err != nil {
			failures = append(failures, err)
		} else {
			listed = append(listed, ofMonth...)
			games = latestGames(account, listed)
		}
		if len(games) == maxGames || len(failures) == maxFailedMonths {
			break
		}
	}
	return games, cmp.Or(failures...)
}

func withTimeout(ctx context.Context, c clock.Clock, limit time.Duration) (_ context.Context, cancel func()) {
	ctx, cancelWith := context.WithCancelCause(ctx)
	timeUp := c.After(limit)
	go func() {
		select {
		case <-timeUp:
			cancelWith(context.DeadlineExceeded)
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancelWith(nil) }
}

func gamesPath(account Account, page string) string {
	return "/pub/player/" + account.name + "/games/" + page
}

// latestMonths returns the months in which a player has games, written as "2027/01" and newest first.
// It takes nothing else from the addresses in the answer.
func latestMonths(ctx context.Context, h *host, account Account) (months []string, err error) {
	err = h.get(ctx, request{path: gamesPath(account, "archives"), accept: jsonType, maxBytes: maxValueBytes}, func(body io.Reader) error {
		return eachInList(body, "archives", func(address string) {
			if match := monthInAddress.FindStringSubmatch(address); match != nil {
				months = append(months, match[1])
			}
		})
	})
	switch rejected := rejectionOf(err); {
	case rejected.status == http.StatusGone:
		return nil, errGonePlayer
	case rejected.saysNotFound() && unknownUser.MatchString(rejected.message):
		return nil, errUnknownPlayer
	}
	slices.Sort(months)
	slices.Reverse(months)
	return firstOf(slices.Compact(months), maxMonths), err
}

func lastOfMonth(ctx context.Context, h *host, account Account, month string) (listed []listedGame, err error) {
	err = h.get(ctx, request{path: gamesPath(account, month), accept: jsonType, maxBytes: maxMonthBytes}, func(body io.Reader) error {
		return eachInList(body, "games", func(g chessComGame) {
			if g.Rules == "chess" {
				listed = slices.Insert(listed, 0, g.listed())
				sortByEnd(listed)
				listed = firstOf(listed, heldGames)
			}
		})
	})
	return listed, err
}

// firstOf cuts a list short, and clears the rest so that its memory can be freed.
func firstOf[T any](list []T, most int) []T {
	return slices.Delete(list, min(most, len(list)), len(list))
}
