// Package saytest reads the catalogue for tests, and makes up a language from it.
package saytest

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"boardsight/internal/say"
)

// Root returns the folder of the module whose test is running.
func Root() string {
	for dir := must(os.Getwd()); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	panic(errors.New("the test is not running inside the module"))
}

// Catalogue returns the English entries, as go-i18n reads them.
func Catalogue() []*i18n.Message {
	return must(i18n.ParseMessageBytes(must(os.ReadFile(filepath.Join(Root(), "internal", "say", "en.toml"))), toml.Unmarshal))
}

// MadeUp returns a language in which each entry is a third longer than in English, and has Greek letters for Latin ones.
// So any Latin letter in a reply did not come through the catalogue.
var MadeUp = sync.OnceValue(func() say.Language {
	entries := Catalogue()
	for _, e := range entries {
		e.One, e.Other = translate(e.One), translate(e.Other)
	}
	// The code gives it the plural forms of English.
	return say.NewLanguage(say.Conventions{Code: "el", Thousands: ".", Point: ",", PieceLetters: [5]string{"Ρ", "Β", "Π", "Α", "Ι"}}, say.Translated{Entries: entries})
})

var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

func translate(english string) string {
	var text strings.Builder
	placeholders, length := placeholder.FindAllString(english, -1), 0
	for i, part := range placeholder.Split(english, -1) {
		for _, r := range part {
			length++
			if r >= unicode.MaxASCII || !unicode.IsLetter(r) {
				text.WriteRune(r)
				continue
			}
			text.WriteRune('α' + (unicode.ToLower(r)-'a')%25)
		}
		if i < len(placeholders) {
			text.WriteString(placeholders[i])
		}
	}
	return text.String() + strings.Repeat("ω", (length+2)/3)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
