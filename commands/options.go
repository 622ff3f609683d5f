package commands

import (
	"regexp"
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/drill"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/solver"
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

func taskOption(line string, more ...string) chat.Option {
	return chat.Option{
		Name: "task", Required: true, Example: line, Description: "Which puzzles and how many, such as: fork 5, checks 5",
		Suggest: func(typed string) []string { return chat.WithPrefix(typed, append(drill.TaskKinds(), more...)...) },
	}
}

func levelOption(line, leftOut string) chat.Option {
	return chat.Option{Name: "level", Syntax: chat.Integer, Min: 1, Max: progress.MaxLevel, Example: line + " level:3", Description: "From 1 (easiest) to 5. Left out, " + leftOut}
}

func pieceOption(line string) chat.Option {
	return chat.Option{Name: "piece", Choices: pieceNames(), Example: line + " piece:rook", Description: "The piece to practise with."}
}

func fromOption(line string) chat.Option {
	return chat.Option{
		Name: "from", Syntax: chat.Paste, Example: line + " from:1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5",
		Description: "Take the puzzles from your own games: moves, a PGN, or a link to a Lichess game or study.",
	}
}

// pieceNames is in the order of the roles.
func pieceNames() (names []string) {
	for role := solver.King; role <= solver.Pawn; role++ {
		names = append(names, explain.Role(role))
	}
	return names
}

// roleNamed returns 0 for a word that is no piece's name.
func roleNamed(name string) solver.Role {
	return solver.King + solver.Role(slices.Index(pieceNames(), name))
}
