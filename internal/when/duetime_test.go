package when

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

// wednesdayAt is a time on 24 March 2027, in a club that keeps UTC.
func wednesdayAt(hour int) time.Time { return time.Date(2027, 3, 24, hour, 0, 0, 0, time.UTC) }

func expectDeadlines(t *testing.T, now time.Time, readings map[string][]string) {
	t.Helper()
	for want, texts := range readings {
		for _, text := range texts {
			if got, err := english.Due(text, time.UTC, now); err != nil || got.Format("Mon 2 15:04") != want {
				t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
			}
		}
	}
}

func TestAPartOfTheDaySettlesTheHour(t *testing.T) {
	expectDeadlines(t, wednesdayAt(8), map[string][]string{
		"Wed 24 23:00": {
			"tonight at 11", "tonight 11", "11 tonight", "by 11 tonight", "tonight 11:00", "at 11 o'clock tonight", "tonite 11pm", "11 at night",
		},
		"Wed 24 22:30": {"tonight 10.30", "tonight at 10:30", "10.30 tonight", "this evening at 10.30", "tonight 22:30", "tonight 10h30"},
		"Wed 24 23:59": {
			"tonight", "this evening", "tonight at 12", "tonight 12am", "midnight tonight", "tonight 11:59", "end of day", "EOD", "24:00",
		},
		"Wed 24 11:00": {"this morning at 11", "11 this morning", "11 in the morning"},
		"Wed 24 15:00": {"this afternoon at 3", "3 o’clock this afternoon", "at 15"},
		"Wed 24 12:00": {"noon", "12 noon", "today at midday", "this afternoon at 12"},
		"Thu 25 00:30": {"tonight 12:30", "tonight at 00:30"},
		"Thu 25 01:00": {"tonight at 1", "tonight 1am"},
		"Thu 25 09:00": {"tomorrow morning at 9", "tomorrow at 09", "9 tomorrow morning", "tomorrow at 9 in the morning"},
		"Fri 26 19:00": {"friday evening at 7", "friday night 7", "7 on friday evening", "friday evening 07:00", "26 march at 7 in the evening"},
		"Fri 26 23:59": {
			"friday night", "friday evening", "friday 12 midnight", "friday 24:00", "end of friday", "friday eod", "friday night at 12",
		},
	})
	expectDeadlines(t, wednesdayAt(0), map[string][]string{"Wed 24 02:00": {"tonight at 2"}, "Wed 24 23:00": {"tonight at 11"}})
}

func TestAnHourWithOneReadingNeedsNoPartOfTheDay(t *testing.T) {
	expectDeadlines(t, wednesdayAt(8), map[string][]string{
		"Fri 26 10:00": {"friday 10am", "friday 10h", "friday 10h00", "2027-03-26T10:00", "2027-03-26 10:00"},
		"Fri 26 09:30": {"friday 09:30", "friday at 09.30"},
		"Fri 26 12:00": {"friday 12:00", "friday 12pm"},
		"Fri 26 18:00": {"friday at 18", "at 18 on friday", "friday by 18", "18.00 friday"},
		"Fri 26 00:00": {"friday 00:00"},
		"Wed 24 18:00": {"today at 6", "today by 6"},
	})
}

func TestBeforeADayIsTheEndOfTheDayBefore(t *testing.T) {
	expectDeadlines(t, wednesdayAt(8), map[string][]string{
		"Thu 25 23:59": {
			"before friday", "Before Fri", "due before this friday", "before 26 march", "before the 26th of march", "before 2027-03-26",
		},
		"Wed 24 23:59": {"before tomorrow", "before thursday", "before midnight"},
		"Fri 26 18:00": {"before friday 6pm", "before 6pm on friday", "friday before 18:00", "friday evening before 6"},
		"Fri 26 23:59": {
			"by friday", "until friday", "till friday", "no later than friday", "on or before friday", "friday at the latest",
			"before the end of friday", "before friday midnight", "within 2 days", "before 2 days",
		},
		"Sun 28 23:59": {"before next week", "before monday"},
	})
}

func TestAnUnclearDeadlineIsAskedAbout(t *testing.T) {
	zone, now := time.UTC, wednesdayAt(8)
	for want, texts := range map[string][]string{
		"morning or evening. Write friday 10am or friday 10pm": {
			"friday at 10", "friday 10", "friday 10:00", "at 10 on friday", "before 10 friday",
		},
		"morning or evening. Write friday 11:59am or friday 11:59pm":          {"friday 11:59", "friday 11.59"},
		"morning or evening. Write today 11am or today 11pm":                  {"today at 11", "today 11 o'clock"},
		"morning or evening. Write 6am or 6pm":                                {"at 6", "by 6", "6:00"},
		"morning or evening. Write 15 jan 6am or 15 jan 6pm":                  {"15 jan at 6", "15 jan 6"},
		"noon or midnight. Write friday noon or friday midnight":              {"friday at 12"},
		"start or the end of that day. Write friday 00:00 or friday midnight": {"friday 12am"},
		"needs a time. Write one, such as friday 9am":                         {"friday morning"},
		"needs a time. Write one, such as today 3pm":                          {"this afternoon"},
		"needs a time. Write one, such as today 6pm":                          {"before tonight", "before this evening"},
		"not in the morning": {"friday morning 6pm"},
		"not in the night":   {"tonight 9am"},
		"has passed":         {"before today", "this morning at 7"},
		"not a time of day":  {"friday at 25", "tonight 10:75"},
		"not a day":          {"before", "friday 18", "by 15", "friday morning evening", "8pm the night before friday"},
	} {
		for _, text := range texts {
			got, err := english.Due(text, zone, now)
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v, want a refusal with %q", text, got, err, want)
				continue
			}
			offers := regexp.MustCompile(`Write (?:one, such as (.+)|([^,]+) or ([^,]+))\.$`).FindStringSubmatch(err.Error())
			for i := 1; i < len(offers); i++ {
				if _, err := english.Due(offers[i], zone, now); offers[i] != "" && err != nil {
					t.Errorf("%q: the offer %q %v", text, offers[i], err)
				}
			}
		}
	}
}
