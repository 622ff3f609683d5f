package chat

import (
	"slices"
	"strings"

	"boardsight/internal/markup"
)

const maxSuggestions, maxSuggestionLength = 25, 100

// Suggest returns ways to finish what is being typed into an option. Picking
// one replaces the whole field, so each is a whole line, the first is the line
// as typed, and none is ever cut short.
func (a *App) Suggest(command, option, typed string) []string {
	c := a.Command(command)
	if c == nil || c.Option(option) == nil || !fitsSuggestion(typed) {
		return nil
	}
	o := c.Option(option)
	var lines []string
	if o.Syntax < Name {
		lines = append([]string{typed}, a.completions(c, o, typed)...)
	} else if o.Suggest != nil {
		lines = o.Suggest(typed)
	}
	var offered []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line != "" && fitsSuggestion(line) && !slices.Contains(offered, line) && len(offered) < maxSuggestions {
			offered = append(offered, line)
		}
	}
	return offered
}

func fitsSuggestion(line string) bool { return markup.Clip(line, maxSuggestionLength) == line }

func (a *App) completions(c *Command, o *Option, typed string) []string {
	cut := strings.LastIndexAny(typed, " ,;:-") + 1
	head, word := typed[:cut], typed[cut:]
	line := Normalize(head)
	if o.Syntax == Line && line != "" {
		inner, rest, err := a.CutCommand(line)
		if err != nil || len(inner.Options) == 0 {
			return nil
		}
		c, o, line = inner, &inner.Options[0], rest
	}
	segments, err := c.split(o, line)
	if err != nil {
		return nil
	}
	last := segments[len(segments)-1]
	hasValue := strings.TrimSpace(last.text) != ""

	var words []string
	switch {
	case last.option.Syntax == Flag && !hasValue:
		words = WithPrefix(word, "true", "false")
	case last.option.Suggest != nil && (!hasValue || last.option.Syntax == List || last.option.Required):
		words = last.option.Suggest(word)
	}
	if hasValue && strings.HasSuffix(head, " ") {
		for _, name := range WithPrefix(word, c.optionNames()[1:]...) {
			if c.Option(name).Syntax == Flag {
				words = append(words, name+":true")
			} else {
				words = append(words, name+":")
			}
		}
	}
	for i := range words {
		words[i] = head + words[i]
	}
	return words
}

// WithPrefix returns the words that begin with typed, in any case.
func WithPrefix(typed string, words ...string) []string {
	typed = strings.ToLower(typed)
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), typed)
	})
}
