package pgn

import (
	"net/url"
	"strconv"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

var (
	// A link may stand in quotes, in angle brackets or in Markdown, and have
	// spaces in its FEN.
	wholeLink     = lazy.Compile(`(?i)^(?:\[[^\]]*\]\(<?(` + lex.LinkStart + `[^\s>]*)>?\)|["'<]?(` + lex.LinkStart + `[^\r\n]*?)["'>]?)[.,!?]?$`)
	placementPath = lazy.Compile(`/((?:[1-9KQRBNPkqrbnp~]+/){7}.*)`)
	// Lichess has /analysis/pgn/e4_e5, and a variant's name may stand before pgn.
	movesPath = lazy.Compile(`/analysis(?:/[\w-]+)?/pgn/(.*)`)
	// boardPath matches the page of a variant's analysis board, which shows its starting position.
	boardPath = lazy.Compile(`/(?:analysis|editor)/[\w-]+/?$`)
)

func soleLink(text string) (string, bool) {
	match := wholeLink.FindStringSubmatch(text)
	if match == nil {
		return "", false
	}
	return match[1] + match[2], true
}

// splitLink reads what a link holds, and never fetches it. Lichess puts a FEN or
// moves in the path; it and many others use the parameters fen and pgn.
func splitLink(link string) (Paste, error) {
	address, fragment, _ := strings.Cut(link, "#")
	path, query, _ := strings.Cut(address, "?")
	// A damaged parameter elsewhere in the link is no reason to refuse it.
	parameters, _ := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	if decoded, err := url.PathUnescape(path); err == nil {
		path = decoded
	}
	fen, moves := parameters.Get("fen"), parameters.Get("pgn")
	if match := movesPath.FindStringSubmatch(path); match != nil {
		moves, path = strings.ReplaceAll(match[1], "+", " "), strings.TrimSuffix(path, match[1])
	} else if match := placementPath.FindStringSubmatch(path); match != nil && fen == "" {
		fen = strings.TrimSuffix(match[1], "/")
	}
	variant := variantInLink(path, parameters)
	if moves == "" && strings.Contains(query, "pgn=") && !parameters.Has("pgn") {
		return Paste{}, notation.FaultIn(link, msg.PgnDamagedLink)
	}
	if fen == "" && moves == "" {
		if variant != "" && boardPath.MatchString(path) {
			return Paste{}, errVariant(variant)
		}
		return Paste{Link: link}, nil
	}

	text := strings.ReplaceAll(moves, "_", " ")
	if fen != "" && !strings.Contains(text, "[FEN ") {
		// A FEN tag would make the moves a puzzle's solution. The link had no such tag, so it is marked as not a puzzle.
		text = writeTag(puzzleTag, "no") + writeTag("FEN", strings.ReplaceAll(fen, "+", " ")) + text
	}
	paste, err := splitGames(text)
	paste.variant, paste.FromBlack = variant, parameters.Get("color") == "black"
	if ply, notNumber := strconv.Atoi(fragment); notNumber == nil {
		paste.Ply = &ply
	}
	return paste, err
}

// variantInLink looks at the parameter variant, and at the folders of the path.
func variantInLink(path string, parameters url.Values) string {
	if named := parameters.Get("variant"); !isStandard(named) {
		return named
	}
	if _, folders, found := strings.Cut(path, "/variants/"); found {
		if named, _, _ := strings.Cut(folders, "/"); !isStandard(named) {
			return named
		}
	}
	return variantName.FindString(path)
}
