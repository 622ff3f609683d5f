package say

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// A Language puts messages into words. The zero Language is English.
type Language struct {
	translation *translation
	// form is set while a phrase is worded in a form that its sentence has asked for.
	form string
}

// English is the language of the catalogue.
var English Language

type translation struct {
	Conventions
	words func() *words
}

// words are a language's entries, ready for use.
type words struct {
	localizer    *i18n.Localizer
	madeFrom     map[string]string
	pieceLetters *strings.Replacer
}

// Conventions are what a language has besides its messages.
type Conventions struct {
	// Code names the language in commands, in the database and in its file's name. It also chooses the rules for plurals.
	Code string
	// Name is what its speakers call it, and Locales are what Discord does.
	Name    string
	Locales []string
	// Thousands stands between groups of three digits.
	Thousands string
	// PieceLetters are those of the king, queen, rook, bishop and knight.
	PieceLetters [5]string
}

// NewLanguage makes a language from translated entries. An entry that it lacks is said in English.
func NewLanguage(c Conventions, t Translated) Language {
	return newLanguage(c, func() (Translated, error) { return t, nil })
}

// newLanguage panics at first use if the entries cannot be read. They are built in, and tested.
func newLanguage(c Conventions, read func() (Translated, error)) Language {
	return Language{translation: &translation{c, sync.OnceValue(func() *words {
		t, err := read()
		tag := language.Make(c.Code)
		bundle := i18n.NewBundle(tag)
		if err := errors.Join(err, bundle.AddMessages(tag, t.Entries...)); err != nil {
			panic(fmt.Sprintf("say: the language %s is unreadable: %v", c.Code, err))
		}
		var letters []string
		for i, letter := range english.PieceLetters {
			letters = append(letters, letter, c.PieceLetters[i])
		}
		return &words{i18n.NewLocalizer(bundle, c.Code), t.MadeFrom, strings.NewReplacer(letters...)}
	})}}
}

// Conventions returns the language's code, name and letters.
func (l Language) Conventions() Conventions {
	if l.translation == nil {
		return english
	}
	return l.translation.Conventions
}

// Words puts each of the messages into words.
func (l Language) Words(messages []Message) []string {
	words := make([]string, len(messages))
	for i, m := range messages {
		words[i] = m.In(l)
	}
	return words
}
