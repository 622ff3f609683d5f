package say_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"boardsight/internal/say"
	"boardsight/internal/testkit/saytest"
)

var (
	// placeholder matches {{.Name}}, {{.Name.Capital}}, {{.Name.As "form"}} and {{(.Name.As "form").Capital}}.
	placeholder = regexp.MustCompile(`\{\{(?:\.(\w+)(?:\.Capital|\.As "(\w+)")?|\(\.(\w+)\.As "(\w+)"\)\.Capital)\}\}`)
	commandName = regexp.MustCompile("`/(?:club )?[a-z]+")
)

// usesIn lists the arguments of a template, and the forms in which it asks for them.
func usesIn(template string) (arguments, forms []string) {
	for _, use := range placeholder.FindAllStringSubmatch(template, -1) {
		arguments, forms = append(arguments, use[1]+use[3]), append(forms, use[2]+use[4])
	}
	slices.Sort(arguments)
	return slices.Compact(arguments), forms
}

func pluralForms(m *i18n.Message) map[plural.Form]string {
	return map[plural.Form]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many, plural.Other: m.Other}
}

func TestTranslations(t *testing.T) {
	english := make(map[string]*i18n.Message)
	for _, m := range saytest.Catalogue() {
		english[m.ID] = m
	}
	for _, l := range say.Languages()[1:] {
		code := l.Conventions().Code
		t.Run(code, func(t *testing.T) {
			file, err := os.ReadFile("languages/" + code + ".toml")
			if err != nil {
				t.Fatal(err)
			}
			translated, err := say.ReadTranslated(file)
			if err != nil {
				t.Fatal(err)
			}
			forms, current := map[string]bool{"": true}, make(map[string]bool)
			for _, m := range translated.Entries {
				_, form, _ := strings.Cut(m.ID, "_")
				forms[form] = true
			}
			for _, m := range translated.Entries {
				id, _, _ := strings.Cut(m.ID, "_")
				// An entry that is gone or outdated is never shown, so a change to the English need not wait for its translations.
				switch original, stamp := english[id], translated.MadeFrom[id]; {
				case original == nil:
					t.Logf("%s is not in the English catalogue", m.ID)
				case stamp == 0 || stamp == say.Fingerprint(original.One, original.Other):
					current[id] = stamp != 0
					for _, fault := range faultsIn(m, original, language.Make(code), forms) {
						t.Errorf("%s: %s", m.ID, fault)
					}
				}
			}
			for _, m := range saytest.Catalogue() {
				if !current[m.ID] {
					t.Logf("%s is missing, outdated or not stamped, and is said in English", m.ID)
				}
			}
		})
	}
}

func TestAFileWithWindowsLineEndsIsReadAlike(t *testing.T) {
	const file = "[word]\nqueen = \"Dame\"\n" + say.MadeFromHeading + "\"word.queen\" = 0x00000007\n"
	got, err := say.ReadTranslated([]byte(strings.ReplaceAll(file, "\n", "\r\n")))
	if err != nil || len(got.Entries) != 1 || got.Entries[0].Other != "Dame" || got.MadeFrom["word.queen"] != 7 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func faultsIn(m, original *i18n.Message, tag language.Tag, knownForms map[string]bool) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	wanted, _ := usesIn(original.Other)
	counted := original.One != "" || slices.Contains(wanted, "Count") || slices.Contains(wanted, "Number")
	hasPlurals := m.Zero+m.One+m.Two+m.Few+m.Many != ""
	switch {
	case m.Other == "":
		fault("it has no form other")
	case hasPlurals && !counted:
		fault("it has plural forms, but no Count or Number to choose by")
	case hasPlurals:
		for n := range 200 {
			if pluralForms(m)[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)] == "" {
				fault("it has no plural form for %d", n)
				break
			}
		}
	}
	// A form of the language's own making may be only a pronoun or an ending.
	whole := !strings.Contains(m.ID, "_")
	for form, template := range pluralForms(m) {
		arguments, forms := usesIn(template)
		for _, name := range arguments {
			if !slices.Contains(wanted, name) && (name != "Count" || original.One == "") {
				fault("the English has no %s", name)
			}
		}
		if whole && form == plural.Other && slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(arguments, name) }) {
			fault("it has %q, and the English has %q", arguments, wanted)
		}
		for _, asked := range forms {
			if !knownForms[asked] {
				fault("no entry has the form %s", asked)
			}
		}
		if rest := placeholder.ReplaceAllString(template, ""); strings.Contains(rest, "{{") || strings.Count(rest, "`")%2+strings.Count(rest, "**")%2 > 0 {
			fault("a placeholder, a backtick or a pair of stars is miswritten")
		}
	}
	got, want := commandName.FindAllString(m.Other, -1), commandName.FindAllString(original.Other, -1)
	if whole && !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		fault("it names the commands %q, and the English names %q", got, want)
	}
	return faults
}
