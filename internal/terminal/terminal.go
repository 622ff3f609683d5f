// Package terminal runs the bot's commands from a shell, with no Discord.
package terminal

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// The exit statuses.
const (
	ExitOK       = 0
	exitFailure  = 1
	ExitBadInput = 2
)

// A Terminal prints replies as text or JSON, and writes their pictures to files.
type Terminal struct {
	App            *chat.App
	Stdout, Stderr io.Writer
	JSON           bool
	// Out is the path of the picture or the file. If it is empty, text mode picks one and JSON
	// mode writes no picture.
	Out string
	// Language is the one in which replies are worded. Left out, it is English.
	Language say.Language
}

// origin describes the one member of the one club that a terminal has.
func (t Terminal) origin() chat.Origin {
	return chat.Origin{
		User: "you", Guild: "terminal", Language: t.Language, AppLanguage: t.Language, ClubLanguage: t.Language, Attached: localFile,
	}
}

// Once runs one command line and returns the exit status.
func (t Terminal) Once(ctx context.Context, line string) int {
	reply, err := t.run(ctx, line)
	if err == nil {
		err = t.print(reply, nil)
	}
	if err != nil {
		return t.Fail(err)
	}
	if buttons := choicesIn(reply); !t.JSON && len(buttons) > 0 && (buttons[0].Style != chat.Plain || reply.AnswerLine != "") {
		t.tell(t.Stdout, msg.TerminalUseShell())
	}
	return ExitOK
}

func (t Terminal) run(ctx context.Context, line string, fields ...chat.Field) (chat.Reply, error) {
	call, err := t.App.ParseLine(line, fields...)
	if err != nil {
		return chat.Reply{}, err
	}
	from := t.origin()
	if len(fields) == 0 { // With fields, the line is a button's, and only its form was typed.
		from.TypedIn = t.Language
	}
	return call.Run(ctx, from)
}

// Fail reports an error and returns the exit status that goes with it.
func (t Terminal) Fail(err error) int {
	return t.fail(err, func(_ int, guess chat.Button) say.Message { return msg.GuessTyped(guess.Line) })
}

// fail is [Terminal.Fail], but lets offer word each of the error's guesses, which are numbered from 1.
func (t Terminal) fail(err error, offer func(int, chat.Button) say.Message) int {
	e := chat.Explain(err)
	// Whoever has the terminal is the host, and may see the cause.
	message := markup.PlainText(e.Message.In(t.Language))
	if e.Cause == chat.Internal {
		message = err.Error()
	} else if e.Cause == chat.Unavailable && e.Err != nil {
		message += "\nCause: " + e.Err.Error()
	}
	data, lines := errorJSON{Error: message}, []string{message}
	for i, guess := range e.Offers() {
		data.Guesses, lines = append(data.Guesses, guess.Line), append(lines, offer(i+1, guess).In(t.Language))
	}
	if t.JSON {
		_ = t.printJSON(data) // there is nowhere left to report a failure
	} else {
		_, _ = fmt.Fprintln(t.Stderr, strings.Join(lines, "\n"))
	}
	if e.Cause == chat.BadInput {
		return ExitBadInput
	}
	return exitFailure
}

type errorJSON struct {
	Error string `json:"error"`
	// Guesses are the command lines that may have been meant.
	Guesses []string `json:"guesses,omitempty"`
}

// replyJSON stands for the replies that have no JSON of their own.
type replyJSON struct {
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Choices []string `json:"choices,omitempty"`
	Puzzle  any      `json:"puzzle,omitempty"`
	Correct *bool    `json:"correct,omitempty"`
}

func (t Terminal) printJSON(value any) error {
	encoder := json.NewEncoder(t.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// tell prints a prompt or a warning, whose loss harms nobody.
func (t Terminal) tell(w io.Writer, m say.Message) { _, _ = fmt.Fprintln(w, m.In(t.Language)) }

func (t Terminal) print(reply chat.Reply, choices []chat.Button) error {
	l := t.Language
	path, saveErr := t.savePicture(reply.Picture)
	saved := msg.TerminalPicture(path)
	if reply.File != nil {
		path, saveErr = t.saveFile(*reply.File)
		saved = msg.TerminalFile(path)
	}
	text := strings.TrimSpace(markup.PlainText(chat.WithClockTimes(reply.Body.In(l), l)) + "\n" + reply.Footer.In(l))
	var labels, numbered []say.Message
	for i, b := range choices {
		labels, numbered = append(labels, b.Label), append(numbered, msg.TerminalChoice(i+1, b.Label))
	}
	if t.JSON {
		if saveErr != nil {
			return saveErr
		}
		if reply.Data != nil {
			return t.printJSON(reply.Data(l))
		}
		data := replyJSON{Title: reply.Title.In(l), Text: text, Choices: l.Words(labels), Correct: reply.Correct}
		if reply.Puzzle != nil {
			data.Puzzle = reply.Puzzle(l)
		}
		return t.printJSON(data)
	}

	lines := []string{reply.Title.In(l), text}
	if reply.Picture != nil {
		if board := reply.Picture.Text(l); board != "" {
			lines = append(lines, "", board)
		}
	}
	if path != "" && saveErr == nil {
		lines = append(lines, saved.In(l))
	}
	for _, b := range slices.Concat(reply.Buttons...) {
		if b.URL != "" {
			lines = append(lines, msg.TerminalLink(b.Label, b.URL).In(l))
		}
	}
	if len(choices) > 0 {
		lines = append(lines, say.Join("  ", numbered...).In(l))
	}
	_, err := fmt.Fprintln(t.Stdout, strings.Join(lines, "\n"))
	return cmp.Or(err, saveErr)
}

func (t Terminal) savePicture(picture *chat.Picture) (path string, err error) {
	if picture == nil || t.JSON && t.Out == "" {
		return "", nil
	}
	defer chat.Recover(&err)
	path = cmp.Or(t.Out, "boardsight."+picture.Extension)
	if ending := strings.ToLower(filepath.Ext(path)); ending != "."+picture.Extension && (ending == ".png" || ending == ".gif") {
		t.tell(t.Stderr, msg.TerminalWrongEnding(path, strings.ToUpper(picture.Extension)))
	}
	if err := os.WriteFile(path, picture.Encode(t.Language), 0o644); err != nil {
		return "", fmt.Errorf("cannot write the picture (--out chooses another path): %w", err)
	}
	return path, nil
}

func (t Terminal) saveFile(file chat.File) (path string, err error) {
	if t.JSON && t.Out == "" {
		return "", nil
	}
	path = cmp.Or(t.Out, file.Name)
	if err := os.WriteFile(path, file.Content, 0o644); err != nil {
		return "", fmt.Errorf("cannot write the file (--out chooses another path): %w", err)
	}
	return path, nil
}

// choicesIn makes a button of each choice in a menu, and leaves out the links and keys.
func choicesIn(reply chat.Reply) []chat.Button {
	choices := slices.DeleteFunc(slices.Concat(reply.Buttons...), func(b chat.Button) bool { return b.Style == chat.Disabled || b.URL != "" || b.Key })
	for i, b := range choices {
		// Everything is typed in a terminal, so the button Type is labelled Answer.
		if b.Types && reply.Puzzle != nil && reply.Correct == nil {
			choices[i].Label = msg.PlayAnswer()
		}
	}
	for _, menu := range reply.Menus {
		if menu.Keys {
			continue
		}
		for _, c := range menu.Choices {
			choices = append(choices, chat.Button{Label: c.Label, Line: menu.Line + c.Value})
		}
	}
	return choices
}
