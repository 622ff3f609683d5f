package pgn

import (
	"strings"

	"boardsight/internal/chess/rules"
)

// A Selection is the first games of a paste, read and printed again.
type Selection struct {
	// Games holds those that could be read. Numbers gives each one's place in the
	// paste, and Unreadable the places of the others. Both count from 1.
	Games               []rules.Game
	Numbers, Unreadable []int
	// Plies counts the half-moves of all the games.
	Plies int
	// Text is one line that [Split] reads, with each game in its old place. It has no names or comments.
	Text string
}

// Select reads up to so many games. It begins no further game once it has read mostPlies half-moves.
func (p Paste) Select(mostGames, mostPlies int) (s Selection) {
	var texts []string
	for n := 0; n < min(p.Games(), mostGames) && s.Plies < mostPlies; n++ {
		g, err := p.Game(n)
		if err != nil || g.CheckStandard() != nil {
			// A null move cannot be read either, so it keeps the place.
			texts, s.Unreadable = append(texts, "1. --"), append(s.Unreadable, n+1)
			continue
		}
		text := g.String()
		if g.fromBlack {
			text = `[Orientation "black"] ` + text
		}
		texts, s.Games, s.Numbers = append(texts, text), append(s.Games, g.Game), append(s.Numbers, n+1)
		s.Plies += g.Plies()
	}
	s.Text = strings.Join(texts, " * ")
	return s
}
