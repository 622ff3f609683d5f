package chat

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// A Field is an option that arrived with its name.
type Field struct {
	Name, Value string
}

// Args holds the options of a call, each checked against its definition.
type Args struct {
	command *Command
	// values has every value of each option, in order; only a List has several.
	values map[string][]string
}

func newArgs(c *Command) Args { return Args{command: c, values: make(map[string][]string)} }

// Has reports whether an option was given.
func (a Args) Has(name string) bool { return len(a.values[name]) > 0 }

// Text returns an option's value, or "".
func (a Args) Text(name string) string { return strings.Join(a.values[name], " ") }

// Flag returns a Flag option's value, or false.
func (a Args) Flag(name string) bool { return a.Text(name) == "true" }

// Int returns an Integer option's value, or 0.
func (a Args) Int(name string) int {
	n, _ := strconv.Atoi(a.Text(name))
	return n
}

// Refuse returns an error that names an option and shows it used properly.
func (a Args) Refuse(option string, reason say.Message, guesses ...Guess) error {
	guesses = slices.Clone(guesses)
	for i := range guesses {
		guesses[i].option = option
	}
	return a.command.refuse(a.command.Option(option), msg.ChatOptionComplaint(option, reason), guesses...)
}

// Declares reports whether the command has an option of that name.
func (a Args) Declares(name string) bool { return slices.Contains(a.command.optionNames(), name) }

// Without leaves one option out.
func (a Args) Without(name string) Args {
	a.values = maps.Clone(a.values)
	delete(a.values, name)
	return a
}

// Line prints the line that would give these arguments again. It leaves out an Upload,
// which no later call could fetch.
func (a Args) Line() string {
	line := a.command.Name
	for _, o := range a.command.Options {
		if a.Has(o.Name) && o.Syntax != Upload {
			line += " " + o.Name + ":" + a.Text(o.Name)
		}
	}
	return line
}

// fields returns each option that was given, in the order of the definition.
func (a Args) fields() (fields []Field) {
	for _, o := range a.command.Options {
		if a.Has(o.Name) {
			fields = append(fields, Field{o.Name, a.Text(o.Name)})
		}
	}
	return fields
}

// finish adds the fields, and checks that every required option has been given.
func (a Args) finish(fields []Field) (Call, error) {
	for _, f := range fields {
		if err := a.addField(f); err != nil {
			return Call{}, err
		}
	}
	for _, o := range a.command.Options {
		if o.Required && !a.Has(o.Name) {
			return Call{}, a.Refuse(o.Name, say.Sentences(msg.ChatOptionMissing(), o.Help()))
		}
	}
	return Call{Command: a.command, Args: a, privacy: new(privacy)}, nil
}

func (a Args) addField(f Field) error {
	o := a.command.Option(f.Name)
	switch {
	case o == nil:
		return a.command.unknownOption(f.Name + ":")
	case !o.Syntax.carriesOptions():
		return a.add(o, f.Value)
	}
	text := unwrap(NormalizeLines(f.Value))
	if o.Required {
		text = a.command.withoutName(text)
	}
	return a.addLine(o, text)
}

// withoutName removes the command's name from the start of text. People paste a whole example, command and all, into the first option.
func (c *Command) withoutName(text string) string {
	if first, rest := cutWord(text); strings.EqualFold(strings.TrimPrefix(first, "/"), c.Name) {
		return rest
	}
	return text
}

// addLine adds text that starts with the value of o, or of the first option if
// o is nil.
func (a Args) addLine(o *Option, text string) error {
	segments, err := a.command.split(o, text)
	if err != nil {
		return err
	}
	for i, s := range segments {
		switch {
		case i == 0 && strings.TrimSpace(s.text) == "":
			continue
		case s.option == nil && len(a.command.Options) == 0:
			return a.command.unknownOption(s.text)
		case s.option == nil:
			s.option = &a.command.Options[0]
		}
		if err := a.add(s.option, s.text); err != nil {
			return err
		}
	}
	return nil
}

func (a Args) add(o *Option, typed string) error {
	if o.Syntax != Paste {
		typed = joinLines(typed)
	}
	value, err := a.check(o, strings.TrimSpace(typed))
	if err != nil {
		return err
	}
	if o.Syntax == List || !a.Has(o.Name) {
		a.values[o.Name] = append(a.values[o.Name], value)
	} else if old := a.Text(o.Name); old != value && (o.Syntax == Paste || !strings.EqualFold(old, value)) {
		return a.Refuse(o.Name, msg.ChatOptionGivenTwice(old, value))
	}
	return nil
}

// mentions holds the pattern of Discord's markup for a channel, a role and a member, each with the complaint about text that does not match.
var mentions = map[Syntax]struct {
	complaint func(typed string) say.Message
	pattern   *lazy.Regexp
}{
	Channel: {msg.ChatOptionNotAChannel, lazy.Compile(`^(?:<#)?(\d{1,20})>?$`)},
	Role:    {msg.ChatOptionNotARole, lazy.Compile(`^(?:<@&)?(\d{1,20})>?$`)},
	User:    {msg.ChatOptionNotAMember, lazy.Compile(`^(?:<@!?)?(\d{1,20})>?$`)},
}

// choiceLike returns the choice that a word spells, in capitals or not. It returns "" if there is none.
func (o *Option) choiceLike(word string) string {
	if i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, word) }); i >= 0 {
		return o.Choices[i]
	}
	return ""
}

// check refuses a value that does not suit its option. Otherwise it returns the value in its standard spelling, such as "true" for "yes".
func (a Args) check(o *Option, typed string) (string, error) {
	if typed == "" {
		return "", a.Refuse(o.Name, msg.ChatOptionNoValue())
	}
	if o.Syntax <= Phrase && len(o.Choices) == 0 {
		return typed, nil
	}
	word := strings.ToLower(strings.Trim(typed, ` "',;.!`))
	switch {
	case len(o.Choices) > 0:
		if choice := o.choiceLike(strings.ReplaceAll(word, " ", "-")); choice != "" {
			return choice, nil
		}
		if first, rest := cutWord(strings.ToLower(typed)); o.choiceLike(first) != "" {
			return "", a.command.unknownOption(rest)
		}
		var guesses []Guess
		if near, ok := Closest(word, o.Choices); ok {
			guesses = []Guess{{Typed: typed, Meant: near}}
		}
		return "", a.Refuse(o.Name, msg.ChatOptionNotAChoice(typed, msg.CodeList(o.Choices...)), guesses...)
	case o.Syntax == Flag:
		switch word {
		case "true", "yes", "y", "on", "1":
			return "true", nil
		case "false", "no", "n", "off", "0":
			return "false", nil
		}
		return "", a.Refuse(o.Name, msg.ChatOptionNotTrueOrFalse(typed))
	case o.Syntax == Integer:
		if n, err := strconv.Atoi(word); err == nil && o.Min <= n && n <= o.Max {
			return strconv.Itoa(n), nil
		}
		return "", a.Refuse(o.Name, msg.ChatOptionNotInRange(typed, o.Min, o.Max))
	case o.Syntax == Upload:
		return unwrap(typed), nil
	case mentions[o.Syntax].pattern != nil:
		if match := mentions[o.Syntax].pattern.FindStringSubmatch(word); match != nil {
			return match[1], nil
		}
		if o.Syntax == Role && !strings.HasPrefix(typed, "<") {
			return "@" + strings.TrimPrefix(typed, "@"), nil
		}
		return "", a.Refuse(o.Name, mentions[o.Syntax].complaint(typed))
	}
	return typed, nil
}
