package games

import (
	"errors"
	"fmt"
	"strings"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	"boardsight/internal/notation"
)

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
		problem := fmt.Sprintf("%s That is in game %d of %s.", fault.Problem, number, explain.Number(paste.Games()))
		err = &notation.Error{Text: fault.Text, Problem: problem}
	}
	return g, err
}

// LeftOut says which games of a file could not be read, and for the first few, why.
func LeftOut(read pgn.Selection) (lines []string) {
	const explained, named = 3, 20
	var others []string
	for i, number := range read.Unreadable[:min(len(read.Unreadable), named)] {
		if fault, ok := errors.AsType[*notation.Error](read.Reasons[i]); ok && i < explained {
			lines = append(lines, fmt.Sprintf("I left out game %d. %s", number, refusal.Complaint(fault)))
		} else {
			others = append(others, explain.Number(number))
		}
	}
	if more := len(read.Unreadable) - named; more > 0 {
		others = append(others, explain.Number(more)+" more")
	}
	if len(others) > 0 {
		lines = append(lines, "I also left out game "+chat.Listed(others)+". Give one to `/position` to see why.")
	}
	return lines
}

// oddities returns the reader's notes on the first few games that have any. If there are several games, each note
// gives its game's number.
func oddities(read pgn.Selection) (lines []string) {
	const most = 3
	for i, g := range read.Pasted {
		note := strings.Join(g.Notes, " ")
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
