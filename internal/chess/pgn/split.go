package pgn

import (
	"slices"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

// splitGames finds where each game begins. It plays no moves.
func splitGames(text string) (p Paste, err error) {
	var current gameSoFar
	start := 0
	// before is the effort of the games that have been found.
	var before lex.Effort
	for l := lex.New(text, lex.MaxPasteEffort); ; {
		t := l.Next()
		switch {
		case l.RanOut():
			return Paste{}, errWordyPaste
		case len(p.games) == maxGames:
			return Paste{}, errTooManyGames
		case t.Kind == lex.End && !current.begun && !current.headed:
			return Paste{}, notation.Fault(text, msg.PgnEmpty(notation.Subject(text)))
		case t.Kind == lex.End:
			p.games = append(p.games, gameText{text[start:], l.Spent - before})
			return p, nil
		case t.Kind == lex.Language && p.language == nil:
			p.language = spelling.LanguageNamed(t.Value)
		}
		if next := current.nextGameAt(&t); next > start {
			p.games = append(p.games, gameText{text[start:next], l.Spent - before})
			current, start, before = current.after(next), next, l.Spent
		}
		current.note(&t)
	}
}

// gameSoFar holds enough of a game to tell where the next one begins. Its places are offsets in the paste. An offset
// of 0 means none, since no game can end there.
type gameSoFar struct {
	begun, headed, hasFEN, bareFEN, ended bool
	halfMoves                             int
	// number has been read, but its move has not. first, second and last are the numbers of the first, the second and
	// the latest numbered move.
	number, first, second, last lex.MoveNumber
	numberAt                    int
	// talkAt is where the talk after the game's chess begins, and lineAt is where the last line of that talk begins.
	talkAt, lineAt int
	tags           tagsSoFar
}

func (g *gameSoFar) note(t *lex.Token) {
	switch t.Kind {
	case lex.Talk, lex.Language:
		g.noteTalk(t)
		return
	case lex.Time, lex.Separator, lex.Remark, lex.Moves:
		return
	case lex.Turn:
		g.begun, g.talkAt = true, 0
		return
	case lex.Number:
		if g.number = g.number.Then(t.Number); g.number == t.Number {
			g.numberAt = t.Start
		}
		g.begun = true
		return
	case lex.GameResult:
		g.ended = g.begun
		g.number, g.talkAt = lex.MoveNumber{}, 0
		return
	case lex.Word:
		switch g.halfMoves {
		case 0:
			g.first = g.number
		case 1:
			g.second = g.number
		}
		if g.number.Text != "" {
			g.last = g.number
		}
		g.halfMoves += len(spelling.Halves(t.Text))
	case lex.Tag:
		g.tags.note(t)
	}
	g.begun, g.ended = true, g.ended || t.EndsGame
	g.hasFEN, g.bareFEN = g.hasFEN || t.GivesFEN(), g.bareFEN || t.Kind == lex.BareFEN
	g.number, g.talkAt = lex.MoveNumber{}, 0
}

func (g *gameSoFar) noteTalk(t *lex.Token) {
	// Talk that may be a mistyped last move stays with its game, to be refused there.
	mayBeMove := g.halfMoves > 0 && !g.ended && (t.Shape.HoldsMove || t.Shape.Numbered && !g.bareFEN)
	switch {
	case !g.begun:
		g.headed = true
	case mayBeMove:
		g.talkAt = 0
	case t.BeginsLine() || g.ended || t.Kind == lex.Language:
		if g.talkAt == 0 {
			g.talkAt = t.Start
		}
		g.lineAt = t.Start
	}
}

// nextGameAt returns where the next game begins, if a token cannot belong to this one.
// A word alone never begins one, so that a stray word is refused and not counted as a game.
func (g *gameSoFar) nextGameAt(t *lex.Token) int {
	switch t.Kind {
	case lex.Tag:
		if g.ended || g.halfMoves > 0 || g.bareFEN && t.BeginsLine() && slices.Contains(lex.RosterTags[:], t.Name) {
			return g.withHeading(t.Start)
		}
		if at := g.tags.nextGameAt(t); at > 0 {
			return g.withHeading(at)
		}
	case lex.BareFEN:
		switch {
		case !g.ended && !g.hasFEN:
		case g.headed || g.ended || g.talkAt == 0:
			return g.withHeading(t.Start)
		case t.BeginsLine():
			// The list has no headings, so the talk is a caption under the last position.
			return t.Start
		default:
			return g.lineAt
		}
	case lex.Word:
		if g.countsFromOneAgain() {
			return g.withHeading(g.numberAt)
		}
	}
	return 0
}

// countsFromOneAgain reports whether the number just read is the "1." of a new game.
func (g *gameSoFar) countsFromOneAgain() bool {
	if g.number.Value != 1 || g.number.ForBlack {
		return false
	}
	isTime := g.number.IsBare() && (g.first.Marked || g.second.IsBare()) && g.halfMoves%2 == 1
	afterZero := g.last.Text != "" && g.last.Value == 0 && g.last == g.first
	return g.ended || g.halfMoves > 1 && !isTime && !afterZero
}

// withHeading moves the start of the next game back to the talk just before it, which is taken to be its heading.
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
	// ends holds the offset after each of the roster's tags, or 0 for a tag that has not been seen.
	ends  [len(lex.RosterTags)]int
	first string
	// narrowest and widest count the line breaks between tags. Some files have a blank line after every tag, so only
	// a gap that is wider than the narrowest can end a game.
	count, narrowest, widest, widestAt int
}

func (s *tagsSoFar) has(name string) bool {
	i := slices.Index(lex.RosterTags[:], name)
	return i >= 0 && s.ends[i] > 0
}

func (s *tagsSoFar) note(t *lex.Token) {
	if i := slices.Index(lex.RosterTags[:], t.Name); i >= 0 {
		s.ends[i] = t.Start + len(t.Text)
	}
	switch s.count++; s.count {
	case 1:
		s.first = t.Name
	case 2:
		s.narrowest, s.widest, s.widestAt = t.Breaks, t.Breaks, t.Start
	default:
		s.narrowest = min(s.narrowest, t.Breaks)
		if t.Breaks >= s.widest {
			s.widest, s.widestAt = t.Breaks, t.Start
		}
	}
}

// nextGameAt returns where the next game begins, or 0. A game begins at a tag that comes a second time, or at the gap
// before that tag.
func (s tagsSoFar) nextGameAt(t *lex.Token) int {
	before := s
	s.note(t)
	hasGap := s.widest > s.narrowest
	if !before.has(t.Name) {
		// These tags come before a FEN, so after it and a gap they are the next game's.
		fenEnd := before.ends[slices.Index(lex.RosterTags[:], "fen")]
		if hasGap && fenEnd > 0 && s.widestAt >= fenEnd && slices.Contains([]string{"event", "round", "white", "black"}, t.Name) {
			return s.widestAt
		}
		return 0
	}
	switch {
	case hasGap && s.widestAt >= before.ends[slices.Index(lex.RosterTags[:], t.Name)]:
		return s.widestAt
	case t.Name != s.first && (t.Name == "site" || t.Name == "date" || t.Name == "result"):
		return 0 // some programs write these twice
	}
	return t.Start
}
