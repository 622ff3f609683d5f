package say

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// An Entry is a message of the catalogue, with its arguments. Only the generated code in package msg makes one.
//
// It carries its own English, so that the program reads no file when it starts.
type Entry struct {
	ID string
	// Other is the English template. One is set if English has a singular too.
	One, Other string
	// Quantity chooses the plural form, if Counted is set. A language may need one where English does not.
	Counted  bool
	Quantity int
	Args     []Arg
}

// An Arg fills the placeholders of its name.
type Arg struct {
	Name  string
	Value Message
}

// Message returns the entry as a message.
func (e *Entry) Message() Message { return Message{content: e} }

func (e *Entry) in(l Language) string { return e.fill(e.templateIn(l), l) }

// templateIn returns the English template if the language has none that is up to date.
func (e *Entry) templateIn(l Language) string {
	if l.translation != nil {
		words := l.translation.words()
		if entry, found := words.entries[e.ID]; found && (entry.madeFrom == unstamped || entry.madeFrom == Fingerprint(e.One, e.Other)) {
			if l.form != "" {
				if inForm, found := words.entries[e.ID+"_"+l.form]; found {
					entry = inForm
				}
			}
			if entry.plurals == nil || !e.Counted {
				return entry.other
			}
			return cmp.Or(entry.plurals[plural.Cardinal.MatchPlural(words.tag, max(e.Quantity, -e.Quantity), 0, 0, 0, 0)], entry.other)
		}
	}
	if e.One != "" && (e.Quantity == 1 || e.Quantity == -1) {
		return e.One
	}
	return e.Other
}

// fill gives what go-i18n would for a template, which a test checks for every entry of every language. Going through go-i18n
// would double the cost of answering /queen, and take four times the memory. Only four spellings of a placeholder are allowed:
// {{.X}}, {{.X.Capital}}, {{.X.As "form"}} and {{(.X.As "form").Capital}}.
func (e *Entry) fill(rest string, l Language) string {
	if len(e.Args) == 0 {
		return rest
	}
	var text strings.Builder
	text.Grow(2 * len(rest))
	for {
		before, after, found := strings.Cut(rest, "{{")
		if text.WriteString(before); !found {
			return text.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}}")
		placeholder, capital := strings.CutSuffix(placeholder, ".Capital")
		name, form, inForm := strings.Cut(strings.Trim(placeholder, `(.")`), `.As "`)
		inner := l
		if inForm {
			inner.form = form
		}
		words := e.Args[slices.IndexFunc(e.Args, func(arg Arg) bool { return arg.Name == name })].Value.In(inner)
		if capital {
			words = capitalize(words)
		}
		text.WriteString(words)
	}
}

// capitalize makes the first letter a capital, even after the stars of bold text.
func capitalize(text string) string {
	rest := strings.TrimLeft(text, "*")
	_, size := utf8.DecodeRuneInString(rest)
	return text[:len(text)-len(rest)] + strings.ToUpper(rest[:size]) + rest[size:]
}
