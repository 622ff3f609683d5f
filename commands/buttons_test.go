package commands_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/internal/testkit/golden"
)

const buttonsFile = "../testdata/promises/buttons.txt"

// standIns replace the IDs in a button, which differ at each run.
var standIns = map[string]*regexp.Regexp{
	"PUZZLE":   regexp.MustCompile(`\b((?:answer|hint|solution|tap|close|show) )[a-z2-7]{16,24}\b`),
	"HOMEWORK": regexp.MustCompile(`^((?:start|club (?:cancel|view|preview|due|again|post)) (?:id:)?)[a-z2-7]{16}\b`),
	"RACE":     regexp.MustCompile(`^((?:join|club start|club end) )[a-z2-7]{16}\b`),
}

func withoutIDs(line string) string {
	for word, id := range standIns {
		line = id.ReplaceAllString(line, "${1}"+word)
	}
	return line
}

// buttonsSentToday collects each sort of button from some replies.
func buttonsSentToday(t *testing.T) (lines []string) {
	m := ct.NewMember(t)
	note := func(reply chat.Reply) chat.Reply {
		for _, b := range ct.Buttons(reply) {
			// A key's draft depends on the deal, so a few are listed below instead.
			if !b.Key {
				lines = append(lines, withoutIDs(b.Line))
			}
		}
		return reply
	}
	for _, line := range []string{
		"queen d4 obstacles:d8", "queen d5 fen:8/8/8/3q4/8/8/8/8 safe:true", "queen 0,0 board:inf", "knight a1 g2 animate:true step:1 route:2",
		"knight a1 board:10x12 avoid:Qd5 pc3", knightFENExample + " safe:true", longQuestion,
		"rook a1 h8", "queen a1 to:h7", "bishop d4 map:true", "pawn e2", "knight d4 jumps:true",
		"position r3k3/8/8/8/8/8/8/R3K3 b", "ask " + savedGame + " ply:5", savedGame + " move:3... review:1",
		"help", "forget", "club erase", "drill count", "drill distance", "drill fork", "learn rook",
	} {
		note(m.Ask(line))
	}
	note(m.Tap(m.Ask(savedGame+" review:1"), "Try it"))
	note(m.Tap(m.Ask(savedGame+" ply:5"), "Play a move"))
	note(m.Tap(note(m.Ask("drill route level:2 blindfold:true")), "Show solution"))
	note(m.Tap(note(m.Ask("challenge queen d4")), "Show solution"))
	note(m.Tap(*note(m.Ask("club homework mate 1")).Aside, "Cancel it"))
	note(m.Tap(ct.FirstHomework(m), "Preview"))
	note(m.Ask("club homework list"))
	note(m.Ask("homework"))
	note(m.Ask("club pupils role:71 add:12"))
	note(m.Tap(note(m.Ask("club race mate")), "Start the race"))
	m.Pupil("12").Miss(m.Pupil("12").Ask("drill mate"))
	note(m.Ask("club report period:month"))
	note(m.Tap(m.Ask("club report since:1 jan"), "user12"))
	lines = append(lines, "club post HOMEWORK", "club pupils add:12 13", "club pupils page:1", "club homework list page:1", "homework page:1",
		"tap LADDER at:2 draft:aaaa", "answer LADDER at:2 text:Rb8", "hint LADDER at:2 after:1", "solution LADDER ply:1", "solution LADDER ply:1 back:true",
		"written LADDER number:2", "takeback GAME at:2", "debrief GAME", "rush id:RUSH", "rush mixed")
	return append(lines, "tap PUZZLE draft:aaiq", "tap PUZZLE undo:true draft:aaiq", "answer PUZZLE draft:aaiq", "hint PUZZLE draft:aaiq",
		"answer PUZZLE menu:1 text:6", "answer PUZZLE as:number last:5", "drill mistakes", "stats weeks:true", "learn rook go:again", "learn stage:pins")
}

// savedGame is a game as it is stored for its buttons.
const savedGame = "position " + ct.ScholarsMate

// longQuestion is as the first release stored it, under the ID in its buttons.
const longQuestion = "knight f3 c7 obstacles:a3,a4,a5,a6 fen:r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R w safe:true"

// Buttons live on in old messages, so each that was ever sent must go on doing
// what it did, whether or not it is still sent.
func TestEveryButtonEverSentStillWorks(t *testing.T) {
	var meanings []string
	for _, button := range golden.Collect(t, buttonsFile, buttonsSentToday(t)) {
		m := ct.NewMember(t)
		for _, line := range []string{longQuestion, savedGame} {
			if _, err := m.Store.SaveQuestion(t.Context(), line, m.Clock.Now()); err != nil {
				t.Fatal(err)
			}
		}
		m.Ask("ask " + savedGame + " ply:5")
		m.Tap(m.Ask(savedGame+" ply:5"), "Play a move")
		meanings = append(meanings, button+" => "+gist(t, button, replay(t, m, button)))
	}
	golden.Promise(t, "../testdata/promises/button-replies.txt", meanings)
}

// replay taps a button, on a puzzle that it suits, and fills in any form.
func replay(t *testing.T, m ct.Member, button string) chat.Reply {
	t.Helper()
	if strings.HasPrefix(button, "club due") {
		return m.Ask(strings.Replace(button, "HOMEWORK", ct.HomeworkID(m, *m.Ask("club homework mate 1").Aside), 1), chat.Field{Name: "due", Value: "friday"})
	}
	for word, begin := range map[string]func() string{
		"LADDER": func() string { return m.Puzzle(m.Answer(m.Ask("drill tactics from:"+ct.Ladder), "Ra7")).ID },
		"GAME":   func() string { return m.Puzzle(m.Answer(m.Ask("learn game go:on"), "e4")).ID },
		"RUSH":   func() string { return m.Puzzle(m.Ask("rush mate")).Series.ID },
	} {
		if strings.Contains(button, word) {
			return m.Ask(strings.Replace(button, word, begin(), 1))
		}
	}
	for word, line := range map[string]string{"HOMEWORK": "club homework mate 1", "RACE": "club race mate"} {
		if strings.Contains(button, word) {
			id := strings.Fields(m.Ask(line).Buttons[0][0].Line)[1]
			return m.Ask(strings.Replace(button, word, id, 1))
		}
	}
	if strings.HasSuffix(button, "typing:true") {
		return m.Ask(button, chat.Field{Name: "text", Value: "g6"})
	}
	if !strings.Contains(button, "PUZZLE") {
		return m.Ask(button)
	}
	posed, typed := m.Ask("challenge queen a1 board:3"), "6"
	switch {
	case strings.HasSuffix(button, "as:route"), strings.Contains(button, "draft:"):
		posed, typed = m.Ask("challenge knight a1 b3"), "b3"
	case strings.HasPrefix(button, "club show"):
		m.Tap(posed, "Close") // what is still being played is not shown
	case strings.HasSuffix(button, "as:square"):
		posed = m.Ask("drill fork level:1")
		typed = notation.Name(m.Puzzle(posed).Solution[0])
	}
	line := strings.Replace(button, "PUZZLE", m.Puzzle(posed).ID, 1)
	if call, err := m.App.ParseLine(line); err == nil && call.Form() != nil {
		return m.Ask(line, chat.Field{Name: call.Form().Option, Value: typed})
	}
	return m.Ask(line)
}

// gist is what a reply comes to, apart from its wording.
func gist(t *testing.T, button string, reply chat.Reply) string {
	if button == "drill mixed" {
		return regexp.MustCompile(`^.*, (level \d)$`).ReplaceAllString(reply.Title, "any kind, $1")
	}
	parts := []string{reply.Title}
	if reply.Data != nil && ct.Fields(t, reply)["engine"] != nil {
		return "a review" // its words follow the engine's verdict
	}
	if reply.Data != nil {
		parts = append(parts, string(ct.Fields(t, reply)["path"]), string(ct.Fields(t, reply)["fen"]))
		parts = append(parts, regexp.MustCompile(`move \d+ of \d+|(White|Black)'s side`).FindAllString(reply.Picture.Alt, -1)...)
		parts = append(parts, reply.Picture.Extension)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
