package outcome

import (
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// Material is what changes hands in a line, once even trades are left out.
type Material struct {
	// Lost is set if it is the other side that gains.
	Lost bool
	// Promotes is set if the side that gains makes a new piece.
	Promotes bool
	// Taken is what the side that gains takes, and Given is what it gives for that. Both are empty if either side
	// promotes, or if the trade is too long or too mixed to name.
	Taken, Given []solver.Role
}

// mostNamed is the most pieces that a trade can have and still be easy to read.
const mostNamed = 4

// tradeStart returns the half-move of the game from which material is counted. If the line begins by taking back, that
// is where the trade began, since taking back wins nothing.
func (o Outcome) tradeStart() int {
	g, ply := o.before, o.before.Plies()
	for ply > 0 && g.Move(ply).To() == o.Line.Move(1).To() && g.After(ply-1).Captured(g.Move(ply)) != 0 {
		ply--
	}
	if terms.Lead(g.Last(), o.Side) >= terms.Lead(g.After(ply), o.Side) {
		return g.Plies() // nothing is owed
	}
	return ply
}

// TakesBack reports whether the line begins in the middle of a trade, with its side behind in that trade.
func (o Outcome) TakesBack() bool { return o.tradeStart() < o.before.Plies() }

// net returns the gain in material since [Outcome.tradeStart].
func (o Outcome) net() int {
	return o.Gain + terms.Lead(o.before.Last(), o.Side) - terms.Lead(o.before.After(o.tradeStart()), o.Side)
}

// WinsMaterial reports whether the line gains more than what it takes back. The score must bear that out, since an
// engine's line often ends in odd moves: a side that is really two pawns up stands better.
func (o Outcome) WinsMaterial() bool {
	wellUp := terms.Lead(o.Line.After(o.Shown), o.Side) >= 2
	return o.Gain > 0 && o.net() > 0 && (!wellUp || StandingOf(o.Score) > Level)
}

// Material returns what the line wins or loses. It means nothing for a line that does neither.
func (o Outcome) Material() Material {
	m, winner := Material{Lost: o.net() < 0}, o.Side
	if m.Lost {
		winner = winner.Other()
	}
	taken, promotes := o.captures()
	more, less := withoutEvenTrades(taken[winner], taken[winner.Other()])
	m.Promotes = promotes[winner]
	if !m.Promotes && !promotes[winner.Other()] && len(more) > 0 && len(more)+len(less) <= mostNamed {
		m.Taken, m.Given = more, less
	}
	return m
}

// captures returns what each side takes from the start of the trade to the last half-move shown, and whether it promotes.
func (o Outcome) captures() (taken [2][]solver.Role, promotes [2]bool) {
	g, start := o.before, o.tradeStart()
	// A line that makes no point still shows its first move, but what that move takes may not last.
	if o.Gain != 0 || o.Shown > 1 {
		g = g.Then(o.Line.Moves()[:o.Shown]...)
	}
	var promotions [2]int
	for ply := start + 1; ply <= g.Plies(); ply++ {
		p, m := g.After(ply-1), g.Move(ply)
		role := p.Captured(m)
		// A piece that is taken as soon as it is made was only a pawn.
		if role != 0 && ply > start+1 && g.Move(ply-1).Promotion() != 0 && g.Move(ply-1).To() == m.To() {
			role = solver.Pawn
			promotions[p.Turn().Other()]--
		}
		if role != 0 {
			taken[p.Turn()] = append(taken[p.Turn()], role)
		}
		if m.Promotion() != 0 {
			promotions[p.Turn()]++
		}
	}
	return taken, [2]bool{promotions[0] > 0, promotions[1] > 0}
}

func withoutEvenTrades(more, less []solver.Role) (unmatched, rest []solver.Role) {
	// Like is traded for like first, and only then a bishop for a knight.
	for _, even := range []func(a, b solver.Role) bool{
		func(a, b solver.Role) bool { return a == b },
		func(a, b solver.Role) bool { return terms.Value(a) == terms.Value(b) },
	} {
		more = slices.DeleteFunc(more, func(a solver.Role) bool {
			i := slices.IndexFunc(less, func(b solver.Role) bool { return even(a, b) })
			if i >= 0 {
				less = slices.Delete(less, i, i+1)
			}
			return i >= 0
		})
	}
	return more, less
}

// Prize returns the one piece that a line can fairly be said to win: the queen, or a piece for which at most a pawn is given.
func (m Material) Prize() (prize solver.Role, found bool) {
	if len(m.Taken) == 0 {
		return 0, false
	}
	prize = m.biggest()
	return prize, prize == solver.Queen || len(m.Given) == 0 || slices.Equal(m.Given, []solver.Role{solver.Pawn})
}

func (m Material) biggest() solver.Role {
	return slices.MaxFunc(m.Taken, func(a, b solver.Role) int { return terms.Value(a) - terms.Value(b) })
}
