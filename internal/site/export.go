package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"boardsight/internal/chat"
)

func (r resource) request() (path, accept string) {
	switch r.kind {
	case gameKind:
		return "/game/export/" + r.id + "?clocks=false&evals=false", "application/json"
	case puzzleKind:
		return "/api/puzzle/" + r.id, "application/json"
	}
	study := strings.TrimSuffix(r.id+"/"+r.chapter, "/")
	return "/api/study/" + study + ".pgn?comments=false&variations=false&clocks=false&orientation=true", "application/x-chess-pgn"
}

func (r resource) pgnFrom(body []byte) (string, error) {
	switch r.kind {
	case gameKind:
		return gamePGN(body)
	case puzzleKind:
		return puzzlePGN(body)
	}
	return string(body), nil
}

func tag(name, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf("[%s %q]\n", name, value)
}

// gamePGN works from JSON, since only that says whether the game is over.
func gamePGN(body []byte) (string, error) {
	var g struct {
		Status     string `json:"status"`
		Variant    string `json:"variant"`
		InitialFEN string `json:"initialFen"`
		Moves      string `json:"moves"`
	}
	switch err := json.Unmarshal(body, &g); {
	case err != nil || g.Status == "":
		return "", unavailable(errors.Join(errors.New("a game has no status"), err))
	case g.Status == "created" || g.Status == "started":
		return "", chat.Refuse("That game is still in progress, and help during a game is cheating. Ask me again when it is over.")
	}
	return tag("Event", "Game") + tag("Variant", g.Variant) + tag("FEN", g.InitialFEN) + g.Moves + " *", nil
}

// puzzlePGN ends where the puzzle begins, and leaves its solution out.
func puzzlePGN(body []byte) (string, error) {
	var p struct {
		Game struct {
			PGN string `json:"pgn"`
		} `json:"game"`
		Puzzle struct {
			FEN string `json:"fen"`
		} `json:"puzzle"`
	}
	err := json.Unmarshal(body, &p)
	switch plies := len(strings.Fields(p.Game.PGN)); {
	case plies%2 == 1:
		return tag("Orientation", "black") + p.Game.PGN, nil
	case plies > 0:
		return p.Game.PGN, nil
	case p.Puzzle.FEN != "":
		return p.Puzzle.FEN, nil
	}
	return "", unavailable(errors.Join(errors.New("a puzzle has no position"), err))
}
