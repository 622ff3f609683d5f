// Package cli reads the flags and the settings, wires the parts together, and
// picks the bot or the terminal.
package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/mattn/go-isatty"

	"boardsight/bot"
	"boardsight/commands"
	"boardsight/internal/chat"
	"boardsight/internal/doctor"
	"boardsight/internal/memory"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/settings"
	"boardsight/internal/terminal"
)

const usage = `Boardsight teaches board vision, on Discord or in a terminal.

  boardsight                           run the Discord bot (needs DISCORD_TOKEN)
  boardsight queen d4 obstacles:d8     answer here, and write boardsight.png
  boardsight knight a1 g2
  boardsight position game.pgn         show a file, a FEN or moves
  boardsight worksheet tactics 12      write a PDF to print
  boardsight help [COMMAND]            list the commands, or explain one
  boardsight shell                     read a command from each line of input; drills work here
  boardsight import FILE               deal tactics from Lichess's puzzle database (.csv or .csv.zst)
  boardsight copy DESTINATION          copy the database to a file or a postgres:// URL
  boardsight doctor                    check the set-up, and say how to mend it; changes nothing
  boardsight health                    ask the running bot whether it is healthy

Flags come before the command:

  --out FILE      write the picture or the PDF to FILE
  --json          print one line of JSON; no picture or PDF unless --out is given
  --lang CODE     answer in de, es, fr, pt-BR or uk
  --linger        where the bot would exit with status 2, wait to be stopped first;
                  for Docker, which would restart it over and over
  --metrics ADDR  serve /healthz and /metrics there, if METRICS_ADDR is empty
  --version       print the version
  --help          print this

Exit status: 0 for an answer, 2 for bad input or settings, 1 for any other failure.
`

const noToken = `There is no DISCORD_TOKEN, so the bot cannot start yet. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Choose Bot, then Reset Token, and copy the token.
  3. In this folder, make a file named .env with the line DISCORD_TOKEN=your-token
  4. Start Boardsight again, and open the invite link that it shows.

Meanwhile it works without Discord. Try:

  boardsight queen d4 obstacles:d8
  boardsight knight a1 g2
  boardsight shell

From the source folder, write "go run ." for "boardsight".`

// Main runs the program and returns its exit status.
func Main(version string, args []string) int {
	term := terminal.Terminal{Stdout: os.Stdout, Stderr: os.Stderr}
	flags := flag.NewFlagSet("boardsight", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&term.JSON, "json", false, "")
	flags.StringVar(&term.Out, "out", "", "")
	flags.Func("lang", "", func(code string) error {
		var known bool
		if term.Language, known = say.Find(code); !known {
			return errors.New("the languages are " + strings.Join(say.Codes(), ", "))
		}
		return nil
	})
	linger := flags.Bool("linger", false, "")
	metrics := flags.String("metrics", "", "")
	showVersion := flags.Bool("version", false, "")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
		return terminal.ExitOK
	case err != nil:
		return term.Fail(refuse("%v. See `boardsight --help`.", err))
	case *showVersion:
		fmt.Println(describeBuild(version))
		return terminal.ExitOK
	}
	words := flags.Args()
	if i := slices.IndexFunc(words, func(word string) bool { return namesFlag(flags, word) }); i >= 0 {
		return term.Fail(refuse("Flags come before the command, so move %s to the front. "+
			"`boardsight --help` lists them, and `boardsight help queen` explains a command.", msg.Quote(words[i]).English()))
	}

	config, warnings, configErr := settings.Load(".env")
	config.MetricsAddr = cmp.Or(config.MetricsAddr, settings.Address(*metrics))
	plan := memory.Choose(config.Engine)
	plan.Apply()
	config.Engine = plan.Engine
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: config.LogLevel}))
	wanted := commands.Config{
		DatabaseURL: config.DatabaseURL, KeepDays: config.KeepDays, BackupDays: config.BackupDays,
		LichessURL: config.LichessURL, ChessComURL: config.ChessComURL, Contact: config.Contact, Engine: config.Engine, Log: log,
	}
	if len(words) > 0 {
		wanted.UpgradeProgress = os.Stderr
	}
	term.App = commands.New(wanted)
	defer func() {
		// Every write was committed when it was made, so this does not change the exit status.
		if err := term.App.Close(); err != nil {
			log.Warn("cannot overwrite what was deleted; the bot will at its next start", "error", err)
		}
	}()

	if len(words) > 0 && words[0] == "doctor" {
		return runDoctor(term, words[1:], doctor.Setup{Settings: config, Warnings: warnings, Err: configErr, Memory: plan}, describeBuild(version))
	}
	for _, warning := range warnings {
		log.Warn(warning)
	}
	switch {
	case len(words) == 0 && (term.JSON || term.Out != ""):
		return term.Fail(refuse("`--json` and `--out` need a command after them, such as `queen d4`."))
	case len(words) == 0:
		return untilStopped(term, *linger, func(ctx context.Context) error {
			if configErr != nil {
				return refuse("%v.", configErr)
			}
			if plan.TooLittleForStockfish {
				log.Info("there is too little memory for Stockfish, so the built-in search reviews games")
			}
			memory.CollectEarly(ctx)
			return runBot(ctx, config, term.App, log)
		})
	case words[0] == "health":
		return untilStopped(term, false, func(ctx context.Context) error { return checkHealth(ctx, config.MetricsAddr, words[1:]) })
	case (words[0] == "copy" || words[0] == "import") && configErr != nil:
		return term.Fail(refuse("%v.", configErr))
	case words[0] == "copy":
		return untilStopped(term, false, func(ctx context.Context) error { return copyDatabase(ctx, config, words[1:]) })
	case words[0] == "import":
		return untilStopped(term, false, func(ctx context.Context) error { return importPuzzles(ctx, config, words[1:]) })
	case configErr != nil:
		log.Warn("a setting is wrong, but this needs none of them", "error", configErr)
	}
	return runTerminal(term, words)
}

// untilStopped runs work that has to tidy up after Ctrl-C, and returns the exit status.
func untilStopped(term terminal.Terminal, linger bool, work func(context.Context) error) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// After the first signal, a second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	err := work(ctx)
	if err == nil {
		return terminal.ExitOK
	}
	status := term.Fail(err)
	if linger && status == terminal.ExitBadInput {
		_, _ = fmt.Fprintln(term.Stderr, "The bot is not running. A restart would not help, so I will wait here until I am stopped.")
		<-ctx.Done()
	}
	return status
}

func runDoctor(term terminal.Terminal, args []string, setup doctor.Setup, build string) int {
	if len(args) > 0 || term.JSON || term.Out != "" {
		return term.Fail(refuse("`doctor` takes no flags and nothing after it."))
	}
	fmt.Println(build)
	if !doctor.Run(context.Background(), setup, os.Stdout) {
		return terminal.ExitBadInput
	}
	return terminal.ExitOK
}

func namesFlag(flags *flag.FlagSet, word string) bool {
	name, _, _ := strings.Cut(strings.TrimLeft(word, "-"), "=")
	return strings.HasPrefix(word, "-") && (name == "help" || flags.Lookup(name) != nil)
}

func runTerminal(term terminal.Terminal, words []string) int {
	switch {
	case words[0] != "shell":
		// With this, an ordinary command is over before the first garbage collection.
		debug.SetGCPercent(400)
		return term.Once(context.Background(), strings.Join(words, " "))
	case len(words) > 1:
		return term.Fail(refuse("`shell` reads its commands from standard input, so I cannot use %s.", msg.Quote(words[1]).English()))
	}
	return term.Shell(context.Background(), os.Stdin, isatty.IsTerminal(os.Stdin.Fd()))
}

func runBot(ctx context.Context, config settings.Settings, app *chat.App, log *slog.Logger) error {
	if config.Token == "" {
		if _, err := os.Stat(".env.txt"); err == nil {
			return refuse("There is no DISCORD_TOKEN, but there is a file named .env.txt. Rename it to .env and start again.")
		}
		return refuse("%s", noToken)
	}
	return bot.Run(ctx, bot.Config{
		Token: config.Token, App: app, GuildID: config.GuildID, APIURL: config.APIURL,
		InteractionsAddr: config.InteractionsAddr, MetricsAddr: config.MetricsAddr,
		Out: os.Stdout, Log: log,
	})
}

// refuse returns an error about the flags or the settings. Only the host reads it, so it is in English.
func refuse(format string, args ...any) error {
	return chat.Refuse(say.Text(fmt.Sprintf(format, args...)))
}
