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
	"boardsight/internal/say/msg"
)

var errInProgress = chat.RefuseTodo("That game is still in progress, and help during a game is cheating. Ask me again when it is over.")

func refuseVariant(name string) error {
	return chat.RefuseTodo("%s is a variant. I know only standard chess.", msg.Quote(name).Todo())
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

// explain words the faults that the asker can mend.
func (r resource) explain(err error) error {
	hasChapters := r.kind == studyKind || r.kind == broadcastKind
	switch rejected := rejectionOf(err); {
	case rejected.saysNotFound():
		return chat.RefuseTodo("Lichess has no such %s. Check the link.", r.kind)
	case hasChapters && rejected.status == http.StatusUnauthorized:
		return chat.RefuseTodo("That %s is private, so Lichess will not give it to me. It need not be public: unlisted is enough. "+
			"Its owner can change **Visibility** in its settings, or you can paste its PGN.", r.kind)
	case hasChapters && rejected.status == http.StatusForbidden:
		return chat.RefuseTodo("Lichess will not let me export that %s. Its owner can set **Share & export** to **Everyone** "+
			"in its settings, or you can paste its PGN.", r.kind)
	case errors.Is(err, errTooLong):
		return chat.RefuseTodo("That %s is past the limit of 4 MiB. Link to one chapter of it.", r.kind)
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
