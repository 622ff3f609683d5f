package game

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	looksLikeLink = regexp.MustCompile(`(?i)^["'<]?(?:https?://|(?:[a-z]+\.)?(?:lichess\.org|chess\.com)\b)`)
	placementRest = regexp.MustCompile(`/((?:[1-9KQRBNPkqrbnp]+/){7}.*)`)
)

// fenInLink finds the position in a link, which is never fetched. Lichess puts
// it in the path; Chess.com and many others in a "fen" parameter.
func fenInLink(link string) (string, error) {
	address, _, _ := strings.Cut(strings.Trim(link, `"'<>`), "#")
	path, query, _ := strings.Cut(address, "?")
	// A damaged parameter elsewhere in the link is no reason to refuse it.
	parameters, _ := url.ParseQuery(query)
	fen := parameters.Get("fen")
	if path, err := url.PathUnescape(path); err == nil && fen == "" {
		if match := placementRest.FindStringSubmatch(path); match != nil {
			fen = strings.TrimSuffix(match[1], "/")
		}
	}
	if fen == "" {
		return "", fault(link, "holds no position: a link to a game, puzzle or study only points to one, and I do not open links. Copy the FEN from its analysis board.")
	}
	return strings.NewReplacer("_", " ", "+", " ").Replace(fen), nil
}
