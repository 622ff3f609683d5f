package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Text returns the diagram as lines of ASCII, or "" if it is too spread out to
// show square by square. Pieces are letters, White's in capitals. An obstacle
// is #, a square on a ray *, a ruled-out square x, a target O and a star +.
// Numbers count moves, and a capture stands in brackets. A square that White
// controls is ^, one of Black's v, and a contested one =.
func (d Diagram) Text() string {
	area, fits := d.shownArea()
	if !fits {
		return ""
	}
	var files, ranks []int
	for file := area.Min.File; file <= area.Max.File; file++ {
		files = append(files, file)
	}
	for rank := area.Min.Rank; rank <= area.Max.Rank; rank++ {
		ranks = append(ranks, rank)
	}
	if d.Flip {
		slices.Reverse(files)
	} else {
		slices.Reverse(ranks)
	}

	symbols := d.symbols(area)
	rankWidth := max(len(strconv.Itoa(area.Min.Rank)), len(strconv.Itoa(area.Max.Rank)))
	var text strings.Builder
	writeLine := func(label string, cell func(file int) string) {
		if d.Unlabelled {
			label = ""
		}
		line := fmt.Sprintf("%*s ", rankWidth, label)
		for _, file := range files {
			symbol := cell(file)
			if len(symbol) == 1 {
				symbol += " "
			}
			line += fmt.Sprintf("%3s", symbol)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	for _, rank := range ranks {
		writeLine(strconv.Itoa(rank), func(file int) string { return symbols[solver.Square{File: file, Rank: rank}] })
	}
	if d.Unlabelled {
		return text.String()
	}
	if area.Min.File >= 1 && area.Max.File <= 26 {
		writeLine("", func(file int) string {
			letter, _ := fileLetter(file)
			return letter
		})
	} else {
		fmt.Fprintf(&text, "%*s  %s\n", rankWidth, "", msg.PictureFiles(files[0], files[len(files)-1]).In(d.language))
	}
	return text.String()
}

func (d Diagram) symbols(area solver.Area) map[solver.Square]string {
	symbols := make(map[solver.Square]string)
	for s := range area.Squares {
		symbols[s] = "."
	}
	for _, ray := range d.Rays {
		steps, _ := shownSteps(ray, area)
		for n := 1; n <= steps; n++ {
			symbols[ray.At(n)] = "*"
		}
	}
	markSymbols := map[MarkKind]string{
		Reachable: "*", Target: "O", RuledOut: "x", Star: "+", Right: "ok", Wrong: "??", WhiteControls: "^", BlackControls: "v", Contested: "=",
	}
	for _, m := range d.Marks {
		if symbol, ok := markSymbols[m.Kind]; ok {
			symbols[m.Square] = symbol
		}
	}
	targets := d.marked(Target)
	for _, values := range []map[solver.Square]int{d.Distances, d.Misses} {
		for s, value := range values {
			if symbols[s] = strconv.Itoa(value); targets[s] {
				symbols[s] = "O" + symbols[s]
			}
		}
	}
	p := d.pose()
	for n := 1; n <= p.arrows; n++ {
		symbols[d.Route[n]] = strconv.Itoa(n)
	}
	for _, s := range d.Obstacles {
		if area.Contains(s) {
			symbols[s] = "#"
		}
	}
	captures := d.marked(Capture)
	for s, piece := range d.standing(p) {
		symbols[s] = pieceLetter(piece)
		if captures[s] {
			symbols[s] = "(" + symbols[s] + ")"
		}
	}
	return symbols
}

func pieceLetter(p solver.Piece) string {
	letters := "?KQRBNP"
	if p.Color == solver.Black {
		letters = "?kqrbnp"
	}
	return string(letters[int(p.Role)%len(letters)])
}
