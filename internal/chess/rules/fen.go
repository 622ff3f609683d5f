package rules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Start returns the position in which a game begins.
func Start() Position { return start() }

var start = sync.OnceValue(func() Position {
	p, _ := ParseFEN("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") // a mistake here would fail the perft test
	return p
})

// FEN writes the position with all six fields. Like Lichess, it names an en passant square only if the capture is legal.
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
		return Position{}, notation.Fault(text, msg.FenWrongFields(notation.Subject(text)))
	}
	pieces, err := ParsePlacement(fields[0])
	if err != nil {
		return Position{}, err
	}
	s := Setup{Pieces: pieces, Castling: fields[2]}
	if fields[1] == "b" {
		s.Turn = solver.Black
	} else if fields[1] != "w" {
		return Position{}, notation.FaultIn(fields[1], msg.FenNotASide)
	}
	if s.Castling != "-" && strings.Trim(s.Castling, "KQkq") != "" {
		return Position{}, notation.FaultIn(fields[2], msg.FenNotCastlingRights)
	}
	if name := fields[3]; name != "-" {
		s.EnPassant = solver.Square{File: int(name[0]-'a') + 1, Rank: int(name[len(name)-1] - '0')}
		if len(name) != 2 || !solver.StandardBoard().Contains(s.EnPassant) {
			return Position{}, notation.FaultIn(fields[3], msg.FenNotEnPassant)
		}
	}
	for i, clock := range []*int{&s.HalfMoveClock, &s.MoveNumber} {
		// The limit leaves room to play on in an int32.
		count, err := strconv.ParseUint(fields[4+i], 10, 30)
		if err != nil {
			return Position{}, notation.FaultIn(fields[4+i], msg.FenNotACount)
		}
		*clock = int(count)
	}
	return s.Position(), nil
}

// ParsePlacement reads the first field of a FEN. The error is a [*notation.Error].
func ParsePlacement(placement string) (map[solver.Square]solver.Piece, error) {
	ranks := strings.Split(placement, "/")
	if len(ranks) != 8 {
		return nil, notation.Fault(placement, msg.FenWrongRanks(notation.Subject(placement), len(ranks)))
	}
	pieces := make(map[solver.Square]solver.Piece, 32)
	for i, text := range ranks {
		rank, files := 8-i, 0
		for _, r := range text {
			switch piece := PieceOf(r); {
			case '1' <= r && r <= '9':
				files += int(r - '0')
			case piece.Role == 0:
				return nil, notation.Fault(string(r), msg.FenNotAPiece(string(r), rank))
			default:
				files++
				// A rank that is too long is refused below, and must not fill the map first.
				pieces[solver.Square{File: min(files, 8), Rank: rank}] = piece
			}
		}
		if files != 8 {
			return nil, notation.Fault(text, msg.FenWrongSquares(notation.Subject(text), rank, files))
		}
	}
	return pieces, nil
}
