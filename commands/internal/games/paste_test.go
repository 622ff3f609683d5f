package games_test

import (
	"context"
	"io"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/chat"
)

// A countedFile counts how often it is closed.
type countedFile struct {
	io.Reader
	closes int
}

func (f *countedFile) Close() error {
	f.closes++
	return nil
}

func TestATerminalClosesAFileOnceEvenIfItIsRefused(t *testing.T) {
	m := ct.MemberOn(t, ct.NoDatabase)
	m.Origin.Discord = nil
	for size, refused := range map[int]bool{len(ct.ScholarsMate): false, chat.MaxTextBytes + 1: true} {
		file := &countedFile{Reader: strings.NewReader(ct.ScholarsMate)}
		m.Origin.Attached = func(name string) (chat.Attachment, bool) {
			return chat.Attachment{Name: name, Size: size, Open: func(context.Context) (io.ReadCloser, error) { return file, nil }}, true
		}
		if _, err := m.Try("position game.pgn"); (err != nil) != refused || file.closes != 1 {
			t.Errorf("a file of %d bytes was closed %d times, and gave %v", size, file.closes, err)
		}
	}
}
