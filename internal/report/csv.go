package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/markup"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
)

// Discord takes files of up to 10 MiB.
const maxFileBytes = 9 << 20

// spreadsheet writes a CSV file of up to count rows, and stops early if the file is full. It returns how many rows it wrote.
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

// asMention keeps an ID from being taken for a number, and losing its last digits.
func asMention(user string) string { return "<@" + user + ">" }

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// AttemptsCSV has a row for each attempt that fits. The names are keyed by the member's ID.
func AttemptsCSV(attempts []store.Attempt, names map[string]string, zone *time.Location, l say.Language) (content []byte, rows int) {
	header := []string{"time", "member", "member_id", "source", "kind", "level", "title", "question", "try", "answer", "correct", "hint", "points", "gave_up", "moves"}
	return spreadsheet(header, len(attempts), func(i int) []string {
		a, level := attempts[i], ""
		if a.Level > 0 {
			level = strconv.Itoa(a.Level)
		}
		if a.Title == "" && a.Reposted && a.Purpose == store.Challenge {
			a.Title = msg.ChallengeClassTitle().In(l)
		}
		return []string{
			a.At.In(zone).Format(time.DateTime), asText(names[a.User]), asMention(a.User), string(a.Purpose), a.Kind, level, asText(a.Title), a.Question.In(l),
			strconv.Itoa(a.Try), a.Answer, yesNo(a.Correct), yesNo(a.Hinted), strconv.Itoa(a.Points), yesNo(a.Answer == ""), a.Moves.In(l),
		}
	})
}

// CSV has a row for each pupil that fits. Its phrases are in the given language, but its headers and the names of kinds never change.
func (r Report) CSV(l say.Language) (content []byte, rows int) {
	themes := slices.DeleteFunc(kinds.AllThemes(), func(theme terms.Theme) bool {
		return !slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return p.ByTheme[theme].Begun > 0 })
	})
	kinds := r.kinds()
	header := []string{"member", "member_id", "puzzles", "first_try", "solved", "gave_up", "struggling_with"}
	header = append(header, r.homeworkColumns()...)
	for _, kind := range kinds {
		header = append(header, kind+"_puzzles", kind+"_first_try")
	}
	header = append(header, "level", "moved_up")
	for _, kind := range kinds {
		header = append(header, kind+"_level")
	}
	for _, theme := range themes {
		header = append(header, "tactics_"+string(theme)+"_puzzles", "tactics_"+string(theme)+"_first_try")
	}
	return spreadsheet(header, len(r.Pupils), func(i int) []string {
		p := r.Pupils[i]
		total := p.total()
		struggle, _ := p.struggle()
		row := []string{
			asText(p.Name), asMention(p.ID),
			strconv.Itoa(total.Begun), strconv.Itoa(total.FirstTry), strconv.Itoa(total.Solved), strconv.Itoa(total.GaveUp), struggle,
		}
		for _, h := range r.Homework {
			row = append(row, h.status(p).In(l))
		}
		for _, kind := range kinds {
			row = append(row, strconv.Itoa(p.ByKind[kind].Begun), strconv.Itoa(p.ByKind[kind].FirstTry))
		}
		row = append(row, levelText(p.level()), say.Join(", ", p.rises()...).In(l))
		for _, kind := range kinds {
			row = append(row, levelText(p.Levels[kind]))
		}
		for _, theme := range themes {
			row = append(row, strconv.Itoa(p.ByTheme[theme].Begun), strconv.Itoa(p.ByTheme[theme].FirstTry))
		}
		return row
	})
}

func (r Report) columnOf(h Homework) string {
	return "homework due " + h.Due.In(r.Zone).Format(time.DateOnly) + ": " + markup.OneLine(Name(h.Series).English())
}

func (r Report) countColumns() map[string]int {
	counts := make(map[string]int)
	for _, h := range r.Homework {
		counts[r.columnOf(h)]++
	}
	return counts
}

// HasNamesakes reports whether any two homeworks have the same name and due date, and so would share a header in the CSV.
func (r Report) HasNamesakes() bool { return len(r.countColumns()) < len(r.Homework) }

// homeworkColumns returns a header for each homework. Headers that would be the same get the role's name, or else a number.
func (r Report) homeworkColumns() (columns []string) {
	counts := r.countColumns()
	for _, h := range r.Homework {
		name := r.columnOf(h)
		if counts[name] > 1 && h.RoleName != "" {
			name += " for " + h.RoleName
		}
		column := asText(name)
		for n := 2; slices.Contains(columns, column); n++ {
			column = asText(fmt.Sprintf("%s (%d)", name, n))
		}
		columns = append(columns, column)
	}
	return columns
}
