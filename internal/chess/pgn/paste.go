package pgn

import (
	"net/url"
	"regexp"
	"strings"

	"boardsight/solver"
)

// MaxPasteBytes is the size of the longest paste or file.
const MaxPasteBytes = 4 << 20

// A Paste is the games or positions in a text. Each is read only when it is
// asked for, so that a large file costs little.
type Paste struct {
	games []string
	// Link is set instead if the text only points to a game.
	Link string
	// These come from a link that holds its own game. Ply is nil if it names none.
	Ply       *int
	FromBlack bool
}

var percentEncoded = regexp.MustCompile(`^\S*%[0-9A-Fa-f]{2}\S*$`)

// Split finds the games in a PGN, in typed moves, in FENs or in a link. It expects
// plain characters, as package notation does, and its errors are that package's.
func Split(text string) (Paste, error) {
	if len(text) > MaxPasteBytes {
		return Paste{}, fault("", "is past the limit of 4 MiB.")
	}
	text = strings.TrimSpace(text)
	if len(text) > longestTalk {
		// It is a file, and looking for a link in it would be slow.
		games, err := splitGames(text)
		return Paste{games: games}, err
	}
	if link, ok := soleLink(text); ok {
		return splitLink(link)
	}
	if link, ok := linkAmongTalk(text); ok {
		return Paste{Link: link}, nil
	}
	if decoded, err := url.QueryUnescape(text); percentEncoded.MatchString(text) && err == nil {
		text = decoded
	}
	games, err := splitGames(text)
	return Paste{games: games}, err
}

// Games counts them.
func (p Paste) Games() int { return len(p.games) }

// Game reads one of them, counting from 0.
func (p Paste) Game(n int) (Game, error) { return readGame(p.games[n]) }

// PlyIn returns the half-moves of one of its games that a paste asks to see: all
// of them, unless a link names a place. Links count from move 1, even in a game
// that starts later.
func (p Paste) PlyIn(g Game) int {
	if p.Ply == nil {
		return g.Plies()
	}
	return min(max(*p.Ply-g.After(0).Ply(), 0), g.Plies())
}

// FacesBlack reports whether one of its games should be drawn from Black's side.
// A game stays the same way round from move to move. A position faces the side to move.
func (p Paste) FacesBlack(g Game) bool {
	return p.FromBlack || g.fromBlack || g.Plies() == 0 && g.After(0).Turn() == solver.Black
}

// splitGames reads no moves, and only finds where each game begins.
func splitGames(text string) (games []string, err error) {
	var current gameSoFar
	start := 0
	for l := (lexer{text: text}); ; {
		t, err := l.next()
		switch {
		case err != nil:
			return nil, err
		case t.kind == endToken && !current.begun:
			return nil, fault(text, "holds no position and no moves.")
		case t.kind == endToken:
			return append(games, text[start:]), nil
		case current.endsBefore(t):
			games = append(games, text[start:t.start])
			current, start = gameSoFar{}, t.start
		}
		current.note(t)
		if current.halfMoves > maxPlies {
			return nil, fault(t.text, "is past the limit of 2,000 half-moves in a game.")
		}
	}
}

// gameSoFar is enough of a game to tell where the next one begins.
type gameSoFar struct {
	begun, hasEvent, hasFEN, hasResult bool
	halfMoves                          int
}

func (g *gameSoFar) note(t token) {
	switch {
	case t.kind == resultToken:
		g.hasResult = g.begun
		return
	case t.kind == wordToken:
		g.halfMoves++
	case t.kind == fenToken || t.name == "fen":
		g.hasFEN = true
	case t.name == "event":
		g.hasEvent = true
	}
	g.begun = true
}

// endsBefore reports whether a token cannot belong to the game. A word never
// begins one, so that a stray word is refused and not counted as a game.
func (g *gameSoFar) endsBefore(t token) bool {
	played := g.hasResult || g.halfMoves > 0
	switch t.kind {
	case tagToken:
		return played || g.hasEvent && t.name == "event" || g.hasFEN && t.name == "fen"
	case fenToken:
		return g.hasResult || g.hasFEN
	case numberToken:
		return t.number == 1 && !t.forBlack && (g.hasResult || g.halfMoves > 1)
	}
	return false
}
