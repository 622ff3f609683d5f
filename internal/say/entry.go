package say

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// An Entry is a message of the catalogue, with its arguments. Only the generated code in package msg makes one.
//
// It carries its own English, so that the program reads no file when it starts.
type Entry struct {
	ID string
	// Other is the English template. One is set if there is a singular too, and Quantity then chooses between them.
	One, Other string
	Quantity   int
	Args       []Arg
}

// An Arg fills the placeholders of its name.
type Arg struct {
	Name  string
	Value Message
}

// Message returns the entry as a message.
func (e *Entry) Message() Message { return Message{content: e} }

func (e *Entry) in(l Language) string {
	if l.translation != nil {
		if text, translated := e.translate(l); translated {
			return text
		}
	}
	return e.fillEnglish(l)
}

var templates = &template.TextParser{Option: "missingkey=error"}

// translate reports false if the language lacks the entry, or its template does not fit the arguments.
func (e *Entry) translate(l Language) (text string, translated bool) {
	phrases := make(map[string]phrase, len(e.Args))
	for _, arg := range e.Args {
		phrases[arg.Name] = phrase(arg.Value.In(l))
	}
	config := &i18n.LocalizeConfig{MessageID: e.ID, TemplateData: phrases, TemplateParser: templates}
	if e.One != "" {
		config.PluralCount = e.Quantity
	}
	text, err := l.translation.localizer.Localize(config)
	return text, err == nil
}

// fillEnglish gives what go-i18n would for the English template, which a test checks for every entry. Going through
// go-i18n would double the cost of answering /queen, and slow the program's start. The generator lets only plain
// placeholders into the English, so they are simply replaced.
func (e *Entry) fillEnglish(l Language) string {
	rest := e.Other
	if e.One != "" && (e.Quantity == 1 || e.Quantity == -1) {
		rest = e.One
	}
	if len(e.Args) == 0 {
		return rest
	}
	var text strings.Builder
	text.Grow(2 * len(rest))
	for {
		before, after, found := strings.Cut(rest, "{{.")
		if text.WriteString(before); !found {
			return text.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}}")
		name, capital := strings.CutSuffix(placeholder, ".Capital")
		words := e.Args[slices.IndexFunc(e.Args, func(arg Arg) bool { return arg.Name == name })].Value.In(l)
		if capital {
			words = phrase(words).Capital()
		}
		text.WriteString(words)
	}
}

// A phrase is an argument as a template sees it.
type phrase string

// Capital is for a phrase that begins a sentence, as in {{.Piece.Capital}}.
func (p phrase) Capital() string {
	at := strings.IndexFunc(string(p), func(r rune) bool { return r != '*' })
	if at < 0 {
		return string(p)
	}
	first, size := utf8.DecodeRuneInString(string(p[at:]))
	return string(p[:at]) + string(unicode.ToUpper(first)) + string(p[at+size:])
}
