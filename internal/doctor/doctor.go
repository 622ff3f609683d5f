// Package doctor tells a host why the bot does not work. It changes nothing and
// prints no secret.
package doctor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/database"
	"boardsight/internal/markup"
	"boardsight/internal/memory"
	"boardsight/internal/say/msg"
	"boardsight/internal/settings"
	"boardsight/internal/store"
)

// A Setup is what the program found when it read its settings.
type Setup struct {
	Settings settings.Settings
	Warnings []string
	// Err is what is wrong with the settings, if anything.
	Err    error
	Memory memory.Plan
	Clock  clock.Clock
}

// A status is how a check went.
type status string

const (
	passed  status = "ok"
	warning status = "warn"
	failed  status = "FAIL"
	skipped status = "skip"
)

// A report prints a line for each check as it is made.
type report struct {
	out      io.Writer
	failures int
}

func (r *report) add(s status, check, format string, args ...any) {
	if s == failed {
		r.failures++
	}
	// There is nowhere to report a failure to print.
	_, _ = fmt.Fprintf(r.out, "%-4s  %s: %s\n", s, check, markup.OneLine(markup.PlainText(fmt.Sprintf(format, args...))))
}

// Run prints its findings, and reports whether nothing keeps the bot from working.
func Run(ctx context.Context, setup Setup, out io.Writer) bool {
	r := &report{out: out}
	setup.Clock = clock.OrSystem(setup.Clock)
	checkSettings(r, setup)
	checkMemory(r, setup.Memory)
	checkEngine(ctx, r, setup)
	discord := checkDiscord(ctx, r, setup)
	contact := setup.Settings.Contact
	if discord != nil {
		defer discord.api.Close()
		contact = cmp.Or(contact, discord.app.PrivacyPolicy)
	}
	checkSites(ctx, r, setup, contact)
	for _, club := range checkDatabase(ctx, r, setup) {
		checkClub(ctx, r, discord, club)
	}
	return r.failures == 0
}

func checkSettings(r *report, setup Setup) {
	for _, text := range setup.Warnings {
		r.add(warning, "settings", "%s", text)
	}
	if setup.Err == nil {
		r.add(passed, "settings", "each can be read.")
		return
	}
	for fault := range strings.SplitSeq(setup.Err.Error(), "\n") {
		r.add(failed, "settings", "%s.", fault)
	}
}

// checkDatabase returns the clubs that want a daily post.
func checkDatabase(ctx context.Context, r *report, setup Setup) (clubs []database.InspectedClub) {
	db := database.New(cmp.Or(setup.Settings.DatabaseURL, database.DefaultFile))
	found, err := db.Inspect(ctx)
	switch {
	case err != nil:
		r.add(failed, "database", "%v. DATABASE_URL says where the database is.", err)
	case found.Empty:
		r.add(passed, "database", "%s holds nothing yet, and can be written. If you expected data, run this in the bot's folder.", db.Name())
	case found.Outdated:
		r.add(passed, "database", "%s can be written, and is upgraded at the next start. Stop any older Boardsight first.", db.Name())
	default:
		r.add(passed, "database", "%s is whole, and can be read and written.", db.Name())
	}
	if err == nil || found.LatestBackup.Path != "" {
		checkBackups(r, setup, found)
	}
	if err == nil {
		checkImport(r, found.Import)
	}
	for _, club := range found.Clubs {
		if store.ClubState(club.State) != store.Off {
			clubs = append(clubs, club)
		}
	}
	if err == nil && len(clubs) == 0 {
		r.add(passed, "clubs", "none has a daily post, so there is no channel to check.")
	}
	return clubs
}

func checkImport(r *report, found database.InspectedImport) {
	if found.Puzzles == 0 {
		r.add(passed, "puzzles", "nothing is imported, so tactics come from the built-in bank. boardsight import adds Lichess's.")
		return
	}
	r.add(passed, "puzzles", "tactics come from %s of Lichess's puzzles, imported from %s on %s. Their themes: %s.",
		humanize.Comma(int64(found.Puzzles)), found.FileName, found.Made.Format(time.DateOnly), cmp.Or(strings.Join(found.Themes, ", "), "none"))
}

func checkClub(ctx context.Context, r *report, d *discord, club database.InspectedClub) {
	name, channel := "club "+club.Guild, "channel "+club.Channel
	if d == nil {
		r.add(skipped, name, "%s cannot be checked without Discord.", channel)
		return
	}
	switch access, err := d.api.Access(ctx, d.app, club.Guild, club.Channel); {
	case err != nil:
		r.add(failed, name, "%s could not be checked (%v). Try again in a minute.", channel, err)
	case access.Barrier != chat.NoBarrier:
		r.add(failed, name, "the daily post cannot go out. %s", access.Advice(channel, d.app.InviteLink()).English())
	case store.ClubState(club.State) == store.LockedOut:
		r.add(warning, name, "%s was closed to the bot, but looks open now. The bot tries it on the next posting day.", channel)
	case club.Refusal != "":
		r.add(failed, name, "Discord refused the last post in %s: %s. /club daily in that server says more, and can try again.",
			channel, msg.Quote(club.Refusal).English())
	default:
		r.add(passed, name, "the bot can post in %s.", channel)
	}
}
