package when

import (
	"strings"
	"testing"
	"time"
)

func TestDeadlinesAreReadAsPeopleTypeThem(t *testing.T) {
	london, err := ParseZone("london")
	if err != nil {
		t.Fatal(err)
	}
	// A Wednesday afternoon. The clocks go forward on Sunday 28 March.
	zone, now := london, time.Date(2027, 3, 24, 15, 20, 30, 0, time.UTC)
	for want, texts := range map[string][]string{
		"2027-03-24 23:59 GMT": {"today", "tonight", "this wed", "midnight", "24/3"},
		"2027-03-24 18:00 GMT": {"6pm", "today at 18:00", "tonight 6 p.m."},
		"2027-03-24 17:20 GMT": {"in 2 hours", "two hours"},
		"2027-03-25 09:00 GMT": {"9am", "Thu 9am"},
		"2027-03-25 18:00 GMT": {"tomorrow 6pm", "6pm tomorrow", "by tomorrow, 18.00", "2027-03-25T18:00", "25 March 18h"},
		"2027-03-26 23:59 GMT": {"fri", "Friday", "FRI.", "this friday", "friday at midnight", "in 2 days", "friday midnight", "Friday 26th of March", "3/26", "26.3.", "26.03.27"},
		"2027-03-27 23:59 GMT": {"in 3 days", "3 days", "in three days", "sat"},
		"2027-03-29 12:00 BST": {"monday noon", "next monday at noon"},
		"2027-03-31 23:59 BST": {"wednesday", "in a week", "next week", "next wed", "March 31st", "31 mar 2027"},
		"2027-04-04 23:59 BST": {"4/4", "2027/4/4"},
		"2028-01-15 23:59 GMT": {"15 jan", "Jan 15", "2028-01-15", "15/1"},
	} {
		for _, text := range texts {
			if got, err := english.Due(text, zone, now); err != nil || got.In(london).Format("2006-01-02 15:04 MST") != want {
				t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
			}
		}
	}
	for want, texts := range map[string][]string{
		"3 April or 4 March":  {"3/4", "3.4.2027", "03-04"},
		"26 March or 2 April": {"next friday"},
		"is a Saturday":       {"friday 27 march"},
		"morning or evening":  {"friday 6:30", "friday at 6", "friday 6"},
		"ambiguous":           {"2h", "48h"},
		"has passed":          {"today 9am", "2027-01-15", "in 0 hours", "23 march"},
		"limit of a year":     {"2029-01-01", "in 400 days"},
		"not a date":          {"30 feb", "13/13", "2027-04-31"},
		"not a day":           {"soon", "6.30", "some days", "15", "in 2 hours 6pm", "on", "fri or sat", "15 smarch"},
	} {
		for _, text := range texts {
			if got, err := english.Due(text, zone, now); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v, want a refusal with %q", text, got, err, want)
			}
		}
	}
}

func TestAStartIsInTheMorningUnlessItHasATime(t *testing.T) {
	zone, now := time.UTC, time.Date(2027, 3, 24, 15, 20, 30, 0, time.UTC)
	for text, want := range map[string]string{"monday": "03-29 09:00", "in a week": "03-31 09:00", "tomorrow 4pm": "03-25 16:00", "tonight at 8": "03-24 20:00"} {
		if got, err := english.Start(text, zone, now); err != nil || got.Format("01-02 15:04") != want {
			t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
		}
	}
}

func TestPastDatesAreReadAsPeopleTypeThem(t *testing.T) {
	today := time.Date(2027, 3, 24, 0, 0, 0, 0, time.UTC)
	for want, texts := range map[string][]string{
		"2026-09-07": {"7 sep", "Sept 7th", "Monday, 7 September", "since the 7th of September", "2026-09-07", "7 sep 2026"},
		"2026-09-01": {"september", "last September", "sep 2026"},
		"2027-03-24": {"today", "24 march"}, "2026-03-25": {"25 march"}, "2027-03-23": {"yesterday", "tuesday", "23/3"},
		"2027-03-17": {"wednesday", "last wed", "a week ago", "7 days"}, "2026-12-30": {"12 weeks ago"},
		"7 September or 9 July": {"7/9"}, "is a Monday": {"friday 7 sep"}, "still to come": {"2027-03-25"}, "not a date": {"30 feb"},
		"not a past day": {"tomorrow", "in 3 days", "next friday", "term", "last week", "monday tomorrow"}, "before the year": {"0001-01-01"},
	} {
		for _, text := range texts {
			if got, err := english.Since(text, today); err == nil && got.Format(time.DateOnly) != want || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
			}
		}
	}
}
