package notation

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/coord"
	"boardsight/internal/lazy"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A token is one square as it was typed.
type token struct {
	text   string
	square solver.Square
	// piece is the letter or figurine before it, or 0.
	piece rune
}

// A scanner finds the squares in a text, in one pass.
type scanner struct {
	text  string
	board solver.Board
	// ordered allows links between squares. In a plain list, "a1-a8" might mean
	// all the squares between, so it is refused.
	ordered bool

	at, count int
	// previous is where the last square began.
	previous int
	// figurine holds a figurine that stood by itself, until the square after it has been read.
	figurine rune
}

const (
	fillers = ` ,;./&+#!?"'()[]{}*_·•±∓⩲⩱∞`
	links   = "->=×→⇒➡➔➜⟶"
)

var (
	moveNumber = regexp.MustCompile(`^\d{1,3}(?:\.+|\))(?:\D|$)`)
	looseMinus = regexp.MustCompile(`^- +\d+ *[,;]`)
	backwards  = lazy.Compile(`^((\d+)([A-Za-z]))\b`)
	spacedOut  = lazy.Compile(`^([A-Za-z]) (\d+)\b`)
)

func (s *scanner) each(yield func(token) error) error {
	for s.at < len(s.text) {
		start := s.at
		t, found, err := s.next()
		if err != nil {
			return err
		}
		if !found {
			continue
		}
		t.text, s.previous = s.text[start:s.at], start
		t.piece, s.figurine = cmp.Or(t.piece, s.figurine), 0
		s.count++
		if s.count > maxSquares {
			return FaultIn(t.text, msg.NotationTooManySquares)
		}
		if err := checkOnBoard(t, s.board); err != nil {
			return err
		}
		if err := yield(t); err != nil {
			return err
		}
	}
	if s.count == 0 {
		return Fault(s.text, msg.NotationNoSquare(Subject(s.text)))
	}
	return nil
}

// next consumes one square, or one thing that may stand between squares.
func (s *scanner) next() (t token, found bool, err error) {
	rest := s.text[s.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case r == ' ' || r == ',':
	case unicode.IsLetter(r) || isFigurine(r):
		return s.word()
	case s.ordered && isDigit(rest) && moveNumber.MatchString(rest):
		size = len(leadingDigits(rest))
	case strings.HasPrefix(rest, "- ") && looseMinus.MatchString(rest):
		return t, false, FaultIn(s.excerpt(s.at, 2), msg.NotationMinusOrDash)
	case r != '.' && startsNumber(rest):
		t.square, err = s.pair()
		return t, err == nil, err
	case r == '.' && isDigit(rest[1:]):
		return t, false, s.notASquare(s.previous)
	case strings.ContainsRune(links, r) || strings.HasPrefix(rest, ".."):
		err = s.link()
	case !strings.ContainsRune(fillers, r) && !unicode.IsSpace(r):
		err = s.notASquare(s.at)
	}
	s.at += size
	return t, false, err
}

func (s *scanner) link() error {
	if !s.ordered && s.count > 0 && strings.ContainsAny(s.text[s.at:], "0123456789") {
		text := s.excerpt(s.previous, 2+strings.Count(s.text[s.previous:s.at], " "))
		return Fault(text, msg.NotationRangeOrEnds(Subject(text)))
	}
	return nil
}

// word consumes letters and the rank after them, or a joining word.
func (s *scanner) word() (t token, found bool, err error) {
	start, rest := s.at, s.text[s.at:]
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || isFigurine(r) || r == '×' })
	word := rest[:len(rest)-len(after)]
	letters := []rune(strings.ToLower(word))
	s.at += len(word)

	rank := leadingDigits(after)
	if strings.HasPrefix(after, "-") && isDigit(after[1:]) {
		rank = "-" + leadingDigits(after[1:])
	}
	if rank == "" {
		return s.rankless(start, letters)
	}
	s.at += len(rank)

	file, before := latinFile(letters[len(letters)-1]), letters[:len(letters)-1]
	if len(before) == 2 && (before[1] == 'x' || before[1] == '×') {
		before = before[:1]
	}
	switch {
	case file < 'a' || file > 'z':
		return t, false, FaultIn(s.text[start:s.at], msg.NotationNotALatinFile)
	case len(before) > 0 && !isFigurine(before[0]) && s.wide():
		return t, false, FaultIn(s.text[start:s.at], msg.NotationPieceOrFile)
	case len(before) > 1:
		return t, false, s.notASquare(start)
	case len(before) == 1:
		t.piece = before[0]
	}
	t.square = letteredSquare(file, rank)
	return t, true, nil
}

func (s *scanner) rankless(start int, letters []rune) (t token, found bool, err error) {
	switch word := string(letters); {
	case len(letters) == 1 && cutBracketedPair(s.text[s.at:]).text != "":
		t.piece = letters[0]
		t.square, err = s.pair()
		return t, err == nil, err
	case len(letters) == 1 && isFigurine(letters[0]):
		s.figurine = letters[0]
		return t, false, nil
	case len(letters) == 1 && word != "x":
		return t, false, s.spaceInSquare(start)
	case word == "and", word == "from" && s.count == 0:
		return t, false, nil
	case s.count > 0 && (word == "to" || word == "then" || word == "x") && strings.ContainsAny(s.text[s.at:], "0123456789"):
		return t, false, s.link()
	}
	return t, false, s.notASquare(start)
}

func (s *scanner) spaceInSquare(start int) error {
	if m := spacedOut.FindStringSubmatch(s.text[start:]); m != nil {
		if name, ok := s.nameOn(m[1], m[2]); ok {
			return Fault(m[0], msg.NotationSpaceInSquare(m[0]), name)
		}
	}
	return FaultIn(s.excerpt(start, 2), msg.NotationSpaceInSquare)
}

// nameOn names the square of a Latin letter and a rank, and reports whether the board has it.
func (s *scanner) nameOn(letter, rank string) (string, bool) {
	square := letteredSquare(unicode.ToLower(rune(letter[0])), rank)
	return coord.Name(square), s.board.Contains(square)
}

func (s *scanner) wide() bool {
	files, _ := s.board.Area().Size()
	return files > coord.LetteredFiles
}

func (s *scanner) notASquare(start int) error {
	text := s.excerpt(start, 1)
	return Fault(text, msg.NotationNotASquare(Subject(text)))
}

// excerpt returns the given number of words of the text, beginning at start.
func (s *scanner) excerpt(start, words int) string {
	parts := strings.SplitN(s.text[start:], " ", words+1)
	return strings.TrimRight(strings.Join(parts[:min(words, len(parts))], " "), ",;")
}

func checkOnBoard(t token, board solver.Board) error {
	area := board.Area()
	switch {
	case area.Contains(t.square):
		return nil
	case board.Infinite():
		return FaultIn(t.text, msg.NotationTooFar)
	}
	return Fault(t.text, msg.NotationOffBoard(t.text, area.Max.File, area.Max.Rank, area.Max))
}

// latinFile forgives the Cyrillic letters that look just like a, c and e.
func latinFile(r rune) rune {
	switch r {
	case 'а':
		return 'a'
	case 'с':
		return 'c'
	case 'е':
		return 'e'
	}
	return r
}

func isFigurine(r rune) bool { return '♔' <= r && r <= '♟' }
