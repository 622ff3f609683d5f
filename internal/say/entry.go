package say

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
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

func (e *Entry) in(l Language) string {
	if l.translation == nil || e.isOutdatedIn(l) {
		return e.fillEnglish(l)
	}
	if l.form != "" {
		if text := e.translate(e.ID+"_"+l.form, l); text != "" {
			return text
		}
	}
	if text := e.translate(e.ID, l); text != "" {
		return text
	}
	return e.fillEnglish(l)
}

func (e *Entry) isOutdatedIn(l Language) bool {
	madeFrom := l.translation.words().madeFrom
	return madeFrom != nil && madeFrom[e.ID] != Fingerprint(e.One, e.Other)
}

var templates = &template.TextParser{Option: "missingkey=error"}

// translate returns "" if the language has no entry of that ID, or its template does not fit the arguments.
func (e *Entry) translate(id string, l Language) string {
	phrases := make(map[string]phrase, len(e.Args))
	for _, arg := range e.Args {
		phrases[arg.Name] = phrase{arg.Value, l}
	}
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: phrases, TemplateParser: templates}
	if e.Counted {
		config.PluralCount = e.Quantity
	}
	// Where a plural form is missing, this gives the form "other" along with an error, and that will do.
	text, _ := l.translation.words().localizer.Localize(config)
	return text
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
			words = capitalize(words)
		}
		text.WriteString(words)
	}
}

// A phrase is an argument as a translation's template sees it.
type phrase struct {
	message  Message
	language Language
}

func (p phrase) String() string { return p.message.In(p.language) }

// Capital is for a phrase that begins a sentence, as in {{.Piece.Capital}}.
func (p phrase) Capital() string { return capitalize(p.String()) }

// As asks for a form that the language has made up for itself, such as a case: {{.Victim.As "dative"}}. Each
// entry in the phrase is then looked for under its ID with "_dative" added, and is used as it is if there is none.
func (p phrase) As(form string) phrase {
	p.language.form = form
	return p
}

// capitalize passes over the stars of bold text.
func capitalize(text string) string {
	rest := strings.TrimLeft(text, "*")
	_, size := utf8.DecodeRuneInString(rest)
	return text[:len(text)-len(rest)] + strings.ToUpper(rest[:size]) + rest[size:]
}
