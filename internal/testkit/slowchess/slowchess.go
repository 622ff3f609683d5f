// Package slowchess works the chess terms out slowly from their definitions, for
// tests. It uses notnil/chess and none of the packages in internal/chess.
package slowchess

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/notnil/chess"
)

type squareMap = map[chess.Square]chess.Piece

var values = map[chess.PieceType]int{chess.King: 99, chess.Queen: 9, chess.Rook: 5, chess.Bishop: 3, chess.Knight: 3, chess.Pawn: 1}

// Position reads a FEN that must be valid.
func Position(fen string) *chess.Position {
	var p chess.Position
	if err := p.UnmarshalText([]byte(fen)); err != nil {
		panic(err)
	}
	return &p
}

// RandomGame plays up to so many half-moves from the start, and returns them as "e2e4 e7e5".
func RandomGame(rng *rand.Rand, plies int) string {
	var played []string
	for p := chess.StartingPosition(); len(played) < plies && len(p.ValidMoves()) > 0; {
		moves := p.ValidMoves()
		m := moves[rng.IntN(len(moves))]
		p, played = p.Update(m), append(played, m.String())
	}
	return strings.Join(played, " ")
}

func attacks(pieces squareMap, from, to chess.Square) bool {
	f, r := int(to.File())-int(from.File()), int(to.Rank())-int(from.Rank())
	straight, diagonal := (f == 0) != (r == 0), f != 0 && f*f == r*r
	switch piece := pieces[from]; piece.Type() {
	case chess.Knight:
		return f*f+r*r == 5
	case chess.King:
		return from != to && f*f <= 1 && r*r <= 1
	case chess.Pawn:
		return f*f == 1 && r == map[chess.Color]int{chess.White: 1, chess.Black: -1}[piece.Color()]
	case chess.Rook:
		diagonal = false
	case chess.Bishop:
		straight = false
	}
	steps := max(f, -f, r, -r)
	for n := 1; (straight || diagonal) && n < steps; n++ {
		if pieces[chess.NewSquare(from.File()+chess.File(f/steps*n), from.Rank()+chess.Rank(r/steps*n))] != chess.NoPiece {
			return false
		}
	}
	return straight || diagonal
}

// Attackers returns one side's, in no order.
func Attackers(pieces squareMap, to chess.Square, side chess.Color) (squares []chess.Square) {
	for from, piece := range pieces {
		if piece.Color() == side && attacks(pieces, from, to) {
			squares = append(squares, from)
		}
	}
	return squares
}

func checkers(pieces squareMap, side chess.Color) []chess.Square {
	for s, piece := range pieces {
		if piece == chess.NewPiece(chess.King, side) {
			return Attackers(pieces, s, side.Other())
		}
	}
	return nil
}

// outcomes returns the result of each legal capture on a square, after the
// best series that follows.
func outcomes(p *chess.Position, on chess.Square) (results []int) {
	for _, m := range p.ValidMoves() {
		if m.S2() != on || m.Promo() != chess.NoPieceType && m.Promo() != chess.Queen {
			continue
		}
		gain := values[p.Board().Piece(on).Type()]
		if m.Promo() == chess.Queen {
			gain += 8
		}
		results = append(results, gain-slices.Max(append(outcomes(p.Update(m), on), 0)))
	}
	return results
}

func winnable(p *chess.Position) (wins []string) {
	for s, piece := range p.Board().SquareMap() {
		if piece.Color() == p.Turn() || piece.Type() == chess.King {
			continue
		}
		if gain := slices.Max(append(outcomes(p, s), 0)); gain > 0 {
			wins = append(wins, fmt.Sprint(s, "+", gain))
		}
	}
	return wins
}

func forks(after *chess.Position, on chess.Square) bool {
	pieces, targets := after.Board().SquareMap(), 0
	for s, piece := range pieces {
		loose := piece.Type() != chess.Pawn && len(Attackers(pieces, s, piece.Color())) == 0
		if piece.Color() == after.Turn() && attacks(pieces, on, s) &&
			(piece.Type() == chess.King || values[piece.Type()] > values[pieces[on].Type()] || loose) {
			targets++
		}
	}
	return targets >= 2 && !slices.ContainsFunc(outcomes(after, on), func(result int) bool { return result >= 0 })
}

// Terms lists the moves or squares that fit each. A winnable piece, or one in
// danger, has its gain after it, as in "e5+1".
func Terms(fen string) map[string][]string {
	p, terms := Position(fen), map[string][]string{}
	pieces := p.Board().SquareMap()
	note := func(term string, applies bool, name fmt.Stringer) {
		if applies {
			terms[term] = append(terms[term], name.String())
		}
	}
	for _, m := range p.ValidMoves() {
		after := p.Update(m)
		checks := len(checkers(after.Board().SquareMap(), after.Turn())) > 0
		note("checks", checks, m)
		note("mates", checks && len(after.ValidMoves()) == 0, m)
		note("captures", len(after.Board().SquareMap()) < len(pieces), m)
		note("forks", forks(after, m.S2()), m)
	}
	for s, piece := range pieces {
		without := p.Board().SquareMap()
		delete(without, s)
		man := piece.Type() != chess.King
		note("undefended", man && len(Attackers(pieces, s, piece.Color())) == 0, s)
		note("pinned", man && len(checkers(without, piece.Color())) > len(checkers(pieces, piece.Color())), s)
	}
	terms["winnable"] = winnable(p)
	if len(checkers(pieces, p.Turn())) == 0 {
		terms["danger"] = winnable(Position(strings.Fields(fen)[0] + " " + p.Turn().Other().String() + " - - 0 1"))
	}
	for _, names := range terms {
		slices.Sort(names)
	}
	return terms
}

// WinningCaptures returns those that come out ahead on their square.
func WinningCaptures(p *chess.Position) (moves []string) {
	for _, m := range p.ValidMoves() {
		gain := values[p.Board().Piece(m.S2()).Type()]
		if m.Promo() == chess.Queen {
			gain += 8
		}
		if p.Board().Piece(m.S2()) != chess.NoPiece && gain > slices.Max(append(outcomes(p.Update(m), m.S2()), 0)) {
			moves = append(moves, m.String())
		}
	}
	return moves
}
