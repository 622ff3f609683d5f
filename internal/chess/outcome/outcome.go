// Package outcome works out what a line of play wins, loses or allows, and so why a move is a mistake.
// Its findings are plain values. Package explain puts them into words.
package outcome

import (
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/solver"
)

// An Outcome is what a line comes to, for the side that makes its first move.
type Outcome struct {
	// before is the game up to the line.
	before rules.Game
	Line   rules.Game
	Side   solver.Color
	Score  engine.Score
	// Shown is how many of the line's half-moves are needed to make its point.
	Shown int
	// Gain is the material that the shown half-moves win, in pawns. It is negative for a loss.
	Gain int
}

const (
	// longestShown is the most half-moves that a pupil is asked to follow.
	longestShown = 9
	// A pawn that falls after longestForAPawn half-moves is seldom what the line is about.
	longestForAPawn = 4
)

// Of returns the outcome of an engine's line that begins where a game ends.
func Of(before rules.Game, l review.Line) Outcome {
	p := before.Last()
	o := Outcome{before: before, Line: rules.NewGame(p, l.Moves(p)), Side: p.Turn(), Score: l.Score}
	return o.counted(longestForAPawn)
}

// counted sets Shown and Gain from the line's point. A single pawn counts only if it falls within pawnWithin
// half-moves.
func (o Outcome) counted(pawnWithin int) Outcome {
	o.Shown, o.Gain = min(o.Line.Plies(), 1), 0
	if ply, found := o.point(pawnWithin); found {
		o.Shown, o.Gain = o.withoutIdleMoves(ply), o.gainAfter(ply)
	}
	return o
}

// point returns the half-move at which the line has made its point. That is the first moment, outside an exchange, at which
// a piece or most of the final gain or loss has changed hands for good. Failing that, a smaller lasting change will do.
func (o Outcome) point(pawnWithin int) (ply int, found bool) {
	var stops []int
	final := 0
	for ply := 1; ply <= o.Line.Plies(); ply++ {
		if o.calmAfter(ply) || ply < o.Line.Plies() && !o.isTakenBack(ply) && o.gainAfter(ply) != 0 {
			stops = append(stops, ply)
		}
		if o.calmAfter(ply) && !o.Line.After(ply).InCheck() {
			final = o.gainAfter(ply)
		}
	}
	for _, enough := range []func(size int, onlyAPawn bool) bool{
		func(size int, _ bool) bool { return size >= terms.Value(solver.Knight) || 2*size > abs(final) },
		func(_ int, onlyAPawn bool) bool { return !onlyAPawn },
	} {
		for _, ply := range stops {
			gain := o.gainAfter(ply)
			size := abs(gain)
			lasts := gain*final > 0 && size <= abs(final)+1
			onlyAPawn := size == 1 && o.keepsPiecesEven(ply)
			if ply <= longestShown && (!onlyAPawn || ply <= pawnWithin) && (lasts && enough(size, onlyAPawn) || gain == 0 && final == 0) {
				return ply, true
			}
		}
	}
	return 0, false
}

// keepsPiecesEven reports whether all that has changed hands by a half-move is pawns, apart from even trades.
func (o Outcome) keepsPiecesEven(ply int) bool {
	leadInPawns := func(p rules.Position) int {
		pawns := p.Board().Role(solver.Pawn)
		return (pawns & p.Board().Side(o.Side)).Len() - (pawns & p.Board().Side(o.Side.Other())).Len()
	}
	return o.gainAfter(ply) == leadInPawns(o.Line.After(ply))-leadInPawns(o.Line.After(0))
}

// withoutIdleMoves returns the earliest half-move that shows the same gain as a later one. Quiet moves and even trades
// on other squares add nothing, but a recapture must be seen.
func (o Outcome) withoutIdleMoves(last int) int {
	for ply := 1; ply < last; ply++ {
		if o.gainAfter(ply) == o.gainAfter(last) && !o.isTakenBack(ply) {
			return ply
		}
	}
	return last
}

// From is [Of] for a position with no game before it.
func From(p rules.Position, l review.Line) Outcome { return Of(rules.NewGame(p, nil), l) }

// OfWhole returns the outcome of a line that is shown to its end. If the last piece that moved can be won,
// that capture is counted too.
func OfWhole(line rules.Game) Outcome {
	end, to := line.Last(), line.Move(line.Plies()).To()
	wins := terms.Winnable(end)
	if i := slices.IndexFunc(wins, func(w terms.Win) bool { return w.Square == to }); i >= 0 {
		line = line.Then(terms.Capture(end, wins[i]))
	}
	o := Outcome{before: line.Part(0, 0), Line: line, Side: line.After(0).Turn(), Shown: line.Plies()}
	o.Gain = o.gainAfter(o.Shown)
	return o
}

// isTakenBack reports whether the piece that makes a half-move is taken by the next one.
func (o Outcome) isTakenBack(ply int) bool { return o.Line.Move(ply+1).To() == o.Line.Move(ply).To() }

func (o Outcome) gainAfter(ply int) int {
	return terms.Lead(o.Line.After(ply), o.Side) - terms.Lead(o.Line.After(0), o.Side)
}

func (o Outcome) changesMaterial(ply int) bool { return o.gainAfter(ply) != o.gainAfter(ply-1) }

// calmAfter reports whether material can be counted after a half-move, because no capture or promotion comes next.
func (o Outcome) calmAfter(ply int) bool {
	p := o.Line.After(ply)
	if ply == o.Line.Plies() {
		return !holdsSquare(terms.Winnable(p), o.Line.Move(ply).To())
	}
	return !o.changesMaterial(ply + 1)
}

// Moves returns the line's half-moves from one to another, counting from 1. It stops early if the line does.
func (o Outcome) Moves(from, to int) rules.Game {
	to = min(to, o.Line.Plies())
	return o.Line.Part(min(from-1, to), to)
}

// Mates reports whether the engine sees a mate by the line's side.
func (o Outcome) Mates() bool {
	_, mates := o.Score.MateIn()
	return mates
}

func (o Outcome) mated() bool {
	_, mated := (-o.Score).MateIn()
	return mated
}

// A Mate is a forced mate, as far as it is shown.
type Mate struct {
	// In counts the moves of the side that mates. It is 0 if the mate is too far off to be shown.
	In int
	// Moves go to the mate if In is set. Otherwise they hold only the first move, if the line has one.
	Moves rules.Game
}

// MateFrom returns the mate that the line holds from a half-move on.
func (o Outcome) MateFrom(ply int) Mate {
	if plies := o.Line.Plies() - ply + 1; o.Line.Last().Checkmate() && plies <= longestShown {
		return Mate{In: (plies + 1) / 2, Moves: o.Moves(ply, o.Line.Plies())}
	}
	return Mate{Moves: o.Moves(ply, ply)}
}

// A Draw is a rule by which a game is drawn.
type Draw uint8

// The rules.
const (
	NoDraw Draw = iota
	Stalemate
	Repetition
	FiftyMoves
)

// draw returns the first rule that draws the line, and the half-move at which it does.
func (o Outcome) draw() (by Draw, plies int) {
	g, engineSeesADraw := o.before, o.Score.Chances() > 49 && o.Score.Chances() < 51
	for ply := 1; ply <= min(o.Line.Plies(), longestShown) && engineSeesADraw; ply++ {
		switch g = g.Then(o.Line.Move(ply)); {
		case !g.Drawn():
		case g.Last().Stalemate():
			return Stalemate, ply
		case g.Repeated():
			return Repetition, ply
		default:
			return FiftyMoves, ply
		}
	}
	return NoDraw, 0
}

// EndsTheGame reports whether the line is drawn by a rule, or its side is mated.
func (o Outcome) EndsTheGame() bool {
	by, _ := o.draw()
	return by != NoDraw || o.mated()
}

func abs(n int) int { return max(n, -n) }
