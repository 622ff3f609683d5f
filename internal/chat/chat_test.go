package chat

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"boardsight/internal/markup"
	"boardsight/internal/say/msg"
)

var testApp = &App{Commands: []Command{
	{Name: "go", Examples: []Example{{Line: "go a1"}}, Options: []Option{
		{Name: "from", Required: true, Suggest: func(typed string) []string { return WithPrefix(typed, "a1", "a2") }},
		{Name: "walls", Syntax: List},
		{Name: "board", Suggest: func(typed string) []string { return WithPrefix(typed, "8", "infinite") }},
		{Name: "fen", Syntax: Paste},
		{Name: "flip", Syntax: Flag},
		{Name: "level", Syntax: Integer, Min: 1, Max: 5},
	}},
	{Name: "club ask", Options: []Option{{Name: "question", Syntax: Line, Required: true}, {Name: "title", Syntax: Phrase}}},
}}

var typedLines = map[string]string{
	"/GO a1": "go from:a1", "go a1 walls:b2 c3 flip:YES": "go from:a1 walls:b2 c3 flip:true",
	"go Walls = b2 from: a1 walls :c3": "go from:a1 walls:b2 c3", "go a1\nboard:8\r\nboard:8": "go from:a1 board:8",
	"ｇｏ\u00a0ａ１\u200b ｗａｌｌｓ：b2，c3": "go from:a1 walls:b2,c3", "```text\ngo a1 – b2\n```": "go from:a1 - b2",
	"“go a1 level:03”": "go from:a1 level:3", "go ||a1|| fen: https://x.org/a?fen=8": "go from:a1 fen:https://x.org/a?fen=8",
	`go a1 fen:8/8 id "a flip: b"; c0 note: c; flip:no`: `go from:a1 fen:8/8 id "a flip: b"; c0 note: c; flip:false`,
	"club ask go a1 title:Bonus question: count":        "club ask question:go a1 title:Bonus question: count",
	"club ask title:Bonus question:go a1":               "club ask question:go a1 title:Bonus",
	"club ask go a1 walls:b2 title:Round 1: mate":       "club ask question:go a1 walls:b2 title:Round 1: mate",
}

func TestLines(t *testing.T) {
	for typed, want := range typedLines {
		if call, err := testApp.ParseLine(typed); err != nil {
			t.Errorf("%q: %v", typed, err)
		} else if got := call.Args.Line(); got != want {
			t.Errorf("%q: got %q", typed, got)
		}
	}
	for typed, want := range map[string]string{
		"go": "from: this is missing", "go a1 wals:b2": "Did you mean `walls:`", "go a1 wals=b2": "Did you mean `walls:`",
		"go a1 colour:red": "It has `from`", "go a1 walls:": "write a value", "go a1 flip:maybe": "not `maybe`",
		"go a1 level:6": "from 1 to 5", "go a1 board:8 board:10": "as `8` and as `10`", "go a1 fen:K fen:k": "twice",
		"go a1 fen:8/8 flpi:true walls:a2;a3": "Did you mean `flip:`", "goo a1": "Did you mean `go`", "club": "Did you mean `club ask`",
	} {
		if _, err := testApp.ParseLine(typed); err == nil || !strings.Contains(err.Error(), want) || Explain(err).Cause != BadInput {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestNamedOptionsMergeWithTheLine(t *testing.T) {
	for _, fields := range [][]Field{
		{{"from", "a1 walls:b2 c3 flip:true"}},
		{{"from", "/go a1"}, {"walls", "b2 c3"}, {"flip", "true"}},
		{{"from", "a1 walls:b2"}, {"walls", "c3 flip:on"}},
		{{"from", "walls:b2 c3 from:a1 flip:1"}, {"flip", "true"}},
	} {
		if call, err := testApp.ParseFields("go", fields); err != nil || call.Args.Line() != "go from:a1 walls:b2 c3 flip:true" {
			t.Errorf("%v: %v", fields, err)
		}
	}
}

func FuzzLine(f *testing.F) {
	for typed := range typedLines {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, line := range testApp.Suggest("club ask", "question", typed) {
			if line == "" || utf8.RuneCountInString(line) > 100 {
				t.Errorf("%q suggests %q", typed, line)
			}
		}
		first, err := testApp.ParseLine(typed)
		if err != nil {
			return
		}
		// A value that holds a mark of its own may be cut elsewhere once the options are reordered.
		printed := first.Args.Line()
		for _, values := range first.Args.values {
			if text := strings.Join(values, " "); strings.ContainsAny(text, `:="`) || strings.HasPrefix(text, "//") || Normalize(text) != text {
				return
			}
		}
		if second, err := testApp.ParseLine(printed); err != nil || second.Args.Line() != printed {
			t.Errorf("%q printed as %q, which gives %v", typed, printed, err)
		}
	})
}

func TestSuggestions(t *testing.T) {
	long := strings.Repeat("a1 ", 32)
	for typed, want := range map[string][]string{
		"":              {"a1", "a2"},
		"a":             {"a", "a1", "a2"},
		"a1 f":          {"a1 f", "a1 fen:", "a1 flip:true"},
		"a1 board:i":    {"a1 board:i", "a1 board:infinite"},
		"a1 flip: f":    {"a1 flip: f", "a1 flip: false"},
		long + "f":      {long + "f", long + "fen:"},
		long + "a1 a1 ": nil,
	} {
		if got := testApp.Suggest("go", "from", typed); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", typed, got)
		}
	}
	if got := testApp.Suggest("club ask", "question", "go a1 bo"); !slices.Equal(got, []string{"go a1 bo", "go a1 board:"}) {
		t.Errorf("inside a question: got %q", got)
	}
}

func FuzzQuote(f *testing.F) {
	for _, seed := range []string{"@everyone", "`` **x** ``", "a\n# b", "x\\", "\x1b[31m", "\u202egnp", strings.Repeat("😀", 90), "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		quoted := msg.Quote(text).English()
		if quoted == "(nothing)" {
			return
		}
		inside := quoted[1 : len(quoted)-1]
		if quoted != "`"+inside+"`" || strings.ContainsAny(inside, "`\\\n\r\x1b\u202e") || len(utf16.Encode([]rune(inside))) > markup.MaxQuote {
			t.Errorf("%q became %q", text, quoted)
		}
		if markup.PlainText("**"+quoted+"**") != quoted {
			t.Errorf("%q lost something as plain text", quoted)
		}
	})
}
