package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardsight/internal/chat"
)

const maxLineBytes = 8 << 20

// A shell remembers what the last reply offered.
type shell struct {
	Terminal
	choices []chat.Button
	// form, if set, takes the next line as a value for formLine.
	form     *chat.Form
	formLine string
}

// Shell runs a command for each line of in, and goes on after a bad one. A
// number picks one of the last reply's choices. It prompts only if asked to.
func (t Terminal) Shell(ctx context.Context, in io.Reader, prompt bool) int {
	// Windows saves scripts with a byte-order mark, and often as UTF-16.
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	s := &shell{Terminal: t}
	if prompt = prompt && !t.JSON; prompt {
		t.say("Type a command, such as knight a1 g2, drill mixed or help. A number picks a choice; quit ends.")
	}
	for {
		if prompt {
			_, _ = fmt.Fprint(t.Stdout, "> ")
		}
		line, tooLong, err := readLine(lines)
		switch {
		case tooLong:
			t.Fail(chat.Refuse("That line is past the limit of 8 MiB."))
		case line == "quit" || line == "exit":
			return ExitOK
		case line != "" && line[0] != '#':
			if err := s.handle(ctx, line); err != nil {
				t.Fail(err)
			}
		}
		if errors.Is(err, io.EOF) {
			return ExitOK
		} else if err != nil {
			return t.Fail(fmt.Errorf("cannot read the input: %w", err))
		}
	}
}

// readLine skips over a line that is too long without holding all of it.
func readLine(r *bufio.Reader) (line string, tooLong bool, err error) {
	var text []byte
	for more := true; more && err == nil; {
		var part []byte
		part, more, err = r.ReadLine()
		if tooLong = tooLong || len(text)+len(part) > maxLineBytes; !tooLong {
			text = append(text, part...)
		}
	}
	return strings.TrimSpace(string(text)), tooLong, err
}

func (s *shell) handle(ctx context.Context, line string) error {
	form := s.form
	s.form = nil
	if _, _, err := s.App.CutCommand(line); form != nil && err != nil {
		return s.show(s.run(ctx, s.formLine, chat.Field{Name: form.Option, Value: line}))
	}
	first, rest, _ := strings.Cut(line, " ")
	n, err := strconv.Atoi(first)
	switch {
	case err != nil:
		return s.show(s.run(ctx, line))
	case len(s.choices) == 0:
		return chat.Refuse("There is nothing to choose from yet. Type a command, such as `help`.")
	case n < 1 || n > len(s.choices):
		return chat.Refuse("There is no choice %d. Pick from 1 to %d.", n, len(s.choices))
	}
	return s.choose(ctx, s.choices[n-1], rest)
}

// choose runs a button. If it has a form, the value may follow on the same line.
func (s *shell) choose(ctx context.Context, b chat.Button, value string) error {
	call, err := s.App.ParseLine(b.Line)
	if err != nil {
		return err
	}
	switch form := call.Form(); {
	case form == nil && value != "":
		return chat.Refuse("That choice takes nothing after it, so I cannot use %s.", chat.Quote(value))
	case form == nil:
		return s.show(call.Run(ctx, origin))
	case value != "":
		return s.show(s.run(ctx, b.Line, chat.Field{Name: form.Option, Value: value}))
	default:
		s.form, s.formLine = form, b.Line
		return s.print(chat.Reply{Title: form.Label, Body: form.Placeholder}, nil)
	}
}

func (s *shell) show(reply chat.Reply, err error) error {
	if err != nil {
		return err
	}
	s.choices = choicesIn(reply)
	return s.print(reply, s.choices)
}
