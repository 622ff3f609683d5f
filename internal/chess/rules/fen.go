package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// Start returns the position in which a game begins.
func Start() Position { return start() }

var start = sync.OnceValue(func() Position {
	p, _ := ParseFEN("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") // the perft test would show a slip
	return p
})

// FEN has all six fields. Like Lichess, it names an en passant square only if the
// capture is legal.
func (p Position) FEN() string {
	k := &p.key
	var rights []byte
	for _, wings := range castlings {
		for _, c := range wings {
			if k.castling&c.right != 0 {
				rights = append(rights, c.letter)
			}
		}
	}
	enPassant := "-"
	if k.enPassant != noEnPassant {
		enPassant = k.enPassant.String()
	}
	return fmt.Sprintf("%s %s %s %d %d", k.board.placementAndTurn(k.turn), cmp.Or(string(rights), "-"), enPassant, p.halfMoves, p.number)
}

func (b *Board) placementAndTurn(turn solver.Color) string {
	text := make([]byte, 0, 80)
	for rank := 8; rank >= 1; rank-- {
		for file := 1; file <= 8; file++ {
			switch piece, last := b.at(squareOf(solver.Square{File: file, Rank: rank})), len(text)-1; {
			case piece.Role != 0:
				text = append(text, byte(letterOf(piece)))
			case file > 1 && text[last] <= '8': // a count of empty squares goes on
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	return string(text[:len(text)-1]) + [...]string{solver.White: " w", solver.Black: " b"}[turn]
}

// ParseFEN reads six fields, as a program writes them. Package pgn reads what
// people paste. The error is a [*notation.Error] that names the field at fault.
func ParseFEN(text string) (Position, error) {
	fields := strings.Fields(text)
	if len(fields) != 6 {
		return Position{}, notation.FaultTodo(text, "%s", "is not a FEN, which has 6 fields.")
	}
	pieces, err := ParsePlacement(fields[0])
	if err != nil {
		return Position{}, err
	}
	badField := func(n int, wanted string) (Position, error) {
		return Position{}, notation.FaultTodo(fields[n], "%s", "is not "+wanted+".")
	}
	s := Setup{Pieces: pieces, Castling: fields[2]}
	if fields[1] == "b" {
		s.Turn = solver.Black
	} else if fields[1] != "w" {
		return badField(1, "a side to move")
	}
	if s.Castling != "-" && strings.Trim(s.Castling, "KQkq") != "" {
		return badField(2, "a list of castling rights")
	}
	if name := fields[3]; name != "-" {
		s.EnPassant = solver.Square{File: int(name[0]-'a') + 1, Rank: int(name[len(name)-1] - '0')}
		if len(name) != 2 || !solver.StandardBoard().Contains(s.EnPassant) {
			return badField(3, "an en passant square")
		}
	}
	for i, clock := range []*int{&s.HalfMoveClock, &s.MoveNumber} {
		// The limit leaves room to play on in an int32.
		count, err := strconv.ParseUint(fields[4+i], 10, 30)
		if err != nil {
			return badField(4+i, "a count of moves")
		}
		*clock = int(count)
	}
	return s.Position(), nil
}

// ParsePlacement reads the first field of a FEN. The error is a [*notation.Error].
func ParsePlacement(placement string) (map[solver.Square]solver.Piece, error) {
	ranks := strings.Split(placement, "/")
	if len(ranks) != 8 {
		problem := fmt.Sprintf("is not a FEN, which has 8 ranks with / between them. This has %d.", len(ranks))
		return nil, notation.FaultTodo(placement, "%s", problem)
	}
	pieces := make(map[solver.Square]solver.Piece, 32)
	for i, text := range ranks {
		rank, files := 8-i, 0
		for _, r := range text {
			switch piece := PieceOf(r); {
			case '1' <= r && r <= '9':
				files += int(r - '0')
			case piece.Role == 0:
				problem := fmt.Sprintf("on rank %d is not a piece letter (KQRBNP) or a count of empty squares.", rank)
				return nil, notation.FaultTodo(string(r), "%s", problem)
			default:
				files++
				// A rank that is too long is refused below, and must not fill the map first.
				pieces[solver.Square{File: min(files, 8), Rank: rank}] = piece
			}
		}
		if files != 8 {
			return nil, notation.FaultTodo(text, "%s", fmt.Sprintf("gives rank %d of the FEN %d squares instead of 8.", rank, files))
		}
	}
	return pieces, nil
}
