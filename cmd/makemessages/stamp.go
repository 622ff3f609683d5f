package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"boardsight/internal/say"
)

// stamp notes in a language's file which English each entry was translated from. It keeps the notes
// that are there, so an entry stays outdated until its translator has deleted its note.
func stamp(english []entry, path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	translated, err := say.ReadTranslated(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	entries, _, _ := strings.Cut(withUnixLines(string(file)), say.MadeFromHeading)
	var text strings.Builder
	text.WriteString(strings.TrimSpace(entries) + "\n" + say.MadeFromHeading)
	for _, e := range english {
		if slices.ContainsFunc(translated.Entries, func(m *i18n.Message) bool { return m.ID == e.id }) {
			fmt.Fprintf(&text, "%q = 0x%08x\n", e.id, cmp.Or(translated.MadeFrom[e.id], say.Fingerprint(e.one, e.other)))
		}
	}
	return os.WriteFile(path, []byte(text.String()), 0o644)
}
