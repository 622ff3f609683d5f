// Package bot serves a set of commands on Discord, through the gateway or as an
// HTTP interactions endpoint.
package bot

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/clock"
	"boardsight/internal/discord/rest"
	"boardsight/internal/say"
)

// Config says what to serve and how. Token and App are required.
type Config struct {
	// Token is the bot's token, with no "Bot " in front.
	Token string
	// App comes from package commands.
	App *chat.App

	// GuildID registers the commands in one server instead of globally.
	GuildID string
	// APIURL defaults to Discord's own API, version 10.
	APIURL string
	// InteractionsAddr, if set, is where to listen for interactions instead of
	// opening the gateway.
	InteractionsAddr string
	// MetricsAddr, if set, is where to serve /healthz and /metrics.
	MetricsAddr string

	// Out receives the invite links. By default they are not shown.
	Out io.Writer
	// Log defaults to slog's own.
	Log *slog.Logger
	// Clock defaults to the real one.
	Clock clock.Clock
}

// After a stop is asked for, work has finishTime to finish. Commands that are still running are then
// cancelled, and have farewellTime to tell their askers. Supervisors such as Docker allow ten seconds in all.
const (
	finishTime   = 6 * time.Second
	farewellTime = 2500 * time.Millisecond
)

type bot struct {
	Config
	api *rest.Client
	// discord is set once the application is known.
	discord *discord
	metrics *metrics
}

// Run serves until ctx ends, finishes the answers in flight and returns nil.
// It outlasts faults that may pass, and returns an error for those that cannot.
func Run(ctx context.Context, config Config) error {
	if config.Token == "" || config.App == nil {
		return errors.New("bot: Config needs a Token and an App")
	}
	config.Out = cmp.Or(config.Out, io.Discard)
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Clock = clock.OrSystem(config.Clock)
	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	api := rest.New(rest.Config{URL: config.APIURL, Token: config.Token, Clock: config.Clock, Revoked: func() { fail(rest.ErrBadToken) }})
	defer api.Close()
	b := &bot{Config: config, api: api, metrics: newMetrics()}
	if b.App.WatchEngine != nil {
		b.App.WatchEngine(func(cause string) { b.metrics.engineFailures.WithLabelValues(cause).Inc() })
	}

	err := b.run(running)
	if ctx.Err() != nil {
		b.Log.Info("stopped")
		return nil
	}
	return cmp.Or(context.Cause(running), err)
}

func (b *bot) run(ctx context.Context) error {
	if err := b.checkStorage(ctx); err != nil {
		if chat.Explain(err).Cause == chat.BadInput {
			return err
		}
		b.Log.Warn("the database is not available; practice is off until it is", "error", err)
	}
	if b.MetricsAddr != "" {
		stop, err := b.serveMetrics()
		if err != nil {
			return err
		}
		defer stop()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var background sync.WaitGroup
	application, err := b.introduce(ctx)
	if err != nil {
		return err
	}
	b.discord = newDiscord(b.api, application, b.App, b.Clock)
	if err := b.register(ctx, application, &background); err != nil {
		return err
	}

	answers := newResponder(b)
	if b.App.TimedWork != nil {
		background.Go(func() { b.App.TimedWork(ctx, b.discord) })
	}
	// The countdown starts when the stop is asked for, however long the gateway or the endpoint takes to close.
	overdue := make(chan struct{})
	context.AfterFunc(ctx, func() {
		<-b.Clock.After(finishTime)
		answers.interrupt()
		<-b.Clock.After(farewellTime)
		close(overdue)
	})

	if b.InteractionsAddr != "" {
		err = b.serveEndpoint(ctx, application.VerifyKey, answers)
	} else {
		err = newReconnector(b, answers.accept).run(ctx)
	}
	stop()
	finished := make(chan struct{})
	go func() {
		answers.wait()
		background.Wait()
		close(finished)
	}()
	select {
	case <-finished:
	case <-overdue:
		b.Log.Warn("stopping with work unfinished")
	}
	return err
}

func (b *bot) checkStorage(ctx context.Context) error {
	if b.App.Check == nil {
		return nil
	}
	return b.App.Check(ctx)
}

// misconfigured returns an error that only the host reads and can mend, so it is in English.
func misconfigured(message string) error { return chat.Refuse(say.Text(message)) }
