package course_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/course"
	"boardsight/internal/testkit/slow"
)

func TestTheCourseDealsClearPositionsWithWhiteToMove(t *testing.T) {
	slow.Test(t)
	rng, piece := rand.New(rand.NewPCG(2, 2)), regexp.MustCompile(`[a-zA-Z]`)
	for _, stage := range course.Stages() {
		for _, e := range stage.Puzzles {
			if e.Fixed != nil {
				if course.Index(stage.ID) < course.Index("start") {
					t.Errorf("%s has a fixed exercise, before playing Black is taught", stage.ID)
				}
				continue
			}
			var seen []string
			for range 4 {
				p, err := e.Deal(rng, seen)
				if err != nil {
					t.Fatal(err)
				}
				fen := strings.Fields(p.FEN())
				if len(piece.FindAllString(fen[0], -1)) > 14 || fen[1] != "w" || p.Kind.Pose(p.Question).Diagram.Flip {
					t.Errorf("%s deals %s", stage.ID, p.FEN())
				}
				seen = append(seen, p.Fingerprint())
			}
			if slices.Sort(seen); len(slices.Compact(seen)) < 3 {
				t.Errorf("%s has too few %s puzzles at level %d", stage.ID, e.Kind.ID, e.Level)
			}
		}
	}
}
