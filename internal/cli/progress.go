package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/mattn/go-isatty"
)

// A progressBar is drawn on standard error. On a terminal it is drawn again in place. In a log it gets a line for each tenth.
type progressBar struct {
	label      string
	onTerminal bool
	shown      string
}

func newProgressBar(label string) *progressBar {
	return &progressBar{label: label, onTerminal: isatty.IsTerminal(os.Stderr.Fd())}
}

// show draws the bar if its text has changed. If the whole is not known, it shows the megabytes done instead.
func (b *progressBar) show(done, whole int64) {
	const width, megabyte = 30, 1_000_000
	percentStep, megabyteStep := int64(10), int64(100)
	if b.onTerminal {
		percentStep, megabyteStep = 1, 1
	}
	text := fmt.Sprintf("%s %d MB", b.label, done/megabyte/megabyteStep*megabyteStep)
	if whole >= max(done, 1) {
		percent := 100 * done / whole / percentStep * percentStep
		text = fmt.Sprintf("%s [%-*s] %3d%%", b.label, width, strings.Repeat("#", int(width*percent/100)), percent)
	}
	switch {
	case text == b.shown:
	case b.onTerminal:
		fmt.Fprint(os.Stderr, "\r", text)
	default:
		fmt.Fprintln(os.Stderr, text)
	}
	b.shown = text
}

func (b *progressBar) end() {
	if b.onTerminal && b.shown != "" {
		fmt.Fprintln(os.Stderr)
	}
}
