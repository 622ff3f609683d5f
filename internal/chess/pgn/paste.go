package pgn

import (
	"iter"
	"net/url"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// MaxPasteBytes is the size of the longest paste or file.
const MaxPasteBytes = 4 << 20

var errTooLarge = notation.Fault("", msg.PgnTooLarge())

// A Paste is the games or positions in a text. Each is read only when it is
// asked for, so that a large file costs little.
type Paste struct {
	games []gameText
	// language is the first one that the paste names. It decides for any game that could be read in several.
	language *spelling.Language
	// variant is the name of the variant that a link shows, if it shows one.
	variant string
	// solutions is set if the moves after a bare FEN are a puzzle's solution.
	solutions bool
	// TypedIn is the language of whoever gave the text. Its piece letters are considered along with the English ones.
	TypedIn say.Language
	// Link is set if the text only points to a game. The paste then has no games.
	Link string
	// Ply and FromBlack come from a link that holds its own game. Ply is the half-move to show, or nil if the link
	// names none.
	Ply       *int
	FromBlack bool
}

// A gameText is one game of a paste, not yet read.
type gameText struct {
	text string
	// effort is what it took to find the game's end. Reading it takes that again.
	effort lex.Effort
}

var (
	percentEncoded = lazy.Compile(`^\S*%[0-9A-Fa-f]{2}\S*$`)
	// languageFirst matches any text, since its phrase may be left out.
	languageFirst = lazy.Compile(`(?i)^(?:(\w+) letters\W+)?`)
)

// Split finds the games in a PGN, in typed moves, in FENs or in a link. It expects
// plain characters, as package notation does, and its errors are that package's.
func Split(text string) (Paste, error) {
	if len(text) > MaxPasteBytes {
		return Paste{}, errTooLarge
	}
	text = strings.TrimSpace(strings.ReplaceAll(text, "\t", " "))
	if len(text) > lex.LongestTalk {
		// It is a file, and looking for a link in it would be slow.
		return splitGames(text)
	}
	named := languageFirst.FindStringSubmatch(text)
	if link, ok := soleLink(text[len(named[0]):]); ok {
		p, err := splitLink(link)
		p.language = spelling.LanguageNamed(named[1])
		return p, err
	}
	if link, ok := linkAmongTalk(text); ok {
		return Paste{Link: link}, nil
	}
	if decoded, err := url.QueryUnescape(text); percentEncoded.MatchString(text) && err == nil {
		text = decoded
	}
	return splitGames(text)
}

// Collect makes a paste of games that are already separate, such as the rows of a table.
func Collect(games iter.Seq[string]) (p Paste, err error) {
	for text := range games {
		if len(p.games) == maxGames {
			return Paste{}, errTooManyGames
		}
		// The lexer has not seen the text, so each byte is assumed to cost as much as an odd word.
		p.games = append(p.games, gameText{text, lex.OddEffort * lex.Effort(len(text))})
	}
	return p, nil
}

// Games returns the number of games or positions in the paste.
func (p Paste) Games() int { return len(p.games) }

// Game reads one of the paste's games, counting from 0. It reads only the main line: see [Paste.Tree] for the rest.
func (p Paste) Game(n int) (Game, error) {
	g, _, err := p.game(n)
	return g, err
}

// game is like [Paste.Game], but also returns the effort that the game took, even if it was refused.
func (p Paste) game(n int) (Game, lex.Effort, error) {
	if p.games[n].effort > maxGameEffort {
		return Game{}, 0, errWordyGame
	}
	r := record{text: p.games[n].text, inList: len(p.games) > 1, isSolution: p.solutions, usualLanguage: p.language, typedIn: p.TypedIn, variant: p.variant}
	g, err := r.read()
	return g, r.spent, err
}

// PlyIn returns how many half-moves of a game the paste asks to show. That is all of them, unless a link names a
// place. Links count from move 1, even in a game that starts later.
func (p Paste) PlyIn(g Game) int {
	if p.Ply == nil {
		return g.Plies()
	}
	return min(max(*p.Ply-g.After(0).Ply(), 0), g.Plies())
}

// FacesBlack reports whether one of its games should be drawn from Black's side.
// A game stays the same way round from move to move. A position faces the side to move,
// unless its Orientation tag says otherwise.
func (p Paste) FacesBlack(g Game) bool {
	if p.FromBlack || g.orientation != "" {
		return p.FromBlack || g.orientation == "black"
	}
	return g.Plies() == 0 && g.After(0).Turn() == solver.Black
}
