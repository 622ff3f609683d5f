package commands

import (
	"context"
	"slices"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/daily"
	"boardsight/internal/explain"
	"boardsight/internal/report"
	"boardsight/internal/store"
)

const (
	maxResultRows = 20_000
	// Names that the bot has not met lately are asked for at the pace that Discord
	// sets. This leaves time to send the file before the interaction expires.
	resultsNameTime = 10 * time.Minute
)

func (t *trainer) clubResultsCommand() chat.Command {
	return chat.Command{
		Name:     "club results",
		Summary:  "Download the club's attempts as a spreadsheet.",
		Details:  "A CSV file with a row for each answer given in this server and each giving up, newest first, up to 20,000 rows.",
		Examples: []chat.Example{{Line: "club results", Meaning: "get the file"}},
		Audience: chat.Managers, Private: true,
		Run: t.clubResults,
	}
}

func (t *trainer) clubResults(ctx context.Context, req chat.Request) (chat.Reply, error) {
	today, schedule, err := t.today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	// Names may take minutes, so they are sought first, without a turn or the rows in hand.
	users, err := inTurn(ctx, t, req.Origin, func(ctx context.Context) ([]string, error) {
		users, err := t.store.AttemptedBy(ctx, req.Guild, maxResultRows)
		return users, cannotSave(err)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(users) == 0 {
		return chat.Reply{Title: "No results yet", Body: "Nobody has answered a puzzle in this server. `/drill` and `/daily` are the places to start."}, nil
	}
	names := lookUpNames(ctx, req.Origin, users, resultsNameTime)
	return inTurn(ctx, t, req.Origin, func(ctx context.Context) (chat.Reply, error) { return t.resultsReply(ctx, req, today, schedule, names) })
}

func (t *trainer) resultsReply(ctx context.Context, req chat.Request, today time.Time, schedule daily.Schedule, names memberNames) (chat.Reply, error) {
	attempts, err := t.store.Attempts(ctx, req.Guild, maxResultRows+1)
	if err != nil {
		return chat.Reply{}, cannotSave(err)
	}
	content, rows := report.AttemptsCSV(attempts[:min(len(attempts), maxResultRows)], names.byUser, schedule.Zone)
	body := explain.Counted(rows, "attempt") + ", newest first, with times in `" + daily.ZoneName(schedule.Zone) + "`."
	if rows < len(attempts) {
		body += " Older ones did not fit in the file."
	}
	if slices.ContainsFunc(attempts[:rows], func(a store.Attempt) bool { return names.byUser[a.User] == "" }) {
		body += "\nWhere I could not get a name, paste the `member_id` into a message to see who it is."
	}
	if names.botAbsent {
		body += " " + chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink())
	}
	name := "boardsight-results-" + daily.Day(today) + ".csv"
	return chat.Reply{Title: "Club results", Body: body, File: csvFile(name, content)}, nil
}

func csvFile(name string, content []byte) *chat.File {
	return &chat.File{Name: name, ContentType: "text/csv; charset=utf-8", Content: content}
}
