package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

func (f field) queenLine() string {
	return fmt.Sprintf("queen (%d,%d) board:%d obstacles:%s", f.from.File, f.from.Rank, f.side, coord.Join(f.obstacles, ","))
}

// countTitle is the whole of a reply but its picture, buttons included.
func countTitle(line string) string {
	return must(must(app.ParseLine(line)).Run(context.Background(), chat.Origin{})).Title.English()
}

// countPlainly reads only that one form of line, and checks nothing.
func countPlainly(line string) int {
	words := strings.Fields(line)
	square := func(text string) solver.Square {
		file, rank, _ := strings.Cut(text, ",")
		return solver.Square{File: must(strconv.Atoi(file)), Rank: must(strconv.Atoi(rank))}
	}
	f := field{from: square(strings.Trim(words[1], "()")), side: must(strconv.Atoi(strings.TrimPrefix(words[2], "board:")))}
	for pair := range strings.SplitSeq(strings.Trim(strings.TrimPrefix(words[3], "obstacles:"), "()"), "),(") {
		f.obstacles = append(f.obstacles, square(pair))
	}
	return f.queenByWalking()
}

func typedField(n int) field {
	f := newField(n, 100_000, 100_000)
	f.from = randomSquare(seeded(-n-1), f.side)
	return f
}

func compareTypedQueens() {
	compare("Queen, 100,000 obstacles, from typed line to her count", "strconv, a hash set and a ray walk", 10, func(n int) (func(), func()) {
		line := typedField(n).queenLine()
		return func() { runtime.KeepAlive(countTitle(line)) }, func() { runtime.KeepAlive(countPlainly(line)) }
	})
}

// compareDrills deals each kind and level with each piece and each look ahead that it takes.
func compareDrills() {
	var specs []deal.Spec
	for _, kind := range kinds.Dealt() {
		for level := 1; level <= progress.MaxLevel; level++ {
			specs = append(specs, deal.Spec{Kind: kind, Level: level}, deal.Spec{Kind: kind, Level: level, Ahead: deal.MaxAhead})
			for _, piece := range kind.Pieces {
				specs = append(specs, deal.Spec{Kind: kind, Level: level, Piece: piece})
			}
		}
	}
	specs = slices.DeleteFunc(specs, func(s deal.Spec) bool {
		option, _ := s.Objection()
		return option != ""
	})
	var lines []string
	for n := range 60 {
		lines = append(lines, "position "+realPosition(n).FEN())
	}
	var drills, positions []time.Duration
	for n := range 21 * len(specs) {
		start := time.Now()
		p := must(deal.Deal(seeded(n), specs[n%len(specs)]))
		card := explain.Card{Lines: p.Statement().Lines, Diagram: p.Kind.Pose(p.Question).Diagram}
		runtime.KeepAlive(p.Pad(puzzle.Draft{}, puzzle.Lines{}))
		show(card.Reply())
		dealt := time.Now()
		picture(lines[n%len(lines)])
		// The first of each reads its part of the bank.
		if n >= len(specs) {
			drills, positions = append(drills, dealt.Sub(start)), append(positions, time.Since(dealt))
		}
	}
	slices.Sort(drills)
	p99, usual := drills[len(drills)*99/100], median(positions)
	row(
		"Dealing, posing and drawing any drill, p99",
		short(p99),
		"that `/position` reply, median: "+short(usual),
		fmt.Sprintf("%.1fx as long", float64(p99)/float64(usual)),
	)
}
