package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

const maxLineBytes = 8 << 20

// A shell remembers what the last reply offered.
type shell struct {
	Terminal
	choices []chat.Button
	// form, if set, takes the next line as a value for formLine.
	form     *chat.Form
	formLine string
	// answerLine answers the puzzle on screen, if there is one.
	answerLine string
}

// Shell runs a command for each line of in, and goes on after a bad one. A
// number picks one of the last reply's choices. It prompts only if asked to.
func (t Terminal) Shell(ctx context.Context, in io.Reader, prompt bool) int {
	lines := &lineReader{in: bufio.NewReader(textfile.Decode(in))}
	s := &shell{Terminal: t}
	prompt = prompt && !t.JSON
	if prompt {
		t.tell(t.Stdout, msg.TerminalWelcome())
	}
	for {
		if prompt {
			_, _ = fmt.Fprint(t.Stdout, "> ")
		}
		line, tooLong, err := lines.next()
		switch {
		case tooLong:
			t.Fail(chat.Refuse(msg.TerminalLineTooLong()))
		case line == "quit" || line == "exit":
			return ExitOK
		case line != "" && line[0] != '#':
			if err := s.handle(ctx, line); err != nil {
				s.refuse(err)
			}
		}
		if errors.Is(err, io.EOF) {
			return ExitOK
		} else if err != nil {
			return t.Fail(fmt.Errorf("cannot read the input: %w", err))
		}
	}
}

// A lineReader reads lines that end in LF, CRLF or CR.
type lineReader struct {
	in *bufio.Reader
	// afterCR is set if the last byte was a CR. An LF that follows then belongs to the same line end.
	afterCR bool
}

// next skips over a line that is too long without holding all of it. It may return a last line together with an error.
func (r *lineReader) next() (line string, tooLong bool, err error) {
	var text []byte
	for {
		b, err := r.in.ReadByte()
		completesCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case completesCRLF:
		case err != nil || b == '\n' || b == '\r':
			return strings.TrimSpace(string(text)), tooLong, err
		case len(text) == maxLineBytes:
			tooLong = true
		default:
			text = append(text, b)
		}
	}
}

func (s *shell) handle(ctx context.Context, line string) error {
	first, rest, _ := strings.Cut(line, " ")
	named := slices.IndexFunc(s.choices, func(b chat.Button) bool {
		label := strings.ToLower(b.Label.In(s.Language))
		return rest == "" && slices.Contains(strings.Fields(label), strings.ToLower(first)) || strings.EqualFold(label, line)
	})
	command, _, unknown := s.App.CutCommand(line)
	n, notNumber := strconv.Atoi(first)
	switch {
	case unknown == nil && !command.ButtonOnly:
		return s.show(s.run(ctx, line))
	case strings.EqualFold(first, "answer") && rest != "" && s.answerLine == "":
		return chat.Refuse(msg.TerminalNoPuzzle())
	case strings.EqualFold(first, "answer") && rest != "":
		return s.show(s.run(ctx, s.answerLine, chat.Field{Name: "text", Value: rest}))
	case s.form != nil && rest != "" && 1 <= n && n <= len(s.choices) && s.choices[n-1].Line == s.formLine:
		return s.choose(ctx, s.choices[n-1], rest)
	case unknown == nil && named < 0 && rest == "":
		return chat.Refuse(msg.TerminalNotAChoice(line))
	case s.form != nil && (named < 0 || notNumber == nil):
		return s.show(s.run(ctx, s.formLine, chat.Field{Name: s.form.Option, Value: line}))
	case named >= 0:
		return s.choose(ctx, s.choices[named], "")
	case notNumber == nil && 1 <= n && n <= len(s.choices):
		return s.choose(ctx, s.choices[n-1], rest)
	case unknown != nil && s.answerLine != "":
		return chat.Refuse(msg.TerminalPerhapsAnAnswer(line))
	case notNumber == nil:
		return chat.Refuse(msg.TerminalNoSuchChoice(n))
	}
	return s.show(s.run(ctx, line))
}

// choose runs a button. If it has a form, the value may follow on the same line.
func (s *shell) choose(ctx context.Context, b chat.Button, value string) error {
	call, err := s.App.ParseLine(b.Line)
	if err != nil {
		return err
	}
	switch form := call.Form(); {
	case form == nil && value != "":
		return chat.Refuse(msg.TerminalChoiceTakesNothing(value))
	case form == nil:
		return s.show(call.Run(ctx, s.origin()))
	default:
		// The form stays open until it gets something that can be read.
		s.form, s.formLine = form, b.Line
		if value != "" {
			return s.show(s.run(ctx, b.Line, chat.Field{Name: form.Option, Value: value}))
		}
		return s.print(chat.Reply{Title: form.Label, Body: form.Placeholder}, nil)
	}
}

// refuse reports an error. If that has guesses, they become the choices.
func (s *shell) refuse(err error) {
	if guesses := chat.Explain(err).Offers(); len(guesses) > 0 {
		s.choices, s.form = guesses, nil
	}
	s.fail(err, func(n int, guess chat.Button) say.Message { return msg.TerminalChoice(n, guess.Label) })
}

func (s *shell) show(reply chat.Reply, err error) error {
	if err != nil {
		return err
	}
	s.choices, s.form, s.answerLine = choicesIn(reply), nil, reply.AnswerLine
	return s.print(reply, s.choices)
}
