package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

const (
	// Each file of the bank gets the perFile most balanced positions from a pool of poolSize.
	perFile, poolSize = 250, 330
	// The opening's first moves are much the same in every game.
	firstPly = 10
)

// A pool holds the candidates for one kind and level, with each side to move in half of them.
type pool struct {
	kind       *puzzle.Kind
	level      int
	candidates [2][]candidate
	// lastGame is the number of the game that gave the latest candidate. A pool takes only one from each game, since they look alike.
	lastGame int
}

type candidate struct {
	line      string
	imbalance int
}

func (p *pool) wants(side solver.Color, gameNumber int) bool {
	return len(p.candidates[side]) < poolSize/2 && p.lastGame != gameNumber
}

type picker struct {
	engine *engine.Program
	pools  map[*puzzle.Kind][]*pool
	taken  map[string]bool
}

// pick reads what play wrote, and writes the bank.
func pick(e *engine.Program, games io.Reader, folder, onlyKind string) error {
	p := picker{e, make(map[*puzzle.Kind][]*pool), make(map[string]bool)}
	for _, kind := range kinds.All() {
		if kind.From == nil || onlyKind != "" && kind.ID != onlyKind {
			continue
		}
		for level := kind.FirstGameLevel; level <= progress.MaxLevel; level++ {
			p.pools[kind] = append(p.pools[kind], &pool{kind: kind, level: level})
		}
	}
	if len(p.pools) == 0 {
		return fmt.Errorf("%q is not a kind of puzzle that is picked from games", onlyKind)
	}
	lines := bufio.NewScanner(games)
	for number := 1; lines.Scan(); number++ {
		g, err := pgn.Read(lines.Text())
		if err != nil {
			return err
		}
		// Each game is entered at another place, so that every phase gets its turn.
		for span, i := g.Plies()+1-firstPly, 0; i < span; i++ {
			if err := p.consider(g, firstPly+(i+37*number)%span, number); err != nil {
				return err
			}
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	for _, kind := range kinds.All() {
		for _, pool := range p.pools[kind] {
			if err := pool.write(folder); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p picker) consider(g rules.Game, ply, gameNumber int) error {
	const mostAnswers = 7
	position := g.After(ply)
	for kind, pools := range p.pools {
		wanted := func(pool *pool) bool { return pool.wants(position.Turn(), gameNumber) }
		if !slices.ContainsFunc(pools, wanted) || !calm(kind, position) {
			continue
		}
		for _, puzzle := range kind.In(g, ply, deal.MaxAhead) {
			pool, name := pools[puzzle.Level-kind.FirstGameLevel], kind.ID+puzzle.Fingerprint()
			if !wanted(pool) || p.taken[name] || puzzle.Best > mostAnswers {
				continue
			}
			if sound, err := p.sound(puzzle); err != nil {
				return err
			} else if sound {
				side := &pool.candidates[position.Turn()]
				*side = append(*side, candidate{bankLine(*puzzle.Game), imbalance(position)})
				pool.lastGame, p.taken[name] = gameNumber, true
			}
		}
	}
	return nil
}

// imbalance is how far either side is ahead in material.
func imbalance(p rules.Position) int {
	return max(terms.Lead(p, solver.White), terms.Lead(p, solver.Black))
}

// calm reports whether material is about equal, and there is no mate that would matter more than the question.
func calm(kind *puzzle.Kind, p rules.Position) bool {
	const mostLead, mostLeadBeforeMate, fewestPieces = 4, 12, 7
	lead := imbalance(p)
	if kind.ID == "mate" {
		return lead <= mostLeadBeforeMate
	}
	return lead <= mostLead && len(p.Pieces()) >= fewestPieces && len(terms.Mates(p)) == 0
}

// sound asks the engine whether a puzzle's one answer is its best move, or nearly so.
func (p picker) sound(puzzle puzzle.Puzzle) (bool, error) {
	const depth, nearly = 10, 30
	if !puzzle.Kind.NeedsEngine {
		return true, nil
	}
	if puzzle.Best != 1 {
		return false, nil
	}
	s := engine.Search{Position: puzzle.Game.Last(), Depth: depth}
	all, _, err := ask(p.engine, s)
	if err != nil {
		return false, err
	}
	best := all[0]
	s.Only = puzzle.Moves()
	// A side that is lost anyway has only bad moves.
	if lost := best.score < -150; best.move() == s.Only[0] || lost {
		return !lost, nil
	}
	answer, _, err := ask(p.engine, s)
	return err == nil && answer[0].score >= best.score-nearly && !best.mates(), err
}

func bankLine(g rules.Game) string {
	return g.After(0).FEN() + " moves " + g.UCI()
}

func (p *pool) write(folder string) error {
	var lines []string
	for _, side := range p.candidates {
		slices.SortStableFunc(side, func(a, b candidate) int { return cmp.Compare(a.imbalance, b.imbalance) })
		for _, c := range side[:min(len(side), perFile/2)] {
			lines = append(lines, c.line)
		}
	}
	return writeEntries(folder, deal.BankFile(p.kind, p.level), lines)
}
