// Package commands holds what Boardsight can be asked. Each command is a
// definition and a function from request to reply that knows nothing of how
// either travels. Each family of them is a package under internal, and this one
// puts them together.
package commands

import (
	"context"
	"io"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/daily"
	"boardsight/internal/store"
)

// Config is what the commands need. The zero Config works.
type Config struct {
	// DatabaseURL is a SQLite file's path or a postgres:// URL. The default is
	// boardsight.db. Nothing is opened until a command needs it.
	DatabaseURL string
	// KeepDays, if above zero, deletes the members and servers that have been idle
	// for so long, and unanswered drills and unused saved questions of that age.
	KeepDays int
	// BackupDays is how many days of copies of a SQLite file are kept in the folder
	// backups, beside it. The default is 7, and 0 makes none.
	BackupDays *int
	// LichessURL is where games are fetched from. The default is https://lichess.org,
	// and "off" turns that off.
	LichessURL string
	// ChessComURL is the same for https://api.chess.com. Left empty, it is off if LichessURL is.
	ChessComURL string
	// Contact tells those sites how to reach the host. The default is the application's privacy policy URL.
	Contact string
	// Engine is the path of a UCI engine that reviews games, or "builtin". The default is
	// stockfish if that is on the PATH or in /usr/games, and otherwise builtin.
	Engine string
	// UpgradeProgress, if set, makes a command wait for as long as an upgrade of the
	// database takes, and is told how that is going. Otherwise it gives up after a few seconds.
	UpgradeProgress io.Writer
	// Log defaults to slog's own.
	Log *slog.Logger
	// Clock defaults to the real one.
	Clock clock.Clock
}

// New returns every command, ready to be served by package bot.
func New(config Config) *chat.App {
	return newTrainer(config, func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }).app
}

// list has the commands in the order in which people see them.
func (t *trainer) list() []chat.Command {
	active := t.keepingRecords
	typed := []chat.Command{
		t.position.PositionCommand(), t.position.ShowPositionCommand(), active(t.position.GamesCommand()),
		active(t.practice.LearnCommand()), active(t.practice.DrillCommand()), active(t.race.RushCommand()), active(t.homework.MineCommand()),
		active(t.contest.DailyCommand()), active(t.contest.ChallengeCommand()), active(t.contest.LeaderboardCommand()),
		active(t.practice.StatsCommand()), t.club.ForgetCommand(),
		active(t.homework.HomeworkCommand()), active(t.club.ReportCommand()), active(t.club.PupilsCommand()), active(t.race.RaceCommand()),
		active(t.club.SetupCommand()), active(t.club.DailyCommand()), active(t.club.OffCommand()), active(t.club.ResultsCommand()), t.club.EraseCommand(),
		t.club.WorksheetCommand(), t.helpCommand(),
	}
	buttons := []chat.Command{
		t.contest.AskCommand(), active(t.contest.AskedCommand()), active(t.contest.CloseCommand()), active(t.contest.ShowClassCommand()),
		active(t.contest.AnnounceCommand()), active(t.homework.StartCommand()),
		active(t.race.JoinCommand()), t.race.StartCommand(), t.race.EndCommand(),
		active(t.practice.WrittenCommand()), t.practice.DebriefCommand(),
		t.position.PlayCommand(), t.position.PlayedCommand(), t.position.TryCommand(),
		active(t.position.ShareCommand()), t.saved.Command(),
	}
	for _, button := range t.homework.CoachButtons() {
		buttons = append(buttons, active(button))
	}
	all := slices.Concat(t.pieces.All(), typed, buttons, t.player.Buttons(active))
	for i := range all {
		all[i] = heavy.Budgeted(asRequest(all[i]))
	}
	return all
}

func (t *trainer) runTimedWork(ctx context.Context, discord chat.Discord) {
	t.privacyPolicy.Store(new(discord.PrivacyPolicy()))
	var work sync.WaitGroup
	work.Go(func() {
		daily.Repeat(ctx, t.clock,
			func() { t.contest.SendDailyPuzzles(store.WithRequest(ctx), discord) },
			func() { t.homework.SendNotices(store.WithRequest(ctx), discord) })
	})
	work.Go(func() { t.race.Follow(ctx, discord) })
	work.Go(func() { t.club.ExpireIdleRecords(ctx) })
	work.Go(func() { t.club.FinishDeletions(ctx) })
	work.Go(func() { t.keepBackups(ctx) })
	work.Go(func() { t.markOldFile(ctx) })
	work.Wait()
}
