package stored_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/spelling"
	"boardsight/internal/chess/written"
	"boardsight/internal/course"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
)

func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

// pinnedSummaries returns the puzzles of testdata/summaries.txt, by the summary that each must keep.
func pinnedSummaries() map[string]puzzle.Puzzle {
	pinned := make(map[string]puzzle.Puzzle)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/summaries.txt")))) {
		if fields := strings.Split(line, "\t"); !strings.HasPrefix(line, "#") {
			pinned[fields[2]] = must(stored.DecodeBody(fields[0], must(strconv.Atoi(fields[1])), fields[3]))
		}
	}
	return pinned
}

// withAims returns the course's fixed puzzles, a written one, and those from a game's mistake.
func withAims() []puzzle.Puzzle {
	all := []puzzle.Puzzle{deal.FromWritten(must(written.Read(must(written.Split("6k1/5ppp/8/8/8/8/8/RR4K1 w Ra8#")), 0)))}
	g := must(pgn.Read("1. f3 e5 2. g4 Qh4#"))
	mistake := review.Mistake{Ply: 3, Better: review.Glance(g.After(2), must(spelling.Try(g.After(2), "e4", say.English)).Move), Played: review.Glance(g.After(2), g.Move(3))}
	for _, ahead := range []int{0, 2} {
		for _, slip := range deal.Slips(g, review.Review{Mistakes: []review.Mistake{mistake}}, deal.Spec{Ahead: ahead}) {
			all = append(all, slip.Puzzle)
		}
	}
	for _, stage := range course.Stages() {
		for _, e := range stage.Puzzles {
			if e.Fixed != nil {
				all = append(all, *e.Fixed)
			}
		}
	}
	return all
}

// Databases match puzzles by their summaries. If one changed, a puzzle that is still being played could be given away.
func TestEveryKindKeepsItsSummary(t *testing.T) {
	pinned, covered := pinnedSummaries(), make(map[*puzzle.Kind]bool)
	for want, p := range pinned {
		if got := stored.SummaryKey(p.Question); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		covered[p.Kind] = true
	}
	for _, kind := range kinds.Recorded() {
		if !covered[kind] {
			t.Errorf("testdata/summaries.txt has no line for %s: add one", kind.ID)
		}
	}
	for _, p := range withAims() {
		if key := stored.SummaryKey(p.Question); pinned[key].Kind == nil {
			t.Errorf("testdata/summaries.txt has no line for %s", key)
		}
	}
}

func TestRewordingChangesWhatIsShownButNotTheKey(t *testing.T) {
	for key, p := range pinnedSummaries() {
		kind := *p.Kind
		kind.Pose = func(puzzle.Question) puzzle.Prompt { return puzzle.Prompt{Task: say.Text("Reworded.")} }
		p.Kind = &kind
		if got := stored.Describe(key, p.Question).English(); !strings.HasPrefix(got, "Reworded.") || stored.SummaryKey(p.Question) != key {
			t.Errorf("%s is shown as %s", key, got)
		}
		for _, other := range []string{"", "knight a1 h8"} {
			if got := stored.Describe(other, p.Question).English(); got != other {
				t.Errorf("%q is shown as %s", other, got)
			}
		}
	}
}

func TestASummaryStandsInForADeletedBody(t *testing.T) {
	if got := make(stored.Descriptions).Of("How many?", "count", 1, "").Question.English(); got != "How many?" {
		t.Errorf("got %q", got)
	}
}

func TestAnAimIsStoredWithoutItsWords(t *testing.T) {
	goals := make(map[puzzle.Goal]bool)
	for _, p := range withAims() {
		body := must(stored.EncodeBody(p))
		back := must(stored.DecodeBody(p.Kind.ID, p.Level, body))
		if strings.Contains(body, `"task"`) || back.Aim != p.Aim || back.Summary().English() != p.Summary().English() || !slices.Equal(back.Comments, p.Comments) {
			t.Errorf("%s is stored as %s, and comes back as %s", p.Summary().English(), body, back.Summary().English())
		}
		if got, want := say.Lines(back.LessonHint, back.LessonReason).English(), say.Lines(p.LessonHint, p.LessonReason).English(); got != want {
			t.Errorf("the hint and the reason %q come back as %q", want, got)
		}
		goals[p.Aim.Goal] = true
	}
	// These values are stored, as are the lessons' IDs, which TestEveryKindKeepsItsSummary holds.
	if got := fmt.Sprint(slices.Sorted(maps.Keys(goals))); got != "[ best-line better-move lesson punish]" {
		t.Errorf("the goals are %s", got)
	}
}

func TestATaskThatWasStoredAsProseIsStillShown(t *testing.T) {
	const body = `{"script":{"fen":"6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1","main":"a1a8","task":"Some old words."}}`
	for _, kind := range []string{"tactics", "rules"} {
		// A second try stores the puzzle again.
		again := must(stored.EncodeBody(must(stored.DecodeBody(kind, 0, body))))
		if got := must(stored.DecodeBody(kind, 0, again)).Summary(); !strings.Contains(got.English(), "Some old words.") {
			t.Errorf("got %s", got.English())
		}
	}
}

func TestALessonThatWasStoredAsProseKeepsItsHintAndReason(t *testing.T) {
	const body = `{"script":{"fen":"6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1","main":"a1a8","task":"Mate.","comments":["Old hint.","Old reason."]}}`
	p := must(stored.DecodeBody("rules", 0, must(stored.EncodeBody(must(stored.DecodeBody("rules", 0, body))))))
	if got := say.Lines(p.Kind.Hint(p).Lines...).English(); got != "Old hint." {
		t.Errorf("the hint is %q", got)
	}
	if got := say.Lines(p.Kind.Solve(p).Lines...).English(); !strings.Contains(got, "Old reason.") {
		t.Errorf("the solution is %q", got)
	}
}

func TestTwoPuzzlesWithOneQuestionKeepTheirOwnLines(t *testing.T) {
	descriptions := make(stored.Descriptions)
	for _, c := range []struct{ line, lastMove, want string }{
		{"1. Rg7 Kb8 2. Rh8#", "g7b7", "2. Rb7+"},
		{"1. Rh7 Kb8 2. Rg8#", "h7g7", "2. Rhg7"},
	} {
		p := deal.FromWritten(must(written.Read(must(written.Split(`[FEN "k7/8/8/8/8/8/6R1/K6R w - - 0 1"] `+c.line)), 0)))
		described := descriptions.Of(stored.SummaryKey(p.Question), p.Kind.ID, p.Level, must(stored.EncodeBody(p)))
		if got := described.InNotation(c.lastMove).English(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}
