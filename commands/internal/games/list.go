package games

import (
	"errors"
	"fmt"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
	"boardsight/internal/say"
)

// Pick reads one game of a paste, counting from 1.
func Pick(args chat.Args, paste pgn.Paste, number int) (pgn.Game, error) {
	if number > paste.Games() {
		return pgn.Game{}, args.RefuseTodo("game", "there is no game %d, since this holds %s.", number, explain.Counted(paste.Games(), "game"))
	}
	g, err := paste.Game(number - 1)
	if err == nil {
		err = g.CheckStandard()
	}
	if fault, ok := errors.AsType[*notation.Error](err); ok && paste.Games() > 1 {
		err = notation.Fault(fault.Text, say.Sentences(fault.Complaint, say.Todo(fmt.Sprintf("That is in game %d of %s.", number, explain.Number(paste.Games())))))
	}
	return g, err
}

// LeftOut says which games of a file could not be read, and for the first few, why.
func LeftOut(read pgn.Selection) (lines []say.Message) {
	const explained, named = 3, 20
	var others []string
	for i, number := range read.Unreadable[:min(len(read.Unreadable), named)] {
		if fault, ok := errors.AsType[*notation.Error](read.Reasons[i]); ok && i < explained {
			lines = append(lines, say.Todo(fmt.Sprintf("I left out game %d. %s", number, fault.Complaint.Todo())))
		} else {
			others = append(others, explain.Number(number))
		}
	}
	if more := len(read.Unreadable) - named; more > 0 {
		others = append(others, explain.Number(more)+" more")
	}
	if len(others) > 0 {
		lines = append(lines, say.Todo("I also left out game "+chat.Listed(others)+". Give one to `/position` to see why."))
	}
	return lines
}

// oddities returns the reader's notes on the first few games that have any. If there are several games, each note
// gives its game's number.
func oddities(read pgn.Selection) (lines []string) {
	const most = 3
	for i, g := range read.Pasted {
		note := strings.Join(say.TodoWords(g.Notes), " ")
		if note == "" || len(lines) == most {
			continue
		}
		if len(read.Pasted) > 1 {
			note = fmt.Sprintf("Game %d: %s", read.Numbers[i], note)
		}
		lines = append(lines, note)
	}
	return lines
}
