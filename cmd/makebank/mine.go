package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// A miner plays games that stay level. At each turn it tries the moves that a person might play, and
// looks for what punishes them, or for the defence to what they threaten.
type miner struct {
	engine *engine.Program
	out    io.Writer
	order
	// counts holds the finds on each shelf so far.
	counts map[shelf]int
	// looks counts how often the engine has looked at each first move in this game, since the same tactic is often there for several turns.
	looks map[rules.Move]int
}

// An order says what to mine.
type order struct {
	// wanted says how many finds are enough for a shelf.
	wanted int
	// kind is the ID of the one kind to look for, or empty for both.
	kind string
	// fewestMen ends a game once it has fewer men than that.
	fewestMen int
	// castled passes over a position unless both kings have castled.
	castled bool
}

// mostLooks limits how often one first move is tried in a game. Once it has given a find, it is not tried again.
const mostLooks = 10

// mine adds to a file of finds until each shelf is full. It can be stopped at any time, and run again.
func mine(e *engine.Program, file string, o order) (err error) {
	if o.kind != "" && o.kind != kinds.Tactics.ID && o.kind != kinds.Defend.ID {
		return fmt.Errorf("%q cannot be mined: the kind must be %s or %s", o.kind, kinds.Tactics.ID, kinds.Defend.ID)
	}
	out, err := os.OpenFile(file, os.O_APPEND|os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	finds, err := readFinds(out)
	m := miner{engine: e, out: out, order: o, counts: make(map[shelf]int)}
	for _, f := range finds {
		m.counts[f.shelf]++
	}
	const gamesPerReport = 100
	for games := 0; err == nil; games++ {
		done := !slices.ContainsFunc(append(terms.Themes(), defences), m.wantsAny)
		if done || games%gamesPerReport == 0 {
			log.Print(games, " games\n", tableOf(m.counts))
		}
		if done {
			break
		}
		err = m.playGame()
	}
	return err
}

func (m *miner) wants(s shelf) bool {
	return s.level > 0 && m.counts[s] < s.room(m.wanted) && (m.kind == "" || m.kind == s.kind().ID)
}

// wantsAny reports whether a theme has room at any level.
func (m *miner) wantsAny(theme terms.Theme) bool { return anyShelf(theme, m.wants) }

func anyShelf(theme terms.Theme, suits func(shelf) bool) bool {
	for level, highest := kinds.LevelsOfTheme(theme); level <= highest; level++ {
		if suits(shelf{theme, level}) {
			return true
		}
	}
	return false
}

func (m *miner) playGame() error {
	// A game is decided when a side's chances fall under this.
	const decided, mostTakeBacks, firstMoveMined = 22, 6, 11
	g, err := anOpening()
	if err != nil {
		return err
	}
	// Promotions seldom come up unless a game heads for an ending.
	pl := newPlayer(m.engine, m.lacks(terms.PromotionTheme) && rand.IntN(4) == 0)
	m.looks = make(map[rules.Move]int)
	mined := make(map[rules.Key]bool)
	for takeBacks := 0; takeBacks <= mostTakeBacks && pl.playsOn(g) && g.Last().Board().Occupied().Len() >= m.fewestMen; {
		p := g.Last()
		played, err := pl.choose(p)
		if err != nil {
			return err
		}
		if min(played.chances(), 100-played.chances()) < decided {
			// The game goes on from before the slip that decided it.
			const slip = 3
			g, takeBacks = g.Part(0, max(g.Plies()-slip, 0)), takeBacks+1
			continue
		}
		if p.MoveNumber() >= firstMoveMined && !mined[p.Key()] && (!m.castled || bothCastled(p.Board())) {
			mined[p.Key()] = true
			if err := m.lookAt(g); err != nil {
				return err
			}
		}
		g = g.Then(played.move())
	}
	return nil
}

// lookAt tries each move that a person might play at the end of a game. Some puzzles are too rare to be met
// that way. So if a move makes one of those likely, it tries each reply too.
func (m *miner) lookAt(g rules.Game) error {
	for _, move := range plausibleMoves(g.Last()) {
		if err := errors.Join(m.tryTactic(g, move), m.tryDefence(g, move)); err != nil {
			return err
		}
		next := g.Last().Play(move)
		forTactic, forDefence := m.promisesRareTactic(g.Last(), next), m.promisesDefence(next)
		if !forTactic && !forDefence {
			continue
		}
		longer := g.Part(g.Plies()-deal.MaxAhead, g.Plies()).Then(move)
		for _, reply := range plausibleMoves(next) {
			var err error
			if forTactic {
				err = m.tryTactic(longer, reply)
			}
			if forDefence {
				err = errors.Join(err, m.tryDefence(longer, reply))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// keep writes a find if it is wanted: its theme, the game that leads to it, and lines of moves.
func (m *miner) keep(s shelf, g rules.Game, lines ...string) error {
	if !m.wants(s) {
		return nil
	}
	m.counts[s]++
	lead := g.Part(g.Plies()-deal.MaxAhead, g.Plies())
	_, err := fmt.Fprintf(m.out, "%s|%s|%s|%s\n", s.theme, lead.After(0).FEN(), lead.UCI(), strings.Join(lines, "|"))
	return err
}
