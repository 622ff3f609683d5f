package game

import (
	"errors"
	"slices"

	"github.com/notnil/chess"

	"boardsight/internal/notation"
	"boardsight/solver"
)

// An Attempt is a move as a pupil gave it.
type Attempt struct {
	// Move may be played only if Illegal, the reason why not, is empty.
	Move
	Illegal string
}

// Try reads one move. It fails only if it cannot tell which move is meant. A pawn
// promotes to a queen unless the text says otherwise.
func (p Position) Try(word string) (Attempt, error) {
	text, readable := readMoveText(word)
	if moves := p.matching(text); readable && text.promotion == 0 && len(moves) > 0 && moves[0].Promotion != 0 {
		word += "=Q"
	}
	m, err := p.parseMove(word, noLetters)
	if err == nil {
		return Attempt{Move: m}, nil
	}
	if attempt, found := p.illegalAttempt(text); readable && found && len(p.matching(text)) == 0 {
		return attempt, nil
	}
	if unread, ok := errors.AsType[*notation.Error](err); ok {
		unread.Text = word // without a move number, which the pupil never gave
	}
	return Attempt{}, err
}

func (p Position) illegalAttempt(t moveText) (Attempt, bool) {
	for from, piece := range p.board.pieces {
		if piece.Color != p.turn || !t.fits(from, piece) {
			continue
		}
		sideways := t.to.File - from.File
		if piece.Role == solver.King && from.File == 5 && t.to.Rank == from.Rank && abs(sideways) == 2 {
			t.castle = map[bool]chess.MoveTag{true: chess.KingSideCastle, false: chess.QueenSideCastle}[sideways > 0]
		}
		attempt := Attempt{Move{From: from, To: t.to}, ""}
		switch ownPiece := onBoard(t.to) && p.board.at(t.to).Role != 0 && p.board.at(t.to).Color == p.turn; {
		case t.castle != 0:
			attempt.To = solver.Square{File: map[chess.MoveTag]int{chess.KingSideCastle: 7, chess.QueenSideCastle: 3}[t.castle], Rank: from.Rank}
			attempt.Illegal = p.whyIllegal(t)
		case !piece.CanMove(from, t.to):
			continue
		case ownPiece || p.reaches(from, t.to):
			attempt.Illegal = p.whyIllegal(t)
		case piece.Role == solver.Pawn && sideways == 0:
			attempt.Illegal = "the pawn is blocked, and cannot capture straight ahead"
		case piece.Role == solver.Pawn:
			attempt.Illegal = "a pawn goes diagonally only to capture, and there is nothing to take"
		default:
			attempt.Illegal = "another piece is in the way"
		}
		return attempt, true
	}
	return Attempt{}, false
}

// Moves returns all the legal moves.
func (p Position) Moves() []Move { return p.movesWhere(func(Move) bool { return true }) }

// WinningCaptures returns each capture that comes out ahead on its square, as a [Win] does.
func (p Position) WinningCaptures() []Move {
	return slices.DeleteFunc(p.Captures(), func(m Move) bool {
		if m.EnPassant() {
			return true
		}
		for c := range p.board.captures(m.To) {
			if c.from == m.From {
				return !c.yields(1)
			}
		}
		return true
	})
}

// Targets returns what the piece on a square attacks that a [Fork] would count.
func (p Position) Targets(from solver.Square) []solver.Square { return p.board.targetsOf(from) }

// CheapestCapture returns the legal capture on a square by the least piece.
func (p Position) CheapestCapture(on solver.Square) (Move, bool) {
	moves := slices.DeleteFunc(p.Captures(), func(m Move) bool { return m.To != on || m.Promotion > solver.Queen })
	if len(moves) == 0 {
		return Move{}, false
	}
	return slices.MinFunc(moves, func(a, b Move) int { return values[p.board.at(a.From).Role] - values[p.board.at(b.From).Role] }), true
}

// A Battery is a piece that would attack a square if the attacker in front of it went.
type Battery struct {
	Front, Back solver.Square
}

// Batteries returns those of both sides that bear on a square.
func (p Position) Batteries(on solver.Square) (batteries []Battery) {
	for _, d := range lineSteps {
		front, found := p.board.firstPiece(on, d)
		if !found || p.board.at(front).Role == solver.King || !slices.Contains(p.board.attackers(on, p.board.at(front).Color), front) {
			continue
		}
		if back, found := p.board.firstPiece(front, d); found && p.board.at(back).Role != solver.Pawn && p.board.at(back).CanMove(back, on) {
			batteries = append(batteries, Battery{front, back})
		}
	}
	return batteries
}

// ShieldsQueen reports whether one of a side's pieces alone stands between its
// queen and an enemy on that line. Some coaches call that a pin too.
func (p Position) ShieldsQueen(side solver.Color) bool {
	for queen, piece := range p.board.pieces {
		if piece == (solver.Piece{Color: side, Role: solver.Queen}) && len(p.board.pinsTo(queen)) > 0 {
			return true
		}
	}
	return false
}

// Lead is how far the side to move is ahead in material.
func (p Position) Lead() int { return p.lead(p.turn) }

// Value is a piece's worth in pawns.
func Value(r solver.Role) int { return values[r] }
