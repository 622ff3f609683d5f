// Package say holds what members read as values, which are put into words only when their language is known.
//
// The words themselves are in en.toml, and package msg has a function for each entry there. This package
// has what is needed around those: numbers, moves, text that is the same in every language, and ways to
// set whole messages side by side.
package say

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/markup"
)

// A Message is something to say, in no particular language. The zero Message says nothing.
//
// It has no String method, so that go vet finds any attempt to print one without choosing a language.
type Message struct {
	_       [0]func() // Comparing two with == could panic, so the compiler is made to refuse it.
	content content
}

type content interface {
	in(Language) string
}

// In puts the message into words.
func (m Message) In(l Language) string {
	if m.IsZero() {
		return ""
	}
	return m.content.in(l)
}

// English puts the message into words for a log, an error or a test.
func (m Message) English() string { return m.In(English) }

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.content == nil }

// Or returns the message, or the other one if it says nothing.
func (m Message) Or(other Message) Message {
	if m.IsZero() {
		return other
	}
	return m
}

// Text is the same in every language. It is for what users wrote, and for names, links, mentions, squares
// and commands. Words of our own go through it only if they are for the host, who always reads English.
func Text(text string) Message {
	if text == "" {
		return Message{}
	}
	return Message{content: verbatim(text)}
}

// Texts calls [Text] on each.
func Texts(texts ...string) []Message {
	messages := make([]Message, len(texts))
	for i, text := range texts {
		messages[i] = Text(text)
	}
	return messages
}

type verbatim string

func (v verbatim) in(Language) string { return string(v) }

// Number is a number that names something, such as a rank, a level or a year. It has no separators.
func Number(n int) Message { return Text(strconv.Itoa(n)) }

// Count is a number of things, such as 1,200.
func Count(n int) Message { return Message{content: count(humanize.Comma(int64(n)))} }

// BigCount is [Count] for a number of any size.
func BigCount(n *big.Int) Message { return Message{content: count(humanize.BigComma(n))} }

// Decimal is a number to the nearest tenth, such as 2.4 or 2.
func Decimal(n float64) Message {
	digits := strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0")
	return Layout(func(l Language) string { return strings.Replace(digits, ".", l.Conventions().Point, 1) })
}

// A count has commas between its groups of digits.
type count string

func (c count) in(l Language) string {
	digits := string(c)
	if l.translation == nil {
		return digits
	}
	return strings.ReplaceAll(digits, ",", l.translation.Thousands)
}

// Moves takes one or more moves in standard algebraic notation, such as "12. Nf3 e5", and nothing else.
// They are shown with the language's own letters for the pieces.
func Moves(san string) Message {
	if san == "" {
		return Message{}
	}
	return Message{content: moves(san)}
}

type moves string

func (m moves) in(l Language) string {
	if l.translation == nil {
		return string(m)
	}
	return l.translation.words().pieceLetters.Replace(string(m))
}

// Join puts a separator between messages, including those that say nothing. The separator has no words.
func Join(separator string, parts ...Message) Message {
	switch len(parts) {
	case 0:
		return Message{}
	case 1:
		return parts[0]
	}
	return Message{content: joined{separator, slices.Clone(parts)}}
}

// Sentences sets whole sentences one after another. It leaves out those that say nothing.
func Sentences(sentences ...Message) Message { return Join(" ", NonZero(sentences...)...) }

// Lines gives each message a line. It leaves out those that say nothing.
func Lines(lines ...Message) Message { return Join("\n", NonZero(lines...)...) }

// NonZero returns the messages that say something.
func NonZero(messages ...Message) []Message {
	return slices.DeleteFunc(slices.Clone(messages), Message.IsZero)
}

// Bold shows a whole message in bold.
func Bold(m Message) Message { return Join("", Text("**"), m, Text("**")) }

type joined struct {
	separator string
	parts     []Message
}

func (j joined) in(l Language) string { return strings.Join(l.Words(j.parts), j.separator) }

// Clip shortens a message to a limit, as [markup.Clip] does, once it is in words.
func Clip(m Message, limit int) Message {
	if m.IsZero() {
		return m
	}
	return Message{content: clipped{m, limit}}
}

type clipped struct {
	whole Message
	limit int
}

func (c clipped) in(l Language) string { return markup.Clip(c.whole.In(l), c.limit) }

// Layout is for a message that depends on the length or the markup of its parts, such as a list that
// shows as many lines as fit. The function is called each time that the message is put into words.
func Layout(arrange func(Language) string) Message { return Message{content: layout(arrange)} }

type layout func(Language) string

func (arrange layout) in(l Language) string { return arrange(l) }
