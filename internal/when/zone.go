package when

import (
	_ "embed"
	"fmt"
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
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// The time package cannot list its zones, so their names are kept here.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep / | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneList string

// ZoneNames lists the zones that can be chosen by name.
func ZoneNames() []string { return append(strings.Fields(zoneList), "UTC") }

// A knownZone is a zone's name, with the forms that typed text is compared to.
type knownZone struct{ name, key, city string }

// knownZones spares autocomplete from working those out on each keystroke.
var knownZones = sync.OnceValue(func() (known []knownZone) {
	for _, name := range ZoneNames() {
		known = append(known, knownZone{name, zoneKey(name), cityOf(name)})
	}
	return known
})

// zones holds at most one entry for each name in the zone database.
var zones sync.Map

// LoadZone returns a zone by the name under which it is stored.
func LoadZone(name string) (*time.Location, error) {
	if zone, ok := offsetZone(strings.ToLower(name)); ok {
		return zone, nil
	}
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

var utcOffset = lazy.Compile(`^(?:utc|gmt)? ?([-+]) ?(\d{1,2}?)(?:[:.h]?(00|15|30|45))?$`)

// offsetZone reads a fixed offset that some place could have, such as "utc+5:45".
func offsetZone(key string) (*time.Location, bool) {
	match := utcOffset.FindStringSubmatch(key)
	if match == nil {
		return nil, false
	}
	hours, _ := strconv.Atoi(match[2])
	minutes, _ := strconv.Atoi(match[3])
	name, offset := fmt.Sprintf("UTC%s%d", match[1], hours), hours*60+minutes
	if minutes > 0 {
		name += ":" + match[3]
	}
	if match[1] == "-" {
		offset = -offset
	}
	if offset == 0 {
		return time.UTC, true
	}
	return time.FixedZone(name, offset*60), -12*60 <= offset && offset <= 14*60
}

// ParseZone reads "Europe/London", "london", "new york" or "UTC+5:30". It refuses
// abbreviations such as EST and IST, which have several meanings and ignore
// summer time.
func ParseZone(typed string) (*time.Location, error) {
	key := zoneKey(typed)
	if zone, ok := offsetZone(key); ok {
		return zone, nil
	}
	if key == "utc" || key == "gmt" {
		return time.UTC, nil
	}
	var matches []string
	unknown := fault(msg.WhenZoneUnknown(typed))
	for _, z := range knownZones() {
		switch {
		case z.key == key || slices.Contains(otherNames[z.name], key):
			return LoadZone(z.name)
		case z.city == key:
			matches = append(matches, z.name)
		case len(key) > 4 && len(key) < 30 && levenshtein.ComputeDistance(key, z.city) == 1:
			// Any further off, a look-alike is more likely another city altogether.
			unknown = fault(msg.WhenZoneMisspelt(typed, z.name), z.name)
		}
	}
	if meant := zonesAbbreviated(key); meant != nil {
		return nil, fault(msg.WhenZoneAbbreviated(typed, meant[0]), meant...)
	}
	if len(matches) == 0 {
		return nil, unknown
	}
	return soleZone(typed, matches)
}

// soleZone accepts several names if their clocks agree in winter and summer.
func soleZone(typed string, names []string) (*time.Location, error) {
	clocks := make(map[string]bool)
	var choices []say.Message
	for _, name := range names {
		zone, err := LoadZone(name)
		if err != nil {
			return nil, err
		}
		winter := time.Date(2026, time.January, 1, 0, 0, 0, 0, zone)
		clocks[winter.Format("-0700")+winter.AddDate(0, 6, 0).Format("-0700")] = true
		choices = append(choices, msg.CodeList(name))
	}
	if len(clocks) > 1 {
		return nil, fault(msg.WhenZoneSeveral(typed, msg.Or(choices...)), names...)
	}
	return LoadZone(names[len(names)-1])
}

// ZoneName prints what [ParseZone] reads.
func ZoneName(zone *time.Location) string {
	if hours, err := strconv.Atoi(strings.TrimPrefix(zone.String(), "Etc/GMT")); err == nil {
		return fmt.Sprintf("UTC%+d", -hours)
	}
	return zone.String()
}

// SuggestZones returns the zones that typed may mean: those that it abbreviates,
// then cities that begin with it, then names with a word that does.
func SuggestZones(typed string) []string {
	key := zoneKey(typed)
	if key == "" {
		return []string{"Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles", "Asia/Kolkata", "Australia/Sydney", "UTC"}
	}
	if zone, ok := offsetZone(key); ok {
		return []string{ZoneName(zone)}
	}
	var cities, others []string
	for _, z := range knownZones() {
		switch {
		case strings.HasPrefix(z.name, "Etc/"):
		case strings.HasPrefix(z.city, key) || len(chat.WithPrefix(key, otherNames[z.name]...)) > 0:
			cities = append(cities, z.name)
		case strings.Contains(" "+strings.ReplaceAll(z.key, "/", " "), " "+strings.ReplaceAll(key, "/", " ")):
			others = append(others, z.name)
		}
	}
	return slices.Concat(zonesAbbreviated(key), cities, others)
}
