package game

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// A Setup is what a FEN says, unchecked: no game need be able to reach it.
type Setup struct {
	Pieces map[solver.Square]solver.Piece
	Turn   solver.Color

	// turnStated is false if Turn is only the default.
	turnStated bool
	// These are as they were given, and may be at odds with the pieces.
	castling              string
	enPassant             solver.Square
	halfMoves, moveNumber int
}

// String prints the first two fields of a FEN.
func (s Setup) String() string {
	squares := make(map[chess.Square]chess.Piece, len(s.Pieces))
	for at, p := range s.Pieces {
		squares[toChessSquare(at)] = chess.NewPiece(chessRoles[p.Role], chessColors[p.Color])
	}
	return chess.NewBoard(squares).String() + " " + chessColors[s.Turn].String()
}

// Legal reports whether a game could have s: it can be played from, and has both kings.
func (s Setup) Legal() bool {
	b := boardOf(s.Pieces)
	return b.whyUnplayable(s.Turn) == "" && len(b.kings(solver.White)) == 1 && len(b.kings(solver.Black)) == 1
}

// whyUnplayable is "" if the rules of chess can be applied. They can without
// kings, as in a coach's diagram.
func (b *board) whyUnplayable(turn solver.Color) string {
	// Two rooks and eight promoted pawns are the most of one kind.
	const mostMen, mostOfAKind = 16, 10
	var men [2]int
	var kinds [2][solver.Pawn + 1]int
	for s, p := range b.pieces {
		men[p.Color]++
		kinds[p.Color][p.Role]++
		switch count := kinds[p.Color][p.Role]; {
		case p.Role == solver.Pawn && (s.Rank == 1 || s.Rank == 8):
			return "there is a pawn on " + notation.Name(s)
		case p.Role == solver.King && count > 1:
			return sideNames[p.Color] + " has more than one king"
		case men[p.Color] > mostMen || count > mostOfAKind:
			return sideNames[p.Color] + " has too many pieces"
		}
	}
	if len(b.checkers(turn.Other())) > 0 {
		return sideNames[turn.Other()] + " is in check, but it is " + sideNames[turn] + "'s move"
	}
	return ""
}

// Position keeps only those castling and en passant rights that the pieces bear out.
func (s Setup) Position() Position {
	p := Position{board: boardOf(s.Pieces), turn: s.Turn, number: max(s.moveNumber, 1)}
	p.unplayable = p.board.whyUnplayable(s.Turn)
	fen := fmt.Sprintf("%s %s %s %d %d", s, s.castlingRights(), s.enPassantField(), s.halfMoves, p.number)
	p.rules = new(chess.Position)
	if err := p.rules.UnmarshalText([]byte(fen)); err != nil {
		panic(err) // each field was printed from a checked value
	}
	return p
}

func (s Setup) castlingRights() string {
	var rights string
	for _, right := range []struct {
		letter     string
		side       solver.Color
		file, rank int
	}{{"K", solver.White, 8, 1}, {"Q", solver.White, 1, 1}, {"k", solver.Black, 8, 8}, {"q", solver.Black, 1, 8}} {
		king, rook := s.Pieces[solver.Square{File: 5, Rank: right.rank}], s.Pieces[solver.Square{File: right.file, Rank: right.rank}]
		if strings.Contains(s.castling, right.letter) &&
			king == (solver.Piece{Color: right.side, Role: solver.King}) && rook == (solver.Piece{Color: right.side, Role: solver.Rook}) {
			rights += right.letter
		}
	}
	return cmp.Or(rights, "-")
}

func (s Setup) enPassantField() string {
	rank, forward := 6, 1
	if s.Turn == solver.Black {
		rank, forward = 3, -1
	}
	on := func(offset int) solver.Piece {
		return s.Pieces[solver.Square{File: s.enPassant.File, Rank: rank + offset}]
	}
	if s.enPassant.Rank != rank || on(0).Role != 0 || on(forward).Role != 0 || on(-forward) != (solver.Piece{Color: s.Turn.Other(), Role: solver.Pawn}) {
		return "-"
	}
	return notation.Name(s.enPassant)
}
