package chat

import (
	"cmp"
	"strings"

	"boardsight/internal/lazy"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// mention matches a member or a role that was picked from Discord's list, or only typed.
var mention = lazy.Compile(`<@[!&]?\d+>|(?:^|[^\pL\pN])@[\pL\pN_]`)

var labelWord = lazy.Compile(`[\pL\pN]+`)

// otherOptionNames has the words that people use for the options that say who gets something, and when.
var otherOptionNames = map[string]string{
	"pupil": "member", "student": "member", "user": "member", "group": "role", "begin": "start", "opens": "start", "deadline": "due",
}

// FreeText returns an option that holds a member's own words, such as a title. It refuses text that seems meant
// for another option. Otherwise the command would go ahead without that option, and show the text to everybody.
func (a Args) FreeText(option string) (string, error) {
	text := markup.OneLine(a.Text(option))
	plain := Normalize(text)
	for _, word := range labelWord.FindAllStringIndex(plain, -1) {
		if l, found := labelAt(plain, word[0]); found {
			if err := a.checkNoOption(option, plain, l); err != nil {
				return "", err
			}
		}
	}
	if mention.MatchString(plain) {
		return "", a.refuseMention(option)
	}
	return text, nil
}

// checkNoOption refuses a label that seems meant as an option. It lets prose through, such as "Pins: part one" or "Bonus question: count them".
func (a Args) checkNoOption(option, text string, l label) error {
	guess, near := Closest(l.name, a.command.optionNames())
	// A first word is often a heading, so there it must hold the option's whole name.
	likely := near && (l.start > 0 || strings.HasPrefix(l.name, guess))
	if meant := cmp.Or(otherOptionNames[l.name], otherOptionNames[strings.TrimSuffix(l.name, "s")]); a.Declares(meant) {
		guess, near, likely = meant, true, true
	}
	hasValue := l.end < len(text)
	tight := hasValue && text[l.end] != ' ' && !l.loose
	switch typed := text[l.start:l.end]; {
	case near && tight, likely && hasValue && !a.Has(guess):
		return a.Refuse(option, msg.ChatOptionHoldsOption(typed, guess), Guess{Typed: typed, Meant: guess + ":"})
	case tight:
		return a.Refuse(option, msg.ChatOptionHoldsUnknownOption(typed, a.command.Name, msg.CodeList(a.command.optionNames()...)))
	}
	return nil
}

func (a Args) refuseMention(option string) error {
	var audiences []say.Message
	for _, o := range a.command.Options {
		if o.Syntax == User || o.Syntax == Role {
			audiences = append(audiences, msg.CodeList(o.Name+":"))
		}
	}
	if audiences == nil {
		return a.Refuse(option, msg.ChatOptionHoldsMention())
	}
	return a.Refuse(option, msg.ChatOptionHoldsAudience(msg.Or(audiences...)))
}
