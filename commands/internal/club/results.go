package club

import (
	"context"
	"slices"
	"time"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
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

// ResultsCommand defines /club results.
func (c *Commands) ResultsCommand() chat.Command {
	return chat.Command{
		Name:     "club results",
		Summary:  "Download the club's attempts as a spreadsheet.",
		Details:  "A CSV file with a row for each answer given in this server and each giving up, newest first, up to 20,000 rows.",
		Examples: []chat.Example{{Line: "club results", Meaning: "get the file"}},
		Audience: chat.Managers, Private: true,
		Run: c.clubResults,
	}
}

func (c *Commands) clubResults(ctx context.Context, req chat.Request) (chat.Reply, error) {
	today, schedule, err := c.Clubs.Today(ctx, req.Guild)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	// Names may take minutes, so they are sought first, without a turn or the rows in hand.
	users, err := heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) ([]string, error) {
		users, err := c.Store.AttemptedBy(ctx, req.Guild, maxResultRows)
		return users, refusal.CannotSave(err)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(users) == 0 {
		return chat.Reply{Title: "No results yet", Body: "Nobody has answered a puzzle in this server. `/drill` and `/daily` are the places to start."}, nil
	}
	names := server.LookUpNames(ctx, req.Origin, users, resultsNameTime)
	return heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (chat.Reply, error) { return c.resultsReply(ctx, req, today, schedule, names) })
}

func (c *Commands) resultsReply(ctx context.Context, req chat.Request, today time.Time, schedule daily.Schedule, names server.Names) (chat.Reply, error) {
	attempts, err := c.Store.Attempts(ctx, req.Guild, maxResultRows+1)
	if err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	content, rows := report.AttemptsCSV(attempts[:min(len(attempts), maxResultRows)], names.ByUser, schedule.Zone)
	body := explain.Counted(rows, "attempt") + ", newest first, with times in `" + daily.ZoneName(schedule.Zone) + "`."
	if rows < len(attempts) {
		body += " Older ones did not fit in the file."
	}
	if slices.ContainsFunc(attempts[:rows], func(a store.Attempt) bool { return names.ByUser[a.User] == "" }) {
		body += "\nWhere I could not get a name, paste the `member_id` into a message to see who it is."
	}
	if names.BotAbsent {
		body += " " + chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink())
	}
	name := "boardsight-results-" + daily.Day(today) + ".csv"
	return chat.Reply{Title: "Club results", Body: body, File: csvFile(name, content)}, nil
}

func csvFile(name string, content []byte) *chat.File {
	return &chat.File{Name: name, ContentType: "text/csv; charset=utf-8", Content: content}
}
