package commands

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/game"
)

// A shelf is the first games of a file, to draw drills from, or for a menu: on
// Discord, a file comes with no way to give the option game.
type shelf struct {
	// pgn has only their moves. A null move holds the place of one that cannot be read.
	pgn        []string
	games      []game.Game
	choices    []chat.Choice
	unreadable []string
	// given counts all the games of the file, and plies the half-moves of these.
	given, plies int
}

func shelve(paste game.Paste) (s shelf) {
	// Each half-move is replayed and stored, so a file of very long games gets fewer places.
	const mostPlies = 5000
	s.given = paste.Games()
	for n := 0; n < min(s.given, menuSize) && s.plies < mostPlies; n++ {
		number := strconv.Itoa(n + 1)
		g, err := paste.Game(n)
		if err != nil || g.CheckStandard() != nil {
			s.pgn, s.unreadable = append(s.pgn, "1. --"), append(s.unreadable, number)
			continue
		}
		s.plies += g.Plies()
		pgn := g.String()
		if g.FromBlack {
			pgn = `[Orientation "black"] ` + pgn
		}
		s.pgn, s.games = append(s.pgn, pgn), append(s.games, g)
		s.choices = append(s.choices, chat.Choice{Label: "Game " + number + ": " + explain.Opening(g), Value: number})
	}
	return s
}

// firstReadable is a game's number, or 1 if none can be read.
func (s shelf) firstReadable() int {
	if len(s.choices) == 0 {
		return 1
	}
	number, _ := strconv.Atoi(s.choices[0].Value) // shelve wrote it
	return number
}

// note says what the menu lacks, of so many games in all.
func (s shelf) note(games int) (text string) {
	if len(s.pgn) < games {
		text += fmt.Sprintf(" The menu has the first %d. Paste a later one into `/position`.", len(s.pgn))
	}
	if len(s.unreadable) > 0 {
		text += " I cannot read game " + chat.Listed(s.unreadable) + ". Paste it into `/position` to see why."
	}
	return text
}

// gameMenu is left out if there is no choice, or the games cannot be stored.
func (t *trainer) gameMenu(ctx context.Context, req chat.Request, s shelf, chosen int) []chat.Menu {
	if len(s.choices) < 2 {
		return nil
	}
	start, ok := t.buttonStart(ctx, req, "position "+strings.Join(s.pgn, " * "), len(" game:25"))
	if !ok {
		return nil
	}
	return []chat.Menu{{Placeholder: "Another game…", Line: start + " game:", Choices: s.choices, Chosen: strconv.Itoa(chosen)}}
}
