// Judges measures how well each engine reviews games, and how sound the verdicts of drills are.
// It needs Stockfish, and a Unix. Run it from the repository with:
//
//	BOARDSIGHT_TEST_DATA=/some/folder go -C benchmarks run ./judges
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"
	"strings"
	"syscall"
	"time"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/testkit/outsidedata"
)

func main() {
	file := flag.String("games", outsidedata.Path("analysed-games.ndjson"), "games with their analysis, as Lichess's API sends them")
	only := flag.String("only", "", "builtin, stockfish, drills, lines, offline or imported")
	seed := flag.Uint64("seed", 1, "picks the sample of lines, or the practice games")
	program := flag.String("engine", "", "Stockfish's path, if it is not in the usual place")
	practice := flag.Int("practice", 0, "print so many made-up games to give to -games, and measure nothing")
	flag.Parse()
	stockfish := engine.Find(*program)
	if *practice > 0 && stockfish != "" {
		printPracticeGames(stockfish, *practice, *seed)
		return
	}
	if *file == "" || stockfish == "" {
		log.Fatal("install Stockfish, and set BOARDSIGHT_TEST_DATA to a folder that holds analysed-games.ndjson")
	}
	games := readGames(*file)
	wanted := func(part string) bool { return *only == "" || *only == part }
	if wanted("stockfish") || wanted("builtin") {
		printReviewHeading()
	}
	if wanted("stockfish") {
		measureReviews(games, stockfish)
	}
	if wanted("builtin") {
		measureReviews(games, "")
	}
	if wanted("drills") {
		measureDrills(games, stockfish)
	}
	if wanted("lines") {
		measureLines(stockfish, *seed)
	}
	if wanted("offline") {
		measureOffLine(stockfish, *seed)
	}
	if wanted("imported") {
		measureImported(stockfish, *seed)
	}
}

// An analysedGame has White's chances after each half-move, from the first, as far as Lichess gives them.
type analysedGame struct {
	rules.Game
	chances []float64
}

// A sentGame is a game as Lichess's API sends it.
type sentGame struct {
	Moves    string      `json:"moves"`
	Analysis []sentScore `json:"analysis"`
}

type sentScore struct {
	Eval int `json:"eval"`
	Mate int `json:"mate,omitempty"`
}

func readGames(file string) (games []analysedGame) {
	for line := range strings.Lines(string(must(os.ReadFile(file)))) {
		var sent sentGame
		check(json.Unmarshal([]byte(line), &sent))
		g := analysedGame{Game: must(pgn.Read(sent.Moves))}
		for _, a := range sent.Analysis {
			g.chances = append(g.chances, chancesOf(a.Eval, a.Mate))
		}
		games = append(games, g)
	}
	return games
}

// chancesOf takes either centipawns or the moves to a mate, with 0 for the other.
func chancesOf(centipawns, mate int) float64 {
	return engine.Score(min(max(centipawns+1000*mate, -1000), 1000)).Chances()
}

// cpuTime counts this process and its children that have ended. Unlike the time of day, it leaves out other programs' work.
func cpuTime() (total time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		check(syscall.Getrusage(who, &usage))
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
