package terms

import (
	"slices"

	"boardsight/internal/chess/rules"
)

// LongestMate is the longest mate, in moves, that [ForcedMate] can search for quickly.
const LongestMate = 3

// mostMateMoves is how many moves one search for a mate may try, which takes some tens of
// milliseconds. Mates from real games need under a third of that, but a board full of queens can need millions.
const mostMateMoves = 400_000

// ForcedMate returns the quickest mate for the side to move, against the longest defence, if it
// takes at most so many moves. It tries every move, so it is exact. If there are too many to
// try, it reports no mate.
func ForcedMate(p rules.Position, most int) (line rules.Game, found bool) {
	var s mateSearch
	line, found = s.forcedMate(p, most)
	return line, found && !s.gaveUp()
}

// LongestDefence plays a game out to the mate, if the side to move cannot stop one within so
// many further moves. It gives up as [ForcedMate] does.
func LongestDefence(g rules.Game, most int) (line rules.Game, mated bool) {
	var s mateSearch
	if line, mated = s.longestDefence(g, most); s.gaveUp() {
		return g, false
	}
	return line, mated
}

// A mateSearch counts the moves that it has tried.
type mateSearch struct{ tried int }

func (s *mateSearch) gaveUp() bool { return s.tried > mostMateMoves }

func (s *mateSearch) forcedMate(p rules.Position, most int) (line rules.Game, found bool) {
	for moves := 1; moves <= most; moves++ {
		if m, found := s.matingMove(p, moves); found {
			return s.longestDefence(rules.NewGame(p, []rules.Move{m}), moves-1)
		}
	}
	return line, false
}

func (s *mateSearch) longestDefence(g rules.Game, most int) (line rules.Game, mated bool) {
	if !s.isMatedWithin(g.Last(), most) {
		return g, false
	}
	line = g
	for _, reply := range g.Last().Moves() {
		rest, _ := s.forcedMate(g.Last().Play(reply), most)
		if longer := g.Then(reply).Then(rest.Moves()...); longer.Plies() > line.Plies() {
			line = longer
		}
	}
	return line, true
}

func (s *mateSearch) matingMove(p rules.Position, moves int) (rules.Move, bool) {
	if s.gaveUp() {
		return rules.Move{}, false
	}
	// Checks are tried first, since they mate most often and leave the fewest replies.
	all := p.AppendMoves(make([]rules.Move, 0, 64))
	for _, checks := range []bool{true, false}[:min(moves, 2)] {
		for _, m := range all {
			s.tried++
			if after := p.Play(m); after.InCheck() == checks && s.isMatedWithin(after, moves-1) {
				return m, true
			}
		}
	}
	return rules.Move{}, false
}

func (s *mateSearch) isMatedWithin(p rules.Position, moves int) bool {
	replies := p.AppendMoves(make([]rules.Move, 0, 64))
	if len(replies) == 0 || moves == 0 {
		return len(replies) == 0 && p.InCheck()
	}
	return !slices.ContainsFunc(replies, func(reply rules.Move) bool {
		_, mates := s.matingMove(p.Play(reply), moves)
		return !mates
	})
}
