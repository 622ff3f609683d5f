package written

import (
	"strings"
	"testing"

	"boardsight/internal/testkit/outsidedata"
	"boardsight/internal/testkit/slow"
)

func TestWhoSolvesFollowsFromTheLine(t *testing.T) {
	const ask, lesson = "cannot tell which side", `[ChapterMode "gamebook"] `
	greekGift := tagged("r1bq1rk1/pppn1ppp/4p3/3pP3/1b1P4/2NB1N2/PPP2PPP/R2QK2R w KQ - 0 1")
	check(t, map[string]string{
		// Who mates solves, whatever the view, the result or the marks.
		`[Orientation "black"] ` + tagged(ladder) + "1. Ra7 Kg8 2. Rb8#": "> a1a7 h8g8 b1b8;",
		tagged(blackFirst) + "1... Kh8! 2. Ra7 Kg8 3. Rb8# 0-1":          "g8h8 > a1a7 h8g8 b1b8;",
		// In a lesson, the view decides.
		lesson + `[Orientation "black"] ` + tagged(ladder) + "1. Ra7 Kg8 2. Rb8#": "a1a7 > h8g8;",
		lesson + `[Orientation "black"] ` + tagged(ladder) + "1. Ra7":             "has no move for Black",
		// Who gains solves, even if the other moves last.
		tagged(fork) + "1. Ne5+ Ke6 2. Nxc6 bxc6":                    "> f3e5 f7e6 e5c6;",
		tagged(beforeFork) + "1... Qc6 2. Ne5+ Ke6 3. Nxc6":          "c8c6 > f3e5 f7e6 e5c6;",
		tagged(beforeFork) + "1... Qc6 2. Ne5+ Ke6 3. Nxc6 bxc6 1-0": "c8c6 > f3e5 f7e6 e5c6;",
		tagged(fork) + "1. Ne5+ Ke6 2. Nxc6 bxc6 0-1":                ask,
		tagged(fork) + "1. Ne5+! Ke6 2. Nxc6 bxc6 0-1":               "> f3e5 f7e6 e5c6;",
		// A sacrifice is not the other side's gain.
		greekGift + "1. Bxh7+ Kxh7 2. Ng5+":                "> d3h7 g8h7 f3g5;",
		greekGift + "1. Bxh7+ Kxh7 2. Ng5+ Kg8 1-0":        "> d3h7 g8h7 f3g5;",
		greekGift + "1. Bxh7+ Kxh7 2. Ng5+ Kg8":            ask,
		tagged("6k1/8/8/8/8/1q6/7R/K7 w") + "1. Rh8+ Kxh8": "> h2h8;",
		// A quiet line needs a result, a mark or a prompt, unless one side begins and ends it, or a program wrote it.
		tagged(pawnEnding) + "1. Ke5 Kd7 2. Kd5":        "> e4e5 c6d7 e5d5;",
		tagged(pawnEnding) + "1. Ke5 Kd7":               "pupils must find, 1. Ke5 or 1... Kd7,",
		tagged(pawnEnding) + "1. Ke5 Kd7 1-0":           "> e4e5;",
		tagged(pawnEnding) + "1. Ke5 $1 Kd7":            "> e4e5;",
		tagged(pawnEnding) + "{White wins.} 1. Ke5 Kd7": "> e4e5;",
		tagged(pawnEnding) + "1. d4 Kd6!":               "d2d4 > c6d6;",
		tagged(pawnEnding) + "d2d4 c6d6":                "d2d4 > c6d6;",
	})
}

// Lichess's rows begin with the loser's move. Without it, they begin with the solver's.
func TestTheSolverOfARealPuzzleIsNeverMistaken(t *testing.T) {
	slow.Test(t)
	rows := strings.Split(strings.TrimSpace(outsidedata.Read(t, "positions-2.csv")), "\n")[1:]
	asked := 0
	for _, row := range rows {
		cells := strings.Split(row, ",")
		whole, err := readOne(row)
		if _, solution, _ := strings.Cut(cells[2], " "); err != nil || whole.Solution.UCI() != solution {
			t.Fatalf("%s: %s", row, describePuzzle(whole, err))
		}
		if p, err := readOne(whole.Solution.String()); err != nil || p.Solution.UCI() != whole.Solution.UCI() {
			t.Errorf("%s: %s", whole.Solution, describePuzzle(p, err))
		}
		if p, err := readOne(cells[1] + "," + cells[2]); err != nil {
			asked++
		} else if p.Lead.Plies() != 1 {
			t.Errorf("%s, without its ID: %s", row, describePuzzle(p, err))
		}
	}
	if asked > len(rows)/25 {
		t.Errorf("the coach is asked about %d of %d rows without their IDs", asked, len(rows))
	}
}

func readOne(text string) (Puzzle, error) {
	paste, err := Split(text)
	if err != nil {
		return Puzzle{}, err
	}
	return Read(paste, 0)
}
