package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// rateBank adds the ratings of the other moves to each tactic and defence that has none yet. It writes each
// file when it has finished it, so it can be stopped and run again.
func rateBank(e *engine.Program, folder string) error {
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Defend} {
		for level := progress.MaxLevel; level >= 1; level-- {
			name := deal.BankFile(kind, level)
			file, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return err
			}
			entries, err := deal.Unpack(file)
			if err != nil {
				return err
			}
			for i := range entries {
				if entries[i], err = rateEntry(e, entries[i]); err != nil {
					return err
				}
			}
			if err := writeEntries(folder, name, entries); err != nil {
				return err
			}
		}
	}
	return nil
}

// rateEntry adds a field to an entry, with the ratings for each of the solver's turns.
func rateEntry(e *engine.Program, entry string) (string, error) {
	f, ok := readFind(entry)
	switch {
	case !ok:
		return "", errDamaged(entry)
	case f.rated:
		return entry, nil
	}
	line := f.solution
	var texts []string
	for ply := 0; ply < line.Plies(); ply += 2 {
		ratings, err := rateMoves(e, line.After(ply), line.Move(ply+1))
		if err != nil {
			return "", err
		}
		texts = append(texts, ratings.Text(line.After(ply)))
	}
	return entry + "|" + strings.Join(texts, ","), nil
}

// rateMoves compares every other move with the solution. Most positions have no second good move,
// and a search for the best of the others soon shows that.
func rateMoves(e *engine.Program, p rules.Position, solution rules.Move) (review.Ratings, error) {
	const glance, closer, deep = 5, 9, 12
	// A move that is this many points under the pass mark is not looked at again.
	const hopeless = 17
	ratings := make(review.Ratings)
	rest := slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return m == solution })
	if len(rest) == 0 {
		return ratings, nil
	}
	var err error
	// After an error, search finds nothing.
	search := func(depth, lines int, only ...rules.Move) (choices []choice) {
		if err == nil && len(only) > 0 {
			choices, _, err = ask(e, engine.Search{Position: p, Depth: depth, Lines: lines, Only: only})
		}
		return choices
	}
	best, second := search(closer, 1, solution), search(closer, 1, rest...)
	if err != nil || second[0].chances() < review.PassMark(best[0].score)-hopeless {
		return ratings, err
	}
	if best = search(deep, 1, solution); err != nil {
		return nil, err
	}
	passMark := review.PassMark(best[0].score)
	pass := func(c choice) bool {
		rating := review.Rate(best[0].score, c.score)
		if rating != review.Worse {
			ratings[c.move()] = rating
			rest = slices.DeleteFunc(rest, func(m rules.Move) bool { return m == c.move() })
		}
		return rating != review.Worse
	}
	// If many moves win, it is cheaper to search them together.
	const nearly = 3
	if second[0].chances() >= passMark {
		var likely []rules.Move
		for _, c := range search(glance, len(rest), rest...) {
			if c.chances() >= passMark-nearly {
				likely = append(likely, c.move())
			}
		}
		for _, c := range search(closer, len(likely), likely...) {
			if len(likely) > 2 && c.chances() >= passMark {
				pass(c)
			}
		}
	}
	// The best of the rest is taken out until it fails.
	for next := search(deep, 1, rest...); next != nil && pass(next[0]); {
		next = search(deep, 1, rest...)
	}
	return ratings, err
}
