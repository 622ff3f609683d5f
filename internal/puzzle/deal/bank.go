package deal

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/puzzle"
)

// bank has a file for each kind and level, which cmd/makebank writes. For a kind with one answer, each
// line is a FEN and the [MaxAhead] half-moves that lead from it to the puzzle.
//
//go:embed bank
var bank embed.FS

// BankFile returns the name of the bank's file for a kind and a level.
func BankFile(kind *puzzle.Kind, level int) string { return fmt.Sprintf("%s-%d.txt", kind.ID, level) }

// bankLines caches the lines of each file that has been read, by the file's name.
var bankLines sync.Map

func bankOf(kind *puzzle.Kind, level int) []string {
	name := BankFile(kind, level)
	lines, ok := bankLines.Load(name)
	if !ok {
		text := must(bank.ReadFile("bank/" + name))
		lines, _ = bankLines.LoadOrStore(name, strings.Split(strings.TrimSpace(string(text)), "\n"))
	}
	return lines.([]string)
}

func positionFromBank(c *puzzle.Composer, spec Spec) (puzzle.Puzzle, bool) {
	lines := bankOf(spec.Kind, spec.Level)
	g := must(pgn.Read(lines[c.IntN(len(lines))]))
	puzzles := slices.DeleteFunc(spec.Kind.In(g, g.Plies(), spec.Ahead), func(p puzzle.Puzzle) bool { return p.Level != spec.Level })
	if len(puzzles) == 0 {
		return puzzle.Puzzle{}, false
	}
	return puzzles[c.IntN(len(puzzles))], true
}

// must is for reading the bank, which is built in and which the tests check.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}
