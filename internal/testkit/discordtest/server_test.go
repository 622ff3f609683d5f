package discordtest

import (
	"net/http"
	"strings"
	"testing"

	"boardsight/internal/testkit/outsidedata"
)

func call(t *testing.T, s *Server, method, path, body string) int {
	t.Helper()
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bot "+Token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "DiscordBot (test, 1)")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

const (
	quiet       = `"allowed_mentions":{"parse":[]}`
	postPath    = "/channels/5/messages"
	commandPath = "/applications/1/commands"
)

// The other tests trust this server to object, so here it has to.
func TestItRefusesWhatDiscordWould(t *testing.T) {
	s := Start(t, Options{})
	if status := call(t, s, "POST", postPath, `{"content":"hi",`+quiet+`}`); status != http.StatusOK {
		t.Fatalf("a good message got %d", status)
	}
	const button = `{"type":2,"style":1,"label":"x","custom_id":"same"}`
	for name, c := range map[string]struct{ method, path, body string }{
		"may ping":       {"POST", postPath, `{"content":"hi"}`},
		"empty":          {"POST", postPath, `{` + quiet + `}`},
		"too long":       {"POST", postPath, `{"content":"` + strings.Repeat("x", 2001) + `",` + quiet + `}`},
		"no upload":      {"POST", postPath, `{"embeds":[{"title":"x","image":{"url":"attachment://a.png"}}],` + quiet + `}`},
		"repeated ID":    {"POST", postPath, `{"content":"x","components":[{"type":1,"components":[` + button + `,` + button + `]}],` + quiet + `}`},
		"capital letter": {"PUT", commandPath, `[{"name":"Queen","description":"x"}]`},
		"required last": {"PUT", commandPath, `[{"name":"q","description":"x","options":[` +
			`{"type":3,"name":"a","description":"x"},{"type":3,"name":"b","description":"x","required":true}]}]`},
	} {
		if status := call(t, s, c.method, c.path, c.body); status != http.StatusBadRequest || len(s.TakeViolations()) != 1 {
			t.Errorf("%s: got %d", name, status)
		}
	}
}

func TestItChecksAgainstTheOpenAPIDescription(t *testing.T) {
	if outsidedata.Path("discord-openapi.json") == "" {
		t.Skip("set BOARDSIGHT_TEST_DATA to a folder that holds discord-openapi.json")
	}
	s := Start(t, Options{})
	status := call(t, s, "POST", postPath, `{"embeds":[{"title":"x","color":-1}],`+quiet+`}`)
	if violations := s.TakeViolations(); status != http.StatusBadRequest || len(violations) != 1 || !strings.Contains(violations[0], "color") {
		t.Errorf("got %d, %q", status, violations)
	}
}
