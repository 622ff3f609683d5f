package spelling

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A Language is a set of piece letters, such as German's K, D, T, L and S.
type Language struct {
	// Keyword is the English word that chooses the language in a paste, as in "German letters".
	Keyword string
	// Name is what messages call the language.
	Name func() say.Message
	// letters are for the king, queen, rook, bishop and knight.
	letters [5]string
}

var (
	// English is the language that is tried first.
	English = &Language{"English", msg.SpellingEnglish, [5]string{"K", "Q", "R", "B", "N"}}
	// The Cyrillic Кр, Т, С and К are given as the Latin letters that look the same.
	russian = &Language{"Russian", msg.SpellingRussian, [5]string{"Kp", "Ф", "Л", "C", "K"}}

	ukrainian = &Language{"Ukrainian", msg.SpellingUkrainian, [5]string{"Kp", "Ф", "T", "C", "K"}}
	cyrillic  = []*Language{russian, ukrainian}

	languages = slices.Concat(latin, cyrillic)
	latin     = []*Language{
		English,
		{"German", msg.SpellingGerman, [5]string{"K", "D", "T", "L", "S"}},
		{"French", msg.SpellingFrench, [5]string{"R", "D", "T", "F", "C"}},
		{"Spanish", msg.SpellingSpanish, [5]string{"R", "D", "T", "A", "C"}},
		{"Italian", msg.SpellingItalian, [5]string{"R", "D", "T", "A", "C"}},
		{"Portuguese", msg.SpellingPortuguese, [5]string{"R", "D", "T", "B", "C"}},
		{"Dutch", msg.SpellingDutch, [5]string{"K", "D", "T", "L", "P"}},
		{"Polish", msg.SpellingPolish, [5]string{"K", "H", "W", "G", "S"}},
	}
)

// foreignPieces has the piece letters of the languages with Latin letters, apart from English.
var foreignPieces = sync.OnceValue(func() (letters string) {
	for _, l := range latin[1:] {
		letters += strings.Join(l.letters[:], "")
	}
	return letters
})

// LanguageNamed finds a language by its keyword, in either case. It returns nil if there is none.
func LanguageNamed(name string) *Language {
	for _, l := range languages {
		if strings.EqualFold(l.Keyword, name) {
			return l
		}
	}
	return nil
}

// LettersOf returns the letters in which a member's language writes its moves.
func LettersOf(spoken say.Language) *Language {
	letters := spoken.Conventions().PieceLetters
	for i := range letters {
		letters[i] = plainLetters.Replace(letters[i])
	}
	if known := slices.IndexFunc(languages, func(l *Language) bool { return l.letters == letters }); known >= 0 {
		return languages[known]
	}
	return &Language{Name: func() say.Message { return say.Text(spoken.Conventions().Name) }, letters: letters}
}

// cutPiece takes one of the language's piece letters, in either case, from the start of a word. It returns the English
// letter for that piece.
func (l *Language) cutPiece(word string) (piece, rest string, found bool) {
	for i, letter := range l.letters {
		if len(word) >= len(letter) && strings.EqualFold(word[:len(letter)], letter) {
			return English.letters[i], word[len(letter):], true
		}
	}
	return "", word, false
}

// MayOnlySeemEnglish reports whether some moves could be legal in English and yet mean something else.
// P is a pawn or a Dutch knight, and a Cyrillic К is a king or a Russian knight.
func MayOnlySeemEnglish(words []string) bool { return anyBegins(words, "PpКк") }

// OtherLanguages returns the languages besides English in which some moves could be written.
// The script decides on Russian or Ukrainian, since their letters look like Latin ones that mean different pieces.
func OtherLanguages(words []string) []*Language {
	looksRussian := func(word string) bool { return strings.HasPrefix(word, "Kp") || strings.ContainsFunc(word, isCyrillic) }
	switch {
	case anyBegins(words, "КФЛТС"):
		return cyrillic
	case slices.ContainsFunc(words, looksRussian):
		return languages[1:]
	}
	return latin[1:]
}

// anyBegins reports whether any of the words begins with one of the letters.
func anyBegins(words []string, letters string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return strings.ContainsRune(letters, first)
	})
}

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
