package say_test

import (
	"os"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"boardsight/internal/say"
	"boardsight/internal/testkit/saytest"
)

// A phrase is an argument as go-i18n's templates see it.
type phrase string

func (p phrase) Capital() string       { return strings.ToUpper(string(p[:1])) + string(p[1:]) }
func (p phrase) As(form string) phrase { return phrase("in " + form) }

func TestEntriesAreFilledInAsTheLibraryWouldDoIt(t *testing.T) {
	for _, l := range say.Languages() {
		code, entries := l.Conventions().Code, saytest.Catalogue()
		if l != say.English {
			file, err := os.ReadFile("languages/" + code + ".toml")
			translated, readErr := say.ReadTranslated(file)
			if entries = translated.Entries; err != nil || readErr != nil {
				t.Fatal(err, readErr)
			}
		}
		bundle := i18n.NewBundle(language.Make(code))
		if err := bundle.AddMessages(language.Make(code), entries...); err != nil {
			t.Fatal(err)
		}
		library := i18n.NewLocalizer(bundle, code)
		for _, e := range entries {
			// Each argument is an entry that says in which form it was asked for.
			names, forms := usesIn(e.Zero + e.One + e.Two + e.Few + e.Many + e.Other)
			own := []*i18n.Message{e, {ID: "argument", Other: "plain <&"}}
			for _, form := range forms {
				own = append(own, &i18n.Message{ID: "argument_" + form, Other: "in " + form})
			}
			entry, data := say.Entry{ID: e.ID, One: e.One, Other: e.Other, Counted: true}, make(map[string]phrase)
			for _, name := range names {
				entry.Args, data[name] = append(entry.Args, say.Arg{Name: name, Value: (&say.Entry{ID: "argument", Other: "plain <&"}).Message()}), "plain <&"
			}
			in := l
			if l != say.English {
				in = newLanguage(l.Conventions(), own...)
			}
			for _, entry.Quantity = range []int{-1, 0, 1, 2, 5, 21} {
				// Where a plural form is missing, the library gives the form "other" along with an error.
				want, _ := library.Localize(&i18n.LocalizeConfig{MessageID: e.ID, TemplateData: data, PluralCount: entry.Quantity})
				if got := entry.Message().In(in); got != want {
					t.Errorf("%s, %s for %d: got %q, want %q", code, e.ID, entry.Quantity, got, want)
				}
			}
		}
	}
}
