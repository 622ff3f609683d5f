package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

var errInProgress = chat.Refuse(msg.SiteInProgress())

func refuseVariant(name string) error {
	return chat.Refuse(msg.PgnVariant(name))
}

// downloadExport fetches what has an ID on Lichess.
func downloadExport(ctx context.Context, h *host, r resource) answer {
	var text string
	err := h.get(ctx, r.request(), func(body io.Reader) error {
		whole, err := io.ReadAll(body)
		if err == nil {
			text, err = r.pgnFrom(whole)
		}
		return err
	})
	if err != nil {
		return answer{err: r.explain(err)}
	}
	return answer{pgn: text, keep: cacheLife}
}

func (r resource) request() request {
	export := request{accept: jsonType, maxBytes: pgn.MaxPasteBytes}
	switch r.kind {
	case gameKind:
		export.path = "/game/export/" + r.id + "?clocks=false&evals=false"
	case puzzleKind:
		export.path = "/api/puzzle/" + r.id
	default:
		study := strings.TrimSuffix(r.id+"/"+r.chapter, "/")
		export.path = fmt.Sprintf("/api/study/%s.pgn?comments=%t&variations=%[2]t&clocks=false&orientation=true", study, r.solutions)
		export.accept = "application/x-chess-pgn"
	}
	return export
}

// refusals holds, for each kind of export, what to say about the faults that the asker can mend.
// Only a study or a broadcast can be private, or closed to exports.
var refusals = map[kind]struct{ notFound, tooLong, private, noExport func() say.Message }{
	gameKind:      {notFound: msg.SiteNoSuchGame, tooLong: msg.SiteLongGame},
	puzzleKind:    {notFound: msg.SiteNoSuchPuzzle, tooLong: msg.SiteLongPuzzle},
	studyKind:     {msg.SiteNoSuchStudy, msg.SiteLongStudy, msg.SitePrivateStudy, msg.SiteNoExportOfStudy},
	broadcastKind: {msg.SiteNoSuchBroadcast, msg.SiteLongBroadcast, msg.SitePrivateBroadcast, msg.SiteNoExportOfBroadcast},
}

// explain turns a fault that the asker can mend into a refusal. It returns any other error as it is.
func (r resource) explain(err error) error {
	switch rejected, refusal := rejectionOf(err), refusals[r.kind]; {
	case rejected.saysNotFound():
		return chat.Refuse(refusal.notFound())
	case rejected.status == http.StatusUnauthorized && refusal.private != nil:
		return chat.Refuse(refusal.private())
	case rejected.status == http.StatusForbidden && refusal.noExport != nil:
		return chat.Refuse(refusal.noExport())
	case errors.Is(err, errTooLong):
		return chat.Refuse(refusal.tooLong())
	}
	return err
}

func (r resource) pgnFrom(body []byte) (string, error) {
	switch {
	case r.kind == gameKind:
		return gamePGN(body)
	case r.kind == puzzleKind:
		return puzzlePGN(body, r.solutions)
	case r.kind == broadcastKind && unfinishedGame.Match(body):
		return "", errInProgress
	}
	return string(body), nil
}

// unfinishedGame matches a chapter that has a player and no result yet. One with no players is only a commentary.
var unfinishedGame = lazy.Compile(`(?m)^\[White "[^"?].*\n(?:\[.*\n)*\[Result "\*"\]`)

func gamePGN(body []byte) (string, error) {
	var g lichessGame
	switch err := json.Unmarshal(body, &g); {
	case err != nil || g.Status == "":
		return "", errors.Join(errors.New("a game has no status"), err)
	case g.inProgress():
		return "", errInProgress
	case !g.standard():
		return "", refuseVariant(g.Variant)
	}
	return g.pgn(), nil
}

// puzzlePGN gives the moves that lead to the puzzle, or else the puzzle with its solution.
func puzzlePGN(body []byte, solved bool) (string, error) {
	var p struct {
		Game struct {
			PGN string `json:"pgn"`
		} `json:"game"`
		Puzzle struct {
			FEN      string   `json:"fen"`
			Solution []string `json:"solution"`
		} `json:"puzzle"`
	}
	err := json.Unmarshal(body, &p)
	var leadUp string
	switch plies := len(strings.Fields(p.Game.PGN)); {
	case plies%2 == 1:
		leadUp = tag("Orientation", "black") + p.Game.PGN
	case plies > 0:
		leadUp = p.Game.PGN
	case p.Puzzle.FEN != "":
		leadUp = tag("FEN", p.Puzzle.FEN)
	default:
		return "", errors.Join(errors.New("a puzzle has no position"), err)
	}
	if solved {
		return solvedPGN(leadUp, p.Puzzle.Solution)
	}
	return leadUp, nil
}

func solvedPGN(leadUp string, solution []string) (string, error) {
	before, err := pgn.Read(leadUp)
	if err != nil {
		return "", fmt.Errorf("reading a puzzle's game: %w", err)
	}
	diagram := before.After(before.Plies())
	line, err := pgn.Read(tag("FEN", diagram.FEN()) + strings.Join(solution, " "))
	if err != nil || line.Plies() == 0 {
		return "", errors.Join(errors.New("a puzzle has no solution that can be played"), err)
	}
	return writePGN("Puzzle", line, unknown, diagram.Turn()), nil
}
