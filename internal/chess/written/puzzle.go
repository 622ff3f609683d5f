// Package written reads the puzzles that coaches have written, from games in PGN, from tables and from EPD.
//
// Package pgn reads the moves and the author's words. This package decides what they mean as
// a puzzle: who solves it, where its solution ends, and which words go with each move.
package written

import (
	"iter"
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A Puzzle is a game that was written as one, with its author's words. It keeps no players' names.
type Puzzle struct {
	// Lead ends in the diagram. It holds the opponent's move, if that was written first.
	Lead rules.Game
	// Solution runs from the diagram to the solver's last move. Also holds other first moves that are right.
	Solution rules.Game
	Also     []rules.Move
	Title    string
	// Comments[n] follows n half-moves of the solution, so the first is the prompt.
	// A very long one is cut, well past what a message could show.
	Comments []string
	// Variations has at most one entry for each move at each point of the solution.
	Variations []Variation
	// Notes are as in [pgn.Game].
	Notes []say.Message
}

// A Variation is what the author says of another move by the solver.
type Variation struct {
	// Ply counts the solution's half-moves before it.
	Ply     int
	Move    rules.Move
	Comment string
}

// maxLessonPlies is the most half-moves in a lesson's chapter, which may be far longer than other puzzles.
const maxLessonPlies = 200

// ErrNoSolution is the error for a position with no moves.
var ErrNoSolution = notation.Fault("", msg.WrittenNoSolution())

var (
	errWholeGame  = notation.Fault("", msg.WrittenWholeGame(pgn.MaxPuzzlePlies))
	errLongLesson = notation.Fault("", msg.WrittenLongLesson(maxLessonPlies))
)

// Puzzles reads a paste's games in order, each as a puzzle. It ends early once they have taken too much effort.
func Puzzles(paste pgn.Paste) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for tree, err := range paste.Trees() {
			var p Puzzle
			if err == nil {
				p, err = puzzleOf(tree)
			}
			if !yield(p, err) {
				return
			}
		}
	}
}

// Read reads one of a paste's games, counting from 0, as a puzzle.
func Read(paste pgn.Paste, n int) (Puzzle, error) {
	tree, err := paste.Tree(n)
	if err != nil {
		return Puzzle{}, err
	}
	return puzzleOf(tree)
}

func puzzleOf(tree *pgn.Tree) (Puzzle, error) {
	switch {
	case tree.Plies() == 0:
		return readEPD(tree)
	case !tree.IsPuzzle():
		return Puzzle{}, errWholeGame
	case tree.Plies() > maxLessonPlies:
		return Puzzle{}, errLongLesson
	}
	lead := 0
	if side, asked := tree.Orientation(); asked && side != tree.After(0).Turn() {
		lead = 1
	}
	if lead == tree.Plies() {
		return Puzzle{}, notation.Fault("", msg.WrittenNoMoveForSolver(tree.Last().Turn()))
	}
	end := tree.Plies() - (tree.Plies()-lead+1)%2
	p := Puzzle{Lead: tree.Part(0, lead), Solution: tree.Part(lead, end), Title: tree.Title(), Notes: tree.Notes}
	p.addWords(tree.MainLine().Steps)
	if err := tree.CheckEffort(); err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

// addWords takes the comments and variations from the steps of the whole game. Comments before
// the diagram join the prompt, and those after the solver's last move join the last comment.
func (p *Puzzle) addWords(steps []pgn.Step) {
	p.Comments = make([]string, p.Solution.Plies()+1)
	for played, step := range steps {
		ply := played - p.Lead.Plies()
		comment := &p.Comments[min(max(ply, 0), p.Solution.Plies())]
		*comment = strings.TrimSpace(*comment + " " + step.Comment)
		if isSolvers := ply%2 == 1; isSolvers {
			p.addVariations(ply-1, step.Variations)
		}
	}
}

// addVariations keeps, for each move, the first variation that has a comment. Only one can be shown.
func (p *Puzzle) addVariations(ply int, variations []*pgn.Branch) {
	for _, v := range variations {
		m, legal := v.FirstMove()
		if !legal || slices.ContainsFunc(p.Variations, func(kept Variation) bool { return kept.Ply == ply && kept.Move == m }) {
			continue
		}
		if comment := v.Comments(); comment != "" {
			p.Variations = append(p.Variations, Variation{ply, m, comment})
		}
	}
}
