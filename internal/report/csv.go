package report

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"time"
	"unicode"

	"boardsight/internal/chat"
	"boardsight/internal/store"
)

// Discord takes files of up to 10 MiB.
const maxFileBytes = 9 << 20

// spreadsheet asks for up to count rows, and stops when the file is full.
func spreadsheet(header []string, count int, row func(int) []string) (content []byte, rows int) {
	// Without the byte-order mark, Excel does not read the file as UTF-8.
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.Write(header) // a bytes.Buffer cannot fail
	for ; rows < count && file.Len() < maxFileBytes; rows++ {
		_ = w.Write(row(rows))
	}
	w.Flush()
	return file.Bytes(), rows
}

// asText keeps a user's text from becoming a formula, a number or a date, even
// in a spreadsheet that splits cells at semicolons.
func asText(text string) string {
	parts := strings.Split(chat.OneLine(text), ";")
	for i, part := range parts {
		if first := []rune(strings.TrimSpace(part)); len(first) > 0 && !unicode.IsLetter(first[0]) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// asMention keeps an ID from being taken for a number, and losing its last digits.
func asMention(user string) string { return "<@" + user + ">" }

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// AttemptsCSV has a row for each attempt that fits. Names are by member.
func AttemptsCSV(attempts []store.Attempt, names map[string]string, zone *time.Location) (content []byte, rows int) {
	header := []string{"time", "member", "member_id", "source", "kind", "level", "title", "question", "try", "answer", "correct", "hint", "points", "gave_up"}
	return spreadsheet(header, len(attempts), func(i int) []string {
		a, level := attempts[i], ""
		if a.Level > 0 {
			level = strconv.Itoa(a.Level)
		}
		return []string{
			a.At.In(zone).Format(time.DateTime), asText(names[a.User]), asMention(a.User), string(a.Source), a.Kind, level, asText(a.Title), a.Question,
			strconv.Itoa(a.Try), a.Answer, yesNo(a.Correct), yesNo(a.Hinted), strconv.Itoa(a.Points), yesNo(a.Answer == ""),
		}
	})
}

// CSV has a row for each pupil.
func (r Report) CSV() []byte {
	kinds := r.kinds()
	header := []string{"member", "member_id", "puzzles", "first_try", "solved", "gave_up", "struggling_with"}
	for _, h := range r.Homework {
		header = append(header, asText("homework due "+h.Due.In(r.Zone).Format(time.DateOnly)+": "+Name(h.Series)))
	}
	for _, kind := range kinds {
		header = append(header, kind+"_puzzles", kind+"_first_try")
	}
	content, _ := spreadsheet(header, len(r.Pupils), func(i int) []string {
		p := r.Pupils[i]
		total := p.total()
		struggle, _ := p.struggle()
		row := []string{
			asText(p.Name), asMention(p.ID),
			strconv.Itoa(total.Begun), strconv.Itoa(total.FirstTry), strconv.Itoa(total.Solved), strconv.Itoa(total.GaveUp), struggle,
		}
		for _, h := range r.Homework {
			row = append(row, h.status(p))
		}
		for _, kind := range kinds {
			row = append(row, strconv.Itoa(p.ByKind[kind].Begun), strconv.Itoa(p.ByKind[kind].FirstTry))
		}
		return row
	})
	return content
}
