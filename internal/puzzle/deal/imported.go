package deal

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// HighestRating is the rating of the hardest puzzles that are imported.
const HighestRating = 2200

// importedAhead is how many half-moves an imported puzzle has before its question.
const importedAhead = 1

// LevelOfRating returns the level of a puzzle that has this rating on Lichess.
func LevelOfRating(rating int) int {
	const secondLevel, width = 1000, 300
	if rating < secondLevel {
		return 1
	}
	return min(2+(rating-secondLevel)/width, progress.MaxLevel)
}

// A Shelf names the imported puzzles of one theme and level. Puzzles that have none of our themes are on a shelf whose
// Theme is empty.
type Shelf struct {
	Theme terms.Theme
	Level int
}

// Compare orders shelves by their theme, and then by their level.
func (s Shelf) Compare(other Shelf) int {
	return cmp.Or(cmp.Compare(s.Theme, other.Theme), cmp.Compare(s.Level, other.Level))
}

// An Imported is a puzzle from Lichess's database, in the form in which it is stored until it is dealt.
type Imported struct {
	// Moves lead from FEN, and are as UCI writes them. The first is the opponent's, and the rest are the solution.
	ID, FEN, Moves string
	Rating         int
	// Theme is the puzzle's main theme. It is empty if the puzzle has none of ours.
	Theme terms.Theme
	// Fingerprint is the fingerprint that the puzzle has once it is dealt.
	Fingerprint string
}

// Puzzle makes the puzzle as it was written, at the level of its rating. It must be from a shelf that suits the spec.
func (i Imported) Puzzle(spec Spec) (puzzle.Puzzle, error) {
	start, err := rules.ParseFEN(i.FEN)
	g, legal := rules.ReadLine(start, i.Moves)
	if err != nil || !legal || g.Plies() <= importedAhead {
		return puzzle.Puzzle{}, errors.Join(fmt.Errorf("the imported puzzle %s cannot be played", i.ID), err)
	}
	script := puzzle.Script{Main: g.Part(importedAhead, g.Plies()), Theme: cmp.Or(spec.Theme, i.Theme), LichessID: i.ID, LichessRating: i.Rating}
	p := kinds.Tactics.At(g.Part(0, importedAhead), spec.Ahead, script)
	p.Level, p.NamedTheme, p.Blindfold = LevelOfRating(i.Rating), spec.Theme, spec.Blindfold
	return p, nil
}

// SuitsImport reports whether an import could have a puzzle for the spec.
func (s Spec) SuitsImport() bool { return s.Kind == kinds.Tactics && s.Ahead <= importedAhead }

// Shelves lists the shelves of an import in the order in which to try them: the spec's level first, and then the nearest.
// Themes are those that the import has. If the spec names none, each is as likely to come first as any other.
func (s Spec) Shelves(rng *rand.Rand, themes []terms.Theme) (shelves []Shelf) {
	themes = slices.DeleteFunc(append([]terms.Theme{""}, themes...), func(t terms.Theme) bool { return s.Theme != "" && t != s.Theme })
	rng.Shuffle(len(themes), func(i, j int) { themes[i], themes[j] = themes[j], themes[i] })
	for away := range progress.MaxLevel {
		for _, level := range slices.Compact([]int{s.Level - away, s.Level + away}) {
			for _, theme := range themes {
				if 1 <= level && level <= progress.MaxLevel {
					shelves = append(shelves, Shelf{theme, level})
				}
			}
		}
	}
	return shelves
}
