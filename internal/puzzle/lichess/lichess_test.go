package lichess_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"boardsight/internal/chess/terms"
	"boardsight/internal/explain"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/lichess"
	"boardsight/internal/say"
	lt "boardsight/internal/testkit/lichesstest"
	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/outsidedata/puzzles"
	"boardsight/internal/testkit/slow"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) (lichess.Selection, error) {
	return lichess.Read(context.Background(), strings.NewReader(text))
}

func ids(s lichess.Selection) map[deal.Shelf][]string {
	all := make(map[deal.Shelf][]string)
	for shelf, puzzles := range s.Shelves {
		for _, p := range puzzles {
			all[shelf] = append(all[shelf], p.ID)
		}
		slices.Sort(all[shelf])
	}
	return all
}

// withZstd makes small blocks, so that a cut can fall between two.
func withZstd(text string) string {
	var file bytes.Buffer
	w := must(zstd.NewWriter(&file, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<10)))
	for line := range strings.Lines(text) {
		must(w.Write([]byte(line)))
		must(0, w.Flush())
	}
	must(0, w.Close())
	return file.String()
}

func withGzip(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return file.String()
}

func TestEachShelfKeepsWhatSortingWould(t *testing.T) {
	const perShelf = 4
	rng, rows := rand.New(rand.NewPCG(2, 2)), lt.Rows(120, "")
	levels := map[int]int{400: 1, 999: 1, 1000: 2, 1299: 2, 1300: 3, 1899: 4, 1900: 5, 2200: 5}
	themes := map[string][]terms.Theme{"crushing fork": {"fork"}, "fork rookEndgame short": {"fork", "rook-ending"}, "long": {""}, "equality fork": nil}
	for i := range rows {
		rows[i].Rating, rows[i].Popularity = []int{400, 999, 1000, 1299, 1300, 1899, 1900, 2200, 2201}[rng.IntN(9)], 20*rng.IntN(10)-100
		rows[i].Themes = []string{"crushing fork", "fork rookEndgame short", "long", "equality fork"}[rng.IntN(4)]
	}
	rng.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	got := must(lichess.ReadKeeping(t.Context(), strings.NewReader(lt.File(rows...)), perShelf))

	slices.SortFunc(rows, func(a, b lt.Row) int { return cmp.Or(b.Popularity-a.Popularity, cmp.Compare(a.ID, b.ID)) })
	want, kept := make(map[deal.Shelf][]string), make(map[string]bool)
	for _, r := range rows {
		for _, theme := range themes[r.Themes] {
			if shelf := (deal.Shelf{Theme: theme, Level: levels[r.Rating]}); shelf.Level > 0 && len(want[shelf]) < perShelf && strings.Count(r.Moves, " ") < 12 {
				want[shelf], kept[r.ID] = slices.Sorted(slices.Values(append(want[shelf], r.ID))), true
			}
		}
	}
	if !reflect.DeepEqual(ids(got), want) || got.Kept != len(kept) || got.Rows != len(rows) || got.Bad != 0 {
		t.Errorf("kept %d of %d: %v\nwant %d: %v", got.Kept, got.Rows, ids(got), len(kept), want)
	}
}

func TestAFewVotesCountForLittleAndAPositionIsKeptOnce(t *testing.T) {
	rows := lt.Rows(3, "pin")
	rows[0].Popularity, rows[0].Plays = 100, 3
	twin := rows[1]
	twin.ID = "twin1"
	got := must(lichess.ReadKeeping(t.Context(), strings.NewReader(lt.File(rows[0], rows[1], twin, rows[2])), 2))
	if kept := ids(got)[deal.Shelf{Theme: terms.PinTheme, Level: 1}]; !slices.Equal(kept, []string{"00001", "00002"}) {
		t.Error(kept)
	}
}

func TestEveryFormOfTheFileGivesTheSamePuzzles(t *testing.T) {
	plain := lt.File(lt.Rows(3, "endgame skewer")...)
	columns := func(text string, wanted ...int) (cut string) {
		for line := range strings.Lines(text) {
			var kept []string
			for _, i := range wanted {
				kept = append(kept, strings.Split(strings.TrimSpace(line), ",")[i])
			}
			cut += strings.Join(kept, ",") + "\n"
		}
		return cut
	}
	headless, want := strings.TrimPrefix(plain, lt.Header), must(read(plain))
	for name, text := range map[string]string{
		"zstd": withZstd(plain), "gzip": withGzip(plain), "pzstd": "\x50\x2a\x4d\x18\x01\x00\x00\x00x" + withZstd(lt.Header) + withZstd(headless),
		"no header": headless, "nine columns": columns(headless, 0, 1, 2, 3, 4, 5, 6, 7, 8), "five columns": columns(plain, 0, 1, 2, 3, 7),
		"five with no header": columns(headless, 0, 1, 2, 3, 7), "another order": columns(plain, 7, 3, 2, 1, 0),
		"Windows":    "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":     must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)),
		"semicolons": "My puzzles\n\n" + strings.ReplaceAll(plain, ",", ";") + ";;;\n", "tabs": strings.ReplaceAll(headless, ",", "\t"),
		"quoted": strings.TrimSuffix(`"`+strings.NewReplacer(",", `","`, "\n", "\"\n\"").Replace(plain), `"`),
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
	if got := must(read(columns(headless, 0, 1, 2, 3))); len(got.Shelves[deal.Shelf{Level: 1}]) != 3 {
		t.Errorf("with no themes: %+v", got)
	}
}

func TestABadRowIsCountedAndLeftOut(t *testing.T) {
	const fen, moves = "6k1/5ppp/8/8/8/8/r7/1R4K1 b - - 0 1", "a2a3 b1b8"
	good := lt.Rows(2, "fork")
	for bad, want := range map[string]string{
		"abcde," + fen + "\n": "too few columns",
		`"abcde,` + fen + "," + moves + ",900,75,90,9,fork\n":                      "too few columns",
		strings.Repeat("x", 200_000) + "\n":                                        "too few columns",
		"a/../b," + fen + "," + moves + ",900,75,90,9,fork\n":                      "PuzzleId",
		"abcde," + fen + "," + moves + ",high,75,90,9,fork\n":                      "Rating",
		"abcde," + fen + "," + moves + ",900,75,900,9,fork\n":                      "Popularity",
		"abcde,6k1/8 w - - 0 1," + moves + ",900,75,90,9,fork\n":                   "FEN",
		"abcde,6k1/5ppp/8/8/8/8/r7/1R6 b - - 0 1," + moves + ",900,75,90,9,fork\n": "FEN",
		"abcde," + fen + ",a2a3 b1c8,900,75,90,9,fork\n":                           "cannot be played",
		"abcde," + fen + ",a2a3,900,75,90,9,fork\n":                                "solver's",
		"abcde," + fen + ",,900,75,90,9,fork\n":                                    "solver's",
	} {
		got, err := read(lt.File(good[0]) + bad + good[1].String())
		if err != nil || got.Kept != 2 || got.Bad != 1 || !strings.HasPrefix(got.FirstBad.Error(), "line 3 ") || !strings.Contains(got.FirstBad.Error(), want) {
			t.Errorf("%.80s: got %d, %d bad, %v, %v", bad, got.Kept, got.Bad, got.FirstBad, err)
		}
	}
}

func TestAFileWithNoPuzzlesIsRefused(t *testing.T) {
	hard := lt.Rows(1, "fork")[0]
	hard.Rating = 2500
	for text, want := range map[string]string{
		"": "not Lichess's", "name,age\nAda,12\n": "not Lichess's", "\x89PNG\r\n\x1a\n\x00": "not Lichess's", withZstd("1. e4 e5\n"): "not Lichess's",
		strings.Repeat("[Event \"?\"]\n", 500): "not Lichess's", "\x28\xb5\x2f\xfd\xff\xff\xff\xff\xff\xff": "damaged",
		lt.Header: "no puzzles", lt.Header + "a,b\n": "line 2 has too few columns", lt.File(hard): "rated 2200 or less",
	} {
		_, err := read(text)
		if _, ofFile := errors.AsType[lichess.FileError](err); !ofFile || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestACutIsNoticedWhereverThatIsPossible(t *testing.T) {
	slow.Test(t)
	plain := lt.File(lt.Rows(3, "fork")...)
	for name, file := range map[string]string{"plain": plain, "zstd": withZstd(plain), "gzip": withGzip(plain)} {
		for size := len(lt.Header) + 1; size < len(file); size++ {
			if name == "plain" && file[size-1] == '\n' {
				continue // this is a whole file of fewer rows
			}
			if _, err := read(file[:size]); err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Errorf("%s, %d of %d bytes: got %v", name, size, len(file), err)
			}
		}
	}
}

func TestRealVerdictsAndSolutionsFitAPhone(t *testing.T) {
	slow.Test(t)
	const mostWords, perShelf = 50, 20
	for shelf, kept := range must(lichess.ReadKeeping(t.Context(), strings.NewReader(outsidedata.Read(t, "positions.csv")), perShelf)).Shelves {
		for _, one := range kept {
			p := must(one.Puzzle(deal.Spec{Theme: shelf.Theme}))
			last := p.After(p.Main.Part(0, p.Main.Plies()-1).UCI())
			verdict := last.Grade(must(p.Kind.Input(last.Question).Parse(last.Question, p.Main.Move(p.Main.Plies()).String())))
			for _, card := range []explain.Card{verdict.Card, p.Kind.Flow.Solution(p)} {
				// One word is the title's.
				if text := say.Lines(card.Lines...).English(); !verdict.Right || !strings.Contains(text, one.ID) || 1+len(strings.Fields(text)) > mostWords {
					t.Errorf("%d words: %q", 1+len(strings.Fields(text)), text)
				}
			}
		}
	}
}

func TestRealPuzzlesAreDealtAsWritten(t *testing.T) {
	slow.Test(t)
	got, written := must(read(outsidedata.Read(t, "positions.csv"))), make(map[string]puzzles.Puzzle)
	for _, p := range puzzles.Read(t) {
		written[p.ID] = p
	}
	if got.Bad > 0 || got.Rows != len(written) {
		t.Errorf("%d rows, of which %d are bad: %v", got.Rows, got.Bad, got.FirstBad)
	}
	for _, theme := range kinds.AllThemes() {
		shelf := got.Shelves[deal.Shelf{Theme: theme, Level: 3}]
		if len(shelf) == 0 {
			t.Errorf("no %s", theme)
		}
		for _, kept := range shelf {
			p, want := must(kept.Puzzle(deal.Spec{Theme: theme})), written[kept.ID]
			if p.Main.String() != want.Line.String() || want.Rating < 1300 || want.Rating > 1599 || p.Level != 3 || p.Fingerprint() != kept.Fingerprint {
				t.Errorf("%s: got %s at level %d", kept.ID, p.Main, p.Level)
			}
		}
	}
}

func BenchmarkReading(b *testing.B) {
	const rows, copies = 1000, 100
	file := lt.Header + strings.Repeat(strings.TrimPrefix(lt.File(lt.Rows(rows, "crushing endgame fork short")...), lt.Header), copies)
	for b.Loop() {
		must(read(file))
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*rows*copies), "ns/row")
}
