package drill

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"boardsight/internal/chess/pgn"
)

// bank has a file for each kind and level, made by makebank. Each line is a FEN
// and the [MaxAhead] half-moves that lead from it to the puzzle.
//
//go:embed bank
var bank embed.FS

// BankFile is the name of one of its files.
func BankFile(kind *Kind, level int) string { return fmt.Sprintf("%s-%d.txt", kind.ID, level) }

// bankLines holds each file's lines, from its first use.
var bankLines sync.Map

func bankOf(kind *Kind, level int) []string {
	name := BankFile(kind, level)
	lines, ok := bankLines.Load(name)
	if !ok {
		text := must(bank.ReadFile("bank/" + name))
		lines, _ = bankLines.LoadOrStore(name, strings.Split(strings.TrimSpace(string(text)), "\n"))
	}
	return lines.([]string)
}

func dealFromBank(d *Dealer, level int) (Puzzle, bool) {
	lines := bankOf(d.spec.Kind, level)
	g := must(pgn.Read(lines[d.IntN(len(lines))]))
	puzzles := slices.DeleteFunc(d.spec.Kind.In(g, g.Plies(), d.spec.Ahead), func(p Puzzle) bool { return p.Level != level })
	if len(puzzles) == 0 {
		return Puzzle{}, false
	}
	return puzzles[d.IntN(len(puzzles))], true
}
