package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/solver"
)

// A miner has a careless player try moves, and a careful one look for what punishes them. A move that
// loses is taken back, so the game stays level and every part of it gives puzzles.
type miner struct {
	engine *engine.Program
	out    io.Writer
	// counts holds the finds of each theme so far, and wanted says how many are enough.
	counts map[terms.Theme]int
	wanted int
	// used holds the first moves of this game's finds so far, since the same tactic is often there for several turns.
	used map[string]bool
}

// defences takes the place of the theme for a defence in the file of finds.
const defences terms.Theme = "defend"

// mine adds to a file of finds until each theme has its share. It can be stopped at any time, and run again.
func mine(e *engine.Program, file string, wanted int) (err error) {
	out, err := os.OpenFile(file, os.O_APPEND|os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	m := miner{engine: e, out: out, counts: make(map[terms.Theme]int), wanted: wanted}
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		theme, _, _ := strings.Cut(lines.Text(), "|")
		m.counts[terms.Theme(theme)]++
	}
	for err = lines.Err(); err == nil && slices.ContainsFunc(append(terms.Themes(), defences), m.wants); {
		err = m.playGame()
	}
	return err
}

// wants reports whether a theme needs more finds. Mates and defences get half as many,
// since they are easy to find and would crowd out the rest.
func (m *miner) wants(theme terms.Theme) bool {
	if theme.Mates() || theme == defences {
		return m.counts[theme] < m.wanted/2
	}
	return theme != "" && m.counts[theme] < m.wanted
}

func (m *miner) playGame() error {
	const mostPlies, fewestPieces = 130, 7
	m.used = make(map[string]bool)
	// Promotions need an ending, so some games hurry into one.
	hurries := rand.IntN(4) == 0
	g := rules.NewGame(rules.Start(), nil)
	for g.Plies() < mostPlies && len(g.Last().Moves()) > 0 && !g.Drawn() && g.Last().Board().Occupied().Len() >= fewestPieces {
		const ending = 16
		inEnding := g.Last().Board().Occupied().Len() <= ending
		depth := 4 + rand.IntN(2)
		switch {
		case inEnding:
			depth = 6
		case hurries:
			depth = 2
		}
		choices, err := m.carelessMoves(g.Last(), depth)
		if err != nil {
			return err
		}
		if best := choices[0].chances(); best < 20 || best > 80 {
			return nil
		}
		if g.Plies() >= firstPly && (inEnding || !hurries) {
			if err := m.lookAt(g, choices); err != nil {
				return err
			}
		}
		// The side that is ahead may slip further, which keeps the game level.
		floor := min(choices[0].chances()-4, max(choices[0].chances()-20, 44))
		playable := slices.DeleteFunc(choices, func(c choice) bool { return c.chances() < floor })
		tradesPieces := func(c choice) bool { taken := g.Last().Captured(c.move()); return taken != 0 && taken != solver.Pawn }
		if i := slices.IndexFunc(playable, tradesPieces); hurries && !inEnding && i >= 0 {
			playable = playable[i : i+1]
		}
		g = g.Then(playable[rand.IntN(len(playable))].move())
	}
	return nil
}

// carelessMoves returns the moves that look best at a glance, sorted by what they are really worth.
func (m *miner) carelessMoves(p rules.Position, depth int) ([]choice, error) {
	const candidates = 14
	glance, _, err := ask(m.engine, engine.Search{Position: p, Depth: 1, Lines: candidates})
	if err != nil {
		return nil, err
	}
	closer := engine.Search{Position: p, Depth: depth, Lines: candidates}
	for _, c := range glance {
		// A piece that is simply left hanging makes no puzzle.
		if closer.Only == nil || terms.PlainGain(c.line.Part(0, 1)) > -2 {
			closer.Only = append(closer.Only, c.move())
		}
	}
	choices, _, err := ask(m.engine, closer)
	return choices, err
}

func (m *miner) lookAt(g rules.Game, choices []choice) error {
	for _, c := range choices {
		if c.chances() > 100-winning || choices[0].chances()-c.chances() < clearLead {
			continue
		}
		if err := m.tryTactic(g.Then(c.move()), c.line.Part(1, c.line.Plies())); err != nil {
			return err
		}
	}
	return m.tryDefence(g)
}

// keep writes a find: its theme, the game that leads to it, and lines of moves.
func (m *miner) keep(theme terms.Theme, g rules.Game, lines ...string) error {
	m.counts[theme]++
	lead := g.Part(g.Plies()-deal.MaxAhead, g.Plies())
	_, err := fmt.Fprintf(m.out, "%s|%s|%s|%s\n", theme, lead.After(0).FEN(), lead.UCI(), strings.Join(lines, "|"))
	return err
}
