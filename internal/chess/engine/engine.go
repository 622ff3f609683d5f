// Package engine judges chess positions, with a small search of its own or with a
// program that speaks UCI, such as Stockfish.
//
// Work is counted in nodes and not in time, so one engine gives the same answers on
// any machine. A [Runner] does each job with one engine from start to end:
//
//	err := runner.Do(ctx, func(e engine.Engine) (err error) {
//		judgement, err = e.Judge(ctx, game, engine.Ask{Nodes: 10_000})
//		return err
//	})
//
// The built-in search needs nothing installed, and sees short tactics. It is kept
// small on purpose, and so misses long attacks and most of strategy.
package engine

import (
	"context"
	"math"

	"boardsight/internal/chess/rules"
)

// An Engine judges positions. It remembers its earlier searches, which makes the next one deeper, so its answers are
// repeatable only if the same questions come in the same order. Only one goroutine may use it at a time.
type Engine interface {
	// Name is [BuiltinName], what the program calls itself, or [UnknownName].
	Name() string
	// Judge looks at the last position of a game. The earlier ones count for repetitions, but
	// it is for the caller to see whether the game is drawn already.
	Judge(ctx context.Context, g rules.Game, ask Ask) (Judgement, error)
}

// An Ask says how hard to look.
type Ask struct {
	Nodes int
}

// A Judgement is a score for the side to move, and the best play behind it.
type Judgement struct {
	Score Score
	// Line is the best play from the position. It is empty only if the position has no legal move.
	Line []rules.Move
}

// A Score is in hundredths of a pawn, or stands for a forced mate. More is better, and the
// other side's score is its negative. Reviews store scores, so the scale never changes.
type Score int16

const (
	// Mated is the score of a side that is checkmated. A side that will be mated scores one more for each half-move until then.
	Mated Score = -30_000
	// mostPawns is the highest score that is not a mate.
	mostPawns Score = 20_000
)

// MateIn returns the number of moves in which the side mates, if it does.
// That is 0 if it has just done so.
func (s Score) MateIn() (moves int, mates bool) { return (-int(Mated) - int(s) + 1) / 2, s > mostPawns }

// Earlier turns a position's score into that of the move which led to it.
func (s Score) Earlier() Score {
	switch {
	case s > mostPawns:
		return -s + 1
	case s < -mostPawns:
		return -s - 1
	}
	return -s
}

// Chances turns a score into chances of winning, by Lichess's curve. They run from 0 to 100, and are 50 in a level game.
func (s Score) Chances() float64 {
	return 100 / (1 + math.Exp(-0.00368208*float64(min(max(s, -1000), 1000))))
}

// withoutMoves judges a position in which there is no legal move.
func withoutMoves(p rules.Position) Judgement {
	if p.Checkmate() {
		return Judgement{Score: Mated}
	}
	return Judgement{}
}
