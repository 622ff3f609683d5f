package chat

import (
	"context"
	"errors"
	"io"
	"strings"

	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

// MaxTextBytes is the size of the largest file of text that is read.
const MaxTextBytes = 4 << 20

// An Attachment is a file on a message or in an option, not yet fetched.
type Attachment struct {
	Name string
	// Size is what the sender claims, so the file may be larger.
	Size int
	Open func(context.Context) (io.ReadCloser, error)
}

// Attachment returns the file of an Upload option that was given. It fetches nothing.
func (r Request) Attachment(option string) (Attachment, error) {
	if r.Attached != nil {
		if file, found := r.Attached(r.Text(option)); found {
			return file, nil
		}
	}
	return Attachment{}, r.Refuse(option, msg.ChatOptionTypedFile(option))
}

// Text fetches a file of at most 4 MiB, and normalizes it. Its errors are meant for people.
func (a Attachment) Text(ctx context.Context) (string, error) {
	tooLong := Refuse(msg.ChatFileTooLarge(a.Name))
	if a.Size > MaxTextBytes {
		return "", tooLong
	}
	file, err := a.Open(ctx)
	if err != nil {
		return "", a.Unreadable(err)
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: MaxTextBytes + 1}
	text, err := io.ReadAll(textfile.Decode(limited))
	switch {
	case limited.N == 0:
		return "", tooLong
	case err != nil:
		return "", a.Unreadable(err)
	}
	return normalizeFile(string(text)), nil
}

// fileWrappers also drops the zero byte with which some programs end each line.
var fileWrappers = strings.NewReplacer("\r\n", "\n", "\x00\n", "\n", "\x00\r\n", "\n", "`", " ", "**", " ", "…", "...")

// normalizeFile is like [NormalizeLines], but keeps the shape of a table: its tabs, its bars and its empty cells.
func normalizeFile(text string) string {
	text = strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return plainRune(r)
	}, fileWrappers.Replace(codeFence.ReplaceAllString(text, "")))
	return strings.Trim(text, " \n")
}

// Unreadable turns an error in fetching the file into one for people. An [Error], such as a terminal gives, is returned as it is.
func (a Attachment) Unreadable(err error) error {
	if _, worded := errors.AsType[*Error](err); worded {
		return err
	}
	return &Error{Cause: Unavailable, Err: err, Message: msg.ChatFileNotFetched(a.Name)}
}
