package deal

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// ParseTasksIn is [ParseTasks] for a coach who may type in their own language. What can be read as English is read so.
func ParseTasksIn(l say.Language, text string, offered func() []terms.Theme) ([]Task, error) {
	tasks, err := ParseTasks(text, offered)
	if err == nil || l == say.English {
		return tasks, err
	}
	return ParseTasks(taskInEnglish(l, text), offered)
}

// A taskPhrase is some words of a language, and what is typed for them in English.
type taskPhrase struct {
	words   []string
	english string
}

var taskPiece = lazy.Compile(`\pL+(?:-\pL+)*|[-\d.]+|[^ ]`)

func piecesOf(text string) (pieces []string) {
	for _, piece := range taskPiece.FindAllString(say.Fold(text), -1) {
		pieces = append(pieces, strings.FieldsFunc(piece, func(r rune) bool { return r == '-' && piece[0] != '-' })...)
	}
	return pieces
}

// taskPhrases lists the longest first. Of two that are alike, the catalogue's list comes first, then a kind, and then a theme.
func taskPhrases(l say.Language) (phrases []taskPhrase) {
	for row := range strings.SplitSeq(msg.TypedTaskWords().In(l), ";") {
		english, translations, _ := strings.Cut(row, "=")
		for translation := range strings.SplitSeq(translations, ",") {
			phrases = append(phrases, taskPhrase{piecesOf(translation), strings.TrimSpace(english)})
		}
	}
	for _, kind := range kinds.Dealt() {
		phrases = append(phrases, taskPhrase{piecesOf(kind.Title.In(l)), kind.ID})
	}
	for _, theme := range kinds.AllThemes() {
		phrases = append(phrases, taskPhrase{piecesOf(kinds.ThemeTitle(theme).In(l)), kinds.ThemeTitle(theme).English()})
	}
	slices.SortStableFunc(phrases, func(a, b taskPhrase) int { return cmp.Compare(len(b.words), len(a.words)) })
	return phrases
}

func taskInEnglish(l say.Language, text string) string {
	const shortestStem, longestEnding = 5, 2
	inflects := func(typed, word string) bool {
		ending, begins := strings.CutPrefix(typed, word)
		return begins && (ending == "" || utf8.RuneCountInString(word) >= shortestStem && utf8.RuneCountInString(ending) <= longestEnding)
	}
	phrases := taskPhrases(l)
	var english []string
	for pieces := piecesOf(text); len(pieces) > 0; {
		found := taskPhrase{pieces[:1], pieces[0]}
		if i := slices.IndexFunc(phrases, func(p taskPhrase) bool {
			return len(p.words) > 0 && len(p.words) <= len(pieces) && slices.EqualFunc(pieces[:len(p.words)], p.words, inflects)
		}); i >= 0 {
			found = phrases[i]
		}
		english, pieces = append(english, found.english), pieces[len(found.words):]
	}
	return strings.Join(english, " ")
}
