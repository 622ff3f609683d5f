package chat

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A label is a "name:" or "name=" in a line.
type label struct {
	name       string
	start, end int
	// loose is set for "name=" and "name :". These count as labels only if the name is an option's, or a slip for one.
	loose bool
}

// labelAt reads a label that starts at text[start], if one does.
func labelAt(text string, start int) (label, bool) {
	rest := text[start:]
	length := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) })
	if length <= 0 {
		return label{}, false
	}
	after := strings.TrimLeft(rest[length:], " ")
	if after == "" || after[0] != ':' && after[0] != '=' || strings.HasPrefix(after, "://") || strings.HasPrefix(after, "=>") {
		return label{}, false
	}
	return label{
		name:  strings.ToLower(rest[:length]),
		start: start,
		end:   len(text) - len(after) + 1,
		loose: rest[length] != ':',
	}, true
}

// bareLabelAt reads the name of an option that needs no colon, if that starts at text[start] and has a value after it.
func (c *Command) bareLabelAt(text string, start int) (label, bool) {
	end := endOfWord(text, start)
	for i := range c.Options {
		if o := &c.Options[i]; o.NoColon && end < len(text) && strings.EqualFold(text[start:end], o.Name) {
			return label{name: o.Name, start: start, end: end + 1}, true
		}
	}
	return label{}, false
}

// A segment is the text that belongs to one option. The option is nil for text that comes before any name.
type segment struct {
	option *Option
	text   string
}

// split cuts a normalized line at each option. The text before the first one
// belongs to current.
func (c *Command) split(current *Option, text string) ([]segment, error) {
	var segments []segment
	from, lastSemicolon, lastLink := 0, lastIndex(text, ";"), lastIndex(text, "://")
	asides := newAsides(text)
	for i := 0; i < len(text); i++ {
		syntax := c.syntaxOf(current)
		if syntax == Paste {
			i = asides.skip(i)
		}
		if i > 0 && text[i-1] != ' ' && text[i-1] != '\n' {
			if syntax != Paste {
				i = endOfWord(text, i)
			}
			continue
		}
		l, found := labelAt(text, i)
		if !found && syntax != Paste && syntax != Line && syntax != Phrase {
			l, found = c.bareLabelAt(text, i)
		}
		if !found || syntax == Paste && belongsToPaste(l, text[from:i]) {
			continue
		}
		next := c.Option(l.name)
		if next == nil {
			_, misspelt := Closest(l.name, c.optionNames())
			foreign := syntax == Line || syntax == Phrase || syntax == Paste && i < lastSemicolon && !misspelt
			if foreign || l.loose && !misspelt {
				continue
			}
			return nil, c.unknownOption(text[l.start:l.end])
		}
		if syntax == Paste && next.Syntax == Integer && i < lastLink && !beginsWithDigit(text[l.end:]) {
			continue // as in "See my game: https://…"
		}
		if syntax == Phrase && c.given(next, append(segments, segment{current, text[from:l.start]})) {
			continue // as in "title:Bonus question: count them"
		}
		segments = append(segments, segment{current, text[from:l.start]})
		current, from, i = next, l.end, l.end-1
	}
	return append(segments, segment{current, text[from:]}), nil
}

// endOfWord returns the place of the next space or line break, or the text's length.
func endOfWord(text string, i int) int {
	for i < len(text) && text[i] != ' ' && text[i] != '\n' {
		i++
	}
	return i
}

// lastIndex is [strings.LastIndex], but first searches forwards. That is many times quicker in a long text that lacks the part.
func lastIndex(text, part string) int {
	if !strings.Contains(text, part) {
		return -1
	}
	return strings.LastIndex(text, part)
}

// given reports whether one of the segments holds a value for o.
func (c *Command) given(o *Option, segments []segment) bool {
	return slices.ContainsFunc(segments, func(s segment) bool {
		return cmp.Or(s.option, &c.Options[0]) == o && strings.TrimSpace(s.text) != ""
	})
}

// syntaxOf returns the syntax of o, or of the first option if o is nil.
func (c *Command) syntaxOf(o *Option) Syntax {
	switch {
	case o != nil:
		return o.Syntax
	case len(c.Options) > 0:
		return c.Options[0].Syntax
	}
	return Text
}

func (c *Command) optionNames() []string {
	var names []string
	for _, o := range c.Options {
		if !o.ButtonOnly {
			names = append(names, o.Name)
		}
	}
	return names
}

func (c *Command) unknownOption(typed string) error {
	names := c.optionNames()
	name := strings.TrimRight(typed, " :=0123456789")
	if guess, ok := Closest(name, names); ok {
		meant := guess + ":" + strings.TrimLeft(typed[len(name):], " :=")
		return c.refuse(c.Option(guess), msg.ChatOptionMisspelt(c.Name, typed, guess), Guess{Typed: typed, Meant: meant})
	}
	if len(names) == 0 {
		return c.refuse(nil, msg.ChatOptionTakesNone(c.Name, typed))
	}
	return c.refuse(nil, msg.ChatOptionUnknown(c.Name, typed, msg.CodeList(names...)))
}

// refuse adds a working example to a complaint.
func (c *Command) refuse(about *Option, complaint say.Message, guesses ...Guess) error {
	example := c.Name
	if about != nil && about.Example != "" {
		example = about.Example
	} else if len(c.Examples) > 0 {
		example = c.Examples[0].Line
	}
	if c.ButtonOnly {
		return Refuse(complaint)
	}
	return Refuse(say.Lines(complaint, msg.ChatOptionExample(example)), guesses...)
}
