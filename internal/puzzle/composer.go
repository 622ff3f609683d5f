package puzzle

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A Composer sets up a random position. It takes squares from a shuffled list, so that none is used twice.
type Composer struct {
	*rand.Rand
	// Kind is the kind that is being composed, and Position holds what has been put on the board so far.
	Kind     *Kind
	Position solver.Position

	wanted solver.Role
	// choiceSeed is drawn once for each puzzle, so that every try at composing it makes the same choices.
	choiceSeed int
	unused     []solver.Square
}

// NewComposer begins one try at a puzzle, on an empty board. The wanted piece is 0 to leave the choice to the kind.
// Every try at the same puzzle must be given the same choiceSeed.
func NewComposer(rng *rand.Rand, kind *Kind, wanted solver.Role, choiceSeed int) *Composer {
	board := solver.StandardBoard()
	c := &Composer{Rand: rng, Kind: kind, wanted: wanted, choiceSeed: choiceSeed, unused: slices.Collect(board.Area().Squares)}
	c.Position = solver.Position{Board: board, Pieces: make(map[solver.Square]solver.Piece)}
	rng.Shuffle(len(c.unused), func(i, j int) { c.unused[i], c.unused[j] = c.unused[j], c.unused[i] })
	return c
}

// Pick returns one of the choices, and the same one on every try at a puzzle. If it chose afresh, the
// choices that are easy to compose would come up more often than the hard ones.
func (c *Composer) Pick(choices ...int) int { return choices[c.choiceSeed%len(choices)] }

// Piece returns the piece that was asked for, or else one of the usual pieces.
func (c *Composer) Piece(usual ...solver.Role) solver.Role {
	// Dividing the seed makes this choice independent of the one that Pick makes.
	return cmp.Or(c.wanted, usual[c.choiceSeed/1000%len(usual)])
}

// Unused returns the squares that have not been taken yet.
func (c *Composer) Unused() []solver.Square { return slices.Clone(c.unused) }

// SquareWhere takes an unused square for which suits is true, if there is one.
func (c *Composer) SquareWhere(suits func(solver.Square) bool) (solver.Square, bool) {
	i := slices.IndexFunc(c.unused, suits)
	if i < 0 {
		return solver.Square{}, false
	}
	s := c.unused[i]
	c.unused = slices.Delete(c.unused, i, i+1)
	return s, true
}

// Square takes any unused square.
func (c *Composer) Square() solver.Square {
	s := c.unused[len(c.unused)-1]
	c.unused = c.unused[:len(c.unused)-1]
	return s
}

// AddObstacles puts obstacles on unused squares.
func (c *Composer) AddObstacles(count int) {
	c.AddObstaclesWhere(count, func(solver.Square) bool { return true })
}

// AddObstaclesWhere puts up to count obstacles on squares that suit.
func (c *Composer) AddObstaclesWhere(count int, suits func(solver.Square) bool) {
	for range count {
		if s, ok := c.SquareWhere(suits); ok {
			c.Position.Obstacles = append(c.Position.Obstacles, s)
		}
	}
	slices.SortFunc(c.Position.Obstacles, solver.Square.Compare)
}

// AddWhere puts up to count pieces on squares that suit. About half of them are pawns.
func (c *Composer) AddWhere(color solver.Color, count int, suits func(solver.Square) bool) {
	roles := []solver.Role{solver.Knight, solver.Bishop, solver.Rook, solver.Pawn, solver.Pawn, solver.Pawn}
	for range count {
		role := roles[c.IntN(len(roles))]
		if s, ok := c.SquareWhere(func(s solver.Square) bool { return suits(s) && canStand(role, s) }); ok {
			c.Position.Pieces[s] = solver.Piece{Color: color, Role: role}
		}
	}
}

// AddPieces puts pieces on unused squares, and returns those squares.
func (c *Composer) AddPieces(color solver.Color, roles ...solver.Role) (squares []solver.Square) {
	for _, role := range roles {
		s, _ := c.SquareWhere(func(s solver.Square) bool { return canStand(role, s) })
		c.Position.Pieces[s] = solver.Piece{Color: color, Role: role}
		squares = append(squares, s)
	}
	return squares
}

func canStand(role solver.Role, s solver.Square) bool {
	return role != solver.Pawn || rules.PawnCanStand(s)
}
