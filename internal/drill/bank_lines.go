package drill

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
)

// fromLineBank picks an entry for a kind with replies. An entry's fields are its theme, a FEN, the
// [MaxAhead] half-moves that lead from it to the puzzle, and lines of moves that the kind reads.
func (d *Dealer) fromLineBank(level int) (lead rules.Game, lines []string, theme terms.Theme) {
	entries := entriesNear(d.spec, level)
	fields := strings.Split(entries[d.IntN(len(entries))], "|")
	lead, _ = rules.ReadLine(must(rules.ParseFEN(fields[1])), fields[2])
	return lead, fields[3:], terms.Theme(fields[0])
}

// entriesNear makes up a level that has few of a theme from the nearest others.
func entriesNear(spec Spec, level int) (entries []string) {
	const enough = 15
	for away := 0; len(entries) < enough && away < progress.MaxLevel; away++ {
		for _, near := range slices.Compact([]int{level - away, level + away}) {
			if near < 1 || near > progress.MaxLevel {
				continue
			}
			for _, entry := range bankOf(spec.Kind, near) {
				if spec.Theme == "" || strings.HasPrefix(entry, string(spec.Theme)+"|") {
					entries = append(entries, entry)
				}
			}
		}
	}
	return entries
}

// reflect may mirror a game and a line that follows it, or swap their colours. It does the same for all of one puzzle's lines.
// Only the line's moves come back, since swapping colours changes where their numbers start.
func (d *Dealer) reflect(g, line rules.Game) (rules.Game, []rules.Move) {
	if d.pick(0, 1, 0, 1) == 1 {
		g, line = g.Swapped(), line.Swapped()
	}
	if d.pick(0, 0, 1, 1) == 1 && !g.After(0).MayCastle() {
		g, line = g.Mirrored(), line.Mirrored()
	}
	return g, line.Moves()
}
