package commands

import (
	"context"
	"fmt"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
)

// A gameList is the first games of a file. Drills are dealt from them. They also
// make a menu, since on Discord a file comes with no way to give the option game.
type gameList struct {
	games   []rules.Game
	choices []chat.Choice
	// text has only their moves, and unreadable the numbers of those that are left out.
	text       string
	unreadable []string
	// given counts all the games of the file, and plies the half-moves of these.
	given, plies int
}

func listGames(paste pgn.Paste) gameList {
	// Each half-move is replayed and stored, so a file of very long games gets fewer places.
	const mostPlies = 5000
	first := paste.Select(menuSize, mostPlies)
	l := gameList{games: first.Games, text: first.Text, unreadable: namesOf(first.Unreadable, strconv.Itoa), given: paste.Games(), plies: first.Plies}
	for i, g := range first.Games {
		number := strconv.Itoa(first.Numbers[i])
		l.choices = append(l.choices, chat.Choice{Label: "Game " + number + ": " + explain.Opening(g), Value: number})
	}
	return l
}

// tried counts the games that were looked at, readable or not.
func (l gameList) tried() int { return len(l.games) + len(l.unreadable) }

// firstReadable is a game's number, or 1 if none can be read.
func (l gameList) firstReadable() int {
	if len(l.choices) == 0 {
		return 1
	}
	number, _ := strconv.Atoi(l.choices[0].Value) // listGames wrote it
	return number
}

// note says what the menu lacks, of so many games in all.
func (l gameList) note(games int) (text string) {
	if l.tried() < games {
		text += fmt.Sprintf(" The menu has the first %d. Paste a later one into `/position`.", l.tried())
	}
	if len(l.unreadable) > 0 {
		text += " I cannot read game " + chat.Listed(l.unreadable) + ". Paste it into `/position` to see why."
	}
	return text
}

// gameMenu is left out if there is no choice, or the games cannot be stored.
func (t *trainer) gameMenu(ctx context.Context, req chat.Request, l gameList, chosen int) []chat.Menu {
	if len(l.choices) < 2 {
		return nil
	}
	start, ok := t.buttonStart(ctx, req, "position "+l.text, len(" game:25"))
	if !ok {
		return nil
	}
	return []chat.Menu{{Placeholder: "Another game…", Line: start + " game:", Choices: l.choices, Chosen: strconv.Itoa(chosen)}}
}
