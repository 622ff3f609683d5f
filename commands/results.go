package commands

import (
	"bytes"
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/internal/store"
)

const (
	maxResultRows = 20_000
	// Discord takes files of up to 10 MiB.
	maxResultBytes = 9 << 20
	// Names that the bot has not met lately are asked for at the pace that Discord
	// sets. This leaves time to send the file before the interaction expires.
	resultsNameTime = 10 * time.Minute
)

func (t *trainer) clubResultsCommand() chat.Command {
	return chat.Command{
		Name:     "club results",
		Summary:  "Download the club's attempts as a spreadsheet.",
		Details:  "A CSV file with a row for each answer given in this server, newest first, up to 20,000 rows.",
		Examples: []chat.Example{{Line: "club results", Meaning: "get the file"}},
		Audience: chat.Managers, Private: true,
		Run: t.clubResults,
	}
}

func (t *trainer) clubResults(ctx context.Context, req chat.Request) (chat.Reply, error) {
	schedule, _, err := t.schedule(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	attempts, err := t.store.Attempts(ctx, req.Guild, maxResultRows+1)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	if len(attempts) == 0 {
		return chat.Reply{Title: "No results yet", Body: "Nobody has answered a puzzle in this server. `/drill` and `/daily` are the places to start."}, nil
	}
	names := lookUpNames(ctx, req, membersIn(attempts), resultsNameTime)
	content, rows, err := resultsCSV(attempts[:min(len(attempts), maxResultRows)], names.byUser, schedule.Zone)
	if err != nil {
		return chat.Reply{}, err
	}
	body := explain.Counted(rows, "attempt") + ", newest first, with times in `" + daily.ZoneName(schedule.Zone) + "`."
	if rows < len(attempts) {
		body += " Older ones did not fit in the file."
	}
	if slices.ContainsFunc(attempts, func(a store.Attempt) bool { return names.byUser[a.User] == "" }) {
		body += "\nWhere I could not get a name, paste the `member_id` into a message to see who it is."
	}
	if names.botAbsent {
		body += " " + chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink())
	}
	name := "boardsight-results-" + daily.Day(t.clock.Now().In(schedule.Zone)) + ".csv"
	return chat.Reply{Title: "Club results", Body: body, File: &chat.File{Name: name, ContentType: "text/csv; charset=utf-8", Content: content}}, nil
}

// membersIn lists each member once, the most recently active first.
func membersIn(attempts []store.Attempt) (users []string) {
	listed := make(map[string]bool)
	for _, a := range attempts {
		if !listed[a.User] {
			listed[a.User], users = true, append(users, a.User)
		}
	}
	return users
}

func resultsCSV(attempts []store.Attempt, members map[string]string, zone *time.Location) (content []byte, rows int, err error) {
	// Without the byte-order mark, Excel does not read the file as UTF-8.
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	yesNo := map[bool]string{true: "yes", false: "no"}
	err = w.Write([]string{"time", "member", "member_id", "source", "kind", "level", "title", "question", "try", "answer", "correct", "hint", "points"})
	for ; err == nil && rows < len(attempts) && file.Len() < maxResultBytes; rows++ {
		a, level := attempts[rows], ""
		if a.Level > 0 {
			level = strconv.Itoa(a.Level)
		}
		err = w.Write([]string{
			// A bare ID would be taken for a number and lose its last digits.
			a.At.In(zone).Format(time.DateTime), spreadsheetText(members[a.User]), "<@" + a.User + ">",
			string(a.Source), a.Kind, level, spreadsheetText(a.Title), a.Question,
			strconv.Itoa(a.Try), a.Answer, yesNo[a.Correct], yesNo[a.Hinted], strconv.Itoa(a.Points),
		})
	}
	w.Flush()
	return file.Bytes(), rows, err
}

// spreadsheetText keeps a user's text from becoming a formula, a number or a date, even
// in a spreadsheet that splits cells at semicolons.
func spreadsheetText(text string) string {
	parts := strings.Split(chat.OneLine(text), ";")
	for i, part := range parts {
		if first := []rune(strings.TrimSpace(part)); len(first) > 0 && !unicode.IsLetter(first[0]) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
