package commands

import (
	"regexp"
	"strconv"

	"boardsight/internal/chat"
)

// positionOptions are those that /queen and /knight share. Each example starts
// with the given line.
func positionOptions(line, obstacles, avoid, fenLine string) []chat.Option {
	return []chat.Option{
		{
			Name: "obstacles", Kind: chat.List, Suggest: suggestSquares, Example: line + " obstacles:" + obstacles,
			Description: "Walls that cannot be entered or captured, such as d8 c5.",
		},
		{
			Name: "board", Suggest: suggestBoards, Example: line + " board:10x12",
			Description: "8 unless you say: 12, 10x12 (files by ranks) or infinite.",
		},
		{
			Name: "fen", Kind: chat.Position, Example: fenLine,
			Description: "A real position: a FEN, or a Lichess or Chess.com analysis link.",
		},
		{
			Name: "avoid", Kind: chat.List, Suggest: suggestPieces, Example: line + " avoid:" + avoid,
			Description: "Black pieces whose attacks must be avoided, such as Qd5 or pc3 pf3.",
		},
		{
			Name: "safe", Kind: chat.Flag, Example: fenLine + " safe:true",
			Description: "With fen: rule out every square that the other side attacks or defends.",
		},
		{
			Name: "flip", Kind: chat.Flag, Example: line + " flip:true",
			Description: "True shows the board from Black's side, False from White's.",
		},
	}
}

func privateOption(line string) chat.Option {
	return chat.Option{Name: "private", Kind: chat.Flag, Example: line + " private:true", Description: "Show the answer to you alone."}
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
