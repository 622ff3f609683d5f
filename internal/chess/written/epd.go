package written

import (
	"cmp"
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/chess/terms"
	"boardsight/internal/lazy"
	"boardsight/internal/notation"
	"boardsight/internal/say/msg"
)

var (
	// epdWord matches a word, a quotation, or what ends an operation. It matches a comment too, so that none is searched.
	epdWord = lazy.Compile(`\{[^}]*\}|"([^"\n]*)"|'([^'\n]*)'|[;\n]|[^\s;,"{]+`)
	epdCode = lazy.Compile(`^(?:bm|am|pv|id|dm|ce|sm|pm|ac[dns]|hmvc|fmvn|eco|[cv]\d)$`)
)

// readOperations returns the operands of an EPD's operations, by their codes. The semicolons and quotes may be missing.
func readOperations(tree *pgn.Tree) map[string][]string {
	operations, code := map[string][]string{}, ""
	for _, match := range tree.Search(epdWord) {
		// After bm, am and pv, a word such as c4 is a move.
		listsMoves := code == "bm" || code == "am" || code == "pv"
		switch word := match[0]; {
		case word == ";" || word == "\n" || word[0] == '{':
			code = ""
		case epdCode.MatchString(word) && (!listsMoves || !spelling.IsMove(word)):
			code = word
		case word[0] == '"' || word[0] == '\'':
			operations[code] = append(operations[code], match[1]+match[2])
		default:
			operations[code] = append(operations[code], word)
		}
	}
	return operations
}

// readPosition makes a puzzle of a position with no moves. Its solution, if it has one, is in a training mark or in the
// operations of an EPD.
func readPosition(tree *pgn.Tree) (Puzzle, error) {
	start := tree.MainLine().Steps[0]
	if isQuestion(start) {
		return readQuestion(tree, 0)
	}
	operations := readOperations(tree)
	operand := func(code string) string { return strings.Join(operations[code], " ") }
	p := Puzzle{
		Lead: tree.Part(0, 0), Solution: tree.Part(0, 0),
		Title: cmp.Or(operand("id"), tree.Title()), Comments: []string{cmp.Or(operand("c0"), start.Comment)},
	}
	moves, err := readMoves(tree.Last(), operand("bm"))
	if err != nil {
		return Puzzle{}, err
	}
	line := tree.ReadLine(operand("pv"))
	if moves == nil && line.Plies() > 0 {
		moves = []rules.Move{line.Move(1)}
	}
	switch {
	case moves != nil:
	case line.Fault != nil && operand("pv") != "":
		return Puzzle{}, line.Fault
	case operand("am") != "":
		return Puzzle{}, notation.Fault("", msg.WrittenFileOnlyAvoids())
	default:
		return p, nil
	}
	// An engine's line may be very long, so it is used only as far as it shows the point of the best move.
	solution, shown := terms.UntilPlain(line.Game)
	if !shown || solution.Move(1) != moves[0] {
		solution = tree.Then(moves[0])
	}
	p.Also = moves[1:]
	return p.SolvedBy(solution), nil
}

// readMoves reads a list of moves that could each be played in one position. Signs may stand apart from their moves.
func readMoves(p rules.Position, list string) (moves []rules.Move, err error) {
	for word := range strings.FieldsSeq(list) {
		if strings.Trim(word, "0123456789.+#!?") == "" {
			continue
		}
		m, err := spelling.InEnglish.ParseMove(p, word)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	return moves, nil
}
