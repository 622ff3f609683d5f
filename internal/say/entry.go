package say

import (
	"strings"
	"sync"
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
	if l.translation == nil && len(e.Args) == 0 {
		return e.Other
	}
	phrases := make(map[string]phrase, len(e.Args))
	for _, arg := range e.Args {
		phrases[arg.Name] = phrase(arg.Value.In(l))
	}
	config := &i18n.LocalizeConfig{
		DefaultMessage: &i18n.Message{ID: e.ID, One: e.One, Other: e.Other}, TemplateData: phrases, TemplateParser: &parser,
	}
	if e.One != "" {
		config.PluralCount = e.Quantity
	}
	// Where a translation lacks the entry, this gives the English along with an error.
	text, err := l.localizer().Localize(config)
	if text == "" && err != nil {
		panic(err) // The generator has checked every template against its arguments.
	}
	return text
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

var parser templateCache

// A templateCache parses each template once. go-i18n would do that only for those in a bundle, and the English ones are not.
type templateCache struct {
	parsed sync.Map
}

func (*templateCache) Cacheable() bool { return true }

func (c *templateCache) Parse(source, left, right string) (template.ParsedTemplate, error) {
	if parsed, found := c.parsed.Load(source); found {
		return parsed.(template.ParsedTemplate), nil
	}
	parsed, err := (&template.TextParser{Option: "missingkey=error"}).Parse(source, left, right)
	if err == nil {
		c.parsed.Store(source, parsed)
	}
	return parsed, err
}
