package review

import (
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// MaxPlies is how many of a game's half-moves are reviewed.
const MaxPlies = 400

// A Review is what one engine made of a game.
type Review struct {
	Engine string
	// Edition is the edition of the built-in search. It is 0 if another engine was used.
	Edition int
	// Scores holds White's score at the start, and after each half-move that was reviewed.
	Scores []engine.Score
	// Mistakes are in the order of the game.
	Mistakes []Mistake
}

// A Mistake is a move that was played, beside a better one.
type Mistake struct {
	// Ply counts the half-moves up to and including the mistake.
	Ply int
	// Played begins with the mistake and goes on with its refutation. Better begins with the best move.
	Played, Better Line
}

// A Line is a move and the best play after it.
type Line struct {
	// UCI is the moves, as in "e2e4 e7e5".
	UCI string
	// Score is for the side that makes the first move.
	Score engine.Score
}

// longestLine is the most half-moves that a line keeps. An engine is less sure of later ones, and a pupil cannot
// follow them.
const longestLine = 12

func lineOf(j engine.Judgement) Line {
	var names []string
	for _, m := range j.Line[:min(len(j.Line), longestLine)] {
		names = append(names, m.String())
	}
	return Line{strings.Join(names, " "), j.Score}
}

// First is the line's own move, as in "e2e4".
func (l Line) First() string {
	first, _, _ := strings.Cut(l.UCI, " ")
	return first
}

// Reply is the rest of the line, for the other side.
func (l Line) Reply() Line {
	_, rest, _ := strings.Cut(l.UCI, " ")
	return Line{rest, -l.Score}
}

// Moves reads the line in the position where it begins, as far as it is legal there.
func (l Line) Moves(p rules.Position) []rules.Move {
	g, _ := rules.ReadLine(p, l.UCI)
	return g.Moves()
}

// Cost is the points of chances that the move lost.
func (m Mistake) Cost() float64 { return m.Better.Score.Chances() - m.Played.Score.Chances() }

// At returns the mistake that was made at a half-move.
func (r Review) At(ply int) (Mistake, bool) {
	if i := slices.IndexFunc(r.Mistakes, func(m Mistake) bool { return m.Ply == ply }); i >= 0 {
		return r.Mistakes[i], true
	}
	return Mistake{}, false
}

// By returns one side's mistakes in the game that was reviewed.
func (r Review) By(g rules.Game, side solver.Color) []Mistake {
	return slices.DeleteFunc(slices.Clone(r.Mistakes), func(m Mistake) bool { return g.After(m.Ply-1).Turn() != side })
}
