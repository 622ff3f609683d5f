package daily

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

var (
	typedTimes = map[string]string{
		"7pm": "19:00", "7 P.M.": "19:00", "7:30pm": "19:30", "730pm": "19:30", "19.30": "19:30", "19h30": "19:30", "19h": "19:00", "1930": "19:30",
		"19": "19:00", "07": "07:00", "at 07:05": "07:05", "7h30": "07:30", "7.30": "!7:30am or 7:30pm", "12am": "00:00", "12pm": "12:00", "noon": "12:00", "0": "00:00", "0730": "07:30",
		"7": "!morning or evening", "24:00": "!not a time", "19:60": "!not a time", "19pm": "!not a time", "7.5": "!not a time", "7pm EST": "!not a time",
	}
	typedDays = map[string]string{
		"mon-fri": "Mon, Tue, Wed, Thu, Fri", "Weekdays": "Mon, Tue, Wed, Thu, Fri", "Monday to Wednesday": "Mon, Tue, Wed", "fri - mon": "Mon, Fri, Sat, Sun",
		"Tuesdays and Thursdays": "Tue, Thu", "tues/thurs": "Tue, Thu", "mo, we-th": "Mon, Wed, Thu", "weekends": "Sat, Sun", "every day": "every day",
		"daily": "every day", "every sat.": "Sat", "t": "!not a list", "s": "!not a list", "mon-": "!not a list", "not mon": "!not a list", "every": "!not a list",
	}
	typedZones = map[string]string{
		"london": "Europe/London", "New York": "America/New_York", "europe/BERLIN": "Europe/Berlin", "utc": "UTC", "GMT": "UTC",
		"UTC+2": "UTC+2", "gmt-05:00": "UTC-5", "kolkata": "Asia/Kolkata", "istanbul": "Europe/Istanbul",
		"EST": "!largest city", "Mumbai": "Asia/Kolkata", "São Paulo": "America/Sao_Paulo", "dilli": "!slip", "lyon": "!know. Name", "londn": "!Europe/London", "west": "!Brazil/West", "Local": "!not a time zone", "../../etc/passwd": "!not a time zone",
	}
)

// A want that begins with ! is part of an error.
func checkTyped[T any](t *testing.T, cases map[string]string, parse func(string) (T, error), format func(T) string) {
	t.Helper()
	for typed, want := range cases {
		got, err := parse(typed)
		if part, refused := strings.CutPrefix(want, "!"); refused != (err != nil) || refused && !strings.Contains(err.Error(), part) || !refused && format(got) != want {
			t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
		}
	}
}

func TestSchedulesAsPeopleTypeThem(t *testing.T) {
	checkTyped(t, typedTimes, ParseTime, TimeOfDay.String)
	checkTyped(t, typedDays, ParseDays, Days.String)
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

func FuzzTime(f *testing.F) { roundTrip(f, typedTimes, ParseTime, TimeOfDay.String) }
func FuzzDays(f *testing.F) { roundTrip(f, typedDays, ParseDays, Days.String) }
func FuzzZone(f *testing.F) { roundTrip(f, typedZones, ParseZone, ZoneName) }

func TestEverySuggestedZoneLoads(t *testing.T) {
	for _, name := range zoneNames() {
		if _, err := time.LoadLocation(name); err != nil {
			t.Error(err)
		}
	}
	if got := fmt.Sprint(SuggestZones("lond")); got != "[Europe/London]" {
		t.Errorf("got %s", got)
	}
}
