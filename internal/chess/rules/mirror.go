package rules

import "boardsight/solver"

// Swapped returns the same game with the colours changed round.
func (g Game) Swapped() Game {
	return g.reflected(func(s solver.Square) solver.Square { return solver.Square{File: s.File, Rank: 9 - s.Rank} }, true)
}

// Mirrored returns the same game with left and right exchanged. Neither side may have a right to castle in it.
func (g Game) Mirrored() Game {
	return g.reflected(func(s solver.Square) solver.Square { return solver.Square{File: 9 - s.File, Rank: s.Rank} }, false)
}

func (g Game) reflected(image func(solver.Square) solver.Square, swapsColours bool) Game {
	start := g.After(0)
	side := func(c solver.Color) solver.Color { return c }
	if swapsColours {
		side = solver.Color.Other
	}
	setup := Setup{
		Pieces: make(map[solver.Square]solver.Piece), Turn: side(start.Turn()),
		HalfMoveClock: start.HalfMoveClock(), MoveNumber: start.MoveNumber(),
	}
	for s, piece := range start.Pieces() {
		setup.Pieces[image(s)] = solver.Piece{Color: side(piece.Color), Role: piece.Role}
	}
	for colour, wings := range castlings {
		for wing, c := range wings {
			if start.key.castling&c.right != 0 {
				setup.Castling += string(castlings[side(solver.Color(colour))][wing].letter)
			}
		}
	}
	for _, m := range start.Moves() {
		if m.EnPassant() {
			setup.EnPassant = image(m.To())
		}
	}
	reflection := NewGame(setup.Position(), nil)
	for _, m := range g.moves {
		for _, twin := range reflection.Last().Moves() {
			if twin.From() == image(m.From()) && twin.To() == image(m.To()) && twin.Promotion() == m.Promotion() {
				reflection = reflection.Then(twin)
			}
		}
	}
	return reflection
}
