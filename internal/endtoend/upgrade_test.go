//go:build unix

package endtoend

import (
	"bytes"
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

// A release is a build whose database and messages today's program must take over.
type release struct {
	commit string
	// submit answers a puzzle with the sort of form that the release had.
	submit func(c classroom, pupil dt.Client, posed *dt.Message, text string) *dt.Message
	// useMore uses the features that were added after the first release. It returns the messages that it
	// leaves behind, and a check for after the upgrade.
	useMore func(c classroom, coach, pupil dt.Client) (messages []*dt.Message, check func())
}

var releases = []release{
	{"fd43a7a", classroom.submitInARow, func(classroom, dt.Client, dt.Client) ([]*dt.Message, func()) { return nil, func() {} }},
	{"74c63a1", classroom.submitInAForm, useTheSecondRelease},
	{"5617303", classroom.submitInAForm, useTheThirdRelease},
}

func TestAClubCarriesOnAfterAnUpgrade(t *testing.T) {
	slow.Test(t)
	folder := os.Getenv("BOARDSIGHT_TEST_RELEASES")
	if folder == "" {
		t.Skip("set BOARDSIGHT_TEST_RELEASES to a folder with a build of each release, named after its commit")
	}
	for _, r := range releases {
		t.Run(r.commit, func(t *testing.T) {
			storetest.Each(t, func(t *testing.T, url string) { r.handOver(t, filepath.Join(folder, r.commit), url) })
		})
	}
}

func (r release) handOver(t *testing.T, program, url string) {
	discord, database := dt.Start(t, standStill()), "DATABASE_URL='"+url+"'"
	old := launchProgram(t, program, discord, database)
	old.log.Await(t, "connected to the gateway")
	await(t, discord, func(s dt.State) bool { return len(s.Commands) > 0 })
	c := newClassroom(t, discord, url)
	coach, ada, ben := c.member("10", "Coach"), c.member("11", "Ada"), c.member("12", "Ben")
	coach.Command("club daily", dt.With("time", "7pm"), dt.With("timezone", "london"))
	coach.Command("club off")
	challenge := coach.Command("challenge", dt.With("question", "queen d4"), dt.With("title", "Before")).Message
	expect(t, r.submit(c, ada, challenge, "27"), "2 points")
	expect(t, r.submit(c, ben, challenge, "26"), "Not quite")
	messages := useTheFirstRelease(c, ben)
	more, checkMore := r.useMore(c, coach, ada)
	before := resultRows(t, coach)
	terminal := exec.Command("boardsight", "drill", "mate")
	terminal.Dir, terminal.Env = t.TempDir(), []string{"DATABASE_URL=" + url}
	if out, err := terminal.CombinedOutput(); err == nil || !strings.Contains(string(out), "another program is using it") {
		t.Errorf("beside the running release, a drill in a terminal ends with %v:\n%s", err, out)
	}
	expect(t, coach.Command("leaderboard").Message, "**2 points**")
	old.end(syscall.SIGTERM)

	startOnGateway(t, discord, database)
	expect(t, ben.Command("queen", dt.With("square", "d4 obstacles:d8")).Message, "26 squares")
	expect(t, ben.Command("knight", dt.With("from", "a1 g2")).Message, "one of 2 shortest routes")
	after := resultRows(t, coach)
	for _, row := range before {
		if !slices.ContainsFunc(after, func(now []string) bool { return slices.Equal(unworded(now[:len(row)]), unworded(row)) }) {
			t.Errorf("the results have lost %q", row)
		}
	}
	expect(t, coach.Command("club daily").Message, "is off", "**19:00** `Europe/London`")
	expect(t, coach.Command("club report", dt.With("period", "all")).Message, "Ben (6 puzzles)", "In all, 2 pupils")
	expect(t, ben.Fill(challenge, "Answer", "27").Message, "1 point")
	c.awaitText(challenge, "Solved by **2 members**")
	expect(t, ada.Fill(coach.Command("challenge", dt.With("question", "queen d4")).Message, "Answer", "27").Message, "same question")
	expect(t, ada.Command("leaderboard", dt.With("period", "all")).Message, "Ada: **2 points**", "Ben: **1 point**")
	checkMore()
	for _, m := range slices.Concat(messages, more) {
		tapEveryButton(t, discord.Client(t, dt.Member{ID: m.Asker, Guild: "1", Channel: "15"}), m)
	}
}

func useTheFirstRelease(c classroom, pupil dt.Client) []*dt.Message {
	const longFEN = "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	messages := []*dt.Message{
		pupil.Command("queen", dt.With("square", "d4 obstacles:d8")).Message,
		pupil.Command("knight", dt.With("from", "a1 h8")).Message,
		pupil.Command("knight", dt.With("from", "d4")).Message,
		pupil.Command("knight", dt.With("from", "f3 c7 safe:true obstacles:a3 a4 a5 a6"), dt.With("fen", longFEN)).Message,
		pupil.Command("help").Message,
		pupil.Command("daily").Message,
	}
	for i, kind := range []string{"count", "distance", "route", "stars", "fork", "tour-d5"} {
		// One member could not tap all the keys of all of them within the rate limit.
		posed := c.member(strconv.Itoa(100+i), "Guest").Command("drill", dt.With("kind", kind)).Message
		solution := pupil.Tap(pupil.Command("drill", dt.With("kind", kind)).Message, "Show solution").Message
		messages = append(messages, posed, solution)
	}
	return messages
}

// unworded keeps only the position and the squares of a row's question, since each release words that afresh.
func unworded(row []string) []string {
	const question = 7
	row = slices.Clone(row)
	named := regexp.MustCompile(`\S+/.*|\b[a-h][1-8]\b`).FindAllString(row[question], -1)
	row[question] = strings.Join(slices.Compact(slices.Sorted(slices.Values(named))), " ")
	return row
}

// useTheSecondRelease leaves a homework and a race half done.
func useTheSecondRelease(c classroom, coach, pupil dt.Client) ([]*dt.Message, func()) {
	const game = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7"
	homework := coach.Command("club homework", dt.With("task", "mate 2"), dt.With("title", "Mates")).Message
	pupil.Tap(pupil.Tap(homework, "Start").Message, "Show solution")
	lastOfHomework := pupil.Tap(homework, "Start").Message
	race := coach.Tap(coach.Command("club race", dt.With("kind", "checks")).Message, "Start the race").Message
	firstOfRace := pupil.Tap(race, "Play").Message
	lesson := coach.Command("learn").Message
	messages := []*dt.Message{
		coach.Command("position", dt.With("of", game)).Message,
		coach.Command("rook", dt.With("square", "a1 h8")).Message,
		c.member("20", "Guest").Command("drill", dt.With("kind", "checks"), dt.With("from", game)).Message,
		c.member("21", "Guest").Command("drill", dt.With("kind", "pins")).Message,
		lesson, coach.Tap(lesson, "Start").Message, homework,
	}
	return messages, func() {
		expect(c.t, c.reply(pupil, lastOfHomework, drilltest.Right), "Homework finished! You earn")
		expect(c.t, c.reply(pupil, firstOfRace, drilltest.Right), "**1** right")
		expect(c.t, coach.Tap(race, "End now").Message, "🥇 Ada: **1**")
	}
}

// useTheThirdRelease also leaves a homework that has not started, a class list, a review and a half-solved tactic.
func useTheThirdRelease(c classroom, coach, pupil dt.Client) ([]*dt.Message, func()) {
	const ladder = `[Event "Ladder"] [FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] 1. Ra7 {Cut off.} Kg8 2. Rb8#`
	messages, checkSecond := useTheSecondRelease(c, coach, pupil)
	coach.Pick(coach.Command("club pupils").Message, "Add", "11", "12")
	week := coach.Command("club homework", dt.With("task", "tactics start:monday 4pm title:Later"), dt.With("from", ladder)).Message
	expect(c.t, coach.Tap(week, "Set it again").Message, "another week")
	midLine := pupil.Fill(pupil.Command("drill", dt.With("kind", "tactics"), dt.With("from", ladder)).Message, "Answer", "Ra7").Message
	review := c.member("22", "Guest").Command("position", dt.With("of", "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 4. d4"), dt.With("show", "mistakes")).Message
	messages = append(messages, review,
		c.member("23", "Guest").Command("drill", dt.With("kind", "tactics")).Message,
		c.member("24", "Guest").Command("drill", dt.With("kind", "endgame")).Message,
	)
	return messages, func() {
		checkSecond()
		expect(c.t, pupil.Fill(midLine, "Answer", "Rb8").Message, "Correct!")
		expect(c.t, coach.Command("club pupils").Message, "**2 pupils**")
		expect(c.t, coach.Tap(week, "Preview").Message, "Ladder", "Ra7")
		expect(c.t, coach.Tap(week, "Set it again").Message, "already set")
	}
}

// tapEveryButton expects each button to give a card or a form. Plain text would be a refusal.
func tapEveryButton(t *testing.T, member dt.Client, m *dt.Message) {
	for _, b := range m.Buttons {
		if b.Disabled || b.CustomID == "" {
			continue
		}
		var got dt.Answer
		if len(b.Options) > 0 {
			got = member.Choose(m, b.Options[0].Label)
		} else {
			got = member.Tap(m, b.Label)
		}
		if got.Form == nil && len(got.Embeds) == 0 {
			t.Errorf("%s gave %q", b.CustomID, got.Text())
		}
	}
}

// submitInARow gives an answer to the first release, whose form has its input in a row.
// The loopback Discord no longer shows such a form, so this submits it without opening it.
func (c classroom) submitInARow(pupil dt.Client, posed *dt.Message, text string) *dt.Message {
	const formSubmit = 5
	input := map[string]any{"type": 4, "custom_id": "text", "value": text}
	data := map[string]any{"custom_id": posed.Buttons[0].CustomID, "components": []any{map[string]any{"type": 1, "components": []any{input}}}}
	return pupil.Answer(c.discord.Send(pupil.Member, formSubmit, posed, data)).Message
}

func (c classroom) submitInAForm(pupil dt.Client, posed *dt.Message, text string) *dt.Message {
	return pupil.Fill(posed, "Answer", text).Message
}

func resultRows(t *testing.T, coach dt.Client) [][]string {
	content := coach.Command("club results").Files[0].Content
	rows, err := csv.NewReader(bytes.NewReader(content)).ReadAll()
	if err != nil || len(rows) < 3 || !strings.Contains(string(content), "Before") {
		t.Fatalf("the results are %q, %v", rows, err)
	}
	return rows
}
