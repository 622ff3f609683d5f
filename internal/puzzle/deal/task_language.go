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

// ParseTasksIn is [ParseTasks] for a coach who may type in their own language. It tries the text as English first, and
// translates it only if that fails.
func ParseTasksIn(l say.Language, text string, offered func() []terms.Theme) ([]Task, error) {
	tasks, err := ParseTasks(text, offered)
	if err == nil || l == say.English {
		return tasks, err
	}
	return ParseTasks(taskInEnglish(l, text), offered)
}

// A taskPhrase pairs some words of a language with the English words that a task uses for them.
type taskPhrase struct {
	words   []string
	english string
}

var taskToken = lazy.Compile(`\pL+(?:-\pL+)*|[-\d.]+|[^ ]`)

// tokensOf splits a text into words, numbers and single signs. A hyphen inside a word or a number splits it too.
func tokensOf(text string) (tokens []string) {
	for _, token := range taskToken.FindAllString(say.Fold(text), -1) {
		tokens = append(tokens, strings.FieldsFunc(token, func(r rune) bool { return r == '-' && token[0] != '-' })...)
	}
	return tokens
}

// taskPhrases returns a language's phrases, with the longest first. Among phrases of the same length, those of the
// catalogue's list come first, then the kinds' titles, and then the themes' titles.
func taskPhrases(l say.Language) (phrases []taskPhrase) {
	for row := range strings.SplitSeq(msg.TypedTaskWords().In(l), ";") {
		english, translations, _ := strings.Cut(row, "=")
		for translation := range strings.SplitSeq(translations, ",") {
			phrases = append(phrases, taskPhrase{tokensOf(translation), strings.TrimSpace(english)})
		}
	}
	for _, kind := range kinds.Dealt() {
		phrases = append(phrases, taskPhrase{tokensOf(kind.Title.In(l)), kind.ID})
	}
	for _, theme := range kinds.AllThemes() {
		phrases = append(phrases, taskPhrase{tokensOf(kinds.ThemeTitle(theme).In(l)), kinds.ThemeTitle(theme).English()})
	}
	slices.SortStableFunc(phrases, func(a, b taskPhrase) int { return cmp.Compare(len(b.words), len(a.words)) })
	return phrases
}

// taskInEnglish replaces each known phrase with its English, and leaves other words as they are. A long word may have a
// short ending added, so that plurals and cases match.
func taskInEnglish(l say.Language, text string) string {
	const shortestStem, longestEnding = 5, 2
	inflects := func(typed, word string) bool {
		ending, begins := strings.CutPrefix(typed, word)
		return begins && (ending == "" || utf8.RuneCountInString(word) >= shortestStem && utf8.RuneCountInString(ending) <= longestEnding)
	}
	phrases := taskPhrases(l)
	var english []string
	for tokens := tokensOf(text); len(tokens) > 0; {
		found := taskPhrase{tokens[:1], tokens[0]}
		if i := slices.IndexFunc(phrases, func(p taskPhrase) bool {
			return len(p.words) > 0 && len(p.words) <= len(tokens) && slices.EqualFunc(tokens[:len(p.words)], p.words, inflects)
		}); i >= 0 {
			found = phrases[i]
		}
		english, tokens = append(english, found.english), tokens[len(found.words):]
	}
	return strings.Join(english, " ")
}

// ThemeNamedIn is [ThemeNamed] for a member who may type in their own language.
func ThemeNamedIn(l say.Language, name string) (_ terms.Theme, known bool) {
	if theme, known := ThemeNamed(name); known || l == say.English {
		return theme, known
	}
	return ThemeNamed(taskInEnglish(l, name))
}
