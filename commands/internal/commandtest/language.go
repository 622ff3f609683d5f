package commandtest

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/saytest"
)

// A shownText is one part of a reply that a member reads, with Discord's limit for it.
type shownText struct {
	words say.Message
	limit int
}

func partsOf(r chat.Reply) []shownText {
	parts := []shownText{{r.Caption, chat.MaxCaption}, {r.Title, chat.MaxTitle}, {r.Body, chat.MaxBody}, {say.Lines(r.Footer, r.Prompt), chat.MaxFooter}}
	if r.Picture != nil {
		parts = append(parts, shownText{r.Picture.Alt, chat.MaxAlt}, shownText{say.Layout(r.Picture.Text), math.MaxInt})
	}
	for _, b := range slices.Concat(r.Buttons...) {
		parts = append(parts, shownText{b.Label, chat.MaxButtonLabel})
	}
	for _, menu := range r.Menus {
		parts = append(parts, shownText{menu.Placeholder, chat.MaxMenuPlaceholder})
		for _, c := range menu.Choices {
			parts = append(parts, shownText{c.Label, chat.MaxChoiceLabel})
		}
	}
	if r.Aside != nil {
		parts = append(parts, partsOf(*r.Aside)...)
	}
	return parts
}

func partsOfForm(f *chat.Form) []shownText {
	if f == nil {
		return nil
	}
	return []shownText{{f.Title, chat.MaxFormLabel}, {f.Label, chat.MaxFormLabel}, {f.Placeholder, chat.MaxFormPlaceholder}}
}

var sameInEveryLanguage = regexp.MustCompile(strings.Join([]string{
	"`[^`]*`", `"[^"]*("|…$)`, // code spans, which alt text puts in quotation marks and may cut short
	`https?://\S+`, `<[@#t][^>]*>`, // links, and Discord's mentions and times
	`(?m:^/.*)`, `(?m:^\*\*[a-z]+\*\*:)`, `\b[a-z]+:\w`, // a command line, and the names of options
	`\S+(/\S+){7}( [wb]( \S+ \S+)?)?`, // a FEN
	`today \d+pm`,                     // a date as it is to be typed
	`Deutsch|Español|Français|Português do Brasil|English`,  // a language's own name
	`Stockfish|Lichess|Chess\.com|user\w+|Secret\S+|\bok\b`, // names, and a mark in a board of text
}, "|"))

// english matches a word, or a move with an English letter for its piece.
var english = regexp.MustCompile(`\b[A-Za-z]{2,}\b|\b[KQRBN][a-h1-8]?x?[a-h][1-8]`)

// A translator checks that replies would work in another language. It is shared by all the members of a test.
type translator struct {
	// titles holds the words of the titles that the members have typed.
	titles sync.Map
}

func (tr *translator) noteTyped(args chat.Args) {
	for _, word := range english.FindAllString(args.Text("title"), -1) {
		tr.titles.Store(word, true)
	}
}

func (tr *translator) check(t testing.TB, parts []shownText) {
	t.Helper()
	if _, isBenchmark := t.(*testing.B); !isBenchmark {
		for _, fault := range tr.faults(parts) {
			t.Error(fault)
		}
	}
}

// faults words the parts in a made-up language, and reports any that has English left. It also reports any that is too
// long for Discord, in that language or a real one.
func (tr *translator) faults(parts []shownText) (faults []string) {
	for _, part := range parts {
		text := part.words.In(saytest.MadeUp())
		if markup.Clip(text, part.limit) != text {
			faults = append(faults, fmt.Sprintf("in a longer language, this passes Discord's limit of %d: %s", part.limit, part.words.English()))
		}
		for _, l := range say.Languages()[1:] {
			if worded := part.words.In(l); markup.Clip(worded, part.limit) != worded {
				faults = append(faults, fmt.Sprintf("in %s, this passes Discord's limit of %d: %s", l.Conventions().Code, part.limit, worded))
			}
		}
		if left := slices.DeleteFunc(english.FindAllString(sameInEveryLanguage.ReplaceAllString(text, ""), -1), tr.isTyped); len(left) > 0 {
			faults = append(faults, fmt.Sprintf("in another language, %q would be left in English: %s", left, part.words.English()))
		}
	}
	return faults
}

// isTyped reports whether a word is from a title, or is the name by which a coach asks for a kind or a theme.
func (tr *translator) isTyped(word string) bool {
	_, inTitle := tr.titles.Load(word)
	return inTitle || word == deal.Mixed || kinds.Find(word) != nil || slices.Contains(kinds.ThemeNames(kinds.AllThemes()), word)
}
