package say_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/testkit/saytest"
)

// eachSource parses the product's own Go files: no tests, test kits or generated code.
func eachSource(t *testing.T, visit func(path string, file *ast.File)) {
	t.Helper()
	module := os.DirFS(saytest.Root())
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if slices.Contains([]string{".git", "benchmarks", "testkit", "commandtest", "testdata"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || path == "internal/say/msg/catalogue.go" {
			return nil
		}
		source, err := fs.ReadFile(module, path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
		if err == nil {
			visit(path, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// nameOf returns "fmt.Errorf" for a name in a package, and "" for anything else.
func nameOf(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok {
		if from, ok := selector.X.(*ast.Ident); ok {
			return from.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

func TestEveryEntryIsUsed(t *testing.T) {
	slow.Test(t)
	used := make(map[string]bool)
	eachSource(t, func(_ string, file *ast.File) {
		for node := range ast.Preorder(file) {
			if name, ok := strings.CutPrefix(nameOf(node), "msg."); ok {
				used[strings.ToLower(name)] = true
			} else if name, ok := node.(*ast.Ident); ok && file.Name.Name == "msg" {
				used[strings.ToLower(name.Name)] = true
			}
		}
	})
	for _, e := range saytest.Catalogue() {
		if !used[strings.ToLower(strings.ReplaceAll(e.ID, ".", ""))] {
			t.Errorf("nothing says %s: delete it from en.toml", e.ID)
		}
	}
}

// keepsItsEnglish lists the folders and files whose English is not for members.
var keepsItsEnglish = []string{
	// They speak to the host.
	"cmd/", "internal/cli/", "internal/database/", "internal/doctor/", "internal/puzzle/lichess/", "internal/settings/",
	"bot/introduce.go", "bot/metrics.go", "bot/reconnect.go", "internal/discord/rest/application.go",
	// Their texts are stored keys, which can never change.
	"internal/puzzle/keys.go", "internal/puzzle/stored/", "internal/outbox/refusal.go",
}

// notSaid holds the name of a command, and words that the parser reads.
var notSaid = []string{"Show position", "White to move", "Black to move"}

// A sentence is told from a command line or a pattern by its capital, its words and its full stop.
var sentence = regexp.MustCompile(`(^|\s)[A-Z][a-z]*,? [a-z]+\b.*[.?!]\s*$|^[A-Z][a-z]+( [a-z]+)+[ :]*$|[a-z]{2} [a-z]{2,}[.?!]$`)

// forTheHost matches the calls whose texts go to a log, or make an error that members are not shown.
var forTheHost = regexp.MustCompile(`^(errors\.New|fmt\.Errorf|\w+\.(Debug|Info|Warn|Error)|lazy\.Compile)$`)

// The made-up language finds English that a test has met. This finds what no test has.
func TestNoSentenceIsWrittenInGo(t *testing.T) {
	slow.Test(t)
	eachSource(t, func(path string, file *ast.File) {
		if slices.ContainsFunc(keepsItsEnglish, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
			return
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && forTheHost.MatchString(nameOf(call.Fun)) {
				return false
			}
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				if text, _ := strconv.Unquote(literal.Value); sentence.MatchString(text) && !slices.Contains(notSaid, text) {
					t.Errorf("%s has the sentence %q, which belongs in en.toml", path, text)
				}
			}
			return true
		})
	})
}
