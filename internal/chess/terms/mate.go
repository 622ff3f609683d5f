package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
)

// LongestMate is the most moves that [ForcedMate] looks at quickly.
const LongestMate = 3

// ForcedMate returns the quickest mate for the side to move, against the longest defence, if it
// takes at most so many moves. It tries every move, so it is exact.
func ForcedMate(p rules.Position, most int) (line rules.Game, found bool) {
	for moves := 1; moves <= most; moves++ {
		if m, found := matingMove(p, moves); found {
			return LongestDefence(rules.NewGame(p, []rules.Move{m}), moves-1)
		}
	}
	return line, false
}

// LongestDefence plays a game out to the mate, if the side to move cannot stop one within so many further moves.
func LongestDefence(g rules.Game, most int) (line rules.Game, mated bool) {
	if !isMatedWithin(g.Last(), most) {
		return g, false
	}
	line = g
	for _, reply := range g.Last().Moves() {
		rest, _ := ForcedMate(g.Last().Play(reply), most)
		if longer := g.Then(reply).Then(rest.Moves()...); longer.Plies() > line.Plies() {
			line = longer
		}
	}
	return line, true
}

func matingMove(p rules.Position, moves int) (rules.Move, bool) {
	// Checks are tried first, since they mate most often and leave the fewest replies.
	all := p.AppendMoves(make([]rules.Move, 0, 64))
	for _, checks := range []bool{true, false}[:min(moves, 2)] {
		for _, m := range all {
			if after := p.Play(m); after.InCheck() == checks && isMatedWithin(after, moves-1) {
				return m, true
			}
		}
	}
	return rules.Move{}, false
}

func isMatedWithin(p rules.Position, moves int) bool {
	replies := p.AppendMoves(make([]rules.Move, 0, 64))
	if len(replies) == 0 || moves == 0 {
		return len(replies) == 0 && p.InCheck()
	}
	return !slices.ContainsFunc(replies, func(reply rules.Move) bool {
		_, mates := matingMove(p.Play(reply), moves)
		return !mates
	})
}
