package pgn

import (
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/rules"
)

// A Selection is the first games of a paste, read and printed again.
type Selection struct {
	// Games holds the games that could be read. Pasted holds the same games, with what the paste said about them.
	Games  []rules.Game
	Pasted []Game
	// Numbers holds the place of each of those games in the paste, and Unreadable holds the places of the others. Both
	// count from 1.
	Numbers, Unreadable []int
	// Reasons has a [*notation.Error] for each of Unreadable. It may quote the paste.
	Reasons []error
	// Plies counts the half-moves of all the games.
	Plies int
	// Text is one line that [Split] reads, with each game in its old place. It keeps each one's result,
	// its orientation and whether it is a puzzle. It has no names, comments, notes or reasons.
	Text string
}

// This program writes these tags to store what a game's moves cannot say.
const (
	puzzleTag  = "puzzle"
	leftOutTag = "leftout"
)

// Select reads up to so many games. It begins no further game once it has read mostPlies half-moves,
// or once the games have taken too much effort, as many long ones with faults do.
func (p Paste) Select(mostGames, mostPlies int) (s Selection) {
	var words []string
	work := lex.Meter{Most: maxListEffort}
	for n := 0; n < min(p.Games(), mostGames) && s.Plies < mostPlies && !work.RanOut(); n++ {
		g, spent, err := p.game(n)
		work.Spend(spent)
		if err == nil {
			err = g.CheckStandard()
		}
		if err != nil {
			// The tag keeps the game's place.
			words = append(words, strings.TrimSpace(writeTag(leftOutTag, "")), UnknownResult.String())
			s.Unreadable, s.Reasons = append(s.Unreadable, n+1), append(s.Reasons, err)
			continue
		}
		words = append(words, g.tags()+g.String(), g.Result.String())
		s.Games, s.Pasted, s.Numbers = append(s.Games, g.Game), append(s.Pasted, g), append(s.Numbers, n+1)
		s.Plies += g.Plies()
	}
	s.Text = strings.TrimSuffix(strings.Join(words, " "), " "+UnknownResult.String())
	return s
}

// tags returns the tags that the printed game needs in order to be read back the same.
func (g Game) tags() (tags string) {
	if g.orientation != "" {
		tags = writeTag("Orientation", g.orientation)
	}
	switch seemsPuzzle := g.After(0) != rules.Start() && g.Plies() > 0 && g.Plies() <= MaxPuzzlePlies; {
	case g.puzzle && !seemsPuzzle:
		tags += writeTag(puzzleTag, "yes")
	case !g.puzzle && seemsPuzzle:
		tags += writeTag(puzzleTag, "no")
	}
	return tags
}

func writeTag(name, value string) string { return "[" + name + ` "` + value + `"] ` }
