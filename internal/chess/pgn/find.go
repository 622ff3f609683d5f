package pgn

import (
	"strings"

	"boardsight/internal/chess/pgn/internal/lex"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/lazy"
)

var (
	languageInText = lazy.Compile(`(?i)\b(\w+) letters\b`)
	mentionOrEmoji = lazy.Compile(`<(?:[@#]|a?:)[^<>\s]*>`)
)

// Find returns the chess in a message, without the talk around it, in a form that
// [Split] reads. It prefers a PGN, then a link, then FENs, then moves. More is set
// if it has left out something that may be chess too.
func Find(message string) (chess string, more bool) {
	if len(message) > lex.LongestTalk || len(message) > lex.LongestMessage && lex.OpensTag(message) {
		return message, false // a file of games: a stray word in it is refused, not skipped as talk
	}
	message = mentionOrEmoji.ReplaceAllString(message, " ")
	chess, more = findChess(message)
	if named := languageInText.FindStringSubmatch(message); chess != "" && named != nil && spelling.LanguageNamed(named[1]) != nil {
		if !strings.Contains(chess, named[0]) {
			chess = named[0] + "\n" + chess
		}
	}
	return chess, more
}

func findChess(message string) (chess string, more bool) {
	if at := lex.TagInText.FindStringIndex(message); at != nil {
		return lex.UntilTalk(message[at[0]:])
	}
	links, talk := lex.CutLinks(message)
	if len(links) == 0 && isList(message) {
		return message, false
	}
	chess, more = lex.FindTyped(talk)
	// Chess.com's games cannot be fetched, so moves beside such a link are the better find.
	if len(links) == 0 || chess != "" && isBareLink(links[0]) && strings.Contains(strings.ToLower(links[0]), "chess.com/") {
		return chess, more
	}
	return links[0], len(links) > 1 || chess != ""
}

// isList reports whether a message is several games or positions, most of which can be read as they stand.
func isList(message string) bool {
	paste, err := splitGames(message)
	if err != nil || paste.Games() < 2 {
		return false
	}
	const sample = 25
	first := paste.Select(sample, sample*MaxPlies)
	return len(first.Games) > len(first.Unreadable)
}

// isBareLink reports whether a link only points to a game, and holds no moves or position itself.
func isBareLink(link string) bool {
	paste, err := splitLink(link)
	return err == nil && paste.Link != ""
}

// linkAmongTalk finds a link to a game among words that hold no other chess, as
// when a site's Share button adds a sentence.
func linkAmongTalk(text string) (string, bool) {
	if len(text) > lex.LongestMessage || lex.TagInText.MatchString(text) {
		return "", false
	}
	links, talk := lex.CutLinks(text)
	if len(links) != 1 || !isBareLink(links[0]) {
		return "", false
	}
	other, _ := lex.FindTyped(talk)
	return links[0], other == ""
}
