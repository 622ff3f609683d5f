package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
)

// sortFinds writes the bank's files of tactics and defences from what was mined. They cannot be dealt until
// [rateBank] has been through them.
func sortFinds(file, folder string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var finds []find
	taken := make(map[rules.Key]bool)
	for entry := range strings.Lines(string(text)) {
		f, err := readFind(strings.TrimSpace(entry))
		if err != nil {
			return err
		}
		if f.level > 0 && !taken[f.position.Key()] {
			finds, taken[f.position.Key()] = append(finds, f), true
		}
	}
	entries := make(map[string][]string)
	for _, f := range withFewMates(finds) {
		name := deal.BankFile(f.kind, f.level)
		entries[name] = append(entries[name], f.entry)
	}
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Find(string(defences))} {
		for level := 1; level <= progress.MaxLevel; level++ {
			name := deal.BankFile(kind, level)
			slices.Sort(entries[name])
			if err := writeEntries(folder, name, entries[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// A find is one line of the file of finds. Its level is 0 if it is not fit for the bank.
type find struct {
	entry    string
	kind     *puzzle.Kind
	position rules.Position
	level    int
	mates    bool
}

func readFind(entry string) (find, error) {
	fields := strings.Split(entry, "|")
	if len(fields) < 4 {
		return find{}, fmt.Errorf("%q is no find", entry)
	}
	start, err := rules.ParseFEN(fields[1])
	lead, _ := rules.ReadLine(start, fields[2])
	f := find{entry: entry, kind: kinds.Tactics, position: lead.Last()}
	if terms.Theme(fields[0]) == defences {
		threat, _ := rules.ReadLine(f.position.Pass(), fields[3])
		var holding []rules.Move
		for name := range strings.FieldsSeq(fields[len(fields)-1]) {
			m, _ := f.position.ParseUCI(name)
			holding = append(holding, m)
		}
		if f.kind = kinds.Find(fields[0]); !despairs(threat) {
			f.level = kinds.DefenceLevel(f.position, threat, holding)
		}
		return f, err
	}
	line, _ := rules.ReadLine(f.position, fields[3])
	// Stockfish's pruning can miss a quicker mate, or a longer defence.
	exact, mates := terms.ForcedMate(f.position, terms.LongestMate)
	if f.mates = line.Last().Checkmate(); mates == f.mates && (!mates || exact.Plies() == line.Plies()) && terms.ThemeOf(line) == terms.Theme(fields[0]) {
		f.level = kinds.TacticLevel(line)
	}
	return f, err
}

// withFewMates keeps the mates under a third of the tactics.
func withFewMates(finds []find) []find {
	others := 0
	for _, f := range finds {
		if f.kind == kinds.Tactics && !f.mates {
			others++
		}
	}
	mates := 0
	return slices.DeleteFunc(finds, func(f find) bool {
		if f.mates {
			mates++
		}
		return f.mates && 2*mates >= others
	})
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
