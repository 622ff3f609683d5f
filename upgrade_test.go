//go:build unix

package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	dt "boardsight/internal/discordtest"
	"boardsight/internal/storetest"
)

// The first release runs a club, and today's program takes over its database and its messages.
func TestAClubCarriesOnAfterAnUpgrade(t *testing.T) {
	release := os.Getenv("BOARDSIGHT_TEST_RELEASE")
	if release == "" {
		t.Skip("set BOARDSIGHT_TEST_RELEASE to a program built from commit fd43a7a")
	}
	storetest.Each(t, func(t *testing.T, url string) {
		discord, database := dt.Start(t, standStill()), "DATABASE_URL='"+url+"'"
		old := launchProgram(t, release, discord, database)
		old.log.Await(t, "connected to the gateway")
		await(t, discord, func(s dt.State) bool { return len(s.Commands) > 0 })
		c := newClassroom(t, discord, url)
		coach, ada, ben := c.member("10", "Coach"), c.member("11", "Ada"), c.member("12", "Ben")
		coach.Command("club daily", dt.With("time", "7pm"), dt.With("timezone", "london"))
		coach.Command("club off")
		challenge := coach.Command("challenge", dt.With("question", "queen d4"), dt.With("title", "Before")).Message
		expect(t, c.submitInARow(ada, challenge, "27"), "2 points")
		expect(t, c.submitInARow(ben, challenge, "26"), "Not quite")
		messages := []*dt.Message{
			ben.Command("queen", dt.With("square", "d4 obstacles:d8")).Message, ben.Command("knight", dt.With("from", "a1 h8")).Message, ben.Command("knight", dt.With("from", "d4")).Message,
			ben.Command("knight", dt.With("from", "f3 c7 safe:true obstacles:a3 a4 a5 a6"), dt.With("fen", "r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R")).Message,
			ben.Command("help").Message, ben.Command("daily").Message,
		}
		for _, kind := range []string{"count", "distance", "route", "stars", "fork", "tour-d5"} {
			posed := ben.Command("drill", dt.With("kind", kind)).Message
			messages = append(messages, posed, ben.Tap(ben.Command("drill", dt.With("kind", kind)).Message, "Show solution").Message)
		}
		before := resultRows(t, coach)
		old.end(syscall.SIGTERM)

		startOnGateway(t, discord, database)
		for _, row := range before {
			if !slices.ContainsFunc(resultRows(t, coach), func(now []string) bool { return slices.Equal(now[:len(row)], row) }) {
				t.Errorf("the results have lost %q", row)
			}
		}
		expect(t, coach.Command("club daily").Message, "is off", "**19:00** `Europe/London`")
		expect(t, coach.Command("club report", dt.With("period", "all")).Message, "Ben (6 puzzles)", "In all, 2 pupils")
		expect(t, ben.Fill(challenge, "Answer", "27").Message, "1 point")
		c.awaitText(challenge, "Solved by **2 members**")
		expect(t, ada.Fill(coach.Command("challenge", dt.With("question", "queen d4")).Message, "Answer", "27").Message, "same question")
		expect(t, ada.Command("leaderboard", dt.With("period", "all")).Message, "Ada: **2 points**", "Ben: **1 point**")
		for _, m := range messages {
			for _, b := range slices.DeleteFunc(slices.Clone(m.Buttons), func(b dt.Component) bool { return b.Disabled }) {
				if got := ben.Tap(m, b.Label); got.Form == nil && len(got.Embeds) == 0 {
					t.Errorf("%s gave %q", b.CustomID, got.Text())
				}
			}
		}
	})
}

// submitInARow answers without opening the first release's form, which is of a sort
// that the loopback Discord no longer shows.
func (c classroom) submitInARow(pupil dt.Client, posed *dt.Message, text string) *dt.Message {
	const formSubmit = 5
	input := map[string]any{"type": 4, "custom_id": "text", "value": text}
	data := map[string]any{"custom_id": posed.Buttons[0].CustomID, "components": []any{map[string]any{"type": 1, "components": []any{input}}}}
	return pupil.Answer(c.discord.Send(pupil.Member, formSubmit, posed, data)).Message
}

func resultRows(t *testing.T, coach dt.Client) [][]string {
	content := coach.Command("club results").Files[0].Content
	rows, err := csv.NewReader(bytes.NewReader(content)).ReadAll()
	if err != nil || len(rows) < 3 || !strings.Contains(string(content), "Before") {
		t.Fatalf("the results are %q, %v", rows, err)
	}
	return rows
}
