package deal

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
)

// pickEntry picks a line of the bank for a kind with replies. Its fields, with "|" between them, are a theme, a FEN, the
// [MaxAhead] half-moves that lead from the FEN to the puzzle, and one or more lists of moves.
func pickEntry(c *puzzle.Composer, spec Spec) (lead rules.Game, lines []string, theme terms.Theme) {
	entries := entriesNear(spec, spec.Level)
	fields := strings.Split(entries[c.IntN(len(entries))], "|")
	lead, _ = rules.ReadLine(must(rules.ParseFEN(fields[1])), fields[2])
	return lead, fields[3:], terms.Theme(fields[0])
}

// entriesNear returns the entries of a level that have the spec's theme. If
// there are too few, it adds those of the nearest levels.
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

// vary may mirror a game and the line that follows it, or swap their colours, so that one entry gives four puzzles. It makes the
// same choice for every line of one puzzle. It returns only the moves of the line, because swapping colours changes their numbers.
func vary(c *puzzle.Composer, g, line rules.Game) (rules.Game, []rules.Move) {
	if c.Pick(0, 1, 0, 1) == 1 {
		g, line = g.Swapped(), line.Swapped()
	}
	if c.Pick(0, 0, 1, 1) == 1 && !g.After(0).MayCastle() {
		g, line = g.Mirrored(), line.Mirrored()
	}
	return g, line.Moves()
}

func tacticFromBank(c *puzzle.Composer, spec Spec) puzzle.Puzzle {
	g, lines, theme := pickEntry(c, spec)
	main, _ := rules.ReadLine(g.Last(), lines[0])
	g, moves := vary(c, g, main)
	p := spec.Kind.At(g, spec.Ahead, puzzle.Script{Main: rules.NewGame(g.Last(), moves), Theme: theme})
	p.NamedTheme = spec.Theme
	return p
}

func defenceFromBank(c *puzzle.Composer, spec Spec) puzzle.Puzzle {
	original, lines, _ := pickEntry(c, spec)
	threat, _ := rules.ReadLine(original.Last().Pass(), lines[0])
	g, moves := vary(c, original, threat)
	script := puzzle.Script{Threat: rules.NewGame(g.Last().Pass(), moves)}
	for name := range strings.FieldsSeq(lines[1]) {
		holding, _ := rules.ReadLine(original.Last(), name)
		if _, moves = vary(c, original, holding); script.Main.Plies() == 0 {
			script.Main = rules.NewGame(g.Last(), moves)
		} else {
			script.Also = append(script.Also, moves[0])
		}
	}
	return spec.Kind.At(g, spec.Ahead, script)
}
