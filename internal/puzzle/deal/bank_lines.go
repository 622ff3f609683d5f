package deal

import (
	"slices"
	"strings"

	"boardsight/internal/chess/review"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
)

func pickEntry(c *puzzle.Composer, spec Spec) string {
	entries := entriesNear(spec, spec.Level)
	return entries[c.IntN(len(entries))]
}

// readEntry reads a line of the bank for a kind with replies. Its fields, with "|" between them, are a theme, a FEN, the
// [MaxAhead] half-moves that lead from the FEN to the puzzle, one or more lists of moves, and the ratings of
// the other moves, with a comma between the solver's turns.
func readEntry(entry string) (lead rules.Game, lines []string, theme terms.Theme) {
	fields := strings.Split(entry, "|")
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

// vary may swap the colours of a game and the line that follows it, and may mirror an ending, so that one entry gives several puzzles.
// It makes the same choice for every line of one puzzle. It returns only the moves of the line, because swapping colours changes their numbers.
func vary(c *puzzle.Composer, g, line rules.Game) (rules.Game, []rules.Move) {
	if c.Pick(0, 1, 0, 1) == 1 {
		g, line = g.Swapped(), line.Swapped()
	}
	// A mirrored middlegame would have its kings and pawns where no opening puts them.
	const mostInEnding = 14
	if start := g.After(0); c.Pick(0, 0, 1, 1) == 1 && !start.MayCastle() && start.Board().Occupied().Len() <= mostInEnding {
		g, line = g.Mirrored(), line.Mirrored()
	}
	return g, line.Moves()
}

// variedRatings reads the ratings along an entry's line, and varies their moves as [vary] does the line's.
func variedRatings(c *puzzle.Composer, g, line rules.Game, field string) (varied []review.Ratings) {
	turns, _ := puzzle.Script{Main: line}.ReadRatings(strings.Split(field, ","))
	for turn, ratings := range turns {
		image := make(review.Ratings)
		for m, rating := range ratings {
			_, moves := vary(c, g, line.Part(0, 2*turn).Then(m))
			image[moves[2*turn]] = rating
		}
		varied = append(varied, image)
	}
	return varied
}

func tacticOf(c *puzzle.Composer, spec Spec, entry string) puzzle.Puzzle {
	original, lines, theme := readEntry(entry)
	main, _ := rules.ReadLine(original.Last(), lines[0])
	g, moves := vary(c, original, main)
	script := puzzle.Script{Main: rules.NewGame(g.Last(), moves), Theme: theme, Ratings: variedRatings(c, original, main, lines[1])}
	p := spec.Kind.At(g, spec.Ahead, script)
	p.NamedTheme = spec.Theme
	return p
}

func defenceOf(c *puzzle.Composer, spec Spec, entry string) puzzle.Puzzle {
	original, lines, _ := readEntry(entry)
	threat, _ := rules.ReadLine(original.Last().Pass(), lines[0])
	g, moves := vary(c, original, threat)
	script := puzzle.Script{Threat: rules.NewGame(g.Last().Pass(), moves)}
	for name := range strings.FieldsSeq(lines[1]) {
		holding, _ := rules.ReadLine(original.Last(), name)
		if _, moves = vary(c, original, holding); script.Main.Plies() == 0 {
			script.Main, script.Ratings = rules.NewGame(g.Last(), moves), variedRatings(c, original, holding, lines[2])
		} else {
			script.Also = append(script.Also, moves[0])
		}
	}
	return spec.Kind.At(g, spec.Ahead, script)
}
