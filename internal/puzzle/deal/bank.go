package deal

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/puzzle"
)

// bank has a file of text for each kind and level, which cmd/makebank writes and zcat shows. For a kind with one
// answer, each line is a FEN and the [MaxAhead] half-moves that lead from it to the puzzle.
//
//go:embed bank
var bank embed.FS

// BankFile returns the name of the bank's file for a kind and a level.
func BankFile(kind *puzzle.Kind, level int) string {
	return fmt.Sprintf("%s-%d.txt.gz", kind.ID, level)
}

// bankLines caches the lines of each file that has been read, by the file's name.
var bankLines sync.Map

func bankOf(kind *puzzle.Kind, level int) []string {
	name := BankFile(kind, level)
	lines, ok := bankLines.Load(name)
	if !ok {
		lines, _ = bankLines.LoadOrStore(name, must(Unpack(must(bank.ReadFile("bank/"+name)))))
	}
	return lines.([]string)
}

// Unpack returns the lines of one of the bank's files.
func Unpack(file []byte) ([]string, error) {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(r)
	return strings.Split(strings.TrimSpace(string(text)), "\n"), err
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

// must panics on an error. It is only for reading the bank, which is built in and which the tests check.
func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}
