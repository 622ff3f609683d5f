// Package written reads the puzzles that coaches have written, from games in PGN, lists, tables and EPD.
//
// Package pgn reads the moves and the author's words. This package decides what they mean as
// a puzzle: who solves it, which moves are right, and which words go with each move. Where the
// author's signs disagree, it refuses the puzzle and says what would settle it.
package written

import (
	"cmp"
	"iter"
	"slices"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

// A Puzzle is a position and its solution as a coach wrote them, with the coach's words. It keeps no players' names.
type Puzzle struct {
	// Lead ends in the position that the solver is shown, which is called the diagram.
	// It holds the opponent's last move, if that was written.
	Lead rules.Game
	// Solution runs from the diagram to the solver's last move. It has no moves if the author gave none: see
	// [Puzzle.SolvedBy]. Also holds other first moves that are right.
	Solution rules.Game
	Also     []rules.Move
	// Alternatives are the other lines that the author marked as right. Each runs from the diagram to a move by the solver.
	Alternatives []rules.Game
	Title        string
	// Comments[n] follows n half-moves of the solution, so the first is the prompt.
	// A very long one is cut, well past what a message could show.
	Comments []string
	// Variations has at most one entry for each move at each point of the solution.
	Variations []Variation
	// Notes tell whoever pasted the puzzle what was odd in it, as in [pgn.Game].
	Notes []say.Message
}

// A Variation is what the author says of another move by the solver.
type Variation struct {
	// Ply counts the solution's half-moves before it.
	Ply     int
	Move    rules.Move
	Comment string
}

// HasSolution reports whether the puzzle can be dealt as it is.
func (p Puzzle) HasSolution() bool { return p.Solution.Plies() > 0 }

// SolvedBy gives a solution to a puzzle that has none.
func (p Puzzle) SolvedBy(line rules.Game) Puzzle {
	p.Solution, p.Comments = line, append(p.Comments[:1:1], make([]string, line.Plies())...)
	p.hideAnswer()
	return p
}

// IsGarbled reports whether any of its words has letters that could not be read.
func (p Puzzle) IsGarbled() bool {
	return textfile.IsGarbled(p.Title) || slices.ContainsFunc(p.Comments, textfile.IsGarbled) ||
		slices.ContainsFunc(p.Variations, func(v Variation) bool { return textfile.IsGarbled(v.Comment) })
}

// maxLessonPlies is the most half-moves in a lesson's chapter, which may be far longer than other puzzles.
const maxLessonPlies = 200

// ErrWholeGame is the error for a game that was not written as a puzzle.
var ErrWholeGame = notation.Fault("", msg.WrittenWholeGame(pgn.MaxPuzzlePlies))

var errLongLesson = notation.Fault("", msg.WrittenLongLesson(maxLessonPlies))

// Split is [pgn.Split] for a text that is meant as puzzles. The text may also be a table.
func Split(text string) (pgn.Paste, error) {
	if len(text) <= pgn.MaxPasteBytes {
		if t, found := findTable(text); found {
			return pgn.Collect(t.games)
		}
	}
	return pgn.SplitSolutions(text)
}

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
	read := readLine
	if tree.Plies() == 0 {
		read = readPosition
	}
	p, err := read(tree)
	if err = cmp.Or(tree.CheckEffort(), err); err != nil {
		return Puzzle{}, err
	}
	p.Notes = slices.Concat(tree.Notes, p.Notes)
	if p.HasSolution() {
		p.hideAnswer()
	}
	return p, nil
}

// readLine makes a puzzle of a game that has moves.
func readLine(tree *pgn.Tree) (Puzzle, error) {
	main := tree.MainLine()
	switch asked := slices.IndexFunc(main.Steps, isQuestion); {
	case tree.IsPuzzle() && tree.Plies() > maxLessonPlies:
		return Puzzle{}, errLongLesson
	case asked >= 0:
		return readQuestion(tree, asked)
	case !tree.IsPuzzle():
		return Puzzle{}, ErrWholeGame
	}
	lead, err := leadOf(tree)
	if err != nil {
		return Puzzle{}, err
	}
	// The comments before the diagram join the prompt.
	p := Puzzle{Lead: tree.Part(0, lead), Title: tree.Title(), Comments: []string{commentsOf(main.Steps[:lead+1])}}
	err = p.solve(choicesIn(part(main, lead, main.Plies())))
	return p, err
}
