package commands

import (
	"regexp"
	"strconv"

	"boardsight/internal/chat"
)

func flipOption(line string) chat.Option {
	return chat.Option{Name: "flip", Syntax: chat.Flag, Example: line + " flip:true", Description: "True shows the board from Black's side, False from White's."}
}

func privateOption(line string) chat.Option {
	return chat.Option{Name: "private", Syntax: chat.Flag, Example: line + " private:true", Description: "Show the answer to you alone."}
}

func titleOption(line, description string) chat.Option {
	return chat.Option{Name: "title", Syntax: chat.Phrase, Example: line + " title:Warm-up", Description: description}
}

func readTitle(args chat.Args) (string, error) {
	const limit = 100
	title := chat.OneLine(args.Text("title"))
	if chat.Clip(title, limit) != title {
		return "", args.Refuse("title", "%s is past the limit of %d characters.", chat.Quote(title), limit)
	}
	return title, nil
}

var endsWithFile = regexp.MustCompile(`^(?:[KQRBNPkqrbnp]?[a-h]|[A-H])$`)

func suggestSquares(typed string) []string {
	var squares []string
	for rank := 1; rank <= 8 && endsWithFile.MatchString(typed); rank++ {
		squares = append(squares, typed+strconv.Itoa(rank))
	}
	return squares
}

func suggestPieces(typed string) []string {
	if len(typed) == 2 {
		return suggestSquares(typed)
	}
	return chat.WithPrefix(typed, "Qd5", "Qd4", "Re5", "Bc4", "Nf6", "Pc3", "Ke8")
}

func suggestBoards(typed string) []string {
	return chat.WithPrefix(typed, "8", "infinite", "5", "6", "10", "10x12", "12", "16", "26", "100")
}
