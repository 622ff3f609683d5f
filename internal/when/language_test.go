package when

import (
	"errors"
	"strings"
	"testing"
	"time"

	"boardsight/internal/notation"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/testkit/outsidedata"
)

// thursday is the last morning of 2026, in a club that keeps UTC.
var thursday = time.Date(2026, 12, 31, 5, 44, 0, 0, time.UTC)

func readerOf(code string) Reader {
	l, _ := say.Find(code)
	return In(l)
}

func TestDeadlinesInEachLanguage(t *testing.T) {
	for want, byLanguage := range map[string]map[string]string{
		"2027-01-01 18:00": {
			"en": "friday 1800; friday 6pm GMT; friday 19:00 CET; <t:1798826400:R>; 2027-01-01 18:00:00",
			"de": "Freitag 18 Uhr; morgen um 18:00; am Freitag um 6 Uhr abends; Fr 18.00 Uhr; freitag 6pm; Freitagabend um 6",
			"es": "el viernes a las 18; mañana a las 6 de la tarde; viernes 18:00", "fr": "vendredi 18h; demain à 18 heures; ven. 18h00",
			"pt-BR": "sexta às 18h; amanhã às 6 da tarde; sexta-feira 18:00", "uk": "у п'ятницю о 18:00; завтра о 6 вечора; пт 18:00; завтра о 18 год",
		},
		"2027-01-15 23:59": {
			"en": "the 15th; friday the 15th; 15-Jan-27; two weeks from friday", "de": "15. Januar; bis zum 15. Januar; 15.1.; 15.01.2027",
			"es": "15 de enero; el 15", "fr": "le 15 janvier; 15 janv.", "pt-BR": "15 de janeiro; dia 15", "uk": "15 січня; до 15 січня; п’ятниця до 15-го",
		},
		"2027-01-03 23:59": {"en": "3d", "de": "in 3 Tagen; in drei Tagen", "es": "en 3 días; dentro de tres días", "fr": "dans 3 jours", "pt-BR": "em 3 dias; daqui a três dias", "uk": "через 3 дні"},
		"2027-01-07 23:59": {"en": "a week from now", "de": "in einer Woche", "fr": "dans sept jours", "uk": "через тиждень"},
		"2027-01-02 23:59": {"en": "day after tomorrow", "de": "übermorgen", "es": "pasado mañana", "fr": "après-demain", "pt-BR": "depois de amanhã", "uk": "післязавтра"},
		"2027-01-08 23:59": {
			"en": "friday next week; a week from friday", "de": "nächste Woche Freitag", "es": "el viernes de la semana que viene",
			"fr": "vendredi de la semaine prochaine", "pt-BR": "sexta da semana que vem", "uk": "у п'ятницю наступного тижня",
		},
		"2027-01-01 23:59": {"de": "Freitagabend; Freitagnacht", "fr": "à vendredi"},
		"2027-09-15 23:59": {"fr": "le 15 sept; 15 sept.; mercredi 15 sept 2027; le 15 sept au soir"},
		"2027-09-15 18:00": {"fr": "le 15 sept à 18h; 15 sept 18:00"},
		"2026-12-31 23:59": {"en": "end of the month", "de": "heute Abend", "es": "esta noche", "fr": "ce soir", "pt-BR": "hoje à noite", "uk": "сьогодні ввечері"},
		"": {
			"en": "friday 15.01; 15 july 6pm CET; friday 6pm AST; friday CET; in a month; Freitag; a morning; a january", "de": "Freitag 6 Uhr; um 6 am Freitag; halb 7; 3.4.; nächsten Freitag; Freitagmittagabend; Freitagvormittag",
			"es": "viernes a las 6; el 3/4", "fr": "18 heures; vendredi prochain", "pt-BR": "sexta às 6", "uk": "завтра о 6",
		},
	} {
		for code, texts := range byLanguage {
			for text := range strings.SplitSeq(texts, "; ") {
				if got, err := readerOf(code).Due(text, time.UTC, thursday); (err != nil) != (want == "") || err == nil && got.Format("2006-01-02 15:04") != want {
					t.Errorf("%s %q: got %v, %v, want %q", code, text, got, err, want)
				}
			}
		}
	}
}

func TestSchedulesAndPastDaysInEachLanguage(t *testing.T) {
	for code, c := range map[string]struct{ days, time, since string }{
		"de": {"Mo bis Fr", "19 Uhr", "vor 3 Wochen"}, "es": {"de lunes a viernes", "a las 7 de la tarde", "hace 3 semanas"},
		"fr": {"du lundi au vendredi", "19 heures", "il y a 3 semaines"}, "pt-BR": {"de segunda a sexta", "às 19h", "há 3 semanas"},
		"uk": {"пн-пт", "о 7 вечора", "3 тижні тому"},
	} {
		r := readerOf(code)
		checkTyped(t, map[string]string{c.days: "Mon, Tue, Wed, Thu, Fri"}, r.Days, englishDays)
		checkTyped(t, map[string]string{c.time: "19:00"}, r.Time, TimeOfDay.String)
		if got, err := r.Since(c.since, DateIn(time.UTC, thursday)); err != nil || got.Format(time.DateOnly) != "2026-12-10" {
			t.Errorf("%q: got %v, %v", c.since, got, err)
		}
	}
}

// No language's words may change what an English date means, since messages give their examples in English.
func TestEnglishDatesMeanTheSameInEveryLanguage(t *testing.T) {
	for _, text := range []string{"friday", "tomorrow 6pm", "fri 6am", "in 3 days", "in a week", "15 jan", "15 march", "mon noon", "2027-01-15", "friday midnight", "sat 09:00"} {
		want, _ := english.Due(text, time.UTC, thursday)
		for _, l := range say.Languages() {
			if got, err := In(l).Due(text, time.UTC, thursday); err != nil || !got.Equal(want) {
				t.Errorf("%s %q: got %v, %v, want %v", l.Conventions().Code, text, got, err, want)
			}
		}
	}
}

func TestDatesThatCoachesHaveTyped(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(outsidedata.Read(t, "typed-dates.tsv")), "\n")[2:] {
		cells := strings.Split(row, "\t")
		got, err := map[string]func(string, *time.Location, time.Time) (time.Time, error){"due": english.Due, "start": english.Start}[cells[0]](cells[1], time.UTC, thursday)
		if err != nil || got.IsZero() != (cells[2] == "at once") || !got.IsZero() && got.Format("2006-01-02 15:04") != cells[2] {
			t.Errorf("%q: got %v, %v", row, got, err)
		}
	}
}

func FuzzDue(f *testing.F) {
	for _, seed := range []string{"friday 6pm CET", "15. Januar 18.30", "before the end of the month", "a las 6 de la tarde", "mon - fri"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, l := range say.Languages() {
			if got, err := In(l).Due(typed, time.UTC, thursday); err == nil && (!got.After(thursday) || got.After(thursday.AddDate(1, 0, 0))) {
				t.Errorf("%q gave %v", typed, got)
			}
			if days, err := In(l).Days(typed); err == nil && days == 0 {
				t.Errorf("%q gave no days", typed)
			}
			if got, err := In(l).Since(typed, thursday); err == nil && got.After(thursday) {
				t.Errorf("%q is no past day: %v", typed, got)
			}
		}
	})
}

func TestAGuessInAnotherLanguageHasNoEnglishAndCanBeTyped(t *testing.T) {
	for _, c := range []struct{ code, typed, want string }{
		{"de", "Freitag 6 Uhr", "Freitag 06:00; Freitag 18:00"},
		{"de", "Freitag um 10", "Freitag 10h00; Freitag 22:00"},
		{"de", "Freitag um 12", "Freitag 12:00; Freitag 24:00"},
		{"de", "Sonntag 10.01", "2027-01-10; 2027-10-01; Sonntag 10h01; Sonntag 22:01"},
		{"es", "5 mar", "2027-03-05 23:59; mar 05:00; mar 17:00"},
		{"pt-BR", "amanhã às 6", "amanhã 06:00; amanhã 18:00"},
	} {
		typed, want := c.typed, c.want
		_, err := readerOf(c.code).Due(typed, time.UTC, thursday)
		unclear, _ := errors.AsType[*notation.Error](err)
		if unclear == nil || strings.Join(unclear.Meant, "; ") != want {
			t.Fatalf("%q: got %v", typed, err)
		}
		for _, meant := range unclear.Meant {
			if _, err := readerOf(c.code).Due(meant, time.UTC, thursday); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestTheExamplesInEachLanguageCanBeTyped(t *testing.T) {
	for _, l := range say.Languages() {
		// The message is three dates, with a comma after the first and the word "or" before the last.
		first, rest, _ := strings.Cut(msg.HomeworkMoveExamples().In(l), ", ")
		second, third, found := strings.Cut(rest, msg.Or(say.Text(""), say.Text("")).In(l))
		for _, example := range []string{first, second, third} {
			if _, err := In(l).Due(example, time.UTC, thursday); err != nil || !found {
				t.Errorf("%s: %v", l.Conventions().Code, err)
			}
		}
	}
	for code, lists := range map[string]string{
		"de": "Di,Do; Wochenende; täglich", "es": "martes y jueves; fines de semana; todos los días", "fr": "mardi et jeudi; week-end; tous les jours",
		"pt-BR": "seg-sex; ter,qui; fins de semana; todos os dias", "uk": "вт,чт; вихідні; щодня",
	} {
		for list := range strings.SplitSeq(lists, "; ") {
			if _, err := readerOf(code).Days(list); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestADateThatIsPrintedCanBeTypedBack(t *testing.T) {
	for _, l := range say.Languages() {
		for month := range 12 {
			want := time.Date(2027, time.Month(1+month), 15, 23, 59, 0, 0, time.UTC)
			for _, printed := range []say.Message{msg.Date(want), msg.ShortDate(want), msg.DayAndDate(want), msg.ShortDayAndDate(want)} {
				if got, err := In(l).Due(printed.In(l), time.UTC, thursday); err != nil || !got.Equal(want) {
					t.Errorf("%q: got %v, %v", printed.In(l), got, err)
				}
			}
		}
	}
}
