package pgn

import (
	"encoding/csv"
	"strconv"
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/lazy"
)

// A Question is a training mark, as ChessBase and Chessable write it before the move that is to be found:
//
//	[%tqu "En","Which check wins?","a hint","another","d5g8","Well done",10]
type Question struct {
	// Text is in the first language that the mark has. It may be empty.
	Text string
	// Answers are the moves that earn the most points, as an engine writes them. They may be illegal.
	Answers []string
}

var (
	languageCode = lazy.Compile(`^[A-Z][a-z]$`)
	engineMove   = lazy.Compile(`^(?:[a-h][1-8]){2}[qrbnQRBN]?$`)
)

// readQuestion reads a command that lacks its last bracket. It returns nil for any command but a training mark.
func readQuestion(command string) *Question {
	list, isMark := strings.CutPrefix(command[:min(len(command), lex.LongestMessage)], "[%tqu")
	if !isMark {
		return nil
	}
	// A long mark is wrapped over several lines.
	reader := csv.NewReader(strings.NewReader(strings.Join(strings.Fields(strings.ToValidUTF8(list, "")), " ")))
	reader.LazyQuotes, reader.TrimLeadingSpace = true, true
	fields, _ := reader.Read() // with lazy quotes, only an empty mark fails
	if len(fields) > 1 && languageCode.MatchString(fields[0]) {
		fields = fields[1:]
	}
	if len(fields) == 0 {
		return new(Question)
	}
	return &Question{Text: fields[0], Answers: bestAnswers(fields[1:])}
}

// bestAnswers returns the moves with the most points. A move's points are the first number after it.
func bestAnswers(fields []string) (answers []string) {
	move, most := "", 1
	for _, field := range fields {
		points, err := strconv.Atoi(field)
		switch {
		case engineMove.MatchString(field):
			move = strings.ToLower(field)
		case err != nil || move == "":
		case points > most:
			answers, most, move = []string{move}, points, ""
		case points == most:
			answers, move = append(answers, move), ""
		default:
			move = ""
		}
	}
	return answers
}
