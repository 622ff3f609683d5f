package chat

import (
	"context"
	"errors"
	"io"

	"boardsight/internal/say/msg"
	"boardsight/internal/textfile"
)

const maxAttachmentBytes = 4 << 20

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

// Text fetches a file of at most 4 MiB, and normalizes it like a paste. Its errors are meant for people.
func (a Attachment) Text(ctx context.Context) (string, error) {
	tooLong := Refuse(msg.ChatFileTooLarge(a.Name))
	if a.Size > maxAttachmentBytes {
		return "", tooLong
	}
	file, err := a.Open(ctx)
	if err != nil {
		return "", a.unreadable(err)
	}
	defer file.Close()
	limited := &io.LimitedReader{R: file, N: maxAttachmentBytes + 1}
	text, err := io.ReadAll(textfile.Decode(limited))
	switch {
	case limited.N == 0:
		return "", tooLong
	case err != nil:
		return "", a.unreadable(err)
	}
	return NormalizeLines(string(text)), nil
}

// unreadable keeps an error that is already worded, as a terminal's are.
func (a Attachment) unreadable(err error) error {
	if _, worded := errors.AsType[*Error](err); worded {
		return err
	}
	return &Error{Cause: Unavailable, Err: err, Message: msg.ChatFileNotFetched(a.Name)}
}
