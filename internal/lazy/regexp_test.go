package lazy

import (
	"bytes"
	"errors"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"
)

// source holds the packages that use this one, by import path. It checks types only to work out their constants.
type source struct {
	places *token.FileSet
	files  map[string][]*ast.File
}

func (s *source) Import(name string) (*types.Package, error) {
	if s.files[name] == nil {
		return nil, errors.New("not needed")
	}
	// Most imports are missing, so there are errors. A constant that they spoil fails the test.
	checked, _ := (&types.Config{Importer: s, Error: func(error) {}}).Check(name, s.places, s.files[name], nil)
	return checked, nil
}

func TestEveryPatternInTheSourceCompiles(t *testing.T) {
	slow.Test(t)
	s := source{token.NewFileSet(), map[string][]*ast.File{}}
	module := os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		text, err := fs.ReadFile(module, name)
		if err != nil || !bytes.Contains(text, []byte(`"boardsight/internal/`+`lazy"`)) {
			return err
		}
		file, err := parser.ParseFile(s.places, name, text, 0)
		pkg := path.Join("boardsight", path.Dir(name))
		if strings.HasSuffix(file.Name.Name, "_test") {
			pkg += "_test"
		}
		s.files[pkg] = append(s.files[pkg], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for pkg, files := range s.files {
		checked, _ := s.Import(pkg) // it fails only for a package without files
		for _, file := range files {
			for node := range ast.Preorder(file) {
				call, ok := node.(*ast.CallExpr)
				if !ok || types.ExprString(call.Fun) != "lazy.Compile" {
					continue
				}
				found++
				pattern, err := types.Eval(s.places, checked, call.Pos(), types.ExprString(call.Args[0]))
				if err != nil || pattern.Value == nil {
					t.Errorf("%s: the pattern must be made of constants from files that import lazy", s.places.Position(call.Pos()))
				} else if _, err := regexp.Compile(constant.StringVal(pattern.Value)); err != nil {
					t.Errorf("%s: %v", s.places.Position(call.Pos()), err)
				}
			}
		}
	}
	if found == 0 {
		t.Error("no pattern was found")
	}
}
