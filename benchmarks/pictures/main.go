// Pictures measures how well real pictures of boards are read. It needs pictures.jsonl in BOARDSIGHT_TEST_DATA, and a folder
// in which each picture that it lists lies at REPOSITORY/PATH, as in its repository on GitHub.
//
//	go -C benchmarks run ./pictures -in FOLDER [-list]
//
// It fails if fewer are read than the docs promise.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"boardsight/internal/chess/diagram"
	"boardsight/internal/testkit/outsidedata"
)

// A picture is one line of the list. Its placement is as seen, whichever side is at the bottom.
type picture struct {
	Repo, Path, Placement, Source string
	WholeScreen                   bool `json:"whole_screen"`
}

type tally struct{ pictures, exact, exactAndSure, wrongAndSure, refused int }

func main() {
	folder := flag.String("in", "pictures", "the folder that holds the pictures")
	list := flag.Bool("list", false, "list each picture that is not read exactly and surely")
	flag.Parse()
	var sites, books, others, all tally
	var screens []time.Duration
	for line := range bytes.Lines(must(os.ReadFile(outsidedata.Path("pictures.jsonl")))) {
		var p picture
		must(0, json.Unmarshal(line, &p))
		file, began := must(os.ReadFile(filepath.Join(*folder, p.Repo, p.Path))), cpuTime()
		r, err := diagram.Read(context.Background(), file)
		if p.WholeScreen {
			screens = append(screens, cpuTime()-began)
		}
		seen := diagram.Board{Seen: r.Seen}
		placement, _, _ := strings.Cut(seen.Setup().String(), " ")
		exact, sure := err == nil && placement == p.Placement, err == nil && r.Sure()
		group := map[string]*tally{"lichess": &sites, "chesscom": &sites, "book": &books, "other": &others}[p.Source]
		group.add(exact, sure, err != nil)
		all.add(exact, sure, err != nil)
		if *list && (!exact || !sure) {
			fmt.Printf("%s %s/%s\n\texact %t, sure %t, error %v, doubts %v, facing known %t, faint %t\n\t%s\n\t%s\n",
				p.Source, p.Repo, p.Path, exact, sure, err, r.DoubtfulSquares(), r.FacingKnown, r.Faint, placement, p.Placement)
		}
	}
	fmt.Println("| Pictures | Read exactly | Exact and sure | Wrong and sure | Refused |\n|---|---|---|---|---|")
	fmt.Printf("| Lichess and Chess.com: %v\n| Books: %v\n| Others: %v\n| All: %v\n", sites, books, others, all)
	slices.Sort(screens)
	fmt.Printf("\n%d whole screens took %v of the processor at the median, and %v at most.\n", len(screens), screens[len(screens)/2].Round(time.Millisecond), slices.Max(screens).Round(time.Millisecond))
	if 100*sites.exact < 90*sites.pictures || 100*sites.exactAndSure < 75*sites.pictures || 100*books.exact < 65*books.pictures || 100*all.wrongAndSure > all.pictures {
		log.Fatal("too few pictures were read")
	}
}

func (t *tally) add(exact, sure, refused bool) {
	t.pictures++
	switch {
	case refused:
		t.refused++
	case exact && sure:
		t.exact, t.exactAndSure = t.exact+1, t.exactAndSure+1
	case exact:
		t.exact++
	case sure:
		t.wrongAndSure++
	}
}

func (t tally) String() string {
	share := func(n int) string { return fmt.Sprintf("%.0f%% (%d)", 100*float64(n)/float64(t.pictures), n) }
	return fmt.Sprintf("%d | %s | %s | %d | %d |", t.pictures, share(t.exact), share(t.exactAndSure), t.wrongAndSure, t.refused)
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func must[T any](answer T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}
