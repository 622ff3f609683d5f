package main

import (
	"errors"
	"log"
	"os"
	"slices"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// sortFinds writes the bank's files of tactics and defences from what was mined. Each shelf takes the first finds in the
// file, up to the number wanted. Those that have no ratings yet cannot be dealt until [rateBank] has been through them.
func sortFinds(file, folder string, wanted int) error {
	in, err := os.Open(file)
	if err != nil {
		return err
	}
	finds, err := readFinds(in)
	if err := errors.Join(err, in.Close()); err != nil {
		return err
	}
	entries, counts := make(map[string][]string), make(map[shelf]int)
	for _, f := range withFewFlights(finds) {
		if counts[f.shelf] < f.room(wanted) && (f.theme == defences || matesExactly(f)) {
			name := deal.BankFile(f.kind(), f.level)
			entries[name] = append(entries[name], string(f.theme)+"|"+f.fields)
			counts[f.shelf]++
		}
	}
	log.Print("\n", tableOf(counts))
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Defend} {
		for level := 1; level <= progress.MaxLevel; level++ {
			name := deal.BankFile(kind, level)
			slices.Sort(entries[name])
			if err := writeEntries(folder, name, entries[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// withFewFlights lets through one defence that only moves the attacked piece for every five others on its shelf.
// The miner passes over those, so they come only from an older bank.
func withFewFlights(finds []find) []find {
	const othersForEach = 5
	credit := make(map[shelf]int)
	return slices.DeleteFunc(finds, func(f find) bool {
		switch {
		case !f.flees:
			credit[f.shelf]++
		case credit[f.shelf] < othersForEach:
			return true
		default:
			credit[f.shelf] -= othersForEach
		}
		return false
	})
}

// matesExactly reports whether a tactic agrees with the exact search for a short mate. Stockfish's pruning can
// miss a quicker mate, or a longer defence.
func matesExactly(f find) bool {
	exact, found := terms.ForcedMate(f.position, terms.LongestMate)
	isShortMate := f.line.Last().Checkmate() && f.line.Plies() < 2*terms.LongestMate
	return found == isShortMate && (!found || exact.Plies() == f.line.Plies())
}
