package site

import (
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
)

// A Link is all that is taken from a link: what it names, and how to show it.
type Link struct {
	resource
	FromBlack bool
	// Ply counts half-moves from move 1, and is nil for the end of the game.
	Ply *int
}

// A resource is something to fetch. Its IDs hold only letters and digits.
type resource struct {
	kind        kind
	id, chapter string
}

// A kind is also its own name in a message.
type kind string

const (
	gameKind   kind = "game"
	studyKind  kind = "study"
	puzzleKind kind = "puzzle"
)

var (
	// A player's own link has four more characters, which are a secret.
	gamePath   = regexp.MustCompile(`^(?:/embed(?:/game)?|/game/export)?/([A-Za-z0-9]{8})(?:[A-Za-z0-9_-]{4})?(?:\.pgn)?(?:/(white|black))?(?:/analysis)?$`)
	studyPath  = regexp.MustCompile(`^/study(?:/embed)?/([A-Za-z0-9]{8})(?:/([A-Za-z0-9]{8}))?(?:\.pgn)?$`)
	puzzlePath = regexp.MustCompile(`^/training(?:/\w+)?/([A-Za-z0-9]{5})$`)

	// These pages have names as long as a game's ID, or a puzzle's.
	pages  = []string{"analysis", "training", "practice", "streamer", "insights", "timeline", "password", "features"}
	themes = []string{"short"}
)

// ParseLink never repeats the link in an error, since it may hold a player's secret.
func ParseLink(text string) (Link, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	switch {
	case err != nil:
		return Link{}, chat.Refuse("I cannot read that link. Paste it by itself, with nothing after it.")
	case onSite(address, "chess.com"):
		return Link{}, chat.Refuse("Chess.com does not let me fetch a game from its link. Open the game there, choose **Share**, then **PGN**, and paste that instead.")
	case !onSite(address, "lichess.org"):
		return Link{}, chat.Refuse("That link holds no position, and the only site that I fetch from is Lichess. Paste the FEN or the PGN instead.")
	}

	var link Link
	path := strings.TrimSuffix(address.Path, "/")
	if match := gamePath.FindStringSubmatch(path); match != nil && !slices.Contains(pages, match[1]) {
		link = Link{resource: resource{kind: gameKind, id: match[1]}, FromBlack: match[2] == "black"}
	} else if match := studyPath.FindStringSubmatch(path); match != nil {
		link.resource = resource{studyKind, match[1], match[2]}
	} else if match := puzzlePath.FindStringSubmatch(path); match != nil && !slices.Contains(themes, match[1]) {
		link.resource = resource{kind: puzzleKind, id: match[1]}
	} else {
		return Link{}, chat.Refuse("That Lichess link holds no position, and is not to a game, a study or a puzzle. Use the link from its **Share** tab, or paste the FEN or the PGN.")
	}
	if ply, err := strconv.Atoi(address.Fragment); err == nil && link.kind != puzzleKind {
		link.Ply = &ply
	}
	return link, nil
}

func onSite(address *url.URL, domain string) bool {
	host := strings.ToLower(address.Hostname())
	return host == domain || strings.HasSuffix(host, "."+domain)
}

// AnalysisLink opens a position on Lichess's own analysis board.
func AnalysisLink(fen string, fromBlack bool) string {
	link := defaultURL + "/analysis/standard/" + strings.ReplaceAll(fen, " ", "_")
	if fromBlack {
		return link + "?color=black"
	}
	return link + "?color=white"
}
