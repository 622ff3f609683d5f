package position

import (
	"context"
	"fmt"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/internal/say"
)

// The moves of all the games in a menu are stored, and split again at each choice.
const mostListed, mostListedPlies = 1000, 100_000

// A gameList is the games of a file, for a menu. On Discord, a file comes with no way
// to give the option game.
type gameList struct {
	paste pgn.Paste
	// line shows the file again, and listed counts the games that it holds.
	line   string
	listed int
	// first is the number of the first game that can be read, or 1.
	first int
	notes []string
	// own is set if they are from the member's account.
	own bool
}

func listGames(args chat.Args, paste pgn.Paste, own bool) gameList {
	tail := " listed:true"
	if games.OfOnePlayer(paste) || args.Text("side") == facingSide {
		tail += " side:" + facingSide
	}
	if own {
		tail += " own:true"
	}
	if args.Flag("listed") {
		return gameList{paste: paste, line: "position " + args.Text("of") + tail, listed: paste.Games(), first: 1, own: own}
	}
	read := paste.Select(mostListed, mostListedPlies)
	l := gameList{
		paste: paste, line: "position " + read.Text + tail, listed: len(read.Games) + len(read.Unreadable),
		first: 1, notes: say.TodoWords(games.LeftOut(read)), own: own,
	}
	if len(read.Numbers) > 0 {
		l.first = read.Numbers[0]
	}
	if l.listed < paste.Games() {
		l.notes = append(l.notes, "I have read the first "+explain.Number(l.listed)+". Paste a later one into `/position`.")
	}
	return l
}

// choices has the page that holds one game. A choice at each end leads to the next page.
func (l gameList) choices(chosen int) (choices []chat.Choice) {
	perPage := chat.MaxChoices
	if l.listed > perPage {
		perPage -= 2
	}
	first := (min(chosen, l.listed)-1)/perPage*perPage + 1
	last := min(first+perPage-1, l.listed)
	if number, _, found := l.nextReadable(first-1, -1); found {
		choices = append(choices, chat.Choice{Label: say.Todo("Earlier games…"), Value: strconv.Itoa(number)})
	}
	for number, g, found := l.nextReadable(first, 1); found; number, g, found = l.nextReadable(number+1, 1) {
		if number > last {
			return append(choices, chat.Choice{Label: say.Todo("More games…"), Value: strconv.Itoa(number)})
		}
		choices = append(choices, chat.Choice{Label: say.Todo(fmt.Sprintf("Game %d: %s", number, describe(g))), Value: strconv.Itoa(number)})
	}
	return choices
}

// nextReadable looks from one game onwards, or with a direction of -1, backwards.
func (l gameList) nextReadable(from, direction int) (number int, g pgn.Game, found bool) {
	for number = from; 1 <= number && number <= l.listed; number += direction {
		if g, err := l.paste.Game(number - 1); err == nil && g.CheckStandard() == nil {
			return number, g, true
		}
	}
	return 0, pgn.Game{}, false
}

// describe tells a game from others by its first moves and its result. A puzzle's would give it away.
func describe(g pgn.Game) string {
	const namedPlies = 6
	toMove := explain.Side(g.After(0).Turn()) + " to move"
	switch {
	case g.Plies() == 0:
		return "a position, " + toMove
	case g.IsPuzzle():
		return "a puzzle, " + toMove
	}
	text := g.FirstMoves(namedPlies) + " (" + explain.Counted((g.Plies()+1)/2, "move") + ")"
	if g.Result != pgn.UnknownResult {
		text += ", " + g.Result.String()
	}
	return text
}

// gameMenu is left out if there is no choice, or the games cannot be stored.
func (c *Commands) gameMenu(ctx context.Context, req chat.Request, l gameList, chosen int) []chat.Menu {
	choices := l.choices(chosen)
	if len(choices) < 2 {
		return nil
	}
	start, ok := c.startOfLine(ctx, req, l.line, l.own, len(" game:1000"))
	if !ok {
		return nil
	}
	return []chat.Menu{{Placeholder: say.Todo("Another game…"), Line: start + " game:", Choices: choices, Chosen: strconv.Itoa(chosen)}}
}
