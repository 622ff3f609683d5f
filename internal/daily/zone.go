package daily

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // hosts and containers may have no zone data of their own
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"boardsight/internal/chat"
)

// The time package cannot list its zones, so their names are kept here.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep / | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneList string

func zoneNames() []string { return append(strings.Fields(zoneList), "UTC") }

// A knownZone is a zone's name, with the forms that typed text is compared to.
type knownZone struct{ name, key, city string }

// knownZones spares autocomplete from working those out on each keystroke.
var knownZones = sync.OnceValue(func() (known []knownZone) {
	for _, name := range zoneNames() {
		known = append(known, knownZone{name, zoneKey(name), cityOf(name)})
	}
	return known
})

// zones holds at most one entry for each name in the zone database.
var zones sync.Map

func loadZone(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		zones.Store(name, zone)
	}
	return zone, err
}

func zoneKey(text string) string {
	unaccented := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(unaccented, "_", " ")), " "))
}

func cityOf(name string) string { return zoneKey(name[strings.LastIndex(name, "/")+1:]) }

// otherNames are places that people name but the zone database does not.
var otherNames = map[string][]string{
	"America/Chicago":     {"dallas", "houston", "st louis", "saint louis"},
	"America/Los_Angeles": {"san francisco", "seattle", "california"},
	"America/New_York":    {"nyc", "boston", "miami", "atlanta", "philadelphia", "washington dc"},
	"America/Sao_Paulo":   {"rio de janeiro"},
	"Asia/Kolkata":        {"india", "mumbai", "delhi", "new delhi", "chennai", "bengaluru", "bangalore", "utc+5:30", "gmt+5:30"},
	"Asia/Shanghai":       {"china", "beijing"},
	"Asia/Tokyo":          {"japan"},
	"Europe/Berlin":       {"germany", "munich", "hamburg"},
	"Europe/London":       {"uk", "england", "scotland", "wales", "manchester", "edinburgh"},
	"Europe/Madrid":       {"barcelona"},
	"Europe/Rome":         {"italy", "milan"},
}

var utcOffset = regexp.MustCompile(`^(?:utc|gmt)? ?([-+]) ?(\d{1,2})(?::?00)?$`)

// ParseZone reads "Europe/London", "london", "new york" or "UTC+2". It refuses
// abbreviations such as EST and IST, which have several meanings and ignore
// summer time. The error reads on from the text.
func ParseZone(text string) (*time.Location, error) {
	key := zoneKey(text)
	if match := utcOffset.FindStringSubmatch(key); match != nil {
		// The zone database writes these with the opposite sign.
		hours, _ := strconv.Atoi(match[1] + match[2])
		key = fmt.Sprintf("etc/gmt%+d", -hours)
	}
	if key == "utc" || key == "gmt" {
		return time.UTC, nil
	}
	var matches []string
	hint := "Name the largest city that keeps your time, such as london, new york or kolkata"
	for _, z := range knownZones() {
		switch {
		case z.key == key || slices.Contains(otherNames[z.name], key):
			return loadZone(z.name)
		case z.city == key:
			matches = append(matches, z.name)
		case len(key) > 4 && len(key) < 30 && levenshtein.ComputeDistance(key, z.city) == 1:
			// Any further off, a look-alike is more likely another city altogether.
			hint = "If that is a slip for `" + z.name + "`, write that. Otherwise, name the largest city that keeps your time"
		}
	}
	if len(matches) == 0 {
		return nil, errors.New("is not a time zone that I know. " + hint)
	}
	return soleZone(matches)
}

// soleZone accepts several names if their clocks agree in winter and summer.
func soleZone(names []string) (*time.Location, error) {
	clocks := make(map[string]bool)
	for _, name := range names {
		zone, err := loadZone(name)
		if err != nil {
			return nil, err
		}
		winter := time.Date(2026, time.January, 1, 0, 0, 0, 0, zone)
		clocks[winter.Format("-0700")+winter.AddDate(0, 6, 0).Format("-0700")] = true
	}
	if len(clocks) > 1 {
		return nil, fmt.Errorf("could be `%s`. Pick one", strings.Join(names, "` or `"))
	}
	return loadZone(names[len(names)-1])
}

// ZoneName prints what [ParseZone] reads.
func ZoneName(zone *time.Location) string {
	if hours, err := strconv.Atoi(strings.TrimPrefix(zone.String(), "Etc/GMT")); err == nil {
		return fmt.Sprintf("UTC%+d", -hours)
	}
	return zone.String()
}

// SuggestZones returns the zones whose names hold typed, cities that begin
// with it first.
func SuggestZones(typed string) []string {
	key := zoneKey(typed)
	if key == "" {
		return []string{"Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles", "Asia/Kolkata", "Australia/Sydney", "UTC"}
	}
	var cities, others []string
	for _, z := range knownZones() {
		switch {
		case strings.HasPrefix(z.name, "Etc/"):
		case strings.HasPrefix(z.city, key) || len(chat.WithPrefix(key, otherNames[z.name]...)) > 0:
			cities = append(cities, z.name)
		case strings.Contains(z.key, key):
			others = append(others, z.name)
		}
	}
	return append(cities, others...)
}
