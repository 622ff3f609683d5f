package when

import (
	"slices"
	"strings"
)

// otherNames are places that people name but the zone database does not.
var otherNames = map[string][]string{
	"America/Chicago":     {"dallas", "houston", "st louis", "saint louis"},
	"America/Los_Angeles": {"san francisco", "seattle", "california"},
	"America/New_York":    {"nyc", "boston", "miami", "atlanta", "philadelphia", "washington dc"},
	"America/Sao_Paulo":   {"rio de janeiro"},
	"Asia/Kolkata":        {"india", "mumbai", "delhi", "new delhi", "chennai", "bengaluru", "bangalore"},
	"Asia/Shanghai":       {"china", "beijing"},
	"Asia/Tokyo":          {"japan"},
	"Europe/Berlin":       {"germany", "munich", "hamburg"},
	"Europe/London":       {"uk", "england", "scotland", "wales", "manchester", "edinburgh"},
	"Europe/Madrid":       {"barcelona"},
	"Europe/Rome":         {"italy", "milan"},
}

// abbreviations lists, for each, the zones where people use it.
var abbreviations = map[string][]string{
	"et est edt eastern":  {"America/New_York", "America/Toronto"},
	"ct cst cdt central":  {"America/Chicago", "America/Winnipeg"},
	"mt mst mdt mountain": {"America/Denver", "America/Phoenix"},
	"pt pst pdt pacific":  {"America/Los_Angeles", "America/Vancouver"},
	"akst akdt":           {"America/Anchorage"},
	"hst":                 {"Pacific/Honolulu"},
	"ast adt atlantic":    {"America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"},
	"brt":                 {"America/Sao_Paulo"},
	"gmt bst":             {"Europe/London", "UTC"},
	"wet west":            {"Europe/Lisbon"},
	"cet cest mez mesz":   {"Europe/Berlin", "Europe/Paris", "Europe/Madrid", "Europe/Rome", "Europe/Amsterdam", "Europe/Warsaw"},
	"eet eest":            {"Europe/Athens", "Europe/Kyiv", "Europe/Helsinki", "Europe/Bucharest"},
	"msk":                 {"Europe/Moscow"},
	"wat":                 {"Africa/Lagos"},
	"cat sast":            {"Africa/Johannesburg"},
	"eat":                 {"Africa/Nairobi"},
	"gst":                 {"Asia/Dubai"},
	"pkt":                 {"Asia/Karachi"},
	"ist":                 {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"},
	"wib":                 {"Asia/Jakarta"},
	"sgt":                 {"Asia/Singapore"},
	"hkt":                 {"Asia/Hong_Kong"},
	"pht":                 {"Asia/Manila"},
	"jst":                 {"Asia/Tokyo"},
	"kst":                 {"Asia/Seoul"},
	"awst":                {"Australia/Perth"},
	"acst acdt":           {"Australia/Adelaide", "Australia/Darwin"},
	"aest aedt":           {"Australia/Sydney", "Australia/Brisbane"},
	"nzst nzdt":           {"Pacific/Auckland"},
}

func zonesAbbreviated(key string) []string {
	for names, zones := range abbreviations {
		if slices.Contains(strings.Fields(names), strings.TrimSuffix(key, " time")) {
			return slices.Clone(zones)
		}
	}
	return nil
}
