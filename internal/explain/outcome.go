package explain

import (
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// An outcome is what an engine's line comes to, for the side that makes its first move.
type outcome struct {
	// before is the game up to the line.
	before, line rules.Game
	side         solver.Color
	score        engine.Score
	// shown is how many of the line's half-moves are needed to make its point.
	shown int
	// gain is the material that the shown half-moves win, in pawns. It is negative for a loss.
	gain int
	// tangled is set if the material changes hands too late to be shown. gain then counts the whole line.
	tangled bool
}

const (
	// longestShown is the most half-moves that a pupil is asked to follow.
	longestShown = 9
	// A pawn that falls after longestForAPawn half-moves is seldom what the line is about.
	longestForAPawn = 4
)

func outcomeOf(before rules.Game, l review.Line) outcome {
	p := before.Last()
	o := outcome{before: before, line: rules.NewGame(p, l.Moves(p)), side: p.Turn(), score: l.Score}
	final := 0
	for ply := 1; ply <= o.line.Plies(); ply++ {
		if o.calmAfter(ply) && !o.line.After(ply).InCheck() {
			final = o.gainAfter(ply)
		}
	}
	for ply := 1; ply <= o.line.Plies(); ply++ {
		if o.calmAfter(ply) && o.makesThePoint(ply, final) {
			o.shown, o.gain = ply, o.gainAfter(ply)
			for o.shown > 1 && !o.changesMaterial(o.shown) {
				o.shown--
			}
			return o
		}
	}
	o.shown = min(o.line.Plies(), 1)
	if abs(final) > 1 {
		o.shown, o.gain, o.tangled = min(o.line.Plies(), longestForAPawn), final, true
	}
	return o
}

// makesThePoint reports whether the line has made its point by a half-move. It has if a piece, or most of the final
// gain or loss, has changed hands for good.
func (o outcome) makesThePoint(ply, final int) bool {
	gain := o.gainAfter(ply)
	switch size := abs(gain); {
	case ply > longestShown || size == 1 && ply > longestForAPawn:
		return false
	case gain*final <= 0:
		return gain == final
	default:
		return size <= abs(final)+1 && (size >= terms.Value(solver.Knight) || 2*size > abs(final))
	}
}

func (o outcome) gainAfter(ply int) int {
	return terms.Lead(o.line.After(ply), o.side) - terms.Lead(o.line.After(0), o.side)
}

func (o outcome) changesMaterial(ply int) bool { return o.gainAfter(ply) != o.gainAfter(ply-1) }

// calmAfter reports whether material can be counted: no capture comes next.
func (o outcome) calmAfter(ply int) bool {
	p := o.line.After(ply)
	if ply == o.line.Plies() {
		return !slices.ContainsFunc(terms.Winnable(p), func(w terms.Win) bool { return w.Square == o.line.Move(ply).To() })
	}
	return !o.changesMaterial(ply + 1)
}

// tradeStart returns the half-move of the game from which material is counted. If the line begins by taking back, that
// is where the trade began, since taking back wins nothing.
func (o outcome) tradeStart() int {
	g, ply := o.before, o.before.Plies()
	for ply > 0 && g.Move(ply).To() == o.line.Move(1).To() && g.After(ply-1).Captured(g.Move(ply)) != 0 {
		ply--
	}
	if terms.Lead(g.Last(), o.side) >= terms.Lead(g.After(ply), o.side) {
		return g.Plies() // nothing is owed
	}
	return ply
}

func (o outcome) takesBack() bool { return o.tradeStart() < o.before.Plies() }

// net returns the gain in material since [outcome.tradeStart].
func (o outcome) net() int {
	return o.gain + terms.Lead(o.before.Last(), o.side) - terms.Lead(o.before.After(o.tradeStart()), o.side)
}

// material says what the line wins or loses: "loses a rook for a bishop". [outcome.net] must not be 0.
func (o outcome) material() string {
	g := o.before
	for ply := 1; ply <= o.shown && (o.gain != 0 || o.shown > 1); ply++ {
		g = g.Then(o.line.Move(ply))
	}
	var taken [2][]solver.Role
	var promotes [2]bool
	for ply := o.tradeStart() + 1; ply <= g.Plies(); ply++ {
		p, m := g.After(ply-1), g.Move(ply)
		role := p.Captured(m)
		// A piece that is taken as soon as it is made was only a pawn.
		if role != 0 && ply > o.tradeStart()+1 && g.Move(ply-1).Promotion() != 0 && g.Move(ply-1).To() == m.To() {
			role, promotes[p.Turn().Other()] = solver.Pawn, false
		}
		if role != 0 {
			taken[p.Turn()] = append(taken[p.Turn()], role)
		}
		promotes[p.Turn()] = promotes[p.Turn()] || m.Promotion() != 0
	}
	winner, verb := o.side, "wins "
	if o.net() < 0 {
		winner, verb = o.side.Other(), "loses "
	}
	more, less := withoutEvenTrades(taken[winner], taken[winner.Other()])
	switch {
	case o.tangled:
		return verb + "material in the end"
	case promotes[winner] && winner == o.side:
		return "promotes a pawn"
	case promotes[winner]:
		return "lets a pawn promote"
	case promotes[winner.Other()] || len(more) == 0 || len(more)+len(less) > 4:
		return verb + "material"
	case len(less) == 0:
		return verb + listRoles(more)
	}
	return verb + listRoles(more) + " for " + listRoles(less)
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

// listRoles returns "the queen and two pawns".
func listRoles(roles []solver.Role) string {
	var counts [solver.Pawn + 1]int
	for _, role := range roles {
		counts[role]++
	}
	var names []string
	for role := solver.Queen; role <= solver.Pawn; role++ {
		switch n := counts[role]; {
		case n == 1 && role == solver.Queen:
			names = append(names, "the queen")
		case n == 1:
			names = append(names, "a "+Role(role))
		case n > 1:
			names = append(names, inWords(n)+" "+Role(role)+"s")
		}
	}
	return chat.Listed(names)
}

func inWords(n int) string {
	if words := strings.Fields("zero one two three four five six"); n < len(words) {
		return words[n]
	}
	return Number(n)
}

// moves writes the line's half-moves from one to another: "6. Bxf7+ Ke7 7. Nd5#".
func (o outcome) moves(from, to int) string {
	to = min(to, o.line.Plies())
	return o.line.Part(min(from-1, to), to).MoveText()
}

// profit says what the line wins, with its moves if one is not enough: "wins a rook: 2. Nc7+ Kd7 3. Nxa8".
func (o outcome) profit() string {
	words := o.material()
	if o.takesBack() {
		words += " over the whole exchange"
	}
	switch {
	case o.shown == 1:
		return words
	case o.tangled:
		return words + ", in a long line that begins " + o.moves(1, o.shown)
	}
	return words + ": " + o.moves(1, o.shown)
}

// mate names the mate that the line holds from a half-move on, and gives its moves: "mate in two: 6. Bxf7+ Ke7 7. Nd5#".
func (o outcome) mate(from int) string {
	if plies := o.line.Plies() - from + 1; o.line.Last().Checkmate() && plies <= longestShown {
		return "mate in " + inWords((plies+1)/2) + ": " + o.moves(from, o.line.Plies())
	}
	if o.line.Plies() < from {
		return "a forced mate"
	}
	return "a forced mate, starting with " + o.moves(from, from)
}

func (o outcome) mates() bool {
	_, mates := o.score.MateIn()
	return mates
}

func (o outcome) mated() bool {
	_, mated := (-o.score).MateIn()
	return mated
}

// drawnAfter returns the game at the first point where the line draws by the rules.
func (o outcome) drawnAfter() (g rules.Game, plies int, drawn bool) {
	g = o.before
	for ply := 1; ply <= min(o.line.Plies(), longestShown) && o.score.Chances() > 49 && o.score.Chances() < 51; ply++ {
		if g = g.Then(o.line.Move(ply)); g.Drawn() {
			return g, ply, true
		}
	}
	return g, 0, false
}

// tactic finds what wins the material, at the winner's first or second move from a half-move on.
func (o outcome) tactic(from int) (t terms.Tactic, ply int, found bool) {
	for ply = from; ply <= min(from+2, o.shown); ply += 2 {
		if t, found = terms.TacticIn(o.line.Part(ply-1, o.shown)); found {
			return t, ply, true
		}
	}
	return t, 0, false
}

func abs(n int) int { return max(n, -n) }
