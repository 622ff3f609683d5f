package outcome

import (
	"cmp"
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
)

// OfMistake returns the outcomes of a mistake in a game, and of the better move.
func OfMistake(g rules.Game, m review.Mistake) (played, better Outcome) {
	before := g.Part(0, m.Ply-1)
	return Of(before, m.Played), Of(before, m.Better)
}

// Trusted returns a game's review without the mistakes that the built-in search listed but cannot explain. That search
// is often wrong where it cannot show a reason.
func Trusted(g rules.Game, r review.Review) review.Review {
	if r.Engine == engine.BuiltinName {
		r.Mistakes = slices.DeleteFunc(slices.Clone(r.Mistakes), func(m review.Mistake) bool { return WhyWrong(OfMistake(g, m)).Fault == Unexplained })
	}
	return r
}

// Leading returns the three mistakes that have most to teach, in the order of the game. They are chosen by their cost,
// and a plain reason makes a mistake count for more. One that lies close to another, or repeats it, is chosen last.
func Leading(g rules.Game, mistakes []review.Mistake) []review.Mistake {
	const few = 3
	// Finding a reason may take a search for mate, so it is done once for each mistake.
	worth, unexplained := make(map[int]float64), make(map[int]int)
	for _, m := range mistakes {
		r := WhyWrong(OfMistake(g, m))
		worth[m.Ply] = m.Cost() * r.clarity()
		if r.Fault == Unexplained {
			unexplained[m.Ply] = 1
		}
	}
	var chosen, repeats []review.Mistake
	for _, m := range slices.SortedStableFunc(slices.Values(mistakes), func(a, b review.Mistake) int { return cmp.Compare(worth[b.Ply], worth[a.Ply]) }) {
		if slices.ContainsFunc(chosen, func(other review.Mistake) bool { return sameEpisode(m, other) }) {
			repeats = append(repeats, m)
		} else {
			chosen = append(chosen, m)
		}
	}
	// A move with no reason does not take the place of a repeat that has one.
	all := slices.Concat(chosen, repeats)
	slices.SortStableFunc(all, func(a, b review.Mistake) int { return cmp.Compare(unexplained[a.Ply], unexplained[b.Ply]) })
	all = all[:min(len(all), few)]
	slices.SortFunc(all, func(a, b review.Mistake) int { return a.Ply - b.Ply })
	return all
}

// clarity is 1 for a reason that ends in a draw, a mate or material, and less for one that rests on judgement.
func (r Reason) clarity() float64 {
	if r.Fault < AllowsFork {
		return 1
	}
	return 0.6
}

// sameEpisode reports whether two mistakes are within two moves of each other, or are about the same move within a few more.
func sameEpisode(a, b review.Mistake) bool {
	const twoMoves, fewMoves = 4, 8
	about := func(m review.Mistake) []string { return []string{m.Better.First(), m.Played.Reply().First()} }
	sameMove := slices.ContainsFunc(about(a), func(move string) bool { return slices.Contains(about(b), move) })
	return abs(a.Ply-b.Ply) <= twoMoves || abs(a.Ply-b.Ply) <= fewMoves && sameMove
}
