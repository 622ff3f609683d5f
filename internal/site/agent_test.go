package site

import (
	"strings"
	"testing"

	"boardsight/internal/testkit/sitetest"
)

func TestTheUserAgentCarriesThePresentContact(t *testing.T) {
	lichess, chessCom := sitetest.Lichess(t), sitetest.ChessCom(t)
	var contact string
	client := New(Config{LichessURL: lichess.URL, ChessComURL: chessCom.URL, Contact: func() string { return contact }})
	for given, want := range map[string]string{
		"":                                "chess clubs)",
		" coach@club.example\n":           "; contact: coach@club.example)",
		"Zoë (coach)\r\nX: y\x00":         ": Zo%C3%AB %28coach%29 X: y%00)",
		"curlew@club.example":             ": cur%6Cew@club.example)",
		"https://club.example/Discordbot": ": https://club.example/Discordbo%74)",
		strings.Repeat("a", 5000):         ": " + strings.Repeat("a", maxContactBytes) + ")",
	} {
		contact = given
		for s, server := range map[Site]*sitetest.Server{Lichess: lichess, ChessCom: chessCom} {
			err := client.Check(t.Context(), s)
			agents := server.UserAgents()
			if got := agents[len(agents)-1]; err != nil || !strings.HasPrefix(got, "Boardsight (") || !strings.HasSuffix(got, want) {
				t.Errorf("%s got %q for the contact %q, and answered %v", s, got, given, err)
			}
		}
	}
}
