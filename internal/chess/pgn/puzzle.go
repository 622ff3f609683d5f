package pgn

import (
	"iter"

	"boardsight/internal/chess/rules"
	"boardsight/internal/notation"
	"boardsight/solver"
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
	// Variations has at most one for each move at each point.
	Variations []Variation
	// Notes are as in [Game].
	Notes []string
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

var errLongLesson = notation.Fault("", "is past the limit of %d half-moves in a lesson.", maxLessonPlies)

// These say why a game is no puzzle.
var (
	ErrNoSolution = notation.Fault("", "is a position with no solution.")
	ErrWholeGame  = notation.Fault("", "is a game, and no puzzle. A puzzle has a FEN tag and at most %d half-moves.", MaxPuzzlePlies)
)

// Puzzles reads a paste's games in order, each as a puzzle. It ends early once they have taken too much effort.
func (p Paste) Puzzles() iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		work := meter{most: maxListEffort}
		for n := 0; n < p.Games() && !work.ranOut(); n++ {
			if !yield(p.puzzle(n, &work)) {
				return
			}
		}
	}
}

// Puzzle reads one of a paste's games, counting from 0, as a puzzle.
func (p Paste) Puzzle(n int) (Puzzle, error) { return p.puzzle(n, &meter{}) }

// puzzle adds the effort that it takes to work.
func (p Paste) puzzle(n int, work *meter) (Puzzle, error) {
	// The author's words get as much effort as the moves do.
	words := meter{most: maxGameEffort}
	g, spent, err := p.game(n)
	defer func() { work.spend(spent + words.spent) }()
	if err == nil {
		err = g.CheckStandard()
	}
	switch {
	case err != nil:
		return Puzzle{}, err
	case g.Plies() == 0:
		return readEPD(g, p.games[n].text, &words)
	case !g.IsPuzzle():
		return Puzzle{}, ErrWholeGame
	case g.Plies() > maxLessonPlies:
		return Puzzle{}, errLongLesson
	}
	lead := 0
	if g.orientation != "" && (g.orientation == "black") != (g.After(0).Turn() == solver.Black) {
		lead = 1
	}
	if lead == g.Plies() {
		return Puzzle{}, notation.Fault("", "has no move for %s, whom its Orientation makes the solver.", rules.SideName(g.Last().Turn()))
	}
	end := g.Plies() - (g.Plies()-lead+1)%2
	puzzle := Puzzle{Lead: g.Part(0, lead), Solution: g.Part(lead, end), Comments: make([]string, end-lead+1), Notes: g.Notes}
	if puzzle.annotate(p.games[n].text, &words); words.ranOut() {
		return Puzzle{}, errWordyGame
	}
	return puzzle, nil
}
