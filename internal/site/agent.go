package site

import (
	"fmt"
	"strings"

	"boardsight/internal/lazy"
)

const maxContactBytes = 200

// crawlerWord matches the words by which Lichess knows a crawler, wherever they stand in the
// User-Agent. Its list keeps growing, but most of the names in it end in "bot".
var crawlerWord = lazy.Compile(`(?i)[a-z0-9]bot|crawl|spider|curl|wget|axios|undici|okhttp|aiohttp|httpclient|python-|whatsapp|bluesky|chatgpt|google[a-z-]`)

// userAgent names the program, as both sites demand, and says how to reach whoever runs it.
// What it cannot send is escaped as in a URL, so that a link or an address still works.
func userAgent(contact string) string {
	contact = strings.Join(strings.Fields(contact), " ")
	if contact == "" {
		return "Boardsight (a Discord bot for chess clubs)"
	}
	var safe strings.Builder
	for _, b := range []byte(contact[:min(len(contact), maxContactBytes)]) {
		if b < ' ' || b > '~' || b == '(' || b == ')' || b == '\\' {
			safe.WriteString(escaped(b))
		} else {
			safe.WriteByte(b)
		}
	}
	contact = crawlerWord.ReplaceAllStringFunc(safe.String(), func(word string) string {
		last := len(word) - 1
		return word[:last] + escaped(word[last])
	})
	return "Boardsight (a Discord bot for chess clubs; contact: " + contact + ")"
}

func escaped(b byte) string { return fmt.Sprintf("%%%02X", b) }
