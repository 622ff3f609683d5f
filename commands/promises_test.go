package commands

import (
	"fmt"
	"reflect"
	"regexp"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/golden"
)

func TestJSONFieldsKeepTheirNamesAndTypes(t *testing.T) {
	var lines []string
	for name, data := range map[string]any{"queen": queenJSON{}, "knight": knightJSON{}, "knight without a target": distancesJSON{}} {
		for field := range reflect.TypeOf(data).Fields() {
			lines = append(lines, fmt.Sprintf("%s: %s %s", name, field.Tag.Get("json"), field.Type))
		}
	}
	golden.Promise(t, "../testdata/promises/json.txt", lines)
}

// Buttons live on in old messages, so each line that one has ever carried must
// go on working.
func TestButtonsKeepTheirIDs(t *testing.T) {
	m := newMember(t)
	var lines []string
	randomID := regexp.MustCompile(`^(answer|hint|solution) \w+`)
	note := func(reply chat.Reply) chat.Reply {
		for _, b := range buttons(reply) {
			m.as("12").ask(b.Line + typedFor(b.Line))
			lines = append(lines, randomID.ReplaceAllString(b.Line, "$1 PUZZLE"))
		}
		return reply
	}
	for _, line := range []string{
		"queen d4 obstacles:d8", "queen d5 fen:8/8/8/3q4/8/8/8/8 safe:true", "queen 0,0 board:inf", "knight a1 g2 animate:true step:1 route:2",
		"knight a1 board:10x12 avoid:Qd5 pc3", knightFENExample + " safe:true", knightFENExample + " safe:true obstacles:a3 a4 a5 a6",
		"help", "forget", "club erase", "drill count", "drill distance", "drill fork",
	} {
		note(m.ask(line))
	}
	note(m.tap(note(m.ask("drill route level:2 blindfold:true")), "Show solution"))
	note(m.tap(m.ask("challenge queen d4"), "Show solution"))
	golden.Promise(t, "../testdata/promises/buttons.txt", lines)
}

// typedFor returns a readable answer for a button that opens a form.
func typedFor(line string) string {
	return map[string]string{"as:number": " text:1", "as:square": " text:a1", "as:route": " text:a1 h8"}[regexp.MustCompile(`as:\w+`).FindString(line)]
}
