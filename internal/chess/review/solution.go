package review

import (
	"context"
	"slices"

	"boardsight/internal/chess/endgame"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// RateLine compares every other move with the solution, at each of the solver's turns in a line that begins and ends
// with the solver's move. It spends about the given number of nodes on each turn, and fewer if the other moves are
// plainly bad.
func RateLine(ctx context.Context, engines *engine.Runner, line rules.Game, nodes int) (turns []Ratings, err error) {
	err = engines.Do(ctx, func(e engine.Engine) (err error) {
		turns, err = rater{e, nodes}.rateLine(ctx, line)
		return err
	})
	return turns, err
}

type rater struct {
	engine engine.Engine
	nodes  int
}

// rateLine goes backwards, since the point of a solution is at its end.
func (r rater) rateLine(ctx context.Context, line rules.Game) ([]Ratings, error) {
	turns := make([]Ratings, (line.Plies()+1)/2)
	later := engine.Mated
	for turn := range slices.Backward(turns) {
		before, m := line.Part(0, 2*turn), line.Move(2*turn+1)
		worth, err := r.worth(ctx, before, m, later)
		if err != nil {
			return nil, err
		}
		if turns[turn], err = r.rateMoves(ctx, before, m, worth); err != nil {
			return nil, err
		}
		later = worth.Earlier().Earlier()
	}
	return turns, nil
}

// worth scores a move of the solution. later is the score that the rest of the line leads to. A short search often
// misses the point of a puzzle, so the line is believed, unless a long search finds a far better defence.
func (r rater) worth(ctx context.Context, before rules.Game, m rules.Move, later engine.Score) (engine.Score, error) {
	const farBetter = 20
	if score, known := exactScore(before.Last(), m); known {
		// A mate only has to be as quick as the line's, even if the line is not the quickest.
		if _, mates := later.MateIn(); mates {
			return min(score, later), nil
		}
		return score, nil
	}
	seen, err := r.score(ctx, before, m, r.nodes/8)
	if err == nil && later.Chances()-seen.Chances() >= farBetter && r.isTrusted(before.Last(), m) {
		if seen, err = r.score(ctx, before, m, r.nodes); later.Chances()-seen.Chances() >= farBetter {
			return seen, err
		}
	}
	return believed(seen, later), err
}

// isTrusted reports whether the engine may overrule a line. The built-in search is often blind to the point of a
// sacrifice or an attack, so it may do so only after a quiet move in the opening, where lines that set a trap are common.
func (r rater) isTrusted(p rules.Position, m rules.Move) bool {
	const opening = 10
	return r.engine.Name() != engine.BuiltinName || p.MoveNumber() <= opening && p.Captured(m) == 0 && !p.Play(m).InCheck()
}

// believed returns the score to use for a move of the solution. seen is what a search gave it, and later is the score
// that its line leads to.
func believed(seen, later engine.Score) engine.Score {
	// If a solution seems to lose, the search has probably missed a draw. Its score gets a floor, so that the moves
	// which really lose are not rated as equal to it.
	const least = -200
	if _, mates := later.MateIn(); mates {
		return later
	}
	return max(seen, later, least)
}

// rateMoves looks at every move, and then twice more at those that are nearest to passing.
func (r rater) rateMoves(ctx context.Context, before rules.Game, solution rules.Move, worth engine.Score) (Ratings, error) {
	moves := slices.DeleteFunc(before.Last().Moves(), func(m rules.Move) bool { return m == solution })
	scores, last, mark := make(map[rules.Move]engine.Score), 0, min(PassMark(worth), seemsWellAhead)
	// In each look, most limits the nodes for one move. A move is dropped if it falls more than margin points under the
	// pass mark.
	for _, look := range []struct {
		most   int
		margin float64
	}{{r.nodes / 50, 30}, {r.nodes / 20, 16}, {r.nodes / 5, 0}} {
		if nodes := min(r.nodes/3/max(len(moves), 1), look.most); nodes > last {
			for _, m := range moves {
				var err error
				if scores[m], err = r.score(ctx, before, m, nodes); err != nil {
					return nil, err
				}
			}
			last = nodes
		}
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return scores[m].Chances() < mark-look.margin })
	}
	ratings := make(Ratings)
	for m, score := range scores {
		// To be called wrong for a winning move is the worse error, so the built-in search gives a second opinion on another engine's near miss.
		const nearMiss = 16
		if slices.Contains(moves, m) {
			ratings[m] = rateBriefly(worth, score)
		} else if r.engine.Name() != engine.BuiltinName && score.Chances() >= mark-nearMiss &&
			glanceAt(before.Last(), m, nodesForMove).Chances() >= seemsWellAhead {
			ratings[m] = WellAhead
		}
	}
	return ratings, nil
}

// A short search sees only the start of a win, so seemsWellAhead points of chances are enough for it, in place of
// [wellAhead].
const seemsWellAhead = 72

// rateBriefly is [Rate] for the scores of a short search.
func rateBriefly(solution, move engine.Score) Rating {
	if move.Chances() >= seemsWellAhead {
		return max(Rate(solution, move), WellAhead)
	}
	return Rate(solution, move)
}

func (r rater) score(ctx context.Context, before rules.Game, m rules.Move, nodes int) (engine.Score, error) {
	if score, known := exactScore(before.Last(), m); known {
		return score, nil
	}
	j, err := judgeMove(ctx, r.engine, before, m, nodes)
	return j.Score, err
}

// exactScore scores a move that leads to an ending whose result is known.
func exactScore(p rules.Position, m rules.Move) (score engine.Score, known bool) {
	// A pawn that will promote counts as this much, less one for each move that it needs.
	const promotes = 1500
	after := p.Play(m)
	moves, wins := endgame.MovesToWin(after)
	switch {
	case !wins:
		return 0, endgame.Covers(after)
	case endgame.EndsInPromotion(after):
		score = engine.Score(promotes - moves)
	case endgame.IsLone(after, p.Turn()):
		score = -engine.Mated - engine.Score(2*moves)
	default:
		score = -engine.Mated - engine.Score(2*moves+1)
	}
	if endgame.IsLone(after, p.Turn()) {
		return -score, true
	}
	return score, true
}

// RateAtAGlance rates a move that has no stored rating, quickly enough to answer a tap. solution is the line from the
// position in which the move is played. Like [Glance], it gives the same result in every process.
func RateAtAGlance(solution rules.Game, m rules.Move) Rating {
	p, last := solution.After(0), solution.Plies()
	worth, known := exactScore(p, solution.Move(1))
	if !known {
		// The line may end on either side's move.
		last -= 1 - last%2
		later := glanceAt(solution.After(last-1), solution.Move(last), nodesForSolution)
		for range last - 1 {
			later = later.Earlier()
		}
		worth = believed(glanceAt(p, solution.Move(1), nodesForSolution), later)
	}
	score := glanceAt(p, m, nodesForMove)
	if rateBriefly(worth, score) != Worse {
		// The move may only seem as good because it had a longer look than the solution.
		worth = max(worth, glanceAt(p, solution.Move(1), nodesForMove))
	}
	return rateBriefly(worth, score)
}

// These are the budgets of a glance. A move is rated and explained with the same budget, so one search serves both.
const nodesForMove, nodesForSolution = 9_000, 2_500

func glanceAt(p rules.Position, m rules.Move, nodes int) engine.Score {
	if score, known := exactScore(p, m); known {
		return score
	}
	return look(p.Play(m), nodes).Score.Earlier()
}

// RateTries rates the moves that [Tries] judged for a mistake. Only those that it found good are as good as the solution.
func RateTries(p rules.Position, tries []Try) Ratings {
	ratings := make(Ratings)
	for _, try := range tries {
		switch m, legal := p.ParseUCI(try.First()); {
		case legal && try.Good:
			ratings[m] = AsGood
		case legal && try.Score.Chances() >= wellAhead:
			ratings[m] = WellAhead
		}
	}
	return ratings
}
