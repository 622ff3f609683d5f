package say

import (
	"fmt"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A Language puts messages into words. The zero Language is English.
type Language struct {
	translation *translation
	// form is set while an argument is worded in a grammatical form that its sentence has asked for, such as "acc".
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
	tag          language.Tag
	entries      map[string]templates
	pieceLetters *strings.Replacer
}

// templates are the forms of one translated entry.
type templates struct {
	other    string
	plurals  map[plural.Form]string
	madeFrom uint32
}

// unstamped is the fingerprint of every entry in a language that records none, such as those that tests make up.
const unstamped = 0

// Conventions are what a language has besides its messages.
type Conventions struct {
	// Code names the language in commands, in the database and in its file's name. It also chooses the rules for plurals.
	Code string
	// Name is what its speakers call it, and Locales are Discord's codes for it.
	Name    string
	Locales []string
	// Thousands stands between groups of three digits, and Point before the tenths.
	Thousands, Point string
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
		if err != nil {
			panic(fmt.Sprintf("say: the language %s is unreadable: %v", c.Code, err))
		}
		entries := make(map[string]templates, len(t.Entries))
		for _, m := range t.Entries {
			entry := templates{other: m.Other, madeFrom: t.MadeFrom[m.ID]}
			if m.Zero+m.One+m.Two+m.Few+m.Many != "" {
				entry.plurals = map[plural.Form]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}
			}
			// An ID with an underscore is a grammatical form of another entry, and goes by that entry's stamp.
			if _, stamped := t.MadeFrom[m.ID]; stamped || t.MadeFrom == nil || strings.Contains(m.ID, "_") {
				entries[m.ID] = entry
			}
		}
		var letters []string
		for i, letter := range english.PieceLetters {
			letters = append(letters, letter, c.PieceLetters[i])
		}
		return &words{language.Make(c.Code), entries, strings.NewReplacer(letters...)}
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
