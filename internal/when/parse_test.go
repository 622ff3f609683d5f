package when

import (
	"boardsight/internal/say"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	typedTimes = map[string]string{
		"7pm":      "19:00",
		"7 P.M.":   "19:00",
		"7:30pm":   "19:30",
		"730pm":    "19:30",
		"19.30":    "19:30",
		"19h30":    "19:30",
		"19h":      "19:00",
		"1930":     "19:30",
		"19":       "19:00",
		"07":       "07:00",
		"at 07:05": "07:05",
		"7h30":     "07:30",
		"7.30":     "!7:30am or 7:30pm",
		"12am":     "00:00",
		"12pm":     "12:00",
		"noon":     "12:00",
		"0":        "00:00",
		"0730":     "07:30",
		"7":        "!morning or evening",
		"24:00":    "!not a time",
		"19:60":    "!not a time",
		"19pm":     "!not a time",
		"7.5":      "!not a time",
		"7pm EST":  "!not a time",
	}
	typedDays = map[string]string{
		"mon-fri":                "Mon, Tue, Wed, Thu, Fri",
		"Weekdays":               "Mon, Tue, Wed, Thu, Fri",
		"Monday to Wednesday":    "Mon, Tue, Wed",
		"fri - mon":              "Mon, Fri, Sat, Sun",
		"Tuesdays and Thursdays": "Tue, Thu",
		"tues/thurs":             "Tue, Thu",
		"mo, we-th":              "Mon, Wed, Thu",
		"weekends":               "Sat, Sun",
		"every day":              "every day",
		"daily":                  "every day",
		"every sat.":             "Sat",
		"t":                      "!not a list",
		"s":                      "!not a list",
		"mon-":                   "!not a list",
		"not mon":                "!not a list",
		"every":                  "!not a list",
	}
	typedZones = map[string]string{
		"london":           "Europe/London",
		"New York":         "America/New_York",
		"europe/BERLIN":    "Europe/Berlin",
		"utc":              "UTC",
		"GMT":              "UTC",
		"UTC+2":            "UTC+2",
		"gmt-05:00":        "UTC-5",
		"kolkata":          "Asia/Kolkata",
		"istanbul":         "Europe/Istanbul",
		"UTC+05:30":        "UTC+5:30",
		"UTC +5:30":        "UTC+5:30",
		"UTC+9:30":         "UTC+9:30",
		"utc+0545":         "UTC+5:45",
		"GMT-3.30":         "UTC-3:30",
		"+14":              "UTC+14",
		"UTC-0":            "UTC",
		"UTC+15":           "!not a time zone",
		"UTC+5.5":          "!not a time zone",
		"UTC+5:07":         "!not a time zone",
		"Etc/GMT+5":        "UTC-5",
		"CET":              "!Europe/Berlin",
		"EST":              "!America/New_York",
		"Mumbai":           "Asia/Kolkata",
		"São Paulo":        "America/Sao_Paulo",
		"dilli":            "!slip",
		"lyon":             "!know. Name",
		"londn":            "!Europe/London",
		"west":             "!Europe/Lisbon",
		"north":            "Australia/North",
		"Local":            "!not a time zone",
		"../../etc/passwd": "!not a time zone",
	}
)

// A want that begins with ! is part of an error.
func checkTyped[T any](t *testing.T, cases map[string]string, parse func(string) (T, error), format func(T) string) {
	t.Helper()
	for typed, want := range cases {
		got, err := parse(typed)
		if part, refused := strings.CutPrefix(
			want,
			"!",
		); refused != (err != nil) || refused && !strings.Contains(err.Error(), part) ||
			!refused && format(got) != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}

func TestSchedulesAsPeopleTypeThem(t *testing.T) {
	checkTyped(t, typedTimes, english.Time, TimeOfDay.String)
	checkTyped(t, typedDays, english.Days, englishDays)
	checkTyped(t, typedZones, ParseZone, ZoneName)
}

func roundTrip[T any](f *testing.F, seeds map[string]string, parse func(string) (T, error), format func(T) string) {
	for seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if first, err := parse(typed); err == nil {
			checkTyped(t, map[string]string{format(first): format(first)}, parse, format)
		}
	})
}

func FuzzTime(f *testing.F) { roundTrip(f, typedTimes, english.Time, TimeOfDay.String) }
func FuzzDays(f *testing.F) { roundTrip(f, typedDays, english.Days, englishDays) }
func FuzzZone(f *testing.F) { roundTrip(f, typedZones, ParseZone, ZoneName) }

func TestEverySuggestedZoneLoads(t *testing.T) {
	for _, name := range ZoneNames() {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
	for _, zones := range abbreviations {
		for _, name := range zones {
			if _, err := ParseZone(name); err != nil {
				t.Errorf("%s %v", name, err)
			}
		}
	}
}

func TestSuggestionsLeadWithWhatWasMeant(t *testing.T) {
	for typed, want := range map[string]string{
		"lond": "Europe/London", "EST": "America/New_York", "cet": "Europe/Berlin", "pacific time": "America/Los_Angeles",
		"york": "America/New_York", "europe/par": "Europe/Paris", "utc+05:45": "UTC+5:45",
	} {
		if got := SuggestZones(typed); len(got) == 0 || got[0] != want || slices.Contains(got, "Europe/Bucharest") {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}

func TestAnOffsetIsStoredAndKeepsItsTime(t *testing.T) {
	for typed, want := range map[string]string{"UTC+5:45": "17:45", "UTC-3:30": "08:30", "UTC+2": "14:00"} {
		zone, err := ParseZone(typed)
		stored, storedErr := LoadZone(zone.String())
		if err != nil || storedErr != nil {
			t.Fatal(err, storedErr)
		}
		if got := time.Date(2027, 7, 1, 12, 0, 0, 0, time.UTC).In(stored).Format("15:04"); got != want {
			t.Errorf("noon in %s is %s", typed, got)
		}
	}
}

func englishDays(d Days) string { return d.Words().English() }

var english = In(say.English)
