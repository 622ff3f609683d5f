package main

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/solver"
)

// A sample is a position, with the engine's score for the side to move.
type sample struct {
	board rules.Board
	turn  solver.Color
	score float32
}

// mostScore stands for any higher score, and for a mate.
const mostScore = 2000

// readSamples reads what [play] printed. It keeps each quiet position once. The others are left to the search,
// since the network cannot see a capture coming.
func readSamples(from io.Reader) (samples []sample, err error) {
	seen := map[uint64]bool{}
	lines := bufio.NewScanner(from)
	for number := 1; lines.Scan(); number++ {
		p := rules.Start()
		for words := strings.Fields(lines.Text()); len(words) > 0; words = words[3:] {
			score, best, played, ok := readHalfMove(p, words)
			if !ok {
				return nil, fmt.Errorf("line %d: half-move %d is not a score and two legal moves", number, p.Ply()+1)
			}
			if hash := p.Key().Hash(); !seen[hash] && !p.InCheck() && p.Captured(best) == 0 && best.Promotion() == 0 {
				seen[hash] = true
				samples = append(samples, sample{p.Board(), p.Turn(), float32(min(max(score, -mostScore), mostScore))})
			}
			p = p.Play(played)
		}
	}
	return samples, lines.Err()
}

func readHalfMove(p rules.Position, words []string) (score int, best, played rules.Move, ok bool) {
	if len(words) < 3 {
		return 0, best, played, false
	}
	score, err := strconv.Atoi(words[0])
	best, ok = p.ParseUCI(words[1])
	played, legal := best, true
	if words[2] != words[1] {
		played, legal = p.ParseUCI(words[2])
	}
	return score, best, played, err == nil && ok && legal
}
