// Brokenbot is the bot with some of its commands spoilt, to show that the load benchmark notices.
//
//	brokenbot fail queen answer    these commands give an error
//	brokenbot pretend answer       these commands do nothing, and say that all is well
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"boardsight/bot"
	"boardsight/commands"
	"boardsight/internal/chat"
	"boardsight/internal/say"
)

// breakages holds the error that a command returns for each way of spoiling it.
var breakages = map[string]error{"fail": errors.New("broken on purpose"), "pretend": nil}

func main() {
	flag.Parse()
	fault, known := breakages[flag.Arg(0)]
	if !known || os.Getenv("DISCORD_API_URL") == "" {
		log.Fatal("give fail or pretend and some commands, and set DISCORD_API_URL to a loopback Discord")
	}
	quiet := slog.New(slog.DiscardHandler)
	app := commands.New(commands.Config{LichessURL: os.Getenv("LICHESS_URL"), ChessComURL: "off", Engine: "builtin", Log: quiet})
	for i, command := range app.Commands {
		if slices.Contains(flag.Args()[1:], command.Name) {
			app.Commands[i].Run = func(context.Context, chat.Request) (chat.Reply, error) {
				return chat.Reply{Title: say.Text("Correct!")}, fault
			}
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	err := bot.Run(ctx, bot.Config{Token: os.Getenv("DISCORD_TOKEN"), APIURL: os.Getenv("DISCORD_API_URL"), App: app, Log: quiet})
	stop()
	if err := errors.Join(err, app.Close()); err != nil {
		log.Fatal(err)
	}
}
