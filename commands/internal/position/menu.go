package position

import (
	"context"
	"strconv"

	"boardsight/commands/internal/games"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// These limit a menu's games and their half-moves in all. The moves are stored, and are split into games again at each
// choice.
const mostListed, mostListedPlies = 1000, 100_000

// A gameList is the games of a file, for a menu. On Discord, a file comes with no way
// to give the option game.
type gameList struct {
	paste pgn.Paste
	// line is the command line that shows the file again, and listed counts the games that it holds.
	line   string
	listed int
	// first is the number of the first game that can be read, or 1.
	first int
	notes []say.Message
	// own is set if the games are from the member's account.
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
		first: 1, notes: games.LeftOut(read), own: own,
	}
	if len(read.Numbers) > 0 {
		l.first = read.Numbers[0]
	}
	if l.listed < paste.Games() {
		l.notes = append(l.notes, msg.PositionListReadFirst(l.listed))
	}
	return l
}

// choices returns the page of the menu that holds the chosen game. A choice at each end leads to the page beyond it.
func (l gameList) choices(chosen int) (choices []chat.Choice) {
	perPage := chat.MaxChoices
	if l.listed > perPage {
		perPage -= 2
	}
	first := (min(chosen, l.listed)-1)/perPage*perPage + 1
	last := min(first+perPage-1, l.listed)
	if number, _, found := l.nextReadable(first-1, -1); found {
		choices = append(choices, chat.Choice{Label: msg.PositionListEarlier(), Value: strconv.Itoa(number)})
	}
	for number, g, found := l.nextReadable(first, 1); found; number, g, found = l.nextReadable(number+1, 1) {
		if number > last {
			return append(choices, chat.Choice{Label: msg.PositionListMore(), Value: strconv.Itoa(number)})
		}
		choices = append(choices, chat.Choice{Label: describe(number, g), Value: strconv.Itoa(number)})
	}
	return choices
}

// nextReadable finds the first game that can be read, starting at the number from. The direction is 1 to look forwards
// and -1 to look backwards.
func (l gameList) nextReadable(from, direction int) (number int, g pgn.Game, found bool) {
	for number = from; 1 <= number && number <= l.listed; number += direction {
		if g, err := l.paste.Game(number - 1); err == nil && g.CheckStandard() == nil {
			return number, g, true
		}
	}
	return 0, pgn.Game{}, false
}

// describe labels a game with its first moves and its result. It leaves them out for a puzzle, which they would give away.
func describe(number int, g pgn.Game) say.Message {
	const namedPlies = 6
	switch toMove := g.After(0).Turn(); {
	case g.Plies() == 0:
		return msg.PositionListPosition(number, toMove)
	case g.IsPuzzle():
		return msg.PositionListPuzzle(number, toMove)
	}
	opening, length := g.FirstMoves(namedPlies), msg.SomeMoves((g.Plies()+1)/2)
	if g.Result == pgn.UnknownResult {
		return msg.PositionListGame(number, opening, length)
	}
	return msg.PositionListFinishedGame(number, opening, length, g.Result.String())
}

// gameMenu returns no menu if there is nothing to choose between, or if the games cannot be stored.
func (c *Commands) gameMenu(ctx context.Context, req chat.Request, l gameList, chosen int) []chat.Menu {
	choices := l.choices(chosen)
	if len(choices) < 2 {
		return nil
	}
	start, ok := c.startOfLine(ctx, req, l.line, l.own, len(" game:1000"))
	if !ok {
		return nil
	}
	return []chat.Menu{{Placeholder: msg.PositionListAnother(), Line: start + " game:", Choices: choices, Chosen: strconv.Itoa(chosen)}}
}
