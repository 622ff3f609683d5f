package endtoend

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boardsight/bot"
	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/golden"
	"boardsight/internal/testkit/storetest"
)

func TestTheRegisteredCommandsKeepTheirShape(t *testing.T) {
	var lines []string
	var list func(path string, options []dt.Command)
	list = func(path string, options []dt.Command) {
		for _, o := range options {
			lines = append(lines, fmt.Sprintf("%s %s: type %d, required %v", path, o.Name, o.Type, o.Required))
			for _, choice := range o.Choices {
				lines = append(lines, fmt.Sprintf("%s %s: choice %s", path, o.Name, choice.Value))
			}
			list(path+" "+o.Name, o.Options)
		}
	}
	for _, c := range newSeason(t, storetest.SQLite(t)).discord.State().Commands {
		lines = append(lines, fmt.Sprintf("/%s: contexts %v, installs %v, permissions %d", c.Name, c.Contexts, c.InstallTypes, c.Permissions))
		list("/"+c.Name, c.Options)
	}
	golden.Promise(t, "../../testdata/promises/commands.txt", lines)
}

// The API names two internal types. This much of them is promised, and stops
// compiling if it changes.
var (
	_ func() error = commands.New(commands.Config{}).Close
	_              = bot.Config{Clock: interface {
		Now() time.Time
		After(time.Duration) <-chan time.Time
	}(nil)}
)

func TestTheExportedAPIIsKept(t *testing.T) {
	var lines []string
	for _, pkg := range []string{"bot", "commands", "render", "solver"} {
		paths, err := filepath.Glob("../../" + pkg + "/*.go")
		check(t, err)
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			check(t, err)
			ast.FileExports(file)
			for _, declaration := range file.Decls {
				for _, line := range describe(declaration) {
					lines = append(lines, pkg+": "+line)
				}
			}
		}
	}
	golden.Promise(t, "../../testdata/promises/api.txt", lines)
}

func describe(declaration ast.Decl) (lines []string) {
	if f, ok := declaration.(*ast.FuncDecl); ok {
		name := f.Name.Name
		if f.Recv != nil {
			receiver := types.ExprString(f.Recv.List[0].Type)
			name = receiver + "." + name
			if !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
				return nil
			}
		}
		return []string{"func " + name + strings.TrimPrefix(types.ExprString(f.Type), "func")}
	}
	group := declaration.(*ast.GenDecl)
	for position, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			lines = append(lines, describeType(spec)...)
		case *ast.ValueSpec:
			value := fmt.Sprint(" number ", position)
			if group.Tok == token.VAR {
				value = ""
			} else if len(spec.Values) > 0 {
				value = " = " + types.ExprString(spec.Values[0])
			}
			for _, name := range spec.Names {
				lines = append(lines, group.Tok.String()+" "+name.Name+value)
			}
		}
	}
	return lines
}

func describeType(spec *ast.TypeSpec) []string {
	fields, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{"type " + spec.Name.Name + " " + types.ExprString(spec.Type)}
	}
	lines := []string{"type " + spec.Name.Name + " struct"}
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			lines = append(lines, "field "+spec.Name.Name+"."+name.Name+" "+types.ExprString(field.Type))
		}
	}
	return lines
}
