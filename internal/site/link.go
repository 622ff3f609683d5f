package site

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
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
	account     Account
	solutions   bool
}

// A kind is what sort of thing a link names.
type kind string

const (
	gameKind      kind = "game"
	studyKind     kind = "study"
	broadcastKind kind = "broadcast"
	puzzleKind    kind = "puzzle"
	profileKind   kind = "profile"
)

const (
	id8             = `([A-Za-z0-9]{8})`
	studyAndChapter = id8 + `(?:/` + id8 + `)?(?:\.pgn)?$`
)

var (
	// A player's own link has four more characters, which are a secret.
	gamePath = lazy.Compile(`^(?:/embed(?:/game)?|/game/export)?/` + id8 +
		`(?:[A-Za-z0-9_-]{4})?(?:\.pgn)?(?:/(white|black))?(?:/analysis)?$`)
	// Lichess keeps its practice pages and broadcast rounds as studies.
	studyPath     = lazy.Compile(`^/(?:study(?:/embed)?|practice/[^/]+/[^/]+)/` + studyAndChapter)
	broadcastPath = lazy.Compile(`^(?:/embed)?/broadcast/[^/]+/[^/]+/` + studyAndChapter)
	// A theme or an opening may come before a puzzle's ID.
	puzzlePath   = lazy.Compile(`^/training(?:/[^/]+)?/([A-Za-z0-9]{5})$`)
	trainingPath = lazy.Compile(`^/training(?:/|$)`)
	variantPath  = lazy.Compile(`^/(?:analysis|variant)/` +
		`(chess960|crazyhouse|kingOfTheHill|threeCheck|antichess|atomic|horde|racingKings)\b`)

	languagePath = lazy.Compile(`^/([a-z]{2,3})(?:[-_][A-Za-z]{2,4})?(/.+)$`)
	scheme       = lazy.Compile(`^[A-Za-z]+://`)
	markdownLink = lazy.Compile(`^\[[^\]]*\]\((.*)\)[.,;:!?]*$`)

	// These words could be mistaken for the ID of a game or a puzzle, since they have its place and its length.
	notGames   = []string{"analysis", "training", "practice", "streamer", "insights", "timeline", "password", "features"}
	notPuzzles = []string{"short", "white", "black", "frame"}
)

// ParseLink reads a link to one of the sites. It never repeats the link in an error, since it may hold a player's secret.
func ParseLink(text string) (Link, error) {
	address, err := parseAddress(text)
	if err != nil {
		return Link{}, chat.Refuse(msg.SiteUnreadableLink())
	}
	if account, isProfile, err := accountAt(address); isProfile {
		return Link{resource: profileOf(account)}, err
	}
	switch site, _ := siteAt(address); site {
	case Lichess:
		return lichessLink(pagePath(address.Path), address.Fragment)
	case ChessCom:
		return Link{}, chat.Refuse(msg.SiteChessComGame())
	}
	return Link{}, chat.Refuse(msg.SiteOtherSite())
}

func profileOf(account Account) resource { return resource{kind: profileKind, account: account} }

// Account returns the player, if the link is to a profile.
func (l Link) Account() (Account, bool) { return l.account, l.kind == profileKind }

// WithSolutions asks for what is needed to set puzzles. A puzzle then comes as its diagram,
// in a FEN tag, and its solution. A study comes with its comments and variations.
func (l Link) WithSolutions() Link {
	l.solutions = l.kind == puzzleKind || l.kind == studyKind
	return l
}

func lichessLink(path, fragment string) (Link, error) {
	if match := variantPath.FindStringSubmatch(path); match != nil {
		return Link{}, refuseVariant(match[1])
	}
	if match := puzzlePath.FindStringSubmatch(path); match != nil && !slices.Contains(notPuzzles, match[1]) {
		return Link{resource: resource{kind: puzzleKind, id: match[1]}}, nil
	} else if trainingPath.MatchString(path) {
		return Link{}, chat.Refuse(msg.SiteNoPuzzleInLink())
	}
	var link Link
	if match := gamePath.FindStringSubmatch(path); match != nil && !slices.Contains(notGames, match[1]) {
		link = Link{resource: resource{kind: gameKind, id: match[1]}, FromBlack: match[2] == "black"}
	} else if match := studyPath.FindStringSubmatch(path); match != nil {
		link.resource = resource{kind: studyKind, id: match[1], chapter: match[2]}
	} else if match := broadcastPath.FindStringSubmatch(path); match != nil {
		link.resource = resource{kind: broadcastKind, id: match[1], chapter: match[2]}
	} else {
		return Link{}, chat.Refuse(msg.SiteOtherLichessPage())
	}
	if ply, err := strconv.Atoi(fragment); err == nil {
		link.Ply = &ply
	}
	return link, nil
}

// parseAddress forgives a missing scheme, and what Discord or a sentence puts around a link.
func parseAddress(text string) (*url.URL, error) {
	text = markdownLink.ReplaceAllString(strings.TrimSpace(text), "$1")
	text = strings.TrimRight(strings.TrimLeft(text, `<("'`), `>)"'.,;:!?`)
	text = strings.ReplaceAll(text, `\_`, "_")
	if !scheme.MatchString(text) {
		text = "https://" + text
	}
	return url.Parse(text)
}

func siteAt(address *url.URL) (Site, bool) {
	switch host := "." + strings.ToLower(address.Hostname()); {
	case strings.HasSuffix(host, ".lichess.org"):
		return Lichess, true
	case strings.HasSuffix(host, ".chess.com"):
		return ChessCom, true
	}
	return "", false
}

// pagePath takes away a language in front and a slash behind.
func pagePath(path string) string {
	path = strings.TrimSuffix(path, "/")
	// Lichess TV is no language, and some of its channels are as long as a game's ID.
	if match := languagePath.FindStringSubmatch(path); match != nil && match[1] != "tv" {
		return match[2]
	}
	return path
}

// AnalysisLink opens a position on Lichess's own analysis board.
func AnalysisLink(fen string, fromBlack bool) string {
	link := lichessURL + "/analysis/standard/" + strings.ReplaceAll(fen, " ", "_")
	if fromBlack {
		return link + "?color=black"
	}
	return link + "?color=white"
}
