package pgn

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A language is a set of piece letters.
type language struct {
	name string
	// letters are for the king, queen, rook, bishop and knight.
	letters [5]string
}

var (
	english = &language{"English", [5]string{"K", "Q", "R", "B", "N"}}
	// Russian's Кр, С and К are given as the Latin letters that look the same.
	russian = &language{"Russian", [5]string{"Kp", "Ф", "Л", "C", "K"}}

	languages = []*language{
		english,
		{"German", [5]string{"K", "D", "T", "L", "S"}},
		{"French", [5]string{"R", "D", "T", "F", "C"}},
		{"Spanish", [5]string{"R", "D", "T", "A", "C"}},
		{"Italian", [5]string{"R", "D", "T", "A", "C"}},
		{"Portuguese", [5]string{"R", "D", "T", "B", "C"}},
		{"Dutch", [5]string{"K", "D", "T", "L", "P"}},
		{"Polish", [5]string{"K", "H", "W", "G", "S"}},
		russian,
	}
)

// foreignPieces has the piece letters of all the languages but English and Russian.
var foreignPieces = sync.OnceValue(func() (letters string) {
	for _, l := range languages[1 : len(languages)-1] {
		letters += strings.Join(l.letters[:], "")
	}
	return letters
})

func languageNamed(name string) *language {
	for _, l := range languages {
		if strings.EqualFold(l.name, name) {
			return l
		}
	}
	return nil
}

// cutPiece takes one of the language's letters, in either case, from the start of a word. It returns the English one.
func (l *language) cutPiece(word string) (piece, rest string, found bool) {
	for i, letter := range l.letters {
		if len(word) >= len(letter) && strings.EqualFold(word[:len(letter)], letter) {
			return english.letters[i], word[len(letter):], true
		}
	}
	return "", word, false
}

// mayOnlySeemEnglish reports whether some moves could be legal in English and yet mean something else.
// P is a pawn or a Dutch knight, and a Cyrillic К is a king or a Russian knight.
func mayOnlySeemEnglish(words []string) bool { return anyBegins(words, "PpКк") }

// otherLanguages returns the languages besides English in which some moves could be written.
// The script decides on Russian, since its letters look like Latin ones that mean different pieces.
func otherLanguages(words []string) []*language {
	looksRussian := func(word string) bool { return strings.HasPrefix(word, "Kp") || strings.ContainsFunc(word, isCyrillic) }
	switch {
	case anyBegins(words, "КФЛС"):
		return []*language{russian}
	case slices.ContainsFunc(words, looksRussian):
		return languages[1:]
	}
	return languages[1 : len(languages)-1]
}

// anyBegins reports whether any of the words begins with one of the letters.
func anyBegins(words []string, letters string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return strings.ContainsRune(letters, first)
	})
}

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
