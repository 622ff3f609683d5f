// Package commands holds what Boardsight can be asked. Each command is a
// definition and a function from request to reply that knows nothing of how
// either travels.
package commands

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/site"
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
	// LichessURL is where games are fetched from. The default is https://lichess.org,
	// and "off" turns that off.
	LichessURL string
	// ChessComURL is the same for https://api.chess.com. Left empty, it is off if LichessURL is.
	ChessComURL string
	// UpgradeProgress, if set, makes a command wait for as long as an upgrade of the
	// database takes, and is told how that is going. Otherwise it gives up after a few seconds.
	UpgradeProgress io.Writer
	// Log defaults to slog's own.
	Log *slog.Logger
	// Clock defaults to the real one.
	Clock clock.Clock
}

// New returns every command, ready to be served by package bot.
func New(config Config) *chat.App { return newTrainer(config).app }

// A trainer is what the commands share.
type trainer struct {
	config                Config
	app                   *chat.App
	store                 *store.Store
	log                   *slog.Logger
	clock                 clock.Clock
	lichess               *site.Client
	heavyWork, largeFiles fair.Queue
	recounts              *recounts
	random                func() *rand.Rand
}

func newTrainer(config Config) *trainer {
	t := &trainer{
		config:   config,
		store:    store.New(cmp.Or(config.DatabaseURL, store.DefaultFile)),
		log:      cmp.Or(config.Log, slog.Default()),
		clock:    clock.OrSystem(config.Clock),
		lichess:  site.New(site.Config{LichessURL: config.LichessURL, ChessComURL: config.ChessComURL, Clock: config.Clock}),
		recounts: &recounts{stale: make(map[string]bool)},
		random:   func() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) },
	}
	if config.UpgradeProgress != nil {
		t.store.WaitForUpgrades(config.UpgradeProgress, t.clock)
	}
	t.app = &chat.App{
		Commands: append(t.pieceCommands(),
			t.positionCommand(), t.showPositionCommand(),
			t.active(t.learnCommand()), t.active(t.drillCommand()), t.active(t.dailyCommand()), t.active(t.challengeCommand()),
			t.active(t.leaderboardCommand()), t.active(t.statsCommand()), t.forgetCommand(),
			t.active(t.homeworkCommand()), t.active(t.reportCommand()), t.active(t.raceCommand()), t.active(t.clubDailyCommand()), t.active(t.clubOffCommand()), t.active(t.clubResultsCommand()), t.clubEraseCommand(),
			t.worksheetCommand(), t.helpCommand(),
			t.askCommand(), t.active(t.askedCommand()), t.active(t.closeCommand()), t.active(t.showClassCommand()),
			t.active(t.startHomeworkCommand()), t.active(t.cancelHomeworkCommand()), t.active(t.joinRaceCommand()), t.startRaceCommand(), t.endRaceCommand(),
			t.savedCommand(), t.tapCommand(), t.active(t.answerCommand()), t.active(t.hintCommand()), t.active(t.solutionCommand()),
		),
		TimedWork: t.runTimedWork,
		Check:     t.checkStore,
		Close:     t.store.Close,
	}
	return t
}

func (t *trainer) runTimedWork(ctx context.Context, discord chat.Discord) {
	var work sync.WaitGroup
	work.Go(func() { t.sendDailyPuzzles(ctx, discord) })
	work.Go(func() { t.followRaces(ctx, discord) })
	work.Go(func() { t.expireIdleRecords(ctx) })
	work.Go(func() { t.finishDeletions(ctx) })
	work.Wait()
}

func (t *trainer) checkStore(ctx context.Context) error {
	err := t.store.Check(ctx)
	// A host who named no database and runs in a read-only folder has set nothing wrongly.
	if unusable, ok := errors.AsType[*store.UnusableError](err); ok && (t.config.DatabaseURL != "" || !unusable.ReadOnly) {
		return &chat.Error{Cause: chat.BadInput, Message: "DATABASE_URL: " + unusable.Error(), Err: err}
	}
	return err
}

// cannotSave is the reply to any failure of the store. It passes nil through.
func cannotSave(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, store.ErrErasing) || errors.Is(err, store.ErrNotFound) {
		return chat.Refuse("I have not stored that, because your records or this server's were being deleted. Please start again in a minute.")
	}
	return &chat.Error{
		Cause:   chat.Unavailable,
		Message: "I cannot save or look up practice just now, because my database is not available. Please try again later. `/queen` and the other pieces still work.",
		Err:     err,
	}
}
