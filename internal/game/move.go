package game

import (
	"regexp"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// A moveText is a move as it was written. A zero is a part that was left out.
type moveText struct {
	role      solver.Role
	from, to  solver.Square
	promotion solver.Role
	castle    chess.MoveTag
}

var (
	movePattern = regexp.MustCompile(`^([KQRBNP])?([a-h])?([1-8])?[x:-]?([a-h])([1-8])(?:[=/]?([QRBNqrbn]))?(?:e\.?p)?$`)
	plainMove   = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P", "×", "x", "X", "x",
		" ", "", "(", "", ")", "",
	)
	foreignMove = regexp.MustCompile(`^\p{L}{1,2}[a-h]?[1-8]?[x:-]?[a-h][1-8]`)
)

func roleOf(letter string) solver.Role {
	if letter == "" {
		return 0
	}
	return solver.Role(strings.Index(" KQRBNP", strings.ToUpper(letter)))
}

func coordinate(text string, first byte) int {
	if text == "" {
		return 0
	}
	return int(text[0]-first) + 1
}

// readMoveText reads SAN, long algebraic and an engine's "e2e4", in any case that
// leaves no doubt.
func readMoveText(word string) (moveText, bool) {
	word = plainMove.Replace(strings.TrimRight(word, annotations))
	if word != "" && strings.Trim(word, "Oo0-") == "" {
		tag, ok := map[int]chess.MoveTag{2: chess.KingSideCastle, 3: chess.QueenSideCastle}[len(strings.ReplaceAll(word, "-", ""))]
		return moveText{role: solver.King, castle: tag}, ok
	}
	match := movePattern.FindStringSubmatch(word)
	if match == nil {
		match = movePattern.FindStringSubmatch(usualCase(word))
	}
	if match == nil {
		return moveText{}, false
	}
	m := moveText{
		role: roleOf(match[1]), promotion: roleOf(match[6]),
		from: solver.Square{File: coordinate(match[2], 'a'), Rank: coordinate(match[3], '1')},
		to:   solver.Square{File: coordinate(match[4], 'a'), Rank: coordinate(match[5], '1')},
	}
	// With no letter it is a pawn's move, unless a whole square says what moves.
	if m.role == 0 && (m.from.File == 0 || m.from.Rank == 0) {
		switch sideways := abs(m.from.File - m.to.File); {
		case m.from.File == 0:
			m.from.File = m.to.File
		case sideways != 1 && word[0] == 'b':
			return readMoveText("B" + word[1:]) // a pawn's file is only written when it captures
		case sideways != 1:
			return moveText{}, false
		}
		m.role = solver.Pawn
	}
	return m, true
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
	noLetters    letterCase = iota // a bishop's move, if no pawn can make it
	capitals                       // a pawn's
	smallLetters                   // either
)

func letterCaseOf(score []token) letterCase {
	begins := func(letters string) bool {
		return slices.ContainsFunc(score, func(t token) bool { return t.kind == wordToken && strings.ContainsAny(t.text[:1], letters) })
	}
	switch {
	case begins("KQRBN"):
		return capitals
	case begins("kqrn"):
		return smallLetters
	}
	return noLetters
}

func (p Position) parseMove(word string, letters letterCase) (Move, error) {
	refuse := func(format string, args ...any) (Move, error) {
		return Move{}, fault(p.moveNumber()+" "+word, format, args...)
	}
	text, readable := readMoveText(word)
	switch {
	case isNullMove(word):
		return refuse("is a null move, which the rules of chess do not allow.")
	case !readable && foreignMove.MatchString(word):
		return refuse("is not a move that I can read. Use the English piece letters: K, Q, R, B and N.")
	case !readable && p.ply() == 0:
		return Move{}, fault(word, "is not a move, a FEN or a link.")
	case !readable:
		return refuse("is not a move that I can read. Write moves such as e4, Nf3, exd5, O-O or e8=Q, and put remarks in { }.")
	case p.unplayable != "":
		return refuse("cannot be played, because %s.", p.unplayable)
	}
	if m, ok := p.quietMove(text); ok {
		return m, nil
	}
	moves := p.matching(text)
	if word[0] == 'b' && text.role == solver.Pawn && text.from.File != text.to.File && letters != capitals {
		bishops, _ := readMoveText("B" + word[1:])
		switch others := p.matching(bishops); {
		case len(moves) == 0:
			moves = others
		case len(others) > 0 && letters == smallLetters:
			return refuse("is ambiguous: write %s for the pawn, or %s for the bishop.", moves[0], others[0])
		}
	}
	if len(moves) == 0 {
		return refuse("is illegal: %s.", p.whyIllegal(text))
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

func (t moveText) fits(from solver.Square, piece solver.Piece) bool {
	return (t.role == 0 || t.role == piece.Role) && (t.from.File == 0 || t.from.File == from.File) && (t.from.Rank == 0 || t.from.Rank == from.Rank)
}

func (p Position) matching(t moveText) (moves []Move) {
	for _, legal := range p.legalMoves() {
		if t.castle == 0 && fromChessSquare(legal.S2()) != t.to || t.castle != 0 && !legal.HasTag(t.castle) {
			continue
		}
		if m := moveOf(legal); t.fits(m.From, p.board.at(m.From)) && (t.promotion == 0 || t.promotion == m.Promotion) {
			moves = append(moves, m)
		}
	}
	return moves
}

func (p Position) whyIllegal(t moveText) string {
	side := sideNames[p.turn]
	switch {
	case p.Checkmate():
		return side + " is already checkmated"
	case t.castle != 0 && p.inCheck():
		return side + " is in check, and so may not castle"
	case t.castle != 0:
		return side + " cannot castle that way here: a piece is between, a square is attacked, or the king or rook has moved"
	case p.board.at(t.to).Role != 0 && p.board.at(t.to).Color == p.turn:
		return notation.Name(t.to) + " holds " + side + "'s own " + roleNames[p.board.at(t.to).Role]
	}
	for from, piece := range p.board.pieces {
		if piece.Color != p.turn || !t.fits(from, piece) || !p.reaches(from, t.to) {
			continue
		}
		objection, forbidden := Setup{Pieces: p.Pieces()}.ObjectionTo(from, t.to)
		switch {
		case !forbidden:
			return "that move is no promotion"
		case objection.Reason == Pinned:
			return "the " + roleNames[piece.Role] + " on " + notation.Name(from) + " is pinned to its king"
		case objection.Reason == InCheck:
			return side + " is in check, and that does not stop it"
		}
		return "the king would be in check on " + notation.Name(t.to)
	}
	if t.role == 0 {
		return side + " has nothing on " + notation.Name(t.from) + " that can go to " + notation.Name(t.to)
	}
	return side + " has no " + roleNames[t.role] + " that can go to " + notation.Name(t.to)
}

// reaches ignores checks and pins.
func (p Position) reaches(from, to solver.Square) bool {
	others := p.Pieces()
	delete(others, from)
	reach, err := solver.Position{Board: solver.StandardBoard(), Pieces: others, Mover: p.turn}.Reach(p.board.at(from).Role, from)
	return err == nil && slices.Contains(slices.Collect(reach.Squares), to)
}
