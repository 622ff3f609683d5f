package review

import (
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

const (
	// A side whose chances reach decided has won, unless it blunders. That is about a rook ahead.
	decided = 85
	// shortMate is the longest mate, in moves, that a pupil is expected to see.
	shortMate = 3
)

// A choice compares the move that was played in a position with the best one.
type choice struct {
	position     rules.Position
	played, best engine.Judgement
}

func (c choice) cost() float64 { return c.best.Score.Chances() - c.played.Score.Chances() }

// won and lost report whether the game is decided, whichever of the two moves is played.
func (c choice) won() bool  { return c.played.Score.Chances() >= decided }
func (c choice) lost() bool { return c.best.Score.Chances() <= 100-decided }

// wrong reports whether the move is a mistake, which it is if it costs at least the given points of chances. In a game
// that is decided both before and after the move, only a short mate counts.
func (c choice) wrong(points float64) bool {
	switch {
	case c.won():
		return c.missesMate()
	case c.lost():
		return c.allowsMate()
	}
	return c.cost() >= points
}

// missesMate reports whether the move lets a short mate slip, and forces none instead.
func (c choice) missesMate() bool {
	return matesSoon(c.best.Score) && !c.forcesMate(c.position.Turn(), c.played.Score)
}

// allowsMate reports whether the move walks into a short mate, when no mate had to come.
func (c choice) allowsMate() bool {
	return matesSoon(-c.played.Score) && !c.forcesMate(c.position.Turn().Other(), -c.best.Score)
}

func matesSoon(s engine.Score) bool {
	moves, mates := s.MateIn()
	return mates && moves <= shortMate
}

// forcesMate reports whether a side with this score can force mate. Against a lone king, any win is a forced mate,
// even if it is too long for the engine to see.
func (c choice) forcesMate(side solver.Color, s engine.Score) bool {
	_, mates := s.MateIn()
	return mates || s.Chances() >= decided && c.position.Board().Side(side.Other()).Len() == 1
}
