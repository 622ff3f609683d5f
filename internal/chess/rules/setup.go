package rules

import (
	"strings"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A Setup is what a FEN says, unchecked: no game need be able to reach it.
type Setup struct {
	Pieces map[solver.Square]solver.Piece
	Turn   solver.Color
	// Castling holds any of the letters KQkq. It and EnPassant may be at odds with the pieces.
	Castling                  string
	EnPassant                 solver.Square
	HalfMoveClock, MoveNumber int
}

// String prints the first two fields of a FEN.
func (s Setup) String() string {
	b := boardOf(s.Pieces)
	return b.placementAndTurn(s.Turn)
}

// Legal reports whether the setup can be played from, and has both kings.
func (s Setup) Legal() bool {
	b := boardOf(s.Pieces)
	return b.whyUnplayable(s.Turn).IsZero() && b.kings(solver.White) != 0 && b.kings(solver.Black) != 0
}

// Position turns the setup into a position. It drops any right to castle or to take en passant that does not fit the pieces.
func (s Setup) Position() Position {
	k := Key{board: boardOf(s.Pieces), turn: s.Turn}
	k.unplayable = !k.board.whyUnplayable(s.Turn).IsZero()
	for side, wings := range castlings {
		for _, c := range wings {
			if strings.IndexByte(s.Castling, c.letter) >= 0 && c.atHome(&k.board, solver.Color(side)) {
				k.castling |= c.right
			}
		}
	}
	if s.pawnJustPassed() {
		k.offerEnPassant(squareOf(s.EnPassant))
	}
	return Position{key: k, halfMoves: int32(s.HalfMoveClock), number: int32(max(s.MoveNumber, 1))}
}

// pawnJustPassed reports whether the last move could have taken a pawn over the en passant square.
func (s Setup) pawnJustPassed() bool {
	left, passed, landed := doubleStepAgainst(s.Turn)
	on := func(rank int) solver.Piece { return s.Pieces[solver.Square{File: s.EnPassant.File, Rank: rank}] }
	enemyPawn := solver.Piece{Color: s.Turn.Other(), Role: solver.Pawn}
	return s.EnPassant.Rank == passed && on(left).Role == 0 && on(passed).Role == 0 && on(landed) == enemyPawn
}

// whyUnplayable says why the rules of chess cannot be applied, or says nothing if they can. A board without kings,
// such as a coach's diagram, is playable.
func (b *Board) whyUnplayable(turn solver.Color) say.Message {
	// Two rooks and eight promoted pawns are the most of one kind.
	const mostPieces, mostOfAKind = 16, 10
	var pieces [2]int
	var kinds [2][solver.Pawn + 1]int
	for s := range b.occupied().Squares {
		p := b.at(squareOf(s))
		pieces[p.Color]++
		kinds[p.Color][p.Role]++
		switch count := kinds[p.Color][p.Role]; {
		case p.Role == solver.Pawn && !PawnCanStand(s):
			return msg.IllegalPawnOnEdge(s)
		case p.Role == solver.King && count > 1:
			return msg.IllegalTwoKings(p.Color)
		case pieces[p.Color] > mostPieces || count > mostOfAKind:
			return msg.IllegalTooManyPieces(p.Color)
		}
	}
	if b.checkers(turn.Other()) != 0 {
		return msg.IllegalCheckOutOfTurn(turn.Other(), turn)
	}
	return say.Message{}
}

// doubleStepAgainst returns the ranks that an enemy pawn leaves, passes and lands on in a double step. It lands on the
// rank from which this side captures en passant.
func doubleStepAgainst(side solver.Color) (left, passed, landed int) {
	if side == solver.Black {
		return 2, 3, 4
	}
	return 7, 6, 5
}
