package pgn

import (
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/solver"
)

// A Transcript is a game that is to be written as PGN. It has no names of players.
type Transcript struct {
	Title     string
	Start     rules.Position
	FromBlack bool
	Result    Result
	// Root has what an author wrote, if anything.
	Root Node
	// Added holds more lines from Start. Each becomes a variation where it leaves the author's moves and the earlier lines.
	Added []AddedLine
}

// An AddedLine is some moves, and a comment on the position that they lead to. Either may be empty.
type AddedLine struct {
	Moves   []rules.Move
	Comment string
}

// Transcript returns the tree with nothing added.
func (t *Tree) Transcript() Transcript {
	side, _ := t.Orientation()
	return Transcript{Title: t.Title(), Start: t.After(0), FromBlack: side == solver.Black, Result: t.Result, Root: t.Root()}
}

var (
	tagValue    = strings.NewReplacer(`"`, "'", `\`, "/")
	commentText = strings.NewReplacer("{", "(", "}", ")")
)

// String writes the PGN.
func (t Transcript) String() string {
	var w writer
	tag := func(name, value string) { w.WriteString("[" + name + ` "` + tagValue.Replace(value) + "\"]\n") }
	if t.Title == "" {
		t.Title = "?"
	}
	tag("Event", t.Title)
	tag("Result", t.Result.String())
	if t.Start != rules.Start() {
		tag("SetUp", "1")
		tag("FEN", t.Start.FEN())
	}
	if t.FromBlack {
		tag("Orientation", "black")
	}
	w.WriteString("\n")
	root := twig{node: t.Root, position: t.Start, added: t.Added}
	w.comment(root)
	w.line(root, true)
	return w.String() + t.Result.String() + "\n"
}

// A twig is a position of a transcript, with the move that led to it and all that follows from it.
type twig struct {
	move     rules.Move
	position rules.Position
	node     Node
	// added holds the rest of each added line that comes this way.
	added []AddedLine
}

func (t twig) next() (next []twig) {
	for _, n := range t.node.Next() {
		next = append(next, twig{move: n.Move(), position: t.position.Play(n.Move()), node: n})
	}
	for _, line := range t.added {
		if len(line.Moves) == 0 {
			continue
		}
		m := line.Moves[0]
		i := slices.IndexFunc(next, func(other twig) bool { return other.move == m })
		if i < 0 {
			i, next = len(next), append(next, twig{move: m, position: t.position.Play(m)})
		}
		next[i].added = append(next[i].added, AddedLine{line.Moves[1:], line.Comment})
	}
	return next
}

type writer struct{ strings.Builder }

// line writes all that follows a twig. A move of Black's needs its number if anything stands between it and White's.
func (w *writer) line(from twig, numbered bool) {
	for next := from.next(); next != nil; from, next = next[0], next[0].next() {
		numbered = w.move(from.position, next[0], numbered) || len(next) > 1
		for _, other := range next[1:] {
			w.WriteString("( ")
			w.line(other, w.move(from.position, other, true))
			w.WriteString(") ")
		}
	}
}

func (w *writer) move(before rules.Position, t twig, numbered bool) (commented bool) {
	if numbered || before.Turn() == solver.White {
		w.WriteString(before.Numbered(t.move) + " ")
	} else {
		w.WriteString(before.SAN(t.move) + " ")
	}
	for _, mark := range t.node.Step().Marks {
		w.WriteString("$" + strconv.Itoa(int(mark)) + " ")
	}
	return w.comment(t)
}

func (w *writer) comment(t twig) (wrote bool) {
	step := t.node.Step()
	parts := []string{step.Comment}
	for _, line := range t.added {
		if len(line.Moves) == 0 {
			parts = append(parts, line.Comment)
		}
	}
	var squares, arrows []string
	for _, s := range step.Squares {
		squares = append(squares, string(s.Color)+coord.Name(s.Square))
	}
	for _, a := range step.Arrows {
		arrows = append(arrows, string(a.Color)+coord.Name(a.From)+coord.Name(a.To))
	}
	if squares != nil {
		parts = append(parts, "[%csl "+strings.Join(squares, ",")+"]")
	}
	if arrows != nil {
		parts = append(parts, "[%cal "+strings.Join(arrows, ",")+"]")
	}
	words := strings.Fields(commentText.Replace(strings.Join(parts, " ")))
	if len(words) > 0 {
		w.WriteString("{ " + strings.Join(words, " ") + " } ")
	}
	return len(words) > 0
}
