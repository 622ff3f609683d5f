package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/explain"
	dt "boardsight/internal/testkit/discordtest"
	"boardsight/internal/testkit/lichesstest"
)

// screenshot is a phone's whole screen, with the middlegame on it.
var screenshot = sync.OnceValues(func() ([]byte, error) {
	g, err := pgn.Read(middlegame)
	if err != nil {
		return nil, err
	}
	board, err := png.Decode(bytes.NewReader(explain.Position(explain.Moment{Game: g}).Diagram.PNG()))
	if err != nil {
		return nil, err
	}
	screen := image.NewRGBA(image.Rect(0, 0, 1080, 2400))
	draw.Draw(screen, screen.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(screen, board.Bounds().Add(image.Pt(160, 600)), board, image.Point{}, draw.Src)
	var file bytes.Buffer
	err = png.Encode(&file, screen)
	return file.Bytes(), err
})

func (v visit) scan() {
	file, err := screenshot()
	if err != nil {
		v.fail("no screenshot: %v", err)
		return
	}
	if read, ok := v.picture("scan", dt.With("picture", dt.Upload{Name: "screen.png", Content: file})); ok {
		if shown, ok := v.tap(read.Message, "Yes, White to move"); ok && !strings.Contains(shown.Text(), middlegame) {
			v.fail("a screenshot was misread: %q", shown.Text())
		}
	}
}

// importPuzzles gives the bot made-up rows of Lichess's database, from which tactics are then dealt.
func importPuzzles(dir, program string) error {
	rows := lichesstest.Rows(2000, "fork middlegame")
	for n := range rows {
		rows[n].Rating = 800 + n%1400
	}
	file := filepath.Join(dir, "puzzles.csv")
	if err := os.WriteFile(file, []byte(lichesstest.File(rows...)), 0o644); err != nil {
		return err
	}
	importing := exec.Command(program, "import", file)
	importing.Dir, importing.Env = dir, []string{}
	if output, err := importing.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}
