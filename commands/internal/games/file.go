package games

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/diagram"
	"boardsight/internal/lazy"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
)

// Scanned is what a picture gives in place of a file's text. It is an error, since no command
// may go on with the position until the member has checked it.
type Scanned struct{ diagram.Reading }

func (*Scanned) Error() string { return "games: the reading of a picture has not been checked" }

var pictureName = lazy.Compile(`(?i)^.+\.(?:png|jpe?g|jfif|webp|gif|hei[cf]|avif)$`)

// NamesPicture reports whether a file's name looks like that of a picture. Once a file is open, its bytes decide what
// it is.
func NamesPicture(name string) bool { return pictureName.MatchString(name) }

// WithFile fetches a file's text and hands it to use. If the file is a picture, the error is a [*Scanned].
// Only one large file is read at a time, since a queue of them would fill the memory. So use must not call WithFile:
// it would wait for itself.
func (r *Reader) WithFile(ctx context.Context, from chat.Origin, file chat.Attachment, use func(context.Context, string) error) error {
	if NamesPicture(file.Name) {
		// A picture is checked in private. That must be settled before any long wait, since a slow reply is made public
		// before it is ready.
		chat.KeepPrivate(ctx)
	}
	job := func(ctx context.Context) error {
		text, err := r.textOf(ctx, from, file)
		if err != nil {
			return err
		}
		return use(ctx, text)
	}
	if file.Size <= heavy.OrdinaryBytes {
		return job(ctx)
	}
	return r.Heavy.Hold(ctx, from.Guild, from.User, heavy.LargeFile, job)
}

func (r *Reader) textOf(ctx context.Context, from chat.Origin, file chat.Attachment) (string, error) {
	switch {
	case file.Size > chat.MaxTextBytes && !NamesPicture(file.Name):
		return "", chat.Refuse(msg.ChatFileTooLarge(file.Name))
	case file.Size > diagram.MostBytes:
		return "", chat.Refuse(msg.ScanRefusalTooManyBytes(file.Name))
	}
	opened, err := file.Open(ctx)
	if err != nil {
		return "", file.Unreadable(err)
	}
	defer opened.Close()
	content := bufio.NewReader(opened)
	head, err := content.Peek(diagram.HeadBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return "", file.Unreadable(err)
	case diagram.IsPicture(head):
		return "", r.scan(ctx, from, file, content)
	}
	file.Open = func(context.Context) (io.ReadCloser, error) { return io.NopCloser(content), nil }
	return file.Text(ctx)
}

// scan reads a picture, and returns the board as a [*Scanned]. Any other error says why it could not. The picture is
// never stored.
func (r *Reader) scan(ctx context.Context, from chat.Origin, file chat.Attachment, content io.Reader) error {
	picture := bytes.NewBuffer(make([]byte, 0, file.Size+bytes.MinRead))
	if size, err := picture.ReadFrom(io.LimitReader(content, diagram.MostBytes+1)); err != nil {
		return file.Unreadable(err)
	} else if size > diagram.MostBytes {
		return chat.Refuse(msg.ScanRefusalTooManyBytes(file.Name))
	}
	reading, err := heavy.With(ctx, r.Heavy, from, heavy.Memory, func(ctx context.Context) (diagram.Reading, error) {
		return diagram.Read(ctx, picture.Bytes())
	})
	if refusal, refused := errors.AsType[diagram.Refusal](err); refused {
		return chat.Refuse(map[diagram.Refusal]say.Message{
			diagram.NoPicture: msg.ScanRefusalNoPicture(file.Name), diagram.OtherKind: msg.ScanRefusalOtherKind(),
			diagram.Damaged: msg.ScanRefusalDamaged(file.Name), diagram.TooManyPixels: msg.ScanRefusalTooManyPixels(file.Name),
			diagram.NoBoard: msg.ScanRefusalNoBoard(), diagram.PartOfABoard: msg.ScanRefusalPartOfABoard(),
			diagram.LargerBoard: msg.ScanRefusalLargerBoard(), diagram.RealBoard: msg.ScanRefusalRealBoard(),
		}[refusal])
	} else if err != nil {
		return err
	}
	return &Scanned{reading}
}
