package say

import (
	"strings"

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
	localizer    *i18n.Localizer
	thousands    string
	pieceLetters *strings.Replacer
}

// Conventions are what a language has besides its messages.
type Conventions struct {
	// Tag chooses the rules for plurals.
	Tag language.Tag
	// Thousands stands between groups of three digits.
	Thousands string
	// PieceLetters are those of the king, queen, rook, bishop and knight.
	PieceLetters [5]string
}

// NewLanguage makes a language from translated entries. An entry that it lacks is said in English.
func NewLanguage(c Conventions, entries []*i18n.Message) (Language, error) {
	bundle := i18n.NewBundle(c.Tag)
	if err := bundle.AddMessages(c.Tag, entries...); err != nil {
		return Language{}, err
	}
	var letters []string
	for i, english := range []string{"K", "Q", "R", "B", "N"} {
		letters = append(letters, english, c.PieceLetters[i])
	}
	return Language{translation: &translation{i18n.NewLocalizer(bundle, c.Tag.String()), c.Thousands, strings.NewReplacer(letters...)}}, nil
}

// Words puts each of the messages into words.
func (l Language) Words(messages []Message) []string {
	words := make([]string, len(messages))
	for i, m := range messages {
		words[i] = m.In(l)
	}
	return words
}
