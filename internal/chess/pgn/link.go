package pgn

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

const linkStart = `(?:https?://|(?:[a-z]+\.)?(?:lichess\.org|chess\.com)\b)`

var (
	// A link may stand in quotes, in angle brackets or in Markdown, and have
	// spaces in its FEN.
	wholeLink     = regexp.MustCompile(`(?i)^(?:\[[^\]]*\]\(<?(` + linkStart + `[^\s>]*)>?\)|["'<]?(` + linkStart + `[^\r\n]*?)["'>]?)[.,!?]?$`)
	placementPath = regexp.MustCompile(`(?:/(\w+))?/((?:[1-9KQRBNPkqrbnp~]+/){7}.*)`)
	linkVariants  = regexp.MustCompile(`(?i)^(?:chess960|crazyhouse|kingOfTheHill|threeCheck|antichess|atomic|horde|racingKings)$`)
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
	fen, moves, variant := parameters.Get("fen"), parameters.Get("pgn"), parameters.Get("variant")
	if _, inPath, found := strings.Cut(path, "/analysis/pgn/"); found {
		moves = strings.ReplaceAll(inPath, "+", " ")
	} else if match := placementPath.FindStringSubmatch(path); match != nil && fen == "" {
		fen, variant = strings.TrimSuffix(match[2], "/"), cmp.Or(variant, match[1])
	}
	if moves == "" && strings.Contains(query, "pgn=") && !parameters.Has("pgn") {
		return Paste{}, fault(link, "has moves that are damaged. Copy the link again, or paste the PGN.")
	}
	if fen == "" && moves == "" {
		return Paste{Link: link}, nil
	}

	text := strings.ReplaceAll(moves, "_", " ")
	if fen != "" && !strings.Contains(text, "[FEN ") {
		text = `[FEN "` + strings.ReplaceAll(fen, "+", " ") + `"] ` + text
	}
	if linkVariants.MatchString(variant) {
		text = `[Variant "` + variant + `"] ` + text
	}
	games, err := splitGames(text)
	paste := Paste{games: games, FromBlack: parameters.Get("color") == "black"}
	if ply, notNumber := strconv.Atoi(fragment); notNumber == nil {
		paste.Ply = &ply
	}
	return paste, err
}
