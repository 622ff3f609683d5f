package solver

import "slices"

// A Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// A Role is a kind of piece.
type Role uint8

// The six kinds of piece.
const (
	King Role = iota + 1
	Queen
	Rook
	Bishop
	Knight
	Pawn
)

// A Piece is a role in a colour. The zero Piece is no piece.
type Piece struct {
	Color Color
	Role  Role
}

var (
	rookSteps    = []Direction{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	bishopSteps  = []Direction{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	pawnSteps    = [2]Direction{White: {0, 1}, Black: {0, -1}}
	pawnRanks    = [2]int{White: 2, Black: 7}
	pawnCaptures = [2][]Direction{White: {{-1, 1}, {1, 1}}, Black: {{-1, -1}, {1, -1}}}
)

// attackSteps returns the directions in which p attacks, and whether it
// slides along them.
func (p Piece) attackSteps() (steps []Direction, slides bool) {
	switch p.Role {
	case King:
		return queenSteps[:], false
	case Queen:
		return queenSteps[:], true
	case Rook:
		return rookSteps, true
	case Bishop:
		return bishopSteps, true
	case Knight:
		return knightMoves[:], false
	case Pawn:
		return pawnCaptures[p.Color&1], false
	}
	return nil, false
}

// A stride is what a piece may do in one direction.
type stride struct {
	steps           int
	moves, captures bool
}

func (p Piece) strideFrom(from Square, d Direction) stride {
	attacks, slides := p.attackSteps()
	switch {
	case p.Role == Pawn && d == pawnSteps[p.Color&1] && from.Rank == pawnRanks[p.Color&1]:
		return stride{steps: 2, moves: true}
	case p.Role == Pawn && d == pawnSteps[p.Color&1]:
		return stride{steps: 1, moves: true}
	case !slices.Contains(attacks, d):
		return stride{}
	case slides:
		return stride{steps: nothing, moves: true, captures: true}
	}
	return stride{steps: 1, moves: p.Role != Pawn, captures: true}
}

// CanMove reports whether p could go from one square to another in one move, if
// nothing were in its way and a pawn had something to take.
func (p Piece) CanMove(from, to Square) bool {
	d, steps := Direction{to.File - from.File, to.Rank - from.Rank}, 1
	if p.Role != Knight {
		steps = max(abs(d.Files), abs(d.Ranks))
		d = Direction{sign(d.Files), sign(d.Ranks)}
	}
	return from != to && from.plus(d, steps) == to && steps <= p.strideFrom(from, d).steps
}
