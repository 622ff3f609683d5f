package commands_test

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/testkit/golden"
	"boardsight/internal/testkit/slow"
)

const buttonsFile = "../testdata/promises/buttons.txt"

// standIns are the words that replace the IDs in a button, since those differ at each run.
var standIns = map[string]*regexp.Regexp{
	"PUZZLE":   regexp.MustCompile(`\b((?:answer|giveup|hint|solution|tap|close|show|^club puzzle|^announce) )[a-z2-7]{16,24}\b`),
	"HOMEWORK": regexp.MustCompile(`^((?:start|club (?:cancel|view|preview|due|again|post|announce)) (?:id:)?)[a-z2-7]{16}\b`),
	"LESSON":   regexp.MustCompile(`^((?:board|vote|club (?:board|notes|voters|record|exercises)) )[a-z2-7]{16}\b`),
	"RACE":     regexp.MustCompile(`^((?:join|club start|club end|club invite) )[a-z2-7]{16}\b`),
}

func withoutIDs(line string) string {
	for word, id := range standIns {
		line = id.ReplaceAllString(line, "${1}"+word)
	}
	return line
}

// buttonsSentToday returns an example of each sort of button that the commands send.
func buttonsSentToday(m ct.Member) (lines []string) {
	note := func(reply chat.Reply) chat.Reply {
		for _, b := range ct.Buttons(reply) {
			// A keypad's buttons depend on the puzzle that was dealt, so a few are listed below instead.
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
	note(m.Tap(m.Ask(savedGame+" review:1"), "Show me"))
	note(m.Tap(m.Ask(savedGame+" ply:5"), "More"))
	note(m.Tap(m.Ask(savedGame+" ply:5"), "Play a move"))
	note(m.Tap(note(m.Ask("drill route level:2 blindfold:true")), "Show solution"))
	note(m.Tap(note(m.Ask("challenge queen d4")), "Show solution"))
	note(m.Pupil("12").Tap(m.Ask("challenge queen d4"), "Show solution"))
	note(m.Tap(*note(m.Ask("club homework mate 1")).Aside, "Cancel it"))
	note(m.Tap(note(ct.FirstHomework(m)), "Preview"))
	note(m.Ask("club homework list"))
	note(m.Ask("homework"))
	note(m.Ask("club pupils role:71 add:12"))
	note(m.Tap(note(m.Ask("club race mate")), "Start the race"))
	m.Pupil("12").Miss(m.Pupil("12").Ask("drill mate"))
	note(m.Ask("club report period:month"))
	note(m.Tap(m.Ask("club report since:1 jan"), "user12"))
	note(unposted(m, hiddenChallenge))
	note(unposted(m, hiddenHomework))
	ownGames := m.Ask(ct.PupilsAccount).Menus[0]
	ownReview := note(m.Ask(ownGames.Line + ownGames.Choices[0].Value))
	lines = append(lines, m.Line(m.TapAll(ownReview, "Show me", "See the game", "More"), "Post it, without names"))
	lines = append(lines, "position 1. e4 e5 more:true", "position 1. e4 e5 side:black vs:l0Rival")
	board := note(m.Ask("club lesson"))
	note(m.Tap(board, "More"))
	note(m.Tap(m.Tap(board, "More"), "Only for me"))
	lines = append(lines, "vote LESSON", "vote LESSON number:1 text:e2e4", "board LESSON at:0 do:arrow pick:e2e4", "board LESSON at:0 do:move text:e2e4",
		"board LESSON at:0 do:point show:square pick:e4", "board LESSON at:0 do:bot number:2", "board LESSON at:0 do:chapter number:1", "board LESSON at:0 do:explore",
		"club board LESSON", "club voters LESSON", "club record LESSON", "club exercises LESSON", "club invite RACE",
		"club puzzle PUZZLE", "club teach mate 8", "club prepare mate 8 role:71", "club assign mate 8 role:71")
	lines = append(lines, "queen d4 panel:wall near:e4", "queen d4 panel:wall column:e4", "queen d4 panel:wall put:d8", "knight a1 g2 panel:target put:none")
	// This is the starting position, as a picture of it is held in a button.
	const scanned = "scanned 7GAcoOrrYTBc5lmzY1kp8G7omLpypVUBoBZBGKFhHkQvX8JNPKAU"
	lines = append(lines, scanned, scanned+" at:e4", scanned+" at:e4=3", scanned+" ok:true", scanned+" reach:d1", scanned+" then:agui277beufkxslfoza2q666 at:-", "language language:de")
	// These options are in the lines that are stored for the buttons of a game.
	lines = append(lines, "position 1. e4 e5 side:black own:true", "position 1. e4 * 1. d4 * listed:true side:facing game:2")
	lines = append(lines, "club results part:2/1799064000000/1", "club post HOMEWORK", "club pupils add:12 13", "club pupils page:1", "club homework list page:1", "homework page:1",
		"tap LADDER at:2 draft:aaaa", "answer LADDER at:2 text:Rb8", "hint LADDER at:2 after:1", "solution LADDER ply:1", "solution LADDER ply:1 back:true",
		"written LADDER number:2", "takeback GAME at:2", "debrief GAME", "rush id:RUSH", "rush mixed")
	return append(lines, "tap PUZZLE draft:aaiq", "tap PUZZLE hint:1 draft:aaiq", "tap PUZZLE undo:true draft:aaiq", "answer PUZZLE draft:aaiq", "hint PUZZLE draft:aaiq",
		"answer PUZZLE menu:1 text:6", "answer PUZZLE as:number last:5", "drill mistakes", "stats weeks:true", "stats show:kinds", "stats show:squares", "learn rook go:again", "learn stage:pins")
}

// The options of these hold the answer, so the bot posts them apart from its reply.
const (
	hiddenChallenge = "challenge tactics fen:" + ct.Ladder
	hiddenHomework  = "club homework tactics from:" + ct.Ladder
)

// closedDiscord refuses every post.
type closedDiscord struct{ chat.Discord }

func (closedDiscord) Post(context.Context, string, string, chat.Reply) (string, error) {
	return "", &chat.Rejection{Code: 50001, Message: "Missing Access"}
}

// unposted runs a line whose post Discord refuses. The reply has a button that posts it instead.
func unposted(m ct.Member, line string) chat.Reply {
	m.Origin.Discord = closedDiscord{m.Origin.Discord}
	return m.Ask(line)
}

// savedGame is a game as it is stored for its buttons.
const savedGame = "position " + ct.ScholarsMate

// longQuestion is too long for a button. The first release stored this text, and put its ID in the buttons.
const longQuestion = "knight f3 c7 obstacles:a3,a4,a5,a6 fen:r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R w safe:true"

// Buttons stay on old messages, so each one that was ever sent must go on doing
// what it did, even if it is no longer sent.
func TestEveryButtonEverSentStillWorks(t *testing.T) {
	slow.Test(t)
	// Every button gets its own copy of a database that holds what the buttons name.
	// It holds the game's review too, which would be slow to work out for each of them.
	saved := ct.NewSnapshot(t, func(database string) ct.Member {
		m := ct.MemberWithLichess(t, database)
		if err := m.Store.SaveQuestions(t.Context(), "", []string{longQuestion, savedGame}, m.Clock.Now()); err != nil {
			t.Fatal(err)
		}
		m.Ask("ask " + savedGame + " ply:5")
		m.Tap(m.Ask(savedGame+" ply:5"), "Play a move")
		m.Ask(savedGame + " review:1")
		m.Ask(ct.PupilsAccount)
		return m
	})
	var meanings []string
	for _, button := range golden.Collect(t, buttonsFile, buttonsSentToday(ct.MemberWithLichess(t, saved.Copy(t)))) {
		meanings = append(meanings, button+" => "+gist(t, button, replay(t, ct.MemberOn(t, saved.Copy(t)), button)))
	}
	golden.Promise(t, "../testdata/promises/button-replies.txt", meanings)
}

// Each command and option that only buttons use must be among the buttons that are replayed.
func TestNoButtonIsLeftOutOfTheReplay(t *testing.T) {
	// An option that several commands share, as the pieces do, is replayed with any one of them.
	key := func(o chat.Option) string { return o.Name + ": " + o.Description.English() }
	app, replayed := ct.MemberOn(t, ct.NoDatabase).App, make(map[string]bool)
	for _, button := range golden.Collect(t, buttonsFile, nil) {
		call, err := app.ParseLine(button)
		if err != nil {
			t.Fatalf("%s: %v", button, err)
		}
		replayed[call.Command.Name] = true
		for _, o := range call.Command.Options {
			replayed[key(o)] = replayed[key(o)] || call.Args.Has(o.Name)
		}
	}
	for _, c := range app.Commands {
		if c.ButtonOnly && !replayed[c.Name] {
			t.Errorf("no button for `%s` is replayed: add one to buttonsSentToday", c.Name)
		}
		for _, o := range c.Options {
			if o.ButtonOnly && !replayed[key(o)] {
				t.Errorf("no button for `%s %s:` is replayed: add one to buttonsSentToday", c.Name, o.Name)
			}
		}
	}
}

// replay makes a puzzle or a homework that suits a button, taps the button, and fills in any form.
func replay(t *testing.T, m ct.Member, button string) chat.Reply {
	t.Helper()
	if strings.HasPrefix(button, "club due") {
		return m.Ask(strings.Replace(button, "HOMEWORK", ct.HomeworkID(m, *m.Ask("club homework mate 1").Aside), 1), chat.Field{Name: "due", Value: "friday"})
	}
	switch {
	case strings.HasPrefix(button, "announce"):
		return m.Ask(strings.Replace(button, "PUZZLE", strings.Fields(m.Line(unposted(m, hiddenChallenge), "Post it"))[1], 1))
	case strings.HasPrefix(button, "club announce"):
		return m.Ask(strings.Replace(button, "HOMEWORK", ct.HomeworkID(m, unposted(m, hiddenHomework)), 1))
	case strings.Contains(button, "LESSON"):
		return m.Ask(strings.Replace(button, "LESSON", lessonFor(m, button), 1))
	case strings.HasPrefix(button, "club puzzle"), strings.HasPrefix(button, "club teach"), strings.Contains(button, " missed:"):
		pupil := m.Pupil("12")
		missed := pupil.Miss(pupil.Ask("drill mate from:7k/8/6K1/8/8/8/8/R7 w"))
		return m.Ask(strings.Replace(button, "PUZZLE", pupil.Puzzle(missed).ID, 1))
	case strings.HasPrefix(button, "club results"):
		m.Solve(m.Miss(m.Ask("drill count"))) // The second part begins after one of these two attempts.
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
		m.Tap(posed, "Close") // The class is not shown a puzzle that is still being played.
	case strings.HasSuffix(button, "as:square"):
		posed = m.Ask("drill fork level:1")
		typed = coord.Name(m.Puzzle(posed).Solution[0])
	}
	line := strings.Replace(button, "PUZZLE", m.Puzzle(posed).ID, 1)
	if call, err := m.App.ParseLine(line); err == nil && call.Form() != nil {
		return m.Ask(line, chat.Field{Name: call.Form().Option, Value: typed})
	}
	return m.Ask(line)
}

// lessonFor opens a lesson, takes it as far as a button needs, and returns its ID.
func lessonFor(m ct.Member, button string) string {
	board := m.Ask("club lesson")
	if strings.HasPrefix(button, "club exercises") {
		board = m.Posted("club lesson from:" + ct.Ladder)
	}
	if strings.HasPrefix(button, "vote") || strings.HasPrefix(button, "club voters") {
		board = m.Tap(board, "Ask the class")
	}
	if strings.HasPrefix(button, "club voters") {
		m.Pupil("12").Ask(m.Line(board, "Vote") + " text:e4")
		m.Tap(board, "Show votes")
	}
	return strings.Fields(board.Buttons[0][1].Line)[1]
}

// gist sums up a reply by its title and by what its picture shows.
func gist(t *testing.T, button string, reply chat.Reply) string {
	if button == "drill mixed" {
		return regexp.MustCompile(`^.*, (level \d)$`).ReplaceAllString(reply.Title.English(), "any kind, $1")
	}
	parts := []string{reply.Title.English()}
	if reply.Data != nil && ct.Fields(t, reply)["engine"] != nil {
		return "a review" // Its title depends on the engine's judgement.
	}
	if reply.Data != nil && reply.Picture != nil {
		parts = append(parts, string(ct.Fields(t, reply)["path"]), string(ct.Fields(t, reply)["fen"]))
		parts = append(parts, regexp.MustCompile(`move \d+ of \d+|(White|Black)'s side`).FindAllString(reply.Picture.Alt.English(), -1)...)
		parts = append(parts, reply.Picture.Extension)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
