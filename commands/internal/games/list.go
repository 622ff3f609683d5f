package games

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
)

// A List is the first games of a file. Drills are dealt from them. They also
// make a menu, since on Discord a file comes with no way to give the option game.
type List struct {
	Games   []rules.Game
	Choices []chat.Choice
	// Text has only their moves, and unreadable the numbers of those that are left out.
	Text       string
	unreadable []string
	// given counts all the games of the file, and Plies the half-moves of these.
	given, Plies int
}

// ListOf reads the first games of a paste.
func ListOf(paste pgn.Paste) List {
	// Each half-move is replayed and stored, so a file of very long games gets fewer places.
	const mostPlies = 5000
	first := paste.Select(chat.MaxChoices, mostPlies)
	l := List{Games: first.Games, Text: first.Text, given: paste.Games(), Plies: first.Plies}
	for _, number := range first.Unreadable {
		l.unreadable = append(l.unreadable, strconv.Itoa(number))
	}
	for i, g := range first.Games {
		number := strconv.Itoa(first.Numbers[i])
		l.Choices = append(l.Choices, chat.Choice{Label: "Game " + number + ": " + explain.Opening(g), Value: number})
	}
	return l
}

// tried counts the games that were looked at, readable or not.
func (l List) tried() int { return len(l.Games) + len(l.unreadable) }

// FirstReadable is a game's number, or 1 if none can be read.
func (l List) FirstReadable() int {
	if len(l.Choices) == 0 {
		return 1
	}
	number, _ := strconv.Atoi(l.Choices[0].Value) // ListOf wrote it
	return number
}

// Note says what the menu lacks, of so many games in all.
func (l List) Note(games int) (text string) {
	if l.tried() < games {
		text += fmt.Sprintf(" The menu has the first %d. Paste a later one into `/position`.", l.tried())
	}
	if len(l.unreadable) > 0 {
		text += " I cannot read game " + chat.Listed(l.unreadable) + ". Paste it into `/position` to see why."
	}
	return text
}

func (l List) String() string {
	return "the " + explain.Counted(len(l.Games), "game") + " that I read"
}

// ReadOwn leaves out the games of a file that cannot be read, with a note, unless that is all of them.
func (r *Reader) ReadOwn(ctx context.Context, req chat.Request) (list List, note string, err error) {
	text, err := TextOrFile(req, "from")
	if err != nil {
		return List{}, "", err
	}
	list, err = WithPaste(ctx, r, req.Origin, text, func(_ context.Context, paste pgn.Paste) (list List, err error) {
		list = ListOf(paste)
		if len(list.Games) == 0 {
			_, err = Pick(req.Args, paste, 1)
		}
		return list, err
	})
	if len(list.Games) < list.given {
		note = fmt.Sprintf("I could use %d of your %s: I read the first %d, and skip any with a fault.", len(list.Games), explain.Counted(list.given, "game"), list.tried())
	}
	return list, note, refusal.Misread(req.Args, "from", err)
}

// Pick reads one game of a paste, counting from 1.
func Pick(args chat.Args, paste pgn.Paste, number int) (pgn.Game, error) {
	if number > paste.Games() {
		return pgn.Game{}, args.Refuse("game", "there is no game %d, since this holds %s.", number, explain.Counted(paste.Games(), "game"))
	}
	g, err := paste.Game(number - 1)
	if err == nil {
		err = g.CheckStandard()
	}
	if fault, ok := errors.AsType[*notation.Error](err); ok && paste.Games() > 1 {
		err = &notation.Error{Text: fault.Text, Problem: fmt.Sprintf("%s That is in game %d of %s.", fault.Problem, number, explain.Number(paste.Games()))}
	}
	return g, err
}
