package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardsight/internal/say"
	"boardsight/internal/testkit/slow"
)

func TestTheFunctionsAreThoseOfTheCatalogue(t *testing.T) {
	slow.Test(t)
	fresh := filepath.Join(t.TempDir(), "catalogue.go")
	if err := run("../../internal/say/en.toml", fresh); err != nil {
		t.Fatal(err)
	}
	if read(t, fresh) != read(t, "../../internal/say/msg/catalogue.go") {
		t.Error("en.toml has changed: run go generate ./internal/say/msg")
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// codeFor returns what is generated for some entries of one section.
func codeFor(entries string) (string, error) {
	checked, err := readCatalogue([]byte("[test]\n" + entries))
	if err != nil {
		return "", err
	}
	code, err := generate(checked)
	return string(code), err
}

func TestAPlaceholdersNameGivesItsType(t *testing.T) {
	for entry, want := range map[string]string{
		`a = "Plain."`: "func TestA() say.Message",
		`a = "{{.Piece.Capital}} to {{.ToSquare}}, {{.Piece}}"`: "(piece solver.Role, toSquare solver.Square)",
		`a = "{{.ColoredPiece}} {{.Side}} {{.Pieces}}"`:         "(coloredPiece solver.Piece, side solver.Color, pieces say.Message)",
		`a = { one = "This one", other = "These {{.Moves}}" }`:  "(moves string, count int)",
		`a = { one = "A rank", other = "{{.Number}} ranks" }`:   "Quantity: number",
		`a = "{{.NameTyped}}"`:                                  "Quote(nameTyped)",
	} {
		if code, err := codeFor(entry); err != nil || !strings.Contains(code, want) {
			t.Errorf("%s gives %v and no %q in\n%s", entry, err, want, code)
		}
	}
}

func TestAFaultyEntryIsRefusedByName(t *testing.T) {
	for entry, want := range map[string]string{
		`a = " and more"`:                     "test.a: it begins or ends with a space",
		`a = "{{.lower}}"`:                    "test.a: a placeholder is written",
		`a = "{{if .Count}}some{{end}}"`:      "test.a: a placeholder is written",
		`a = { one = "{{.X}}", other = "y" }`: "test.a: the form one has X",
		`a = { few = "x", other = "y" }`:      "test.a: in English it must",
		`a = { one = "x" }`:                   "test.a: in English it must",
		`a_b = "x"`:                           "test.a_b: an ID is",
	} {
		if _, err := codeFor(entry); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}

func TestArgumentsOfOneTypeCannotQuietlyChangePlaces(t *testing.T) {
	previous, _ := codeFor(`a = "From {{.FromSquare}} to {{.ToSquare}} in {{.Count}}"`)
	for entry, refused := range map[string]bool{
		`a = "To {{.ToSquare}} from {{.FromSquare}} in {{.Count}}"`:   true,
		`a = "To {{.EndSquare}} from {{.StartSquare}} in {{.Count}}"`: true,
		`a = "Go {{.FromSquare}}-{{.ToSquare}}, taking {{.Count}}"`:   false,
		`a = "In {{.Count}}, to {{.ToSquare}} from {{.FromSquare}}"`:  false, // The callers no longer compile.
		`b = "To {{.ToSquare}} from {{.FromSquare}} in {{.Count}}"`:   false,
	} {
		entries, _ := readCatalogue([]byte("[test]\n" + entry))
		if err := checkOrderIsKept(entries, previous); (err != nil) != refused {
			t.Errorf("%s: got %v", entry, err)
		}
	}
}

func TestStampingKeepsOldStampsAndAddsNewOnes(t *testing.T) {
	english, _ := readCatalogue([]byte("[test]\na = \"A\"\nb = \"B\"\nc = \"C\""))
	const stamped = "[test]\na = \"Ah\"\nb = \"Beh\"\n\n[madeFrom]\n\"test.a\" = 0x00000007\n"
	want := stamped + fmt.Sprintf("\"test.b\" = 0x%08x\n", say.Fingerprint("", "B"))
	for _, lineEnd := range []string{"\n", "\r\n"} {
		path := filepath.Join(t.TempDir(), "de.toml")
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(stamped, "\n", lineEnd)), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := stamp(english, path); err != nil || read(t, path) != want {
			t.Errorf("with %q: got %v and %q", lineEnd, err, read(t, path))
		}
	}
}

func TestACatalogueWithWindowsLineEndsGivesTheSameCode(t *testing.T) {
	const entry = "a = \"\"\"One line,\nand another.\"\"\"\n"
	want, _ := codeFor(entry)
	if got, err := codeFor(strings.ReplaceAll(entry, "\n", "\r\n")); err != nil || got != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestArgumentsCannotChangePlacesAfterACheckoutOnWindowsEither(t *testing.T) {
	previous, _ := codeFor(`a = "From {{.FromSquare}} to {{.ToSquare}}"`)
	entries, _ := readCatalogue([]byte("[test]\n" + `a = "To {{.ToSquare}} from {{.FromSquare}}"`))
	if checkOrderIsKept(entries, strings.ReplaceAll(previous, "\n", "\r\n")) == nil {
		t.Error("the swap was let through")
	}
}
