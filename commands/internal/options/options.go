// Package options defines and reads the options that several commands share.
package options

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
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

// Flip is the option that turns the board. Like the other options here, it takes a command line from which to make its
// example.
func Flip(line string) chat.Option {
	return chat.Option{
		Name:        "flip",
		Syntax:      chat.Flag,
		Example:     line + " flip:true",
		Description: msg.OptionFlip(),
	}
}

// Private hides a reply that is usually public.
func Private(line string) chat.Option {
	return chat.Option{Name: "private", Syntax: chat.Flag, Example: line + " private:true", Description: msg.OptionPrivate()}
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
		return "", args.Refuse("title", msg.OptionTitleTooLong(title, limit))
	}
	return title, err
}

var endsWithFile = lazy.Compile(`^(?:[KQRBNPkqrbnp]?[a-h]|[A-H])$`)

// SuggestSquares completes a file's letter with each rank.
func SuggestSquares(typed string) []string {
	var squares []string
	for rank := 1; rank <= 8 && endsWithFile.MatchString(typed); rank++ {
		squares = append(squares, typed+strconv.Itoa(rank))
	}
	return squares
}

// Task says which puzzles to set. It suggests the kinds, the themes that are offered and the words in more.
func Task(line string, offered func() []terms.Theme, more ...string) chat.Option {
	return chat.Option{
		Name: "task", Required: true, Example: line, Description: msg.OptionTask(),
		Suggest: func(typed string) []string {
			return chat.WithPrefix(typed, slices.Concat(deal.TaskKinds(), deal.TaskThemes(offered()), more)...)
		},
	}
}

// Level fixes the difficulty. leftOut is a clause that says what happens without it.
func Level(line string, leftOut say.Message) chat.Option {
	return chat.Option{
		Name:        "level",
		Syntax:      chat.Integer,
		Min:         1,
		Max:         progress.MaxLevel,
		Example:     line + " level:3",
		Description: msg.OptionLevel(leftOut),
	}
}

// Theme limits tactics to one theme. The themes are suggestions and not fixed choices, since an import can add some
// while the bot runs.
func Theme(line string, offered func() []terms.Theme) chat.Option {
	return chat.Option{
		Name: "theme", Syntax: chat.Name, Example: line + " theme:fork", Description: msg.OptionTheme(),
		Suggest: func(typed string) []string {
			named, _ := deal.ThemeNamed(typed)
			start := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(typed)), " ", "-")
			return kinds.ThemeNames(slices.DeleteFunc(offered(), func(t terms.Theme) bool { return t != named && !strings.HasPrefix(string(t), start) }))
		},
	}
}

// Piece limits puzzles to one piece.
func Piece(line string) chat.Option {
	return chat.Option{Name: "piece", Choices: PieceNames(), Example: line + " piece:rook", Description: msg.OptionPiece()}
}

// Ahead shows the board before the question's last moves.
func Ahead(line string) chat.Option {
	return chat.Option{
		Name: "ahead", Syntax: chat.Integer, Min: 1, Max: deal.MaxAhead, Example: line + " ahead:2",
		Description: msg.OptionAhead(),
	}
}

// Blindfold hides the board.
func Blindfold(line string) chat.Option {
	return chat.Option{Name: "blindfold", Syntax: chat.Flag, Example: line + " blindfold:true", Description: msg.OptionBlindfold()}
}

// From takes puzzles from the member's own games.
func From(line string) chat.Option {
	return chat.Option{
		Name: "from", Syntax: chat.Paste, Example: line + " from:1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5",
		Description: msg.OptionFrom(),
	}
}

// File is like [From], for an attached file. It has no example, since it cannot be typed.
func File() chat.Option {
	return chat.Option{Name: "file", Syntax: chat.Upload, Description: msg.OptionFile()}
}

// HasSource reports whether the puzzles are to come from games that were given.
func HasSource(args chat.Args) bool { return args.Has("from") || args.Has("file") }

// SourceName returns the name of the option that gave the games: "file" or "from".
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

// RoleNamed is the reverse of [PieceName]. It returns 0 for a word that is not the name of a piece.
func RoleNamed(name string) solver.Role {
	return solver.King + solver.Role(slices.Index(PieceNames(), name))
}

// Confirm is the option in which the [ConfirmButtons] carry their answer.
func Confirm() chat.Option {
	return chat.Option{Name: "confirm", Syntax: chat.Flag, ButtonOnly: true, Description: msg.OptionConfirm()}
}

// ConfirmButtons ask whether a command may delete something.
func ConfirmButtons(command string) [][]chat.Button {
	return [][]chat.Button{{
		{Label: msg.OptionDeleteButton(), Line: command + " confirm:true", Style: chat.Danger},
		{Label: msg.OptionKeepButton(), Line: command + " confirm:false"},
	}}
}

// ReadSquare reads the option square, on the usual board.
func ReadSquare(args chat.Args) (*solver.Square, error) {
	squares, err := notation.ParseList(args.Text("square"), solver.StandardBoard())
	switch {
	case err != nil:
		return nil, refusal.Misread(args, "square", err)
	case len(squares) > 1:
		return nil, args.Refuse("square", msg.OptionSeveralSquares(args.Text("square")))
	}
	return &squares[0], nil
}

// SideName returns a side as it is typed in an option and written in JSON. It is the same in every language.
func SideName(side solver.Color) string {
	return [...]string{solver.White: "white", solver.Black: "black"}[side]
}

// Since takes the first day of a period.
func Since(line string) chat.Option {
	return chat.Option{Name: "since", Example: line + " since:7 sep", Description: msg.OptionSince()}
}

// ReadPeriod reads the option since or period. If neither is given, it returns the period whose name is usual.
func ReadPeriod(req chat.Request, today time.Time, usual string) (calendar.Period, error) {
	args := req.Args
	if !args.Has("since") {
		return calendar.PeriodNamed(cmp.Or(args.Text("period"), usual), today), nil
	}
	first, err := when.In(req.Language).Since(args.Text("since"), today)
	switch {
	case args.Has("period"):
		err = args.Refuse("since", msg.OptionSinceAndPeriod())
	case err != nil:
		err = refusal.Misread(args, "since", err)
	}
	return calendar.PeriodSince(first, today), err
}

// Mistakes is typed in place of a kind of drill. It brings back the puzzles that a member has missed, of any kind.
const Mistakes = "mistakes"
