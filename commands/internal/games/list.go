package games

import (
	"errors"

	"boardsight/internal/chat"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Pick reads one game of a paste, counting from 1.
func Pick(args chat.Args, paste pgn.Paste, number int) (pgn.Game, error) {
	if number > paste.Games() {
		return pgn.Game{}, args.Refuse("game", msg.GamesNoSuchGame(number, paste.Games()))
	}
	g, err := paste.Game(number - 1)
	if err == nil {
		err = g.CheckStandard()
	}
	if fault, ok := errors.AsType[*notation.Error](err); ok && paste.Games() > 1 {
		err = notation.Fault(fault.Text, say.Sentences(fault.Complaint, msg.GamesFaultIn(number, paste.Games())))
	}
	return g, err
}

// LeftOut says which games of a file could not be read, and for the first few, why.
func LeftOut(read pgn.Selection) (lines []say.Message) {
	const explained, named = 3, 20
	var others []say.Message
	for i, number := range read.Unreadable[:min(len(read.Unreadable), named)] {
		if fault, ok := errors.AsType[*notation.Error](read.Reasons[i]); ok && i < explained {
			lines = append(lines, say.Sentences(msg.GamesLeftOutGame(number), fault.Complaint))
		} else {
			others = append(others, say.Count(number))
		}
	}
	if more := len(read.Unreadable) - named; more > 0 {
		others = append(others, msg.SomeMore(more))
	}
	if len(others) > 0 {
		lines = append(lines, msg.GamesAlsoLeftOut(msg.And(others...)))
	}
	return lines
}

// oddities returns the reader's notes on the first few games that have any. If there are several games, each note
// gives its game's number.
func oddities(read pgn.Selection) (lines []say.Message) {
	const most = 3
	for i, g := range read.Pasted {
		if len(g.Notes) == 0 || len(lines) == most {
			continue
		}
		notes := say.Sentences(g.Notes...)
		if len(read.Pasted) > 1 {
			notes = msg.GamesNotesOnGame(read.Numbers[i], notes)
		}
		lines = append(lines, notes)
	}
	return lines
}
