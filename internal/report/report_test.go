package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/chess/terms"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/store"
)

func rowsOfReport(t *testing.T, r Report) [][]string {
	content, _ := r.CSV(say.English)
	return rowsOf(t, content)
}

func rowsOf(t *testing.T, content []byte) [][]string {
	rows, err := csv.NewReader(bytes.NewReader(content)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestNoNameBecomesAFormula(t *testing.T) {
	const id = "700000000000000001"
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+cmd": "'+cmd", "-2": "'-2", "@SUM(A1)": "'@SUM(A1)", "\t =A1": "'=A1", "＝1": "'＝1",
		"x;=A1": "x;'=A1", "a\r\n=A1": "a =A1", `Zoë "Z", jr`: `Zoë "Z", jr`, "1-2": "'1-2",
		`x; "=A1`: `x;' "=A1`, "2nd;-1": "2nd;'-1", "15 Jan": "'15 Jan", "March 3": "'March 3", "1e5": "'1e5", "7:30 pm": "'7:30 pm", "(12)": "'(12)",
		"Forks; 2 pins": "Forks; 2 pins", "2 pins": "2 pins", "5 mates": "5 mates", "♞ Week 1": "♞ Week 1", "_ada_": "_ada_", "May": "May", "a; (b)": "a; (b)",
	} {
		content, _ := AttemptsCSV([]store.Attempt{{User: id, Title: name}}, map[string]string{id: name}, time.UTC, say.English)
		if rows := rowsOf(t, content); rows[0][0] != "\ufefftime" || rows[1][1] != want || rows[1][6] != want || rows[1][2] != "<@"+id+">" {
			t.Errorf("%q: got %q", name, rows)
		}
		if rows := rowsOfReport(t, Report{Pupils: []Pupil{{ID: id, Name: name}}}); rows[1][0] != want {
			t.Errorf("%q: got %q", name, rows)
		}
	}
}

func TestTheLargestReportFitsInAMessage(t *testing.T) {
	r := Report{Zone: time.UTC}
	homework := Homework{
		Series: store.Series{Title: strings.Repeat("T", 100), Role: "700000000000000009", Tasks: []deal.Task{{Count: 100}}},
		Runs:   map[string]progress.Run{},
		Unmet:  999,
	}
	homework.Trouble = Trouble(store.Series{Channel: homework.Role}, []store.Notice{{State: store.GivenUp, Refusal: strings.Repeat("no", 50)}})
	for n := range 300 {
		p := Pupil{
			ID:     fmt.Sprint(n),
			Name:   strings.Repeat("_", 32),
			Markup: say.Text(strings.Repeat(`\_`, 32)),
			Roles:  []string{homework.Role},
			ByKind: map[string]progress.Tally{},
		}
		for _, kind := range kinds.All() {
			p.ByKind[kind.ID] = progress.Tally{Begun: 1000, GaveUp: 100}
		}
		p.Levels, p.ByTheme = map[string]progress.Levels{"undefended": {Puzzles: 3, Sum: 7, Rise: 1}, "mate": {Rise: 1}}, map[terms.Theme]progress.Tally{}
		for _, theme := range kinds.AllThemes() {
			p.ByTheme[theme] = progress.Tally{Begun: 1000}
		}
		homework.Results = append(homework.Results, store.StepResult{User: p.ID, Step: 1 + n%100, Result: progress.Result{Tries: 1}})
		if n%3 > 0 {
			homework.Runs[p.ID] = progress.Run{Done: 50, Finished: []time.Time{{}, time.Unix(1, 0)}[n%2]}
		}
		r.Pupils = append(r.Pupils, p)
	}
	r.Homework, r.Misses = slices.Repeat(
		[]Homework{homework},
		mostHomework+1,
	), []store.Miss{
		{User: "1", Likeness: store.Likeness{Summary: strings.Repeat("long ", 200)}},
	}
	const roomBesideNotes = 4096 - 400
	if text := r.Body().English(); len(text) > roomBesideNotes || !strings.Contains(text, "In all, 300 pupils") {
		t.Errorf("%d bytes:\n%s", len(text), text)
	}
	if picture, note := r.Chart(); len(picture.Encode(say.English)) == 0 || !strings.Contains(note.English(), "20 of 300 pupils") || len(rowsOfReport(t, r)) != 301 {
		t.Errorf("the chart's note is %q", note.English())
	}
}
