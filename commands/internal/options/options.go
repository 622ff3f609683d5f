// Package options defines and reads the options that several commands share.
package options

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/markup"
	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/when"
	"boardsight/solver"
)

// Flip turns the board. Like the other options here, it takes a line to make its example from.
func Flip(line string) chat.Option {
	return chat.Option{
		Name:        "flip",
		Syntax:      chat.Flag,
		Example:     line + " flip:true",
		Description: say.Todo("True shows the board from Black's side, False from White's."),
	}
}

// Private hides a reply that is usually public.
func Private(line string) chat.Option {
	return chat.Option{Name: "private", Syntax: chat.Flag, Example: line + " private:true", Description: say.Todo("Show the answer to you alone.")}
}

// Title names a post or a sheet.
func Title(line string, description say.Message) chat.Option {
	return chat.Option{Name: "title", Syntax: chat.Phrase, Example: line + " title:Warm-up", Description: description}
}

// ReadTitle returns the option title, on one line.
func ReadTitle(args chat.Args) (string, error) {
	const limit = 100
	title, err := args.FreeText("title")
	if err == nil && markup.Clip(title, limit) != title {
		return "", args.RefuseTodo("title", "%s is past the limit of %d characters.", msg.Quote(title).Todo(), limit)
	}
	return title, err
}

var endsWithFile = regexp.MustCompile(`^(?:[KQRBNPkqrbnp]?[a-h]|[A-H])$`)

// SuggestSquares completes a file's letter with each rank.
func SuggestSquares(typed string) []string {
	var squares []string
	for rank := 1; rank <= 8 && endsWithFile.MatchString(typed); rank++ {
		squares = append(squares, typed+strconv.Itoa(rank))
	}
	return squares
}

// Task says which puzzles to set. It also suggests any more words.
func Task(line string, more ...string) chat.Option {
	return chat.Option{
		Name: "task", Required: true, Example: line, Description: say.Todo("Which puzzles and how many, such as: fork 5, checks 5"),
		Suggest: func(typed string) []string {
			return chat.WithPrefix(typed, slices.Concat(deal.TaskKinds(), deal.TaskThemes(), more)...)
		},
	}
}

// Level fixes the difficulty. leftOut says what happens without it.
func Level(line string, leftOut say.Message) chat.Option {
	return chat.Option{
		Name:        "level",
		Syntax:      chat.Integer,
		Min:         1,
		Max:         progress.MaxLevel,
		Example:     line + " level:3",
		Description: say.Todo("From 1 (easiest) to 5. Left out, " + leftOut.Todo()),
	}
}

// Theme keeps tactics to one.
func Theme(line string) chat.Option {
	return chat.Option{Name: "theme", Choices: kinds.ThemeNames(), Example: line + " theme:fork", Description: say.Todo("The sort of tactic. Left out, it is any.")}
}

// Piece keeps puzzles to one piece.
func Piece(line string) chat.Option {
	return chat.Option{Name: "piece", Choices: PieceNames(), Example: line + " piece:rook", Description: say.Todo("The piece to practise with.")}
}

// Ahead shows the board before the question's last moves.
func Ahead(line string) chat.Option {
	return chat.Option{
		Name: "ahead", Syntax: chat.Integer, Min: 1, Max: deal.MaxAhead, Example: line + " ahead:2",
		Description: say.Todo("Show the board so many half-moves earlier, and play them in your head."),
	}
}

// Blindfold hides the board.
func Blindfold(line string) chat.Option {
	return chat.Option{Name: "blindfold", Syntax: chat.Flag, Example: line + " blindfold:true", Description: say.Todo("Hide the board until you have answered.")}
}

// From takes puzzles from the member's own games.
func From(line string) chat.Option {
	return chat.Option{
		Name: "from", Syntax: chat.Paste, Example: line + " from:1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5",
		Description: say.Todo("Take the puzzles from moves, a PGN, a Lichess game, study or puzzle, or a profile link."),
	}
}

// File stands for the option from, and has no example, since it cannot be typed.
func File() chat.Option {
	return chat.Option{Name: "file", Syntax: chat.Upload, Description: say.Todo("Take the puzzles from a PGN file, or for tactics EPD or Lichess's CSV, of up to 4 MiB.")}
}

// HasSource reports whether the puzzles are to come from games that were given.
func HasSource(args chat.Args) bool { return args.Has("from") || args.Has("file") }

// SourceName is the option that gave those games.
func SourceName(args chat.Args) string {
	if args.Has("file") {
		return "file"
	}
	return "from"
}

// PieceName returns what members type for a piece, as its command or as an option's value. It never changes,
// unlike the word that they read. It is empty for no piece.
func PieceName(role solver.Role) string {
	return [...]string{
		solver.King: "king", solver.Queen: "queen", solver.Rook: "rook", solver.Bishop: "bishop", solver.Knight: "knight", solver.Pawn: "pawn",
	}[role]
}

// PieceNames lists each [PieceName], in the order of the roles.
func PieceNames() (names []string) {
	for role := solver.King; role <= solver.Pawn; role++ {
		names = append(names, PieceName(role))
	}
	return names
}

// RoleNamed returns 0 for a word that is no piece's name.
func RoleNamed(name string) solver.Role {
	return solver.King + solver.Role(slices.Index(PieceNames(), name))
}

// Confirm carries the answer of a button under a question.
func Confirm() chat.Option {
	return chat.Option{Name: "confirm", Syntax: chat.Flag, ButtonOnly: true, Description: say.Todo("The answer to the question.")}
}

// ConfirmButtons ask whether a command may delete something.
func ConfirmButtons(command string) [][]chat.Button {
	return [][]chat.Button{{
		{Label: say.Todo("Delete it all"), Line: command + " confirm:true", Style: chat.Danger},
		{Label: say.Todo("Keep it"), Line: command + " confirm:false"},
	}}
}

// CodeNames returns "`a`, `b` or `c`".
func CodeNames(names []string) string {
	return chat.Either(strings.Fields("`" + strings.Join(names, "` `") + "`"))
}

// ReadSquare reads the option square, on the usual board.
func ReadSquare(args chat.Args) (*solver.Square, error) {
	squares, err := notation.ParseList(args.Text("square"), solver.StandardBoard())
	switch {
	case err != nil:
		return nil, refusal.Misread(args, "square", err)
	case len(squares) > 1:
		return nil, args.RefuseTodo("square", "%s is more than one square. Give just one.", msg.Quote(args.Text("square")).Todo())
	}
	return &squares[0], nil
}

// SideName returns a side as it is typed.
func SideName(side solver.Color) string { return strings.ToLower(explain.Side(side)) }

// Since takes the first day of a period.
func Since(line string) chat.Option {
	return chat.Option{Name: "since", Example: line + " since:7 sep", Description: say.Todo("A past date, such as 7 sep, to cover the term since then.")}
}

// ReadPeriod reads the option since or period. With neither, it gives the usual one.
func ReadPeriod(args chat.Args, today time.Time, usual string) (calendar.Period, error) {
	if !args.Has("since") {
		return calendar.PeriodNamed(cmp.Or(args.Text("period"), usual), today), nil
	}
	first, err := when.ParseSince(args.Text("since"), today)
	switch {
	case args.Has("period"):
		err = args.RefuseTodo("since", "this stands for `period`, so give only one of the two.")
	case err != nil:
		err = refusal.Misread(args, "since", err)
	}
	return calendar.PeriodSince(first, today), err
}

// Mistakes is no kind of drill itself, but brings back missed puzzles of any.
const Mistakes = "mistakes"
