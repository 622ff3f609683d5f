package chat

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"boardsight/internal/say"
)

// A Guess is what a refused command may have been meant to say.
//
// Whoever refuses says only which words to change. The change is made to the whole line that the member gave, so
// their other options are kept, and a question inside a challenge is never asked by itself.
type Guess struct {
	// Label is what its button says. If it is left out, the button says Meant.
	Label        say.Message
	Typed, Meant string
	// option is the one whose value holds Typed, if that is known.
	option string
	// line is the corrected command. It is empty if there is none to offer.
	line string
}

// Offers returns a button for each guess that gives a whole command. Its line may be too long for Discord.
func (e *Error) Offers() (buttons []Button) {
	const oneRow = 5
	for _, g := range e.Guesses {
		if g.line != "" && len(buttons) < oneRow && !slices.ContainsFunc(buttons, func(b Button) bool { return b.Line == g.line }) {
			buttons = append(buttons, Button{Label: g.Label.Or(say.Text(g.Meant)), Line: g.line})
		}
	}
	return buttons
}

// applyGuesses gives each guess in the error its corrected command, made from the line that typed returns. It must be deferred.
func applyGuesses(err *error, typed func() string) {
	e, ok := errors.AsType[*Error](*err)
	if !ok || len(e.Guesses) == 0 {
		return
	}
	applied, line := *e, typed()
	applied.Guesses = slices.Clone(e.Guesses)
	for i, g := range applied.Guesses {
		applied.Guesses[i].line = g.correct(line)
	}
	*err = &applied
}

// correct replaces Typed with Meant in the line. It returns "" if those words are not there, as when they came from a file.
func (g Guess) correct(line string) string {
	if g.Typed == "" || strings.Contains(line, "\n") {
		return ""
	}
	from := 0
	if g.option != "" {
		from = max(strings.Index(line, " "+g.option+":"), 0)
	}
	for at := from; at+len(g.Typed) <= len(line); at++ {
		end := at + len(g.Typed)
		if strings.EqualFold(line[at:end], g.Typed) && !insideWord(line, at) && !insideWord(line, end) {
			return line[:at] + g.Meant + line[end:]
		}
	}
	return ""
}

func insideWord(text string, at int) bool {
	ofWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return ofWord(utf8.DecodeLastRuneInString(text[:at])) && ofWord(utf8.DecodeRuneInString(text[at:]))
}

// typedLine prints a command as somebody would type it. It returns "" if a line cannot stand for it: the
// command is a button's own, or has a file attached.
func (c *Command) typedLine(fields []Field) string {
	if c == nil || c.ButtonOnly || c.OnMessage {
		return ""
	}
	line := c.Name
	for i, f := range fields {
		switch o := c.Option(f.Name); {
		case o != nil && o.Syntax == Upload:
			return ""
		case o != nil && o.Required && i == 0:
			line += " " + c.withoutName(unwrap(NormalizeLines(f.Value)))
		default:
			line += " " + f.Name + ":" + NormalizeLines(f.Value)
		}
	}
	return line
}
