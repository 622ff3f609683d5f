package wiring

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"boardsight/commands/internal/refusal"
	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/database"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

const (
	// backupInterval is how often the bot checks whether today's backup has been made.
	backupInterval = 10 * time.Minute
	// A failed backup may have read the whole database, so the next try waits longer.
	backupRetryInterval = 2 * time.Hour
)

func newStore(config Config, log *slog.Logger) *store.Store {
	options := database.Options{BackupDays: *cmp.Or(config.BackupDays, new(database.DefaultBackupDays)), Waiting: config.UpgradeProgress, Clock: config.Clock}
	options.Announce = func(news string) { log.Info(news) }
	if config.UpgradeProgress != nil {
		// A failure to print must not stop the upgrade.
		options.Announce = func(news string) { _, _ = fmt.Fprintln(config.UpgradeProgress, news) }
	}
	return store.On(database.NewWith(cmp.Or(config.DatabaseURL, database.DefaultFile), options))
}

func (t *trainer) checkStore(ctx context.Context) error {
	err := t.store.Database().Check(ctx)
	// If the host named no database, a read-only folder is not a wrong setting. So it does not stop the bot.
	if unusable, ok := errors.AsType[*database.UnusableError](err); ok && (t.config.DatabaseURL != "" || !unusable.ReadOnly) {
		return &chat.Error{Cause: chat.BadInput, Message: say.Text("DATABASE_URL: " + unusable.Error()), Err: err}
	}
	return err
}

// keepBackups makes a backup each day, until ctx ends.
func (t *trainer) keepBackups(ctx context.Context) {
	for {
		pause := backupInterval
		made, err := t.store.Database().BackUp(ctx)
		if made != "" {
			t.log.Info("backed up the database", "file", made)
		}
		if err != nil && ctx.Err() == nil {
			t.log.Error("cannot back up the database; the earlier copies are kept", "error", err)
			pause = backupRetryInterval
		}
		if clock.Wait(ctx, t.clock, pause) != nil {
			return
		}
	}
}

// markOldFile keeps the default file from being used by mistake, once its clubs are in PostgreSQL.
func (t *trainer) markOldFile(ctx context.Context) {
	switch marked, err := t.store.Database().NoteMoveFrom(ctx, database.DefaultFile); {
	case err != nil && ctx.Err() == nil:
		t.log.Warn("cannot tell whether a SQLite file here has been moved", "file", database.DefaultFile, "error", err)
	case marked:
		t.log.Warn("a SQLite file here has been moved to PostgreSQL; delete it and its backups, which /forget does not reach", "file", database.DefaultFile)
	}
}

// asRequest keeps a command from adding to a record that is deleted while the command runs. The protection begins when
// the command first uses the database.
func asRequest(command chat.Command) chat.Command {
	run := command.Run
	command.Run = func(ctx context.Context, req chat.Request) (chat.Reply, error) {
		return run(store.WithRequest(ctx), req)
	}
	return command
}

// keepingRecords wraps a command that adds to a member's or a server's record. Such a command may do something slow
// before it first uses the database, so its request begins at once. Running it also counts as activity.
func (t *trainer) keepingRecords(command chat.Command) chat.Command {
	command.Begin = func(ctx context.Context) (context.Context, error) {
		ctx = store.WithRequest(ctx)
		return ctx, refusal.CannotSave(t.store.Begin(ctx))
	}
	return t.club.Active(command)
}
