package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// notnil/chess is archived, and a second board would bring back a second set of rules.
func TestOnlyThreeSourceFilesImportNotnil(t *testing.T) {
	want := []string{"notation", "pieceart", "slowchess"}
	module := os.DirFS("../../..")
	var got []string
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "benchmarks": // a module of its own
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return strings.Contains(i.Path.Value, "notnil/chess") }) {
			got = append(got, path.Base(path.Dir(name)))
		}
		return nil
	})
	if slices.Sort(got); err != nil || !slices.Equal(got, want) {
		t.Errorf("it is imported by files in %v, want one in each of %v (error: %v)", got, want, err)
	}
}
