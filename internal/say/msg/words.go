// Package msg has a function for each entry of the catalogue, ../en.toml. Those are generated. The few that are
// written by hand choose the entry for a piece, a side, a list or a date.
package msg

//go:generate go run boardsight/cmd/makemessages ../en.toml catalogue.go

import (
	"strings"

	"boardsight/internal/coord"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/solver"
)

// A name is an entry without placeholders.
type name = func() say.Message

// Side says "White" or "Black".
func Side(c solver.Color) say.Message {
	return [...]name{solver.White: wordWhite, solver.Black: wordBlack}[c]()
}

// Piece says "queen".
func Piece(r solver.Role) say.Message {
	return [...]name{wordKing, wordQueen, wordRook, wordBishop, wordKnight, wordPawn}[r-solver.King]()
}

// ColoredPiece says "black queen".
func ColoredPiece(p solver.Piece) say.Message {
	return [...][6]name{
		solver.White: {wordWhiteKing, wordWhiteQueen, wordWhiteRook, wordWhiteBishop, wordWhiteKnight, wordWhitePawn},
		solver.Black: {wordBlackKing, wordBlackQueen, wordBlackRook, wordBlackBishop, wordBlackKnight, wordBlackPawn},
	}[p.Color][p.Role-solver.King]()
}

// Square says "d4".
func Square(s solver.Square) say.Message { return say.Text(coord.Name(s)) }

// Squares names each square by itself, for a list.
func Squares(squares ...solver.Square) []say.Message {
	names := make([]say.Message, len(squares))
	for i, s := range squares {
		names[i] = Square(s)
	}
	return names
}

// And says "a, b and c".
func And(items ...say.Message) say.Message { return list(wordAnd, items) }

// Or says "a, b or c".
func Or(items ...say.Message) say.Message { return list(wordOr, items) }

func list(joinLast func(others, last say.Message) say.Message, items []say.Message) say.Message {
	if last := len(items) - 1; last > 0 {
		return joinLast(say.Join(", ", items[:last]...), items[last])
	}
	return say.Join("", items...)
}

// CodeList shows names that are typed, such as those of options, each in a code span and with commas between.
func CodeList(names ...string) say.Message { return say.Text("`" + strings.Join(names, "`, `") + "`") }

// Quote makes text from a user safe to show: one short line in a code span,
// inside which nothing is formatting, a link or a mention.
func Quote(text string) say.Message { return QuoteAtLength(markup.Clip(text, markup.MaxQuote)) }

// QuoteAtLength is [Quote] for a few sentences, such as a comment on a move.
func QuoteAtLength(text string) say.Message { return say.Text(markup.CodeSpan(text)).Or(wordNothing()) }

// CodeOr is [Or] for names that are typed, each in a code span.
func CodeOr(names ...string) say.Message {
	spans := make([]say.Message, len(names))
	for i, name := range names {
		spans[i] = CodeList(name)
	}
	return Or(spans...)
}

// QuoteOf is [Quote] for a message that holds a user's text in some cases, and our words in others.
func QuoteOf(m say.Message) say.Message {
	return say.Layout(func(l say.Language) string { return Quote(m.In(l)).In(l) })
}
