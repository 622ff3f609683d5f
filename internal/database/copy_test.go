package database_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestCopyThereAndBack(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		first, second, third := open(t, storetest.SQLite(t)), open(t, url), open(t, storetest.SQLite(t))
		fill(t, first)
		for i := range 120 {
			saveLine(t, first, fmt.Sprint("queen ", i), monday)
		}
		want := dump(t, first)
		must(first.CopyTo(t.Context(), second))
		must(second.CopyTo(t.Context(), third))
		if strings.Contains(strings.Join(want, "\n"), "is used: false") || !slices.Equal(dump(t, second), want) || !slices.Equal(dump(t, third), want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(dump(t, third), "\n"), strings.Join(want, "\n"))
		}
		_, err := third.CopyTo(t.Context(), second)
		expectError(t, err, "already holds data")
	})
}

func TestCopyingLeavesAnOldSourceAsItWas(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		path := storetest.Fixture(t, 1)
		released := must(os.ReadFile(path))
		// The bot has been started on the destination, so that is of the new format.
		destination := open(t, url)
		must(destination.Open(t.Context()))
		if must(open(t, path).CopyTo(t.Context(), destination)).Moved {
			check(t, os.Remove(path+".moved"))
		}
		if !bytes.Equal(must(os.ReadFile(path)), released) || len(filesBeside(path)) != 1 {
			t.Errorf("the source has changed, or has company: %q", filesBeside(path))
		}
		if got, want := dump(t, destination), dump(t, open(t, path)); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	})
}

// cancelAfter is a context that ends once it has been looked at so many times.
type cancelAfter struct {
	context.Context
	cancel context.CancelFunc
	looks  *atomic.Int64
}

func (c cancelAfter) Done() <-chan struct{} {
	if c.looks.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Done()
}

func TestABackupThatIsStoppedAtAnyPointLeavesNothing(t *testing.T) {
	slow.Test(t)
	source := open(t, storetest.SQLite(t))
	fill(t, source)
	for looks := int64(0); ; looks += 7 {
		path, left := storetest.SQLite(t), new(atomic.Int64)
		left.Store(looks)
		ctx, cancel := context.WithCancel(t.Context())
		_, err := source.CopyTo(cancelAfter{ctx, cancel, left}, open(t, path))
		cancel()
		if err == nil {
			if looks < 70 || !slices.Equal(dump(t, open(t, path)), dump(t, source)) {
				t.Errorf("after %d steps it ended with a copy that is not whole", looks)
			}
			return
		}
		if files := filesBeside(path); len(files) > 0 {
			t.Fatalf("stopped after %d steps (%v), it left %q", looks, err, files)
		}
	}
}

func TestAnEmptyBackupIsNotRestored(t *testing.T) {
	empty, destination := open(t, storetest.SQLite(t)), storetest.SQLite(t)
	must(empty.Open(t.Context()))
	_, err := empty.CopyTo(t.Context(), open(t, destination))
	expectError(t, err, "cut short")
	if files := filesBeside(destination); len(files) > 0 {
		t.Errorf("it made %q", files)
	}
}

func TestARestoreIsNotMixedWithAnOldLog(t *testing.T) {
	source, destination := open(t, storetest.SQLite(t)), storetest.SQLite(t)
	fill(t, source)
	check(t, os.WriteFile(destination+"-wal", []byte("old pages"), 0o600))
	_, err := source.CopyTo(t.Context(), open(t, destination))
	expectError(t, err, "-wal")
}
