// Importing runs `boardsight import` twice on a made-up file of five million rows, while a member practises on the same
// database. It needs a Unix. Run it from the repository with:
//
//	go -C benchmarks run ./importing
package main

import (
	"bufio"
	"context"
	"database/sql"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/klauspost/compress/zstd"

	"boardsight/benchmarks/internal/build"
	"boardsight/commands"
	"boardsight/internal/chat"
	"boardsight/internal/testkit/lichesstest"
)

const (
	mostTime   = 3 * time.Minute
	mostMemory = 150 << 20
	mostGrowth = 60_000_000
)

func main() {
	rows := flag.Int("rows", 5_000_000, "how many rows the file has")
	times := flag.Int("times", 2, "how often it is imported")
	database := flag.String("postgres", "", "the URL of an empty PostgreSQL database to use instead of SQLite")
	flag.Parse()
	dir := must(os.MkdirTemp("", "importing"))
	if *database == "" {
		*database = filepath.Join(dir, "boardsight.db")
	}
	ok := measure(dir, *database, *rows, *times)
	if check(os.RemoveAll(dir)); !ok {
		log.Fatal("a limit was passed")
	}
}

func measure(dir, database string, rows, times int) (withinLimits bool) {
	program, file := must(build.Program(dir)), filepath.Join(dir, "lichess_db_puzzle.csv.zst")
	writeFile(file, rows)
	app := commands.New(commands.Config{DatabaseURL: database, Engine: "builtin", LichessURL: "off"})
	defer func() { check(app.Close()) }()
	practise(app)
	before := sizeOf(database)
	fmt.Println("| Import | Time | Processor | Peak memory | Database's growth | A drill meanwhile: median, slowest |\n|---|---|---|---|---|---|")
	for n := range times {
		importing := exec.Command(program, "import", file)
		importing.Dir, importing.Env, importing.Stdout = dir, []string{"DATABASE_URL=" + database}, os.Stderr
		began, ended := time.Now(), make(chan error, 1)
		go func() { ended <- importing.Run() }()
		var waits []time.Duration
		for ; len(ended) == 0; time.Sleep(200 * time.Millisecond) {
			waits = append(waits, practise(app))
		}
		check(<-ended)
		slices.Sort(waits)
		state := importing.ProcessState
		took, memory, growth := time.Since(began), peakMemory(state), sizeOf(database)-before
		fmt.Printf("| %d | %.0f s | %.0f s | %d MiB | %d MB | %d ms, %d ms |\n", n+1, took.Seconds(), (state.UserTime() + state.SystemTime()).Seconds(),
			memory>>20, growth/1_000_000, waits[len(waits)/2].Milliseconds(), waits[len(waits)-1].Milliseconds())
		if took > mostTime || memory > mostMemory || growth > mostGrowth {
			return false
		}
	}
	return true
}

// writeFile makes enough different positions, with enough themes, to fill every shelf.
func writeFile(path string, rows int) {
	tags := strings.Fields(`backRankMate doubleCheck mateIn2 mateIn3 trappedPiece skewer fork discoveredAttack capturingDefender pin deflection
		attraction promotion hangingPiece sacrifice pawnEndgame rookEndgame quietMove opening kingsideAttack master advancedPawn defensiveMove`)
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	rng, puzzles, file := rand.New(rand.NewPCG(1, 1)), lichesstest.Rows(8000, ""), must(os.Create(path))
	packed := must(zstd.NewWriter(file, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(8<<20)))
	text := bufio.NewWriter(packed)
	must(text.WriteString(lichesstest.Header))
	for n := range rows {
		r := puzzles[rng.IntN(len(puzzles))]
		for r.ID = ""; len(r.ID) < 5; n /= len(digits) {
			r.ID = string(digits[n%len(digits)]) + r.ID
		}
		r.Rating, r.Popularity, r.Plays = 400+rng.IntN(2400), 100-rng.IntN(1+rng.IntN(100)), rng.IntN(1+rng.IntN(10_000))
		r.Themes = "crushing middlegame short " + tags[rng.IntN(len(tags))] + " " + tags[rng.IntN(len(tags))]
		must(text.WriteString(r.String()))
	}
	check(text.Flush())
	check(packed.Close())
	check(file.Close())
}

// practise deals a tactic, gives it up, and returns how long the slower of the two took. Any refusal ends the benchmark.
func practise(app *chat.App) (slower time.Duration) {
	ask := func(line string) chat.Reply {
		began := time.Now()
		reply := must(must(app.ParseLine(line)).Run(context.Background(), chat.Origin{User: "11", Guild: "1"}))
		slower = max(slower, time.Since(began))
		return reply
	}
	ask("solution " + strings.Fields(ask("drill tactics").AnswerLine)[1])
	return slower
}

// sizeOf counts a SQLite file with its log.
func sizeOf(database string) (size int64) {
	if !strings.Contains(database, "://") {
		return must(os.Stat(database)).Size() + must(os.Stat(database+"-wal")).Size()
	}
	db := must(sql.Open("pgx", database))
	check(db.QueryRow(`SELECT pg_database_size(current_database())`).Scan(&size))
	check(db.Close())
	return size
}

func peakMemory(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
