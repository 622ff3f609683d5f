package endtoend

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var module = os.DirFS("../..")

func TestNoPackageImportsOneBelowItInTheTable(t *testing.T) {
	table, packages := readPackageTable(t), readImports(t)
	listed := make(map[string]bool)
	for pkg, imports := range packages {
		entry := table.entryFor(pkg)
		if entry == "" {
			t.Errorf("%s is missing from the package table in docs/architecture.md", pkg)
			continue
		}
		listed[entry] = true
		for imported := range imports {
			if table[table.entryFor(imported)] > table[entry] {
				t.Errorf("%s imports %s, which stands below it in docs/architecture.md", pkg, imported)
			}
		}
	}
	for entry := range table {
		if !listed[entry] {
			t.Errorf("docs/architecture.md lists %s, which is not a package", entry)
		}
	}
}

// A packageTable gives the row of each entry. An entry is a package's folder, or a folder
// followed by "/…" for all the packages under it. Packages in one row may import each other.
type packageTable map[string]int

// entryFor returns "" for a package that is not in the table.
func (table packageTable) entryFor(pkg string) string {
	if _, ok := table[pkg]; ok {
		return pkg
	}
	for folder := pkg; folder != "."; folder = path.Dir(folder) {
		if _, ok := table[folder+"/…"]; ok {
			return folder + "/…"
		}
	}
	return ""
}

// readPackageTable reads the names in the table's first column. A name with no slash
// is in the same folder as the name before it in its cell: "`internal/chat`, `notation`".
func readPackageTable(t *testing.T) packageTable {
	page, err := fs.ReadFile(module, "docs/architecture.md")
	check(t, err)
	_, rows, _ := strings.Cut(string(page), "| Package |")
	table, quoted := make(packageTable), regexp.MustCompile("`(.*?)`")
	for row, line := range strings.Split(rows, "\n")[1:] {
		if !strings.HasPrefix(line, "|") {
			break
		}
		entry := ""
		for _, match := range quoted.FindAllStringSubmatch(strings.Split(line, "|")[1], -1) {
			if name := match[1]; strings.Contains(name, "/") {
				entry = name
			} else {
				entry = path.Join(path.Dir(entry), name)
			}
			if _, twice := table[entry]; twice {
				t.Errorf("docs/architecture.md lists %s twice", entry)
			}
			table[entry] = row
		}
	}
	return table
}

// readImports returns the module's packages by folder, each with those of them that it imports.
// It reads the files for every system. The imports of tests do not count.
func readImports(t *testing.T) map[string]map[string]bool {
	packages := make(map[string]map[string]bool)
	check(t, fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isOutsideTheModule(name):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		pkg := path.Dir(name)
		if packages[pkg] == nil {
			packages[pkg] = make(map[string]bool)
		}
		if !strings.HasSuffix(name, "_test.go") {
			addImports(t, name, packages[pkg])
		}
		return nil
	}))
	return packages
}

func isOutsideTheModule(folder string) bool {
	_, err := fs.Stat(module, path.Join(folder, "go.mod"))
	name := path.Base(folder)
	return folder != "." && (err == nil || name == "testdata" || name == "vendor" || strings.HasPrefix(name, "."))
}

func addImports(t *testing.T, name string, to map[string]bool) {
	source, err := fs.ReadFile(module, name)
	check(t, err)
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	check(t, err)
	for _, spec := range file.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		check(t, err)
		if folder, ours := strings.CutPrefix(imported, "boardsight/"); ours {
			to[folder] = true
		}
	}
}
