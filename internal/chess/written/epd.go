package written

import (
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

var (
	epdBestMoves = lazy.Compile(`\bbm +([^;"\r\n]+)`)
	epdName      = lazy.Compile(`\bid +"([^"]*)"`)
	epdComment   = lazy.Compile(`\bc0 +"([^"]*)"`)
)

// readEPD makes a puzzle of a position and the best moves that are listed after it.
func readEPD(tree *pgn.Tree) (Puzzle, error) {
	best, title, prompt := tree.Search(epdBestMoves), tree.Search(epdName), tree.Search(epdComment)
	if err := tree.CheckEffort(); err != nil {
		return Puzzle{}, err
	}
	var moves []rules.Move
	for word := range strings.FieldsSeq(strings.ReplaceAll(best, ",", " ")) {
		m, err := spelling.InEnglish.ParseMove(tree.Last(), word)
		if err != nil {
			return Puzzle{}, err
		}
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	if moves == nil {
		return Puzzle{}, ErrNoSolution
	}
	return Puzzle{Lead: tree.Part(0, 0), Solution: tree.Then(moves[0]), Also: moves[1:], Title: title, Comments: []string{prompt, ""}}, nil
}
