package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A Style is how one game spells its moves.
type Style struct {
	language *Language
	letters  letterCase
}

// InEnglish is the style for a move that stands alone, outside any game.
var InEnglish = Style{English, noLetters}

// A letterCase is how a game writes its pieces, which decides what "bc4" means.
type letterCase uint8

const (
	noLetters    letterCase = iota // a pawn's move, or a bishop's if no pawn can make it
	capitals                       // always a pawn's move
	smallLetters                   // either, and ambiguous if both can make it
)

// StyleOf works out how a game in this language writes its moves. It also returns the words that it had
// to read for that, so that the caller can count the effort.
func (l *Language) StyleOf(words []string) (style Style, read []string) {
	hasCapital := func(word string) bool {
		plain, piece := l.readForeign(Halves(word)[0])
		first, _ := utf8.DecodeRuneInString(word)
		return plain == rules.Pattern{} && piece.Role != 0 && unicode.IsUpper(first) || isFigurine(first)
	}
	switch {
	case l != English:
		if i := slices.IndexFunc(words, hasCapital); i >= 0 {
			return Style{l, capitals}, words[:i+1]
		}
		return Style{l, smallLetters}, words
	case anyBegins(words, "KQRBN"):
		return Style{l, capitals}, nil
	case anyBegins(words, "kqrn"):
		return Style{l, smallLetters}, nil
	}
	return Style{l, noLetters}, nil
}

// A meaning holds the moves that a word may stand for. The pattern other is zero, unless the word's first letter is
// both a file and a piece.
type meaning struct{ first, other rules.Pattern }

func (s Style) patterns(word string) (meant meaning, readable bool) {
	if s.language == English {
		meant.first, readable = readMoveText(word)
		if readable && word[0] == 'b' && meant.first.Role == solver.Pawn && meant.first.From.File != meant.first.To.File && s.letters != capitals {
			if bishops, ok := readMoveText("B" + word[1:]); ok {
				meant.other = bishops
			}
		}
		return meant, readable
	}
	plain, piece := s.language.readForeign(word)
	letter, size := utf8.DecodeRuneInString(word)
	rest := word[size:]
	switch none := (rules.Pattern{}); {
	case piece == none:
		return meaning{first: plain}, plain != none
	case plain == none:
		return meaning{first: piece}, true
	case unicode.IsLower(letter) && s.letters == capitals:
		return meaning{first: plain}, true
	case unicode.IsLower(letter):
		return meaning{plain, piece}, true
	case rest == strings.ToUpper(rest) || beginsWithDigit(rest):
		plain.Role = solver.Pawn // as in "DXE5" or "D2-d4"
		return meaning{piece, plain}, true
	}
	return meaning{first: piece}, true
}

// MovesIn returns the moves in a word: one for "e2 - e4", but two for "e4 - e5". No piece can go to a square that its
// own side holds. So if the side to move has a piece on the first square, the word is one move.
func (s Style) MovesIn(p rules.Position, word string) []string {
	parts := Halves(word)
	if len(parts) == 2 {
		if meant, ok := s.patterns(parts[0]); ok && p.Board().Side(p.Turn()).Has(meant.first.To) {
			return []string{word}
		}
	}
	return parts
}

// asCastling turns the king's move onto its own rook into castling, since some programs write it that way. It returns
// any other pattern as it is.
func asCastling(p rules.Position, m rules.Pattern) rules.Pattern {
	if m.From.File != 5 || m.From.Rank != m.To.Rank || m.To.File != 1 && m.To.File != 8 || m.Role != 0 && m.Role != solver.King {
		return m
	}
	king, rook := solver.Piece{Color: p.Turn(), Role: solver.King}, solver.Piece{Color: p.Turn(), Role: solver.Rook}
	homeRank := [...]int{solver.White: 1, solver.Black: 8}[p.Turn()]
	if m.From.Rank != homeRank || p.Board().At(m.From) != king || p.Board().At(m.To) != rook || m.Promotion != 0 {
		return m
	}
	if m.To.File == 1 {
		return rules.Pattern{Role: solver.King, Castles: true, Wing: rules.Queenside}
	}
	return rules.Pattern{Role: solver.King, Castles: true, Wing: rules.Kingside}
}

func lacksRank(m rules.Pattern) bool { return !m.Castles && m.To.Rank == 0 }

// matching returns the legal moves that fit a pattern, which may be zero or lack its rank.
func matching(p rules.Position, m rules.Pattern) (moves []rules.Move) {
	switch {
	case m == rules.Pattern{}:
	case lacksRank(m):
		for m.To.Rank = 1; m.To.Rank <= 8; m.To.Rank++ {
			moves = p.AppendMatching(moves, m)
		}
	default:
		moves = p.AppendMatching(make([]rules.Move, 0, 4), asCastling(p, m))
	}
	return moves
}

// MayMean reports whether a word could stand for a legal move, in any language and however loosely.
func MayMean(p rules.Position, word string, m rules.Move) bool {
	return IsSquareMove(word) && slices.ContainsFunc(languages, func(l *Language) bool {
		meant, _ := Style{l, noLetters}.patterns(word)
		return slices.Contains(matching(p, meant.first), m) || slices.Contains(matching(p, meant.other), m)
	})
}

var foreignMove = lazy.Compile(`^\p{L}{1,2}[a-h]?[1-8]?[x:-]?[a-h][1-8]`)

// BeginsWithAPiece reports whether a word is written like a move, whatever its first letter stands for.
func BeginsWithAPiece(word string) bool { return foreignMove.MatchString(word) }

// ParseMove returns the one legal move that a word stands for. Its error is a [*notation.Error] that says why the word
// is unreadable, illegal or ambiguous.
func (s Style) ParseMove(p rules.Position, word string) (rules.Move, error) {
	// If a game's first word is nothing like a move, the text may have been meant as a FEN or a link.
	if p.Ply() == 0 {
		if _, readable := s.patterns(word); !readable && !IsNull(word) && !BeginsWithAPiece(word) {
			return rules.Move{}, notation.Fault(word, msg.SpellingNotChess(notation.Subject(word)))
		}
	}
	return s.parseMove(p, word, func() string { return p.NumberText() + " " + word })
}

// parseMove calls quoted for the text that a fault should quote.
func (s Style) parseMove(p rules.Position, word string, quoted func() string) (rules.Move, error) {
	subject := func() say.Message { return notation.Subject(quoted()) }
	refuse := func(complaint say.Message) (rules.Move, error) {
		return rules.Move{}, notation.Fault(quoted(), complaint)
	}
	meant, readable := s.patterns(word)
	switch {
	case IsNull(word):
		return refuse(msg.SpellingNullMove(subject()))
	case !readable && foreignMove.MatchString(word):
		return refuse(msg.SpellingWrongLetters(subject(), s.language.Name(), msg.And(say.Texts(s.language.letters[:]...)...)))
	case !readable:
		return refuse(msg.SpellingNotAMove(subject()))
	case !p.Unplayable().IsZero():
		return refuse(msg.SpellingUnplayable(subject(), p.Unplayable()))
	}
	moves, others := matching(p, meant.first), matching(p, meant.other)
	switch {
	case len(moves) == 0:
		moves = others
	case len(others) > 0 && s.letters != noLetters && !slices.Equal(moves, others):
		mover := func(m rules.Move) solver.Role { return p.Board().At(m.From()).Role }
		return refuse(msg.SpellingAmbiguousLetter(subject(), moves[0].String(), mover(moves[0]), others[0].String(), mover(others[0])))
	}
	switch {
	case len(moves) == 0 && lacksRank(meant.first):
		return refuse(msg.SpellingNoPawnCapture(subject(), p.Turn()))
	case len(moves) == 0:
		return refuse(msg.SpellingIllegal(subject(), p.WhyIllegal(asCastling(p, meant.first))))
	case len(moves) > 1:
		choices := say.Moves(p.SAN(moves[0]))
		for _, m := range moves[1:] {
			choices = msg.Or(choices, say.Moves(p.SAN(m)))
		}
		return refuse(msg.SpellingAmbiguous(subject(), choices))
	}
	return moves[0], nil
}
