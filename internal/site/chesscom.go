package site

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"boardsight/internal/lazy"
)

const (
	// Chess.com lists only the months in which a player has games.
	maxMonths = 12
	// This is about 16,000 games.
	maxMonthBytes = 64 << 20
	// A month is oldest first, so its last games are held until it ends. Some may have no moves.
	heldGames = 2 * maxGames
)

var monthInAddress = lazy.Compile(`/(\d{4}/\d{2})/?$`)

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
	listed := listedGame{pgn: g.PGN, white: g.White.Username, black: g.Black.Username, result: draw, ended: time.Unix(g.EndTime, 0)}
	if g.White.Result == "win" {
		listed.result = whiteWon
	} else if g.Black.Result == "win" {
		listed.result = blackWon
	}
	return listed
}

// chessComGames returns the games that it has found so far with any error.
func chessComGames(ctx context.Context, h *host, account Account) (games []Game, err error) {
	path := "/pub/player/" + account.name + "/games/"
	months, err := latestMonths(ctx, h, path+"archives")
	if err != nil {
		return nil, err
	}
	for _, month := range slices.Backward(months) {
		listed, err := lastOfMonth(ctx, h, path+month)
		if err != nil {
			return games, err
		}
		for _, g := range slices.Backward(listed) {
			games = appendGame(games, account, g)
		}
		if len(games) == maxGames {
			break
		}
	}
	return games, nil
}

// latestMonths gives them as "2027/01", oldest first. It takes nothing else from the addresses in the answer.
func latestMonths(ctx context.Context, h *host, path string) (months []string, err error) {
	err = h.get(ctx, request{path: path, accept: jsonType, maxBytes: maxValueBytes}, func(body io.Reader) error {
		return eachInList(body, "archives", func(address string) {
			if match := monthInAddress.FindStringSubmatch(address); match != nil {
				months = append(months, match[1])
			}
		})
	})
	slices.Sort(months)
	return lastOf(slices.Compact(months), maxMonths), err
}

func lastOfMonth(ctx context.Context, h *host, path string) (listed []listedGame, err error) {
	err = h.get(ctx, request{path: path, accept: jsonType, maxBytes: maxMonthBytes}, func(body io.Reader) error {
		return eachInList(body, "games", func(g chessComGame) {
			if g.Rules == "chess" {
				listed = lastOf(append(listed, g.listed()), heldGames)
			}
		})
	})
	if statusOf(err) == http.StatusNotFound {
		// The player is known, since the month was in their list.
		return nil, h.site.down(errors.New("a month in the list is missing"))
	}
	return listed, err
}

// lastOf lets go of the others.
func lastOf[T any](list []T, most int) []T { return slices.Delete(list, 0, max(len(list)-most, 0)) }
