package report

import (
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/render"
)

// kinds lists those that were played, the most played first.
func (r Report) kinds() (ids []string) {
	begun := make(map[string]int)
	for _, p := range r.Pupils {
		for id, t := range p.ByKind {
			begun[id] += t.Begun
		}
	}
	for _, kind := range kinds.Recorded() {
		if begun[kind.ID] > 0 {
			ids = append(ids, kind.ID)
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return begun[b] - begun[a] })
	return ids
}

// Chart shows as many pupils and kinds as can be read on a phone, and a note says
// if that is not all. It is nil if nobody has practised.
func (r Report) Chart() (picture *chat.Picture, note say.Message) {
	const mostRows, mostColumns = 20, 5
	kinds, pupils := r.kinds(), slices.DeleteFunc(r.ByNeed(), func(p Pupil) bool { return len(p.ByKind) == 0 })
	if len(kinds) == 0 {
		return nil, say.Message{}
	}
	table := render.Table{Caption: "Right at the first try", Aside: "level", Columns: kinds[:min(len(kinds), mostColumns)]}
	words := []string{"A table of puzzles right at the first try, by pupil and kind."}
	var unlettered []string
	for _, p := range pupils[:min(len(pupils), mostRows)] {
		row := render.TableRow{Label: markup.OneLine(p.Name), Standby: "…" + p.ID[max(len(p.ID)-4, 0):], Aside: levelText(p.level())}
		if row.UsesStandby() && row.Label != "" {
			unlettered = append(unlettered, row.Standby+" is "+row.Label)
		}
		var scores []string
		for _, kind := range table.Columns {
			t := p.ByKind[kind]
			row.Scores = append(row.Scores, render.Score{Part: t.FirstTry, Whole: t.Begun})
			if t.Begun > 0 {
				scores = append(scores, fmt.Sprintf("%s %d of %d%s", kind, t.FirstTry, t.Begun, atLevel(p.Levels[kind])))
			}
		}
		table.Rows, words = append(table.Rows, row), append(words, row.Label+": "+strings.Join(scores, ", ")+".")
	}
	var cuts []string
	if len(pupils) > mostRows {
		cuts = append(cuts, fmt.Sprintf("the weakest %d of %d pupils", mostRows, len(pupils)))
	}
	if len(kinds) > mostColumns {
		cuts = append(cuts, fmt.Sprintf("%d of %d kinds", mostColumns, len(kinds)))
	}
	if cuts != nil {
		note = say.Todo("The chart has " + chat.Listed(cuts) + ". The file has all.")
	}
	if unlettered != nil {
		note = say.Todo(strings.TrimSpace(note.Todo() + " The chart's font lacks some letters: " + listed(unlettered, mostRows, ", ") + "."))
	}
	return pictureOf(table.PNG, words), note
}

func pictureOf(png func() []byte, words []string) *chat.Picture {
	return &chat.Picture{Extension: "png", Alt: say.Todo(strings.Join(words, " ")), Encode: func(say.Language) []byte { return png() }, Text: func(say.Language) string { return strings.Join(words, "\n") }}
}
