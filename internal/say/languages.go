package say

import (
	"embed"
	"hash/fnv"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// rows lists the languages besides English. Each has a file in the folder languages, named by its code.
var rows = []Conventions{
	{Code: "de", Name: "Deutsch", Locales: []string{"de"}, Thousands: ".", Point: ",", PieceLetters: [5]string{"K", "D", "T", "L", "S"}},
	{Code: "es", Name: "Español", Locales: []string{"es-ES", "es-419"}, Thousands: "\u00a0", Point: ",", PieceLetters: [5]string{"R", "D", "T", "A", "C"}},
	{Code: "fr", Name: "Français", Locales: []string{"fr"}, Thousands: "\u00a0", Point: ",", PieceLetters: [5]string{"R", "D", "T", "F", "C"}},
	{Code: "pt-BR", Name: "Português do Brasil", Locales: []string{"pt-BR"}, Thousands: ".", Point: ",", PieceLetters: [5]string{"R", "D", "T", "B", "C"}},
	{Code: "uk", Name: "Українська", Locales: []string{"uk"}, Thousands: "\u00a0", Point: ",", PieceLetters: [5]string{"Кр", "Ф", "Т", "С", "К"}},
}

var english = Conventions{Code: "en", Name: "English", Thousands: ",", Point: ".", PieceLetters: [5]string{"K", "Q", "R", "B", "N"}}

//go:embed languages
var files embed.FS

// Languages lists them all, beginning with English. A language's file is read when something is first said in it.
var Languages = sync.OnceValue(func() []Language {
	all := []Language{English}
	for _, c := range rows {
		all = append(all, newLanguage(c, func() (Translated, error) {
			file, err := files.ReadFile("languages/" + c.Code + ".toml")
			if err != nil {
				return Translated{}, err
			}
			return ReadTranslated(file)
		}))
	}
	return all
})

// Codes lists the codes of [Languages].
func Codes() []string {
	codes := []string{english.Code}
	for _, c := range rows {
		codes = append(codes, c.Code)
	}
	return codes
}

// Find returns the language that has a code or one of Discord's locales. If there is none, it returns English and false.
func Find(code string) (Language, bool) {
	for _, l := range Languages() {
		if c := l.Conventions(); strings.EqualFold(c.Code, code) || slices.Contains(c.Locales, code) {
			return l, true
		}
	}
	return English, false
}

// Translated is what a language's file holds.
type Translated struct {
	Entries []*i18n.Message
	// MadeFrom holds, by ID, the [Fingerprint] of the English that each entry was translated from. If it is nil, all are up to date.
	MadeFrom map[string]uint32
}

// MadeFromHeading begins the last section of a language's file, which cmd/makemessages writes.
const MadeFromHeading = "\n[madeFrom]\n"

// ReadTranslated reads a language's file. Its lines may end in CRLF, as they do after a checkout on Windows.
func ReadTranslated(file []byte) (t Translated, err error) {
	entries, fingerprints, _ := strings.Cut(strings.ReplaceAll(string(file), "\r\n", "\n"), MadeFromHeading)
	if t.Entries, err = i18n.ParseMessageBytes([]byte(entries), toml.Unmarshal); err != nil {
		return t, err
	}
	t.MadeFrom = make(map[string]uint32)
	return t, toml.Unmarshal([]byte(fingerprints), &t.MadeFrom)
}

// Fingerprint changes when an entry's English does.
func Fingerprint(one, other string) uint32 {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(one + other)) // A hash never fails.
	return hash.Sum32()
}
