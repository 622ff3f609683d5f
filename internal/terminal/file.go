package terminal

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"boardsight/internal/chat"
	"boardsight/internal/say/msg"
)

// localFile takes an Upload option's value for a path. Whoever has the terminal may read the machine's files anyway.
func localFile(path string) (chat.Attachment, bool) {
	open := func(context.Context) (io.ReadCloser, error) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			return nil, chat.Refuse(msg.TerminalFolder(path))
		}
		file, err := os.Open(path)
		if fault, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, chat.Refuse(msg.TerminalCannotRead(path, fault.Err.Error()))
		}
		return file, err
	}
	// The size is left out, since a pipe has none. The limit holds as the file is read.
	return chat.Attachment{Name: path, Open: open}, true
}
