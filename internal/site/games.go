package site

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const (
	maxGames = 25
	// goneLife is how long a 410 is remembered, since Chess.com means by it that the player must not be asked for again.
	goneLife = 24 * time.Hour
)

// A Game is one that an account has finished.
type Game struct {
	// PGN has the moves, the result, any FEN, and an Orientation for Black. It has no name or link.
	PGN string
	// Color and Outcome are the account's.
	Color   solver.Color
	Outcome Outcome
	Ended   time.Time

	against player
}

// Tag packs the game's outcome and opponent into a few characters, for a private button to carry. [ReadTag] unpacks it.
func (g Game) Tag() string {
	const longestName = 25
	name := notInNames.ReplaceAllString(g.against.username, "_")
	return fmt.Sprintf("%c%d%s", g.Outcome[0], min(g.against.computerLevel, 9), name[:min(len(name), longestName)])
}

var notInNames, tagParts = lazy.Compile(`[^\w-]`), lazy.Compile(`^([wldn])(\d)([\w-]*)$`)

// ReadTag unpacks a [Game.Tag]. The game that it returns has only its outcome and its opponent.
func ReadTag(tag string) (g Game, ok bool) {
	parts := tagParts.FindStringSubmatch(tag)
	if parts == nil {
		return g, false
	}
	g.Outcome = map[string]Outcome{"w": Won, "l": Lost, "d": Drawn, "n": NoResult}[parts[1]]
	g.against = player{username: parts[3], computerLevel: int(parts[2][0] - '0')}
	return g, true
}

// Opponent returns the opponent's username, or our words for a guest or the computer. It may be quoted and shown, but never stored.
func (g Game) Opponent() say.Message {
	if level := g.against.computerLevel; level > 0 {
		return msg.SiteComputer(level)
	}
	return say.Text(g.against.username).Or(msg.SiteGuest())
}

// An Outcome is how a game went for one side. Its value is the one that JSON has.
type Outcome string

// The outcomes. Lichess has a few games that ended with no result.
const (
	Won      Outcome = "won"
	Lost     Outcome = "lost"
	Drawn    Outcome = "drawn"
	NoResult Outcome = "no result"
)

// A result is as a PGN writes it.
type result string

const (
	whiteWon result = "1-0"
	blackWon result = "0-1"
	draw     result = "1/2-1/2"
	unknown  result = "*"
)

func (r result) outcomeFor(side solver.Color) Outcome {
	switch {
	case r == unknown:
		return NoResult
	case r == draw:
		return Drawn
	case (r == whiteWon) == (side == solver.White):
		return Won
	}
	return Lost
}

// A listedGame is a finished game of standard chess in a site's list, whose moves have not been read.
type listedGame struct {
	pgn          string
	white, black player
	result       result
	ended        time.Time
}

// A player is one side of a listed game. A guest or the computer has no username.
type player struct {
	username      string
	computerLevel int
}

// These errors mean that a site has said that it has no such player, or will never have them again.
var (
	errUnknownPlayer = errors.New("no such player")
	errGonePlayer    = errors.New("the player is gone")
)

func downloadGames(ctx context.Context, h *host, r resource) answer {
	list := lichessGames
	if h.site == ChessCom {
		list = chessComGames
	}
	games, err := list(ctx, h, r.account)
	switch {
	case len(games) > 0:
		// These are worth showing, even if the site failed when it was asked for others.
	case errors.Is(err, errGonePlayer):
		return answer{err: h.site.unknownPlayer(), keep: goneLife}
	case errors.Is(err, errUnknownPlayer):
		return answer{err: h.site.unknownPlayer(), keep: cacheLife}
	case err != nil:
		return answer{err: err}
	default:
		return answer{err: h.site.noGames()}
	}
	texts := make([]string, len(games))
	for i, g := range games {
		texts[i] = g.PGN
	}
	return answer{pgn: strings.Join(texts, "\n"), games: games, gap: err, keep: cacheLife}
}

// sortByEnd puts the game that ended last first. A site may list its games by their start.
func sortByEnd(listed []listedGame) {
	slices.SortStableFunc(listed, func(a, b listedGame) int { return b.ended.Compare(a.ended) })
}

// latestGames reads the games that ended last.
func latestGames(account Account, listed []listedGame) (games []Game) {
	sortByEnd(listed)
	for _, g := range listed {
		games = appendGame(games, account, g)
	}
	return games
}

// appendGame adds a game while there is room, unless the account did not play it or it
// has no moves that can be read. The PGN is written anew, so nothing else gets into it.
func appendGame(games []Game, account Account, listed listedGame) []Game {
	g := Game{Color: solver.White, against: listed.black, Ended: listed.ended.UTC()}
	switch {
	case len(games) == maxGames:
		return games
	case strings.EqualFold(listed.black.username, account.name):
		g.Color, g.against = solver.Black, listed.white
	case !strings.EqualFold(listed.white.username, account.name):
		return games
	}
	paste, err := pgn.Split(listed.pgn)
	if err != nil || paste.Games() != 1 {
		return games
	}
	read, err := paste.Game(0)
	if err != nil || read.Plies() == 0 {
		return games
	}
	g.Outcome, g.PGN = listed.result.outcomeFor(g.Color), writePGN("Game", read.Game, listed.result, g.Color)
	return append(games, g)
}

// writePGN writes a game that has at least one move.
func writePGN(event string, g rules.Game, r result, seenBy solver.Color) string {
	var text strings.Builder
	text.WriteString(tag("Event", event) + tag("Result", string(r)))
	if start := g.After(0); start != rules.Start() {
		text.WriteString(tag("FEN", start.FEN()))
	}
	if seenBy == solver.Black {
		text.WriteString(tag("Orientation", "black"))
	}
	return text.String() + "\n" + g.MoveText() + " " + string(r) + "\n"
}

func tag(name, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf("[%s %q]\n", name, value)
}
