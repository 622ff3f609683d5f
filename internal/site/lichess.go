package site

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"boardsight/internal/chess/pgn"
)

// Lichess sends about 20 games a second, and cannot leave out variants without missing the newest
// games. So the longer list is asked for only if the shorter has too few games of standard chess.
var listLengths = []int{30, 100}

// A lichessGame is read from JSON, since only that says whether the game is over.
type lichessGame struct {
	Status     string `json:"status"`
	Source     string `json:"source"`
	Variant    string `json:"variant"`
	InitialFEN string `json:"initialFen"`
	Moves      string `json:"moves"`
	Winner     string `json:"winner"`
	CreatedAt  int64  `json:"createdAt"`
	LastMoveAt int64  `json:"lastMoveAt"`
	Players    struct {
		White lichessPlayer `json:"white"`
		Black lichessPlayer `json:"black"`
	} `json:"players"`
}

type lichessPlayer struct {
	User struct {
		ID   string `json:"id"`
		Name string `json:"name"`
	} `json:"user"`
	AILevel int `json:"aiLevel"`
}

func (p lichessPlayer) player() player { return player{cmp.Or(p.User.Name, p.User.ID), p.AILevel} }

// inProgress is false for an imported game with no result, though Lichess calls it started for ever.
func (g lichessGame) inProgress() bool {
	return (g.Status == "created" || g.Status == "started") && g.Source != "import"
}

func (g lichessGame) standard() bool {
	return slices.Contains([]string{"", "standard", "fromPosition"}, g.Variant)
}

// finished reports whether the game was played to an end. One that was called off at its start was not.
func (g lichessGame) finished() bool {
	return !slices.Contains([]string{"", "created", "started", "aborted", "noStart"}, g.Status)
}

func (g lichessGame) result() result {
	switch {
	case g.Winner == "white":
		return whiteWon
	case g.Winner == "black":
		return blackWon
	case slices.Contains([]string{"draw", "stalemate", "outoftime", "timeout", "insufficientMaterialClaim"}, g.Status):
		return draw
	}
	return unknown
}

func (g lichessGame) pgn() string {
	return tag("Event", "Game") + tag("FEN", g.InitialFEN) + g.Moves + " " + string(g.result())
}

func (g lichessGame) listed() listedGame {
	return listedGame{
		pgn: g.pgn(), white: g.Players.White.player(), black: g.Players.Black.player(),
		result: g.result(), ended: time.UnixMilli(cmp.Or(g.LastMoveAt, g.CreatedAt)),
	}
}

// lichessGames tries each of listLengths. If the longer list fails, it returns the games of the shorter along with the error.
func lichessGames(ctx context.Context, h *host, account Account) (games []Game, err error) {
	for _, length := range listLengths {
		listed, sent, err := lichessList(ctx, h, account, length)
		if err != nil {
			return games, err
		}
		if games = latestGames(account, listed); len(games) == maxGames || sent < length {
			break
		}
	}
	return games, nil
}

// lichessList returns the finished games of standard chess among those that were sent.
func lichessList(ctx context.Context, h *host, account Account, length int) (listed []listedGame, sent int, err error) {
	path := fmt.Sprintf("/api/games/user/%s?max=%d", account.name, length)
	err = h.get(ctx, request{path: path, accept: "application/x-ndjson", maxBytes: pgn.MaxPasteBytes}, func(body io.Reader) error {
		// The list is read to its end, or Lichess might still count it when the next request comes.
		return eachLine(body, func(g lichessGame) {
			if sent++; g.finished() && g.standard() {
				listed = append(listed, g.listed())
			}
		})
	})
	if rejectionOf(err).saysNotFound() && lacksProfile(ctx, h, account) {
		err = errUnknownPlayer
	}
	return listed, sent, err
}

// lacksProfile reports whether the account is missing or closed. A 404 for the list of games does not prove that,
// since Lichess gives one to any program that it takes for a crawler. The route for profiles is open to all.
func lacksProfile(ctx context.Context, h *host, account Account) bool {
	var profile struct {
		Closed bool `json:"disabled"`
	}
	err := h.get(ctx, request{path: "/api/user/" + account.name, accept: jsonType, maxBytes: maxValueBytes}, func(body io.Reader) error {
		return json.NewDecoder(body).Decode(&profile)
	})
	return profile.Closed || rejectionOf(err).saysNotFound()
}
