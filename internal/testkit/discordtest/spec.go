package discordtest

import (
	"bytes"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// A spec is Discord's OpenAPI description, compiled a route at a time.
type spec struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

// specs holds each description by path, since one takes a while to read.
var specs sync.Map

func loadSpec(path string) (*spec, error) {
	if known, ok := specs.Load(path); ok {
		return known.(*spec), nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	s := &spec{compiler: jsonschema.NewCompiler()}
	if err := s.compiler.AddResource("urn:discord", document); err != nil {
		return nil, err
	}
	known, _ := specs.LoadOrStore(path, s)
	return known.(*spec), nil
}

// check fails for a route that Discord lacks, or a body that it does not allow.
func (s *spec) check(method, route string, body []byte) error {
	pointer := "urn:discord#/paths/" + strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(route) + "/" + strings.ToLower(method)
	if len(body) > 0 {
		pointer += "/requestBody/content/application~1json/schema"
	} else {
		pointer += "/responses"
	}
	s.mu.Lock()
	schema, err := s.compiler.Compile(pointer)
	s.mu.Unlock()
	if err != nil || len(body) == 0 {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}
