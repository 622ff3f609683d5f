package pgn

import (
	"slices"

	"boardsight/internal/chess/spelling"
	"boardsight/internal/notation"
)

// splitGames reads no moves, and only finds where each game begins.
func splitGames(text string) (p Paste, err error) {
	var current gameSoFar
	start := 0
	// before is the effort of the games that have been found.
	var before effort
	for l := newLexer(text, maxPasteEffort); ; {
		t := l.next()
		switch {
		case l.ranOut():
			return Paste{}, errWordyPaste
		case len(p.games) == maxGames:
			return Paste{}, errTooManyGames
		case t.kind == endToken && !current.begun && !current.headed:
			return Paste{}, notation.Fault(text, "holds no position and no moves.")
		case t.kind == endToken:
			p.games = append(p.games, gameText{text[start:], l.spent - before})
			return p, nil
		case t.kind == languageToken && p.language == nil:
			p.language = spelling.LanguageNamed(t.value)
		}
		if next := current.nextGameAt(&t); next > start {
			p.games = append(p.games, gameText{text[start:next], l.spent - before})
			current, start, before = current.after(next), next, l.spent
		}
		current.note(&t)
	}
}

// gameSoFar is enough of a game to tell where the next one begins. Its places
// are in the paste, and 0 stands for none, since no game ends there.
type gameSoFar struct {
	begun, headed, hasFEN, bareFEN, ended bool
	halfMoves                             int
	// number waits for its move. The others are those of the moves so far.
	number, first, second, last moveNumber
	numberAt                    int
	// talkAt is where the talk begins that has followed the chess, and lineAt the last line of that.
	talkAt, lineAt int
	tags           tagsSoFar
}

func (g *gameSoFar) note(t *token) {
	switch t.kind {
	case talkToken, languageToken:
		g.noteTalk(t)
		return
	case timeToken, separatorToken, remarkToken, movesToken:
		return
	case turnToken:
		g.begun, g.talkAt = true, 0
		return
	case numberToken:
		if g.number = g.number.then(t.number); g.number == t.number {
			g.numberAt = t.start
		}
		g.begun = true
		return
	case resultToken:
		g.ended = g.begun
		g.number, g.talkAt = moveNumber{}, 0
		return
	case wordToken:
		switch g.halfMoves {
		case 0:
			g.first = g.number
		case 1:
			g.second = g.number
		}
		if g.number.text != "" {
			g.last = g.number
		}
		g.halfMoves += len(spelling.Halves(t.text))
	case tagToken:
		g.tags.note(t)
	}
	g.begun, g.ended = true, g.ended || t.endsGame
	g.hasFEN, g.bareFEN = g.hasFEN || t.givesFEN(), g.bareFEN || t.kind == fenToken
	g.number, g.talkAt = moveNumber{}, 0
}

func (g *gameSoFar) noteTalk(t *token) {
	// Talk that may be a mistyped last move stays with its game, to be refused there.
	mayBeMove := g.halfMoves > 0 && !g.ended && (t.shape.holdsMove || t.shape.numbered && !g.bareFEN)
	switch {
	case !g.begun:
		g.headed = true
	case mayBeMove:
		g.talkAt = 0
	case t.beginsLine() || g.ended || t.kind == languageToken:
		if g.talkAt == 0 {
			g.talkAt = t.start
		}
		g.lineAt = t.start
	}
}

// nextGameAt returns where the next game begins, if a token cannot belong to this one.
// A word alone never begins one, so that a stray word is refused and not counted as a game.
func (g *gameSoFar) nextGameAt(t *token) int {
	switch t.kind {
	case tagToken:
		if g.ended || g.halfMoves > 0 || g.bareFEN && t.beginsLine() && slices.Contains(rosterTags[:], t.name) {
			return g.withHeading(t.start)
		}
		if at := g.tags.nextGameAt(t); at > 0 {
			return g.withHeading(at)
		}
	case fenToken:
		switch {
		case !g.ended && !g.hasFEN:
		case g.headed || g.ended || g.talkAt == 0:
			return g.withHeading(t.start)
		case t.beginsLine():
			// The list has no headings, so the talk is a caption under the last position.
			return t.start
		default:
			return g.lineAt
		}
	case wordToken:
		if g.countsFromOneAgain() {
			return g.withHeading(g.numberAt)
		}
	}
	return 0
}

func (g *gameSoFar) countsFromOneAgain() bool {
	if g.number.value != 1 || g.number.forBlack {
		return false
	}
	isTime := g.number.isBare() && (g.first.marked || g.second.isBare()) && g.halfMoves%2 == 1
	afterZero := g.last.text != "" && g.last.value == 0 && g.last == g.first
	return g.ended || g.halfMoves > 1 && !isTime && !afterZero
}

func (g *gameSoFar) withHeading(start int) int {
	if g.talkAt > 0 && g.talkAt < start {
		return g.talkAt
	}
	return start
}

// after returns what is already known of a game that begins at a place.
func (g *gameSoFar) after(start int) gameSoFar {
	next := gameSoFar{headed: g.talkAt > 0 && g.lineAt >= start}
	if g.numberAt >= start {
		next.number, next.numberAt = g.number, g.numberAt
	}
	for i, end := range g.tags.ends {
		if end > start {
			next.tags.ends[i] = end
		}
	}
	next.hasFEN = next.tags.has("fen")
	return next
}

// tagsSoFar finds the end of a game that has tags and nothing else.
type tagsSoFar struct {
	// ends has the place after each of the roster's tags.
	ends  [len(rosterTags)]int
	first string
	// Some files have a blank line after every tag, so only a gap that is wider than
	// the narrowest counts as one.
	count, narrowest, widest, widestAt int
}

func (s *tagsSoFar) has(name string) bool {
	i := slices.Index(rosterTags[:], name)
	return i >= 0 && s.ends[i] > 0
}

func (s *tagsSoFar) note(t *token) {
	if i := slices.Index(rosterTags[:], t.name); i >= 0 {
		s.ends[i] = t.start + len(t.text)
	}
	switch s.count++; s.count {
	case 1:
		s.first = t.name
	case 2:
		s.narrowest, s.widest, s.widestAt = t.breaks, t.breaks, t.start
	default:
		s.narrowest = min(s.narrowest, t.breaks)
		if t.breaks >= s.widest {
			s.widest, s.widestAt = t.breaks, t.start
		}
	}
}

// nextGameAt cuts where a tag comes a second time, or at the gap before that.
func (s tagsSoFar) nextGameAt(t *token) int {
	before := s
	s.note(t)
	hasGap := s.widest > s.narrowest
	if !before.has(t.name) {
		// These tags come before a FEN, so after it and a gap they are the next game's.
		fenEnd := before.ends[slices.Index(rosterTags[:], "fen")]
		if hasGap && fenEnd > 0 && s.widestAt >= fenEnd && slices.Contains([]string{"event", "round", "white", "black"}, t.name) {
			return s.widestAt
		}
		return 0
	}
	switch {
	case hasGap && s.widestAt >= before.ends[slices.Index(rosterTags[:], t.name)]:
		return s.widestAt
	case t.name != s.first && (t.name == "site" || t.name == "date" || t.name == "result"):
		return 0 // some programs write these twice
	}
	return t.start
}
