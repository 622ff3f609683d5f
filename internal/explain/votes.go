package explain

import (
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// A Count says how many chose one answer. A move is written as in UCI.
type Count struct {
	Answer string `json:"answer"`
	People int    `json:"people"`
}

// CountAnswers counts equal answers, and puts the commonest first.
func CountAnswers(answers []string) (counts []Count) {
	for _, answer := range slices.Sorted(slices.Values(answers)) {
		if last := len(counts) - 1; last >= 0 && counts[last].Answer == answer {
			counts[last].People++
		} else {
			counts = append(counts, Count{answer, 1})
		}
	}
	slices.SortStableFunc(counts, func(a, b Count) int { return b.People - a.People })
	return counts
}

// DrawTally draws the commonest moves as arrows with their counts. It leaves out any answer that is not a legal move.
func DrawTally(d *render.Diagram, p rules.Position, counts []Count) {
	const mostArrows = 8
	var strokes []render.Stroke
	for _, c := range counts {
		m, legal := p.ParseUCI(c.Answer)
		if !legal {
			continue
		}
		// Promotions to different pieces share an arrow.
		if i := slices.IndexFunc(strokes, func(s render.Stroke) bool { return s.Attack == arrowOf(m) }); i >= 0 {
			strokes[i].Count += c.People
		} else if len(strokes) < mostArrows {
			strokes = append(strokes, render.Stroke{Attack: arrowOf(m), Pen: render.BluePen, Count: c.People})
		}
	}
	d.Strokes = append(d.Strokes, strokes...)
}

// ListTally says "Nf3 (5), e4 (2), others (3)". most is how many answers it names.
func ListTally(counts []Count, most int, name func(answer string) say.Message) say.Message {
	var items []say.Message
	others := 0
	for i, c := range counts {
		if i < most {
			items = append(items, msg.TallyItem(name(c.Answer), c.People))
		} else {
			others += c.People
		}
	}
	if others > 0 {
		items = append(items, msg.TallyOthers(others))
	}
	return say.Join(", ", items...)
}

// NameMove writes a move from UCI as people do. A move that is not legal is written by its squares, as in "e2-e5".
func NameMove(p rules.Position, uci string) say.Message {
	if m, legal := p.ParseUCI(uci); legal {
		return say.Moves(p.SAN(m))
	}
	const oneSquare = len("e2")
	if len(uci) < 2*oneSquare || strings.Contains(uci, "-") {
		return say.Moves(uci)
	}
	return say.Text(uci[:oneSquare] + "-" + uci[oneSquare:2*oneSquare])
}
