package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"time"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	dt "boardsight/internal/testkit/discordtest"
)

// A member may send so many interactions at once, and then one after each gap.
const burst, gap = 60, 500 * time.Millisecond

// A flood is one heavy command, sent over and over.
type flood struct {
	name string
	// send sends it for the nth time. Games differ each time, since the bot remembers its searches.
	send func(d *dt.Server, m dt.Member, n int) (*dt.Exchange, error)
	// done is a pattern for a reply that shows that the work was done.
	done string
}

func floods() []flood {
	csv, file, wall := lichessCSV(100), largestFile(), wall()
	return []flood{
		{"worksheets from a game of 200 half-moves", func(d *dt.Server, m dt.Member, n int) (*dt.Exchange, error) {
			return d.Command(m, "worksheet", dt.With("task", "win 120"), dt.With("from", randomGame(n, 200)))
		}, "Worksheet of 120|I found only|when I stopped"},
		{"small worksheets from such a game", func(d *dt.Server, m dt.Member, n int) (*dt.Exchange, error) {
			return d.Command(m, "worksheet", dt.With("task", "win 6"), dt.With("from", randomGame(1000+n, 200)))
		}, "Worksheet of 6"},
		{"drills from such a game", func(d *dt.Server, m dt.Member, n int) (*dt.Exchange, error) {
			return d.Command(m, "drill", dt.With("kind", "win"), dt.With("from", randomGame(2000+n, 200)))
		}, "Win material"},
		{"a Lichess CSV of 100 puzzles", func(d *dt.Server, m dt.Member, _ int) (*dt.Exchange, error) {
			return d.Command(m, "drill", dt.With("kind", "tactics"), dt.With("file", csv))
		}, "Puzzle 1 of 100"},
		{"reviews of 200 half-moves", func(d *dt.Server, m dt.Member, n int) (*dt.Exchange, error) {
			return d.Command(m, "position", dt.With("of", randomGame(3000+n, 200)), dt.With("show", "mistakes"))
		}, "(?i)mistake"},
		{"hard knights", func(d *dt.Server, m dt.Member, _ int) (*dt.Exchange, error) {
			return d.Command(m, "knight", dt.With("from", "0,0 1000000,500000 board:inf"), dt.With("obstacles", wall))
		}, "squares and gave up"},
		{"files of 4 MB", func(d *dt.Server, m dt.Member, _ int) (*dt.Exchange, error) {
			return d.OnMessage(m, "Show position", dt.Posted{Files: []dt.Upload{file}})
		}, "This is game 1 of"},
	}
}

var errNotDone = errors.New("the flood did not make the bot work")

// run returns once every command has its answer. It fails if the bot did none of them, or
// refused one for any reason but being busy, since the run would then prove nothing.
func (f flood) run(discord *dt.Server, flooder dt.Member, length time.Duration) (sent, done int, failure error) {
	var mu sync.Mutex
	var waiting sync.WaitGroup
	for ; sent < burst+int(length/gap); sent++ {
		if sent >= burst {
			time.Sleep(gap)
		}
		x, err := f.send(discord, flooder, sent)
		waiting.Go(func() {
			answer, err := answerTo(x, err)
			mu.Lock()
			defer mu.Unlock()
			switch {
			case err != nil:
				failure = cmp.Or(failure, err)
			case regexp.MustCompile(f.done).MatchString(answer.Text()):
				done++
			case !strings.Contains(answer.Text(), "That one is hard work") && !strings.Contains(answer.Text(), "You are quicker than I am"):
				failure = cmp.Or(failure, fmt.Errorf("%w: %.200s", errNotDone, answer.Text()))
			}
		})
	}
	if waiting.Wait(); done == 0 {
		failure = cmp.Or(failure, errNotDone)
	}
	return sent, done, failure
}

// randomGame plays random moves. Most of its positions have something to capture, and checking each capture takes a search.
func randomGame(seed, plies int) string {
	rng := rand.New(rand.NewPCG(uint64(seed), 4))
	var played []rules.Move
	for p := rules.Start(); len(played) < plies; {
		moves := p.Moves()
		m := moves[rng.IntN(len(moves))]
		if len(p.Play(m).Moves()) == 0 {
			// The game would end too soon, so it begins again.
			p, played = rules.Start(), nil
			continue
		}
		p, played = p.Play(m), append(played, m)
	}
	return rules.NewGame(rules.Start(), played).String()
}

// lichessCSV has tactics from the bot's own bank, as rows of Lichess's puzzle database.
func lichessCSV(puzzles int) dt.Upload {
	rng, text := rand.New(rand.NewPCG(1, 4)), "PuzzleId,FEN,Moves,Rating\n"
	for n := range puzzles {
		p, err := deal.Deal(rng, deal.Spec{Kind: kinds.Tactics, Level: 1 + n%5})
		if err != nil {
			panic(err) // the bank has every level
		}
		text += fmt.Sprintf("%05d,%s,%s %s,1500\n", n, p.Lead.After(0).FEN(), p.Lead.UCI(), p.Main.UCI())
	}
	return dt.Upload{Name: "puzzles.csv", Content: []byte(text)}
}

// largestFile has as many games as fit.
func largestFile() dt.Upload {
	game := "[Event \"Flood\"]\n\n" + randomGame(0, 100) + " *\n\n"
	return dt.Upload{Name: "games.pgn", Content: []byte(strings.Repeat(game, pgn.MaxPasteBytes/len(game)))}
}

// wall stands across the knight's line, halfway. The search for a way round goes on to its limit.
func wall() string {
	var squares []string
	for rank := 249_900; rank < 250_100; rank++ {
		squares = append(squares, fmt.Sprintf("500000,%d 500001,%d", rank, rank))
	}
	return strings.Join(squares, " ")
}
