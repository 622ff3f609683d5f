package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// defences stands where a tactic has its theme, to mark an entry as a defence.
const defences terms.Theme = "defend"

// A shelf is the part of the bank with one theme and one level. The zero shelf is for what is not fit for the bank.
type shelf struct {
	theme terms.Theme
	level int
}

func (s shelf) kind() *puzzle.Kind {
	if s.theme == defences {
		return kinds.Defend
	}
	return kinds.Tactics
}

// room says how many finds a shelf holds, given the usual number. Mates get half as many, since they
// would crowd out the rest. So do defences, which are slow to find.
func (s shelf) room(usual int) int {
	if s.theme.Mates() || s.theme == defences {
		return usual / 2
	}
	return usual
}

func shelfOfTactic(line rules.Game) shelf {
	theme := terms.ThemeOf(line)
	if theme == "" {
		return shelf{}
	}
	return shelf{theme, kinds.TacticLevel(line)}
}

func shelfOfDefence(p rules.Position, threat rules.Game, holding []rules.Move) shelf {
	if despairs(threat) {
		return shelf{}
	}
	return shelf{defences, kinds.DefenceLevel(p, threat, holding)}
}

// despairs reports whether the defender throws a piece away in a line, as an engine does when it is lost. That would explain nothing.
func despairs(threat rules.Game) bool {
	for ply := 2; ply < threat.Plies(); ply += 2 {
		if threat.Move(ply+1).To() == threat.Move(ply).To() && terms.PlainGain(threat.Part(ply-1, ply)) <= -2 {
			return true
		}
	}
	return false
}

// A find is a tactic or a defence that has been mined. It is one line of the file of finds, in the same form as an
// entry of the bank.
type find struct {
	shelf
	// fields holds all of the entry but its theme.
	fields   string
	position rules.Position
	// line is a tactic's solution, or the threat that a defence stops.
	line rules.Game
	// solution is what the solver plays. For a defence, that is the first of the moves that hold.
	solution rules.Game
	// rated is set if the entry ends with the ratings of the other moves.
	rated bool
	// flees is set for a defence that only has to move the attacked piece.
	flees bool
}

// readFinds works out each find's theme and level afresh, so that finds outlive a change to those rules. It leaves out
// any that no longer fit, and any position that has come before.
func readFinds(r io.Reader) (finds []find, err error) {
	taken := make(map[rules.Key]bool)
	lines := bufio.NewScanner(r)
	for lines.Scan() {
		f, ok := readFind(lines.Text())
		if !ok {
			return nil, errDamaged(lines.Text())
		}
		if f.level > 0 && !taken[f.position.Key()] {
			finds, taken[f.position.Key()] = append(finds, f), true
		}
	}
	return finds, lines.Err()
}

func errDamaged(entry string) error { return fmt.Errorf("the entry %q is damaged", entry) }

func readFind(entry string) (f find, ok bool) {
	fields := strings.Split(entry, "|")
	isDefence := terms.Theme(fields[0]) == defences
	fieldsBeforeRatings := 4
	if isDefence {
		fieldsBeforeRatings = 5
	}
	if len(fields) < fieldsBeforeRatings {
		return f, false
	}
	start, err := rules.ParseFEN(fields[1])
	lead, legal := rules.ReadLine(start, fields[2])
	if err != nil || !legal {
		return f, false
	}
	f = find{fields: strings.Join(fields[1:], "|"), position: lead.Last(), rated: len(fields) > fieldsBeforeRatings}
	if !isDefence {
		f.line, ok = rules.ReadLine(f.position, fields[3])
		f.shelf, f.solution = shelfOfTactic(f.line), f.line
		return f, ok
	}
	var holding []rules.Move
	for name := range strings.FieldsSeq(fields[4]) {
		m, legal := f.position.ParseUCI(name)
		if !legal {
			return f, false
		}
		holding = append(holding, m)
	}
	if f.line, ok = rules.ReadLine(f.position.Pass(), fields[3]); !ok || f.line.Plies() == 0 || len(holding) == 0 {
		return f, false
	}
	f.solution = rules.NewGame(f.position, holding[:1])
	f.shelf, f.flees = shelfOfDefence(f.position, f.line, holding), kinds.Flees(f.line, holding)
	return f, true
}

// tableOf lays out the number of finds on each shelf, with a row for each theme.
func tableOf(counts map[shelf]int) string {
	var table strings.Builder
	for _, theme := range append(terms.Themes(), defences) {
		fmt.Fprintf(&table, "%-13s", theme)
		for level := 1; level <= progress.MaxLevel; level++ {
			fmt.Fprintf(&table, "%5d", counts[shelf{theme, level}])
		}
		table.WriteByte('\n')
	}
	return table.String()
}
