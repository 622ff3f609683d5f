package solver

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
