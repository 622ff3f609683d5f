package golden

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var jsonTag = regexp.MustCompile("`json:\"(.*?)\"")

// PromiseJSON is [Promise] for the JSON fields of some structs, and of the structs inside them.
// It also fails if the Go files that match the pattern in sources have a JSON field that is in none of them.
func PromiseJSON(t *testing.T, path, sources string, structs map[string]any) {
	t.Helper()
	var lines []string
	pinned := make(map[string]int)
	var list func(name string, of reflect.Type)
	list = func(name string, of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Map:
			list(name, of.Elem())
		case reflect.Struct:
			for field := range of.Fields() {
				if tag := field.Tag.Get("json"); field.IsExported() {
					lines = append(lines, fmt.Sprintf("%s: %s %s", name, tag, field.Type))
					pinned[tag]++
					list(name+"."+strings.Split(tag, ",")[0], field.Type)
				}
			}
		}
	}
	for name, value := range structs {
		list(name, reflect.TypeOf(value))
	}
	Promise(t, path, lines)

	files, err := filepath.Glob(sources)
	if err != nil || len(files) == 0 {
		t.Fatalf("no file matches %s: %v", sources, err)
	}
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, match := range jsonTag.FindAllStringSubmatch(read(t, file), -1) {
			if pinned[match[1]]--; pinned[match[1]] < 0 {
				t.Errorf("the JSON field %q in %s is not pinned: add its struct to this test", match[1], file)
			}
		}
	}
}
