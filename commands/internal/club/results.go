package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/refusal"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/report"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/internal/when"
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
		Summary:  msg.ClubResultsSummary(),
		Details:  msg.ClubResultsDetails(),
		Examples: []chat.Example{{Line: "club results", Meaning: msg.ClubResultsExample()}},
		Options:  []chat.Option{{Name: "part", ButtonOnly: true, Description: msg.ClubResultsPartOption()}},
		Audience: chat.Managers, Private: true,
		Run: c.clubResults,
	}
}

// A part is one of the files into which the results are cut. It begins at a fixed attempt, so that new answers do not shift it.
type part struct {
	number int
	from   store.AttemptPlace
}

func (p part) String() string {
	return fmt.Sprintf("%d/%d/%d", p.number, p.from.At.UnixMilli(), p.from.Passed)
}

func readPart(args chat.Args) (p part, err error) {
	if !args.Has("part") {
		return part{number: 1}, nil
	}
	var millis int64
	if _, err := fmt.Sscanf(args.Text("part"), "%d/%d/%d", &p.number, &millis, &p.from.Passed); err != nil || p.from.Passed < 0 {
		return p, args.Refuse("part", msg.ClubResultsPartIsForButton())
	}
	p.from.At = time.UnixMilli(millis)
	return p, nil
}

func (c *Commands) clubResults(ctx context.Context, req chat.Request) (chat.Reply, error) {
	part, err := readPart(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	// Names may take minutes, so they are looked up first, while this holds neither a turn in the queue nor the rows.
	users, err := heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) ([]string, error) {
		users, err := c.Store.AttemptedBy(ctx, req.Guild, part.from, maxResultRows)
		return users, refusal.CannotSave(err)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(users) == 0 {
		return chat.Reply{Title: msg.ClubResultsNoneTitle(), Body: msg.ClubResultsNone()}, nil
	}
	names := server.LookUpNames(ctx, req.Origin, users, resultsNameTime)
	return heavy.Do(ctx, c.Heavy, req.Origin, func(ctx context.Context) (chat.Reply, error) { return c.resultsReply(ctx, req, part, names) })
}

func (c *Commands) resultsReply(ctx context.Context, req chat.Request, this part, names server.Names) (chat.Reply, error) {
	today, schedule, todayErr := c.Clubs.Today(ctx, req.Guild)
	attempts, err := c.Store.Attempts(ctx, req.Guild, this.from, maxResultRows+1)
	if err := cmp.Or(todayErr, err); err != nil {
		return chat.Reply{}, refusal.CannotSave(err)
	}
	content, rows := report.AttemptsCSV(attempts[:min(len(attempts), maxResultRows)], names.ByUser, schedule.Zone, req.Language)
	body := msg.ClubResultsAttempts(rows, when.ZoneName(schedule.Zone))
	reply, name := chat.Reply{Title: msg.ClubResultsTitle()}, "boardsight-results-"+calendar.Day(today)
	if this.number > 1 {
		reply.Title, name = msg.ClubResultsPartTitle(this.number), fmt.Sprint(name, "-part", this.number)
	}
	if rows < len(attempts) {
		next := part{this.number + 1, this.from.After(attempts[:rows])}
		body = say.Sentences(body, msg.ClubResultsOlderOnes())
		reply.Buttons = [][]chat.Button{{{Label: msg.ClubResultsShowOlder(), Line: "club results part:" + next.String(), Style: chat.Primary}}}
	} else if this.number > 1 {
		body = say.Sentences(body, msg.ClubResultsLastFile())
	}
	if slices.ContainsFunc(attempts[:rows], func(a store.Attempt) bool { return names.ByUser[a.User] == "" }) {
		body = say.Lines(body, msg.ClubResultsMissingNames())
	}
	if names.BotAbsent {
		body = say.Sentences(body, chat.ChannelAccess{Barrier: chat.NotInServer}.Advice("", req.Discord.InviteLink()))
	}
	reply.Body, reply.File = body, csvFile(name+".csv", content)
	return reply, nil
}

func csvFile(name string, content []byte) *chat.File {
	return &chat.File{Name: name, ContentType: "text/csv; charset=utf-8", Content: content}
}
