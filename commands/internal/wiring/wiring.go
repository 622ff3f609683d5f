package wiring

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"boardsight/commands/internal/club"
	"boardsight/commands/internal/contest"
	"boardsight/commands/internal/dealing"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/help"
	"boardsight/commands/internal/homework"
	"boardsight/commands/internal/lesson"
	"boardsight/commands/internal/pieces"
	"boardsight/commands/internal/play"
	"boardsight/commands/internal/position"
	"boardsight/commands/internal/practice"
	"boardsight/commands/internal/race"
	"boardsight/commands/internal/saved"
	"boardsight/commands/internal/scan"
	"boardsight/commands/internal/series"
	"boardsight/commands/internal/server"
	"boardsight/internal/calendar"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/clock"
	"boardsight/internal/fair"
	"boardsight/internal/site"
	"boardsight/internal/store"
)

// Parts are the commands, and the parts behind them that tests need to reach.
type Parts struct {
	App    *chat.App
	Store  *store.Store
	Player *play.Player
	Heavy  *fair.Queue
}

// A trainer holds every family of commands, and what they share.
type trainer struct {
	config  Config
	app     *chat.App
	store   *store.Store
	clock   clock.Clock
	log     *slog.Logger
	saved   *saved.Lines
	player  *play.Player
	engines *engine.Runner

	pieces   *pieces.Commands
	position *position.Commands
	scan     *scan.Commands
	practice *practice.Commands
	contest  *contest.Commands
	homework *homework.Commands
	race     *race.Commands
	lesson   *lesson.Commands
	club     *club.Commands
	help     *help.Commands

	// countFailure counts a failure of the engine. It is nil until the bot asks to be told of such failures.
	countFailure atomic.Pointer[func(cause string)]
	// privacyPolicy is the address of the application's privacy policy. It is nil until the bot has asked Discord.
	privacyPolicy atomic.Pointer[string]
}

// Join builds every command. Puzzles are dealt with the generators that random returns.
func Join(config Config, random func() *rand.Rand) Parts {
	log, now := cmp.Or(config.Log, slog.Default()), clock.OrSystem(config.Clock)
	db := newStore(config, log)
	t := &trainer{config: config, app: new(chat.App), store: db, clock: now, log: log}

	queue, captions, clubs := new(fair.Queue), new(server.Captions), calendar.Clubs{Store: db, Clock: now}
	sites := site.New(site.Config{LichessURL: config.LichessURL, ChessComURL: config.ChessComURL, Contact: t.contact, Clock: now, Log: log})
	program := engine.Find(config.Engine)
	t.engines = engine.NewRunner(engine.Config{Program: program, Clock: now, OnFailure: t.noteEngineFailure})
	reviewer := &games.Reviewer{Store: db, Clock: now, Log: log, Heavy: queue, Engines: t.engines, HasProgram: program != ""}
	reader := &games.Reader{Store: db, Sites: sites, Heavy: queue, Reviewer: reviewer}
	dealer := &dealing.Dealer{Store: db, Games: reader, Reviewer: reviewer, Heavy: queue, Random: random}
	keeper := &series.Keeper{Store: db, Clock: now}
	t.saved = &saved.Lines{Store: db, Clock: now, Log: log, App: t.app, Views: viewOptions()}
	t.player = &play.Player{Store: db, Clock: now, Clubs: clubs, Heavy: queue, ModeOf: t.modeOf}

	t.pieces = &pieces.Commands{Heavy: queue, Saved: t.saved}
	t.position = &position.Commands{Store: db, Clock: now, Log: log, Clubs: clubs, Games: reader, Saved: t.saved, Heavy: queue, Reviewer: reviewer}
	t.scan = &scan.Commands{App: t.app, Games: reader, Saved: t.saved}
	t.practice = &practice.Commands{
		Store: db, Clubs: clubs, Player: t.player, Dealer: dealer, Games: reader, Saved: t.saved, Heavy: queue, Random: random, App: t.app,
	}
	t.contest = &contest.Commands{
		Store: db, Clock: now, Log: log, Clubs: clubs, Player: t.player, Dealer: dealer, Captions: captions, Saved: t.saved,
		Games: reader, Reviewer: reviewer, App: t.app, Pieces: t.pieces, Position: t.position,
	}
	t.homework = &homework.Commands{
		Store: db, Clock: now, Log: log, Clubs: clubs, Player: t.player, Series: keeper, Dealer: dealer, Captions: captions, Random: random,
	}
	t.race = &race.Commands{Store: db, Clock: now, Log: log, Player: t.player, Series: keeper, Dealer: dealer, Captions: captions, Random: random}
	t.lesson = &lesson.Commands{
		Store: db, Clock: now, Log: log, Heavy: queue, Games: reader, Reviewer: reviewer, Position: t.position, Contests: t.contest, App: t.app,
	}
	t.club = &club.Commands{
		Store: db, Clock: now, Log: log, Clubs: clubs, Dealer: dealer, Heavy: queue, Random: random,
		Games: reader, Contests: t.contest, Lessons: t.lesson, App: t.app, KeepDays: config.KeepDays,
	}
	t.help = &help.Commands{App: t.app, Clock: now, Log: log, Practice: t.practice, Contest: t.contest, Homework: t.homework}
	*t.app = chat.App{Commands: t.list(), TimedWork: t.runTimedWork, Check: t.checkStore, Close: t.close, WatchEngine: t.watchEngine, Languages: t.club.Languages}
	return Parts{App: t.app, Store: db, Player: t.player, Heavy: queue}
}

func (t *trainer) close() error {
	t.engines.Close()
	return t.store.Close()
}

// contact returns an address at which the chess sites can reach the host, or "" if there is none.
func (t *trainer) contact() string {
	if policy := t.privacyPolicy.Load(); policy != nil {
		return cmp.Or(t.config.Contact, *policy)
	}
	return t.config.Contact
}

func (t *trainer) watchEngine(count func(cause string)) { t.countFailure.Store(&count) }

func (t *trainer) noteEngineFailure(f engine.Failure) {
	t.log.Warn("the built-in search stands in for the engine", "cause", f.Cause, "detail", f.Detail)
	if count := t.countFailure.Load(); count != nil {
		(*count)(string(f.Cause))
	}
}

// viewOptions returns the options that a button may add to a stored question or game.
func viewOptions() []chat.Option {
	shared := []chat.Option{{Name: "flip", Syntax: chat.Flag}, {Name: "animate", Syntax: chat.Flag}}
	return slices.Concat(shared, pieces.ViewOptions(), position.ViewOptions())
}
