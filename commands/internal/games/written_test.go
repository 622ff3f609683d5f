package games_test

import (
	"fmt"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

const ladderTag = `[FEN "7k/8/8/8/8/8/8/RR4K1 w - - 0 1"] `

// longestStored returns the size in bytes of the largest value in a column.
func longestStored(t *testing.T, database, table, column string) (size int) {
	t.Helper()
	if err := storetest.Connect(t, database).QueryRowContext(t.Context(), fmt.Sprintf("SELECT MAX(OCTET_LENGTH(%s)) FROM %s", column, table)).Scan(&size); err != nil {
		t.Fatal(err)
	}
	return size
}

// wordyLadder returns a puzzle with a comment on each move of its solution, and on twenty wrong moves.
func wordyLadder(comment string) string {
	var variations strings.Builder
	for _, move := range strings.Fields("Ra2 Ra3 Ra4 Ra5 Ra6 Ra8 Rb2 Rb3 Rb4 Rb5 Rb6 Rb8 Rc1 Rd1 Re1 Rf1 Kf1 Kf2 Kg2 Kh2") {
		fmt.Fprintf(&variations, "(1. %s {%s}) ", move, comment)
	}
	return fmt.Sprintf("%s{%s} 1. Ra7 {%[2]s} %s Kg8 {%[2]s} 2. Rb8# {%[2]s} *\n", ladderTag, comment, variations.String())
}

func TestWhatIsStoredOfAFileOfPuzzlesIsSmall(t *testing.T) {
	slow.Test(t)
	const mostForFile, mostForPuzzle = 200_000, 10_000
	const cut, full = "I cut some long text in puzzle 1, 2, 3, 4, 5 and", "I have no room for more."
	for name, c := range map[string]struct {
		puzzle string
		told   []string
	}{
		"one variation, many times": {ladderTag + "1. Ra7 " + strings.Repeat("(1. Kf2 {Too slow.}) ", 300) + "*\n", []string{"I read 120 puzzles."}},
		"many long comments":        {wordyLadder(strings.Repeat("Look. ", 100)), []string{cut, full}},
		"signs that JSON escapes":   {wordyLadder(strings.Repeat("<", 500)), []string{cut, full}},
		"one best move, many times": {"7k/8/8/8/8/8/8/RR4K1 w - - bm " + strings.Repeat("Ra7 ", 370) + ";\n", []string{"I read 120 puzzles."}},
	} {
		t.Run(name, func(t *testing.T) {
			ct.EachDatabase(t, func(t *testing.T, database string) {
				coach, file := ct.MemberOn(t, database), " from:"+strings.Repeat(c.puzzle, 120)
				ct.Expect(t, coach.Ask("club homework tactics"+file), c.told...)
				ct.Expect(t, *coach.Ask("drill tactics" + file).Aside, c.told...)
				homework, drills := longestStored(t, database, "series", "tasks"), longestStored(t, database, "puzzles", "written")
				if one := longestStored(t, database, "puzzles", "body"); homework > mostForFile || drills > mostForFile || one > mostForPuzzle {
					t.Errorf("the homework takes %d bytes, the drills %d, and one puzzle %d", homework, drills, one)
				}
			})
		})
	}
}

func TestAPuzzleThatIsCutKeepsItsMovesAndItsFirstComments(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Ask("drill tactics from:" + wordyLadder(strings.Repeat("Look. ", 80)))
	ct.Expect(t, *posed.Aside, "I cut some long text in puzzle 1. I kept all the moves of the solution.")
	ct.Expect(t, posed, "`Look. Look.")
	ct.Expect(t, m.Answer(posed, "Ra2"), "`Look. Look.")
	ct.Expect(t, m.Solve(posed), "`Look. Look.")
	if short := m.Ask("drill tactics from:" + wordyLadder("Look.")); strings.Contains(ct.Words(*short.Aside), "I cut") {
		t.Errorf("nothing was cut:%s", ct.Words(*short.Aside))
	}
}

func TestALessonThatIsTooLongIsLeftOutByName(t *testing.T) {
	slow.Test(t)
	lesson := `[ChapterMode "gamebook"] ` + strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 50) + "e4 *\n"
	ct.Expect(t, *ct.NewMember(t).Ask("drill tactics from:" + lesson + ct.Ladder).Aside, "I left out number 1. This is past the limit of 200 half-moves in a lesson.")
}

func TestAPositionWithNoSolutionGetsTheEnginesIfThatIsClear(t *testing.T) {
	slow.Test(t)
	const level = `[FEN "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"] * `
	m := ct.NewMember(t)
	posed := m.Ask("drill tactics from:" + level + `[FEN "4r2k/6pp/7N/3Q4/8/8/6PP/6K1 w - - 0 1"] {Smother him. Qg8+ does it.} *`)
	ct.Expect(t, *posed.Aside, "I read 1 puzzle.", "I left out number 1. It has no solution, and the engine finds no clear one.",
		"no solution for puzzle 1, so I used the engine's")
	ct.Expect(t, posed, "`Smother him.`")
	ct.Expect(t, m.Answer(m.Answer(posed, "Qg8"), "Nf7"), "Correct", "Qg8+ does it.")
}

func TestAVariationThatIsMarkedRightIsPlayedOnAsWritten(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Ask(`drill tactics from:[ChapterMode "gamebook"] 1. e4 (1. d4! f5 2. Bg5) e5 2. Nf3 *`)
	answered := m.Answer(posed, "d4")
	ct.Expect(t, answered, "f5")
	ct.Expect(t, m.Answer(answered, "Bg5"), "Correct")
}
