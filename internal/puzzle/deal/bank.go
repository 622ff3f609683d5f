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

// bank has a file for each kind and level, made by makebank. Each line is a FEN
// and the [MaxAhead] half-moves that lead from it to the puzzle.
//
//go:embed bank
var bank embed.FS

// BankFile is the name of one of its files.
func BankFile(kind *puzzle.Kind, level int) string { return fmt.Sprintf("%s-%d.txt", kind.ID, level) }

// bankLines holds each file's lines, from its first use.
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
