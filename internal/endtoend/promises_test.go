package endtoend

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"boardsight/bot"
	"boardsight/commands"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/golden"
	"boardsight/internal/testkit/storetest"
)

func TestTheRegisteredCommandsKeepTheirShape(t *testing.T) {
	var lines []string
	s := newSeason(t, storetest.SQLite(t))
	coach := s.member("11", "1", true)
	var list func(path string, options []dt.Command)
	list = func(path string, options []dt.Command) {
		for _, o := range options {
			lines = append(lines, fmt.Sprintf("%s %s: type %d, required %v", path, o.Name, o.Type, o.Required))
			for _, choice := range o.Choices {
				lines = append(lines, fmt.Sprintf("%s %s: choice %s", path, o.Name, choice.Value))
			}
			// An import adds themes, so Discord asks for these choices each time.
			if o.Name == "theme" {
				for _, choice := range coach.Answer(s.discord.Type(coach.Member, path[1:], dt.With(o.Name, ""))).Choices {
					lines = append(lines, fmt.Sprintf("%s %s: choice %s", path, o.Name, choice))
				}
			}
			list(path+" "+o.Name, o.Options)
		}
	}
	for _, c := range s.discord.State().Commands {
		lines = append(lines, fmt.Sprintf("/%s: contexts %v, installs %v, permissions %d", c.Name, c.Contexts, c.InstallTypes, c.Permissions))
		list("/"+c.Name, c.Options)
	}
	golden.Promise(t, "../../testdata/promises/commands.txt", lines)
}

// This is the use of packages commands and bot that the docs promise. It is never
// called: it only has to compile. The examples in solver and render do the same for theirs.
var _ = func(ctx context.Context, clock interface {
	Now() time.Time
	After(time.Duration) <-chan time.Time
}) error {
	app := commands.New(commands.Config{Clock: clock})
	return errors.Join(bot.Run(ctx, bot.Config{Token: "token", App: app, Clock: clock}), app.Close())
}
