package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// A Position is a board with all that decides the legal moves. It remembers
// them once asked, so it is for one goroutine at a time.
type Position struct {
	board  board
	turn   solver.Color
	number int
	rules  *chess.Position
	// unplayable is why the rules cannot be applied, or "".
	unplayable string
}

// A Move is a legal move. Castling is a move of the king.
type Move struct {
	From, To solver.Square
	// Promotion is 0 unless a pawn promotes.
	Promotion solver.Role

	rules *chess.Move
}

// String returns "e2e4" or "e7e8q".
func (m Move) String() string {
	return notation.Name(m.From) + notation.Name(m.To) + strings.TrimSpace(string("  qrbn"[m.Promotion]))
}

func (m Move) castles() bool { return m.rules.HasTag(chess.KingSideCastle | chess.QueenSideCastle) }

// EnPassant reports whether the move takes a pawn in passing.
func (m Move) EnPassant() bool { return m.rules.HasTag(chess.EnPassant) }

func moveOf(m *chess.Move) Move {
	return Move{From: fromChessSquare(m.S1()), To: fromChessSquare(m.S2()), Promotion: fromChessRole(m.Promo()), rules: m}
}

// Turn is the side to move.
func (p Position) Turn() solver.Color { return p.turn }

// Pieces returns a new map of what stands where.
func (p Position) Pieces() map[solver.Square]solver.Piece { return maps.Collect(p.board.pieces) }

// Unplayable says why the rules of chess cannot be applied, or is "". Such a
// position has no moves, but its pieces still attack and defend.
func (p Position) Unplayable() string { return p.unplayable }

func (p Position) legalMoves() []*chess.Move {
	if p.unplayable != "" {
		return nil
	}
	return p.rules.ValidMoves()
}

// movesWhere returns legal moves in the order of their names.
func (p Position) movesWhere(keep func(Move) bool) (moves []Move) {
	for _, legal := range p.legalMoves() {
		if m := moveOf(legal); keep(m) {
			moves = append(moves, m)
		}
	}
	slices.SortFunc(moves, func(a, b Move) int { return strings.Compare(a.String(), b.String()) })
	return moves
}

// Play returns the position after one of p's own moves.
func (p Position) Play(m Move) Position {
	after := Position{board: *p.board.moved(m.From, m.To), turn: p.turn.Other(), number: p.number, rules: p.rules.Update(m.rules)}
	if p.turn == solver.Black {
		after.number++
	}
	switch {
	case m.Promotion != 0:
		after.board.put(m.To, solver.Piece{Color: p.turn, Role: m.Promotion})
	case m.EnPassant():
		after.board.put(solver.Square{File: m.To.File, Rank: m.From.Rank}, solver.Piece{})
	case m.castles():
		corner := solver.Square{File: 1, Rank: m.From.Rank}
		if m.To.File > m.From.File {
			corner.File = 8
		}
		after.board = *after.board.moved(corner, solver.Square{File: (m.From.File + m.To.File) / 2, Rank: m.From.Rank})
	}
	return after
}

// CheckedKing returns the square of the king of the side to move, if it is in check.
func (p Position) CheckedKing() (solver.Square, bool) {
	if len(p.board.checkers(p.turn)) == 0 {
		return solver.Square{}, false
	}
	return p.board.kings(p.turn)[0], true
}

func (p Position) inCheck() bool {
	_, checked := p.CheckedKing()
	return checked
}

// Checkmate reports whether the side to move is mated.
func (p Position) Checkmate() bool { return p.inCheck() && p.outOfMoves() }

// Stalemate reports whether the side to move has a king, but no move and no check.
func (p Position) Stalemate() bool {
	return !p.inCheck() && len(p.board.kings(p.turn)) > 0 && p.outOfMoves()
}

func (p Position) outOfMoves() bool { return p.unplayable == "" && len(p.legalMoves()) == 0 }

// FEN has all six fields. Like Lichess, it names an en passant square only if the
// capture is legal.
func (p Position) FEN() string {
	fields := strings.Fields(p.rules.String())
	fields[3] = "-"
	for _, m := range p.movesWhere(Move.EnPassant) {
		fields[3] = notation.Name(m.To)
	}
	return strings.Join(fields, " ")
}

// SAN names one of p's moves, as in "Nxe5+".
func (p Position) SAN(m Move) string { return chess.AlgebraicNotation{}.Encode(p.rules, m.rules) }

// Numbered is SAN with the move's number, as in "14. Nf3" or "14... Nf6".
func (p Position) Numbered(m Move) string { return p.moveNumber() + " " + p.SAN(m) }

func (p Position) moveNumber() string {
	if p.turn == solver.Black {
		return fmt.Sprintf("%d...", p.number)
	}
	return fmt.Sprintf("%d.", p.number)
}

// ply counts the half-moves since move 1, as Lichess does.
func (p Position) ply() int { return 2*(p.number-1) + int(p.turn) }
