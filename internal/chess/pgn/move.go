package pgn

import (
	"regexp"
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

var (
	plainMove = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P",
		"×", "x", "X", "x", " ", "", "(", "", ")", "",
	)
	foreignMove = regexp.MustCompile(`^\p{L}{1,2}[a-h]?[1-8]?[x:-]?[a-h][1-8]`)
)

// readMoveText reads SAN, long algebraic and an engine's "e2e4", in any case that
// leaves no doubt.
func readMoveText(word string) (rules.Pattern, bool) {
	word = strings.TrimRight(word, annotations)
	m, ok := splitMove(word)
	if !ok {
		word = plainMove.Replace(word)
		if word != "" && strings.Trim(word, "Oo0-") == "" {
			return castlingOf(len(word) - strings.Count(word, "-"))
		}
		if m, ok = splitMove(word); !ok {
			m, ok = splitMove(usualCase(word))
		}
	}
	if !ok {
		return rules.Pattern{}, false
	}
	// With no letter it is a pawn's move, unless a whole square says what moves.
	if m.Role == 0 && (m.From.File == 0 || m.From.Rank == 0) {
		switch captures := m.From.File == m.To.File-1 || m.From.File == m.To.File+1; {
		case m.From.File == 0:
			m.From.File = m.To.File
		case !captures && word[0] == 'b':
			return readMoveText("B" + word[1:]) // a pawn's file is only written when it captures
		case !captures:
			return rules.Pattern{}, false
		}
		m.Role = solver.Pawn
	}
	return m, true
}

// castlingOf takes the number of O's.
func castlingOf(letters int) (rules.Pattern, bool) {
	m := rules.Pattern{Role: solver.King, Castles: true, Wing: rules.Kingside}
	if letters == 3 {
		m.Wing = rules.Queenside
	}
	return m, letters == 2 || letters == 3
}

// splitMove reads [KQRBNP]?[a-h]?[1-8]?[x:-]?[a-h][1-8]([=/]?[QRBNqrbn])?(e\.?p)? from
// its end. As a regular expression, that would be much of the cost of reading a game.
func splitMove(word string) (m rules.Pattern, ok bool) {
	// take removes the last character if it is one of these, and returns its place among them from 1.
	take := func(these string) int {
		if word == "" {
			return 0
		}
		place := strings.IndexByte(these, word[len(word)-1]) + 1
		if place > 0 {
			word = word[:len(word)-1]
		}
		return place
	}
	if take("p") > 0 {
		take(".")
		if take("e") == 0 {
			return m, false
		}
	}
	if place := take("QRBNqrbn"); place > 0 {
		m.Promotion = solver.Queen + solver.Role((place-1)%4)
		take("=/")
	}
	m.To.Rank, m.To.File = take("12345678"), take("abcdefgh")
	take("x:-")
	m.From.Rank, m.From.File = take("12345678"), take("abcdefgh")
	m.Role = solver.Role(take("KQRBNP"))
	return m, word == "" && m.To.Rank > 0 && m.To.File > 0
}

// usualCase mends "nf3", "NF3" and a phone's "E4". It leaves "Dxe5" alone, since
// in other languages that is a piece.
func usualCase(word string) string {
	if len(word) < 2 {
		return word
	}
	lower := strings.ToLower(word)
	shouted := word[1:] != lower[1:]
	switch {
	case leadingDigits(word[1:]) != "" && strings.ContainsAny(lower[:1], "abcdefgh"):
		return lower
	case strings.ContainsAny(lower[:1], "kqrnp"), word[0] == 'B':
		return strings.ToUpper(word[:1]) + lower[1:]
	case shouted, word[0] == 'E':
		return lower
	}
	return word
}

// A letterCase is how a game writes its pieces, which decides what "bc4" means.
type letterCase uint8

const (
	noLetters    letterCase = iota // a pawn's move, or a bishop's if no pawn can make it
	capitals                       // always a pawn's move
	smallLetters                   // either, and ambiguous if both can make it
)

func letterCaseOf(movetext []token) letterCase {
	begins := func(letters string) bool {
		return slices.ContainsFunc(movetext, func(t token) bool { return t.kind == wordToken && strings.ContainsAny(t.text[:1], letters) })
	}
	switch {
	case begins("KQRBN"):
		return capitals
	case begins("kqrn"):
		return smallLetters
	}
	return noLetters
}

func parseMove(p rules.Position, word string, letters letterCase) (rules.Move, error) {
	refuse := func(format string, args ...any) (rules.Move, error) {
		return rules.Move{}, fault(p.NumberText()+" "+word, format, args...)
	}
	text, readable := readMoveText(word)
	switch {
	case isNullMove(word):
		return refuse("is a null move, which the rules of chess do not allow.")
	case !readable && foreignMove.MatchString(word):
		return refuse("is not a move that I can read. Use the English piece letters: K, Q, R, B and N.")
	case !readable && p.Ply() == 0:
		return rules.Move{}, fault(word, "is not a move, a FEN or a link.")
	case !readable:
		return refuse("is not a move that I can read. Write moves such as e4, Nf3, exd5, O-O or e8=Q, and put remarks in { }.")
	case p.Unplayable() != "":
		return refuse("cannot be played, because %s.", p.Unplayable())
	}
	moves := p.AppendMatching(make([]rules.Move, 0, 4), text)
	if word[0] == 'b' && text.Role == solver.Pawn && text.From.File != text.To.File && letters != capitals {
		var others []rules.Move
		if bishops, ok := readMoveText("B" + word[1:]); ok {
			others = p.AppendMatching(nil, bishops)
		}
		switch {
		case len(moves) == 0:
			moves = others
		case len(others) > 0 && letters == smallLetters:
			return refuse("is ambiguous: write %s for the pawn, or %s for the bishop.", moves[0], others[0])
		}
	}
	if len(moves) == 0 {
		return refuse("is illegal: %s.", p.WhyIllegal(text))
	}
	if len(moves) > 1 {
		var names []string
		for _, m := range moves {
			names = append(names, p.SAN(m))
		}
		return refuse("is ambiguous: it could be %s.", strings.Join(names, " or "))
	}
	return moves[0], nil
}
