package report

import (
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
)

// kinds lists the kinds that were played, the most played first.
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

// Chart shows as many pupils and kinds as can be read on a phone. The note says what was
// left out. The picture is nil if nobody has practised.
func (r Report) Chart() (picture *chat.Picture, note say.Message) {
	const mostRows, mostColumns = 20, 5
	kinds, pupils := r.kinds(), slices.DeleteFunc(r.ByNeed(), func(p Pupil) bool { return len(p.ByKind) == 0 })
	if len(kinds) == 0 {
		return nil, say.Message{}
	}
	columns, description := kinds[:min(len(kinds), mostColumns)], []say.Message{msg.ReportChartAlt()}
	var rows []render.TableRow
	var unlettered []say.Message
	for _, p := range pupils[:min(len(pupils), mostRows)] {
		row := render.TableRow{Label: markup.OneLine(p.Name), Standby: "…" + p.ID[max(len(p.ID)-4, 0):], Aside: levelText(p.level())}
		if row.UsesStandby() && row.Label != "" {
			unlettered = append(unlettered, msg.ReportChartLabelMeans(row.Standby, row.Label))
		}
		var scores []say.Message
		for _, kind := range columns {
			t, levels := p.ByKind[kind], p.Levels[kind]
			row.Scores = append(row.Scores, render.Score{Part: t.FirstTry, Whole: t.Begun})
			switch {
			case t.Begun == 0:
			case levels.Puzzles == 0:
				scores = append(scores, msg.ReportChartScore(kindName(kind), t.FirstTry, t.Begun))
			default:
				scores = append(scores, msg.ReportChartScoreAtLevel(kindName(kind), t.FirstTry, t.Begun, say.Decimal(levels.Mean())))
			}
		}
		rows, description = append(rows, row), append(description, msg.ReportChartRow(row.Label, say.Join(", ", scores...)))
	}
	switch {
	case len(pupils) > mostRows && len(kinds) > mostColumns:
		note = msg.ReportChartSomePupilsAndKinds(mostRows, len(pupils), mostColumns, len(kinds))
	case len(pupils) > mostRows:
		note = msg.ReportChartSomePupils(mostRows, len(pupils))
	case len(kinds) > mostColumns:
		note = msg.ReportChartSomeKinds(mostColumns, len(kinds))
	}
	if unlettered != nil {
		note = say.Sentences(note, msg.ReportChartLacksLetters(listed(unlettered, mostRows, roomForList)))
	}
	return pictureOf(description, func(l say.Language) []byte {
		return render.Table{Caption: msg.ReportChartCaption().In(l), Aside: msg.ReportChartLevelColumn().In(l), Columns: columns, Rows: rows}.PNG()
	}), note
}

func pictureOf(description []say.Message, png func(say.Language) []byte) *chat.Picture {
	alt := say.Clip(say.Sentences(description...), chat.MaxAlt)
	return &chat.Picture{Extension: "png", Alt: alt, Encode: png, Text: say.Lines(description...).In}
}
