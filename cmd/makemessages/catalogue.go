package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// An entry is a message of the catalogue that has been checked.
type entry struct {
	id, one, other string
	// placeholders are in the order in which they first appear in other.
	placeholders []placeholder
	// quantity is the placeholder that chooses a plural form, or "".
	quantity placeholder
}

// A placeholder is a name such as FromSquare.
type placeholder string

var (
	validID        = regexp.MustCompile(`^[a-z][a-zA-Z0-9]*\.[a-z][a-zA-Z0-9]*$`)
	placeholderUse = regexp.MustCompile(`\{\{\.([A-Z][a-zA-Z]*)(?:\.Capital)?\}\}`)
)

// readCatalogue returns the entries in the order of their IDs, or every fault that it finds.
func readCatalogue(text []byte) ([]entry, error) {
	messages, err := i18n.ParseMessageBytes([]byte(withUnixLines(string(text))), toml.Unmarshal)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(messages, func(a, b *i18n.Message) int { return cmp.Compare(a.ID, b.ID) })
	var entries []entry
	var faults []error
	for _, m := range messages {
		e, err := readEntry(m)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", m.ID, err))
		}
		entries = append(entries, e)
	}
	return entries, errors.Join(faults...)
}

func readEntry(m *i18n.Message) (entry, error) {
	e := entry{id: m.ID, one: m.One, other: m.Other, placeholders: placeholdersIn(m.Other)}
	switch {
	case !validID.MatchString(m.ID):
		return e, errors.New("an ID is a section and a name, both in lowerCamelCase")
	case m.Other == "" || m.Zero+m.Two+m.Few+m.Many != "":
		return e, errors.New("in English it must have the form other, and may have the form one")
	}
	for _, form := range []string{m.One, m.Other} {
		if strings.Contains(placeholderUse.ReplaceAllString(form, ""), "{{") {
			return e, errors.New("a placeholder is written {{.Name}} or {{.Name.Capital}}")
		}
		if strings.TrimSpace(form) != form {
			return e, errors.New("it begins or ends with a space, so it is not a whole message")
		}
	}
	for _, p := range placeholdersIn(m.One) {
		if !slices.Contains(e.placeholders, p) {
			return e, fmt.Errorf("the form one has %s, which the form other lacks", p)
		}
	}
	switch {
	case slices.Contains(e.placeholders, "Count"):
		e.quantity = "Count"
	case slices.Contains(e.placeholders, "Number"):
		e.quantity = "Number"
	case m.One != "":
		// A plural need not show its number, as in "these squares".
		e.quantity, e.placeholders = "Count", append(e.placeholders, "Count")
	}
	return e, nil
}

func placeholdersIn(template string) (all []placeholder) {
	for _, use := range placeholderUse.FindAllStringSubmatch(template, -1) {
		if p := placeholder(use[1]); !slices.Contains(all, p) {
			all = append(all, p)
		}
	}
	return all
}
