package deal

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/review"
	"boardsight/internal/say"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

func TestTheBank(t *testing.T) {
	if testing.Short() {
		t.Skip("it replays every position of the bank")
	}
	for _, kind := range kinds.All() {
		for level := kind.FirstGameLevel; kind.From != nil && level <= progress.MaxLevel; level++ {
			distinct, black := make(map[string]bool), 0
			for _, line := range bankOf(kind, level) {
				g := must(pgn.Read(line))
				puzzles := kind.In(g, g.Plies(), MaxAhead)
				i := slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Level == level })
				if i < 0 {
					t.Fatalf("%s is no longer a puzzle for %s. Run makebank again.", line, BankFile(kind, level))
				}
				distinct[puzzles[i].Fingerprint()] = true
				black += int(puzzles[i].Position.Mover)
			}
			if len(distinct) < 200 || min(black, len(distinct)-black) < len(distinct)/3 {
				t.Errorf("%s has %d positions, %d of them with Black to move", BankFile(kind, level), len(distinct), black)
			}
		}
	}
}

func TestTheBankIsSmall(t *testing.T) {
	var size int64
	for _, file := range must(fs.ReadDir(bank, "bank")) {
		size += must(file.Info()).Size()
	}
	if size > 1_500_000 {
		t.Errorf("the bank has %d bytes", size)
	}
}

func TestEveryTurnInTheBankIsRated(t *testing.T) {
	if testing.Short() {
		t.Skip("it replays every line of the bank")
	}
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Defend} {
		for level := 1; level <= progress.MaxLevel; level++ {
			for _, entry := range bankOf(kind, level) {
				fields := strings.Split(entry, "|")
				lead, _ := rules.ReadLine(must(rules.ParseFEN(fields[1])), fields[2])
				moves := fields[len(fields)-2]
				if kind == kinds.Defend {
					moves = strings.Fields(moves)[0]
				}
				var script puzzle.Script
				script.Main, _ = rules.ReadLine(lead.Last(), moves)
				if ratings, fit := script.ReadRatings(strings.Split(fields[len(fields)-1], ",")); !fit || len(ratings) != len(script.Turns()) {
					t.Fatalf("%s is not rated. Run makebank -rate.", entry)
				}
			}
		}
	}
}

// A move that Stockfish rated as mating must still mate once the puzzle is mirrored or its colours are swapped.
func TestRatingsAreVariedWithTheirPuzzle(t *testing.T) {
	slow.Test(t)
	rng, mates := rand.New(rand.NewPCG(5, 5)), 0
	for range 150 {
		p := must(Deal(rng, Spec{Kind: kinds.Tactics, Theme: terms.Mate2Theme, Level: 1}))
		last := p.Main.After(2)
		for _, m := range last.Moves() {
			if rated := p.Ratings[1][m] == review.MatesAsSoon; m != p.Main.Move(3) && rated != last.Play(m).Checkmate() {
				t.Errorf("%s in %s is rated %d", m, last.FEN(), p.Ratings[1][m])
			} else if rated {
				mates++
			}
		}
	}
	if mates < 10 {
		t.Errorf("only %d second mates were met", mates)
	}
}

// Qxe3 is +6 for Stockfish, though a short search does not see it.
func TestAWinThatOnlyStockfishSeesCostsNoTry(t *testing.T) {
	const placement = "1kr4r/1p6/8/pN1PpN2/P3Pq2/4Q2p/5P1R/6K1 b"
	for level := 1; level <= progress.MaxLevel; level++ {
		for _, entry := range bankOf(kinds.Tactics, level) {
			// The lead's moves do not touch the pawns of the fourth rank.
			if !strings.Contains(entry, "/P3P") {
				continue
			}
			p := tacticOf(puzzle.NewComposer(rand.New(rand.NewPCG(1, 1)), kinds.Tactics, 0, 0), Spec{Kind: kinds.Tactics}, entry)
			if !strings.HasPrefix(p.FEN(), placement) {
				continue
			}
			if v := p.Grade(must(p.Kind.Input(p.Question).Parse(p.Question, "Qxe3"))); !v.GoesOn || v.Played != nil {
				t.Errorf("Qxe3 gets %q", say.English.Words(v.Lines))
			}
			return
		}
	}
	t.Error("the puzzle is not in the bank")
}

func TestNoRepeatWithinAHundred(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	var seen []string
	for range 400 {
		seen = seen[:min(len(seen), 100)]
		p := must(Deal(rng, Spec{Kind: kinds.Find("checks"), Level: 1}, seen...))
		if slices.Contains(seen, p.Fingerprint()) {
			t.Fatal(p.FEN(), "came again")
		}
		seen = slices.Insert(seen, 0, p.Fingerprint())
	}
}

func TestTheBankOfTacticsIsLargeAndVaried(t *testing.T) {
	if testing.Short() {
		t.Skip("it replays every line of the bank")
	}
	// A theme is missing where no line of it is that easy, or that hard. See kinds.LevelsOfTheme.
	cannotOccur := map[terms.Theme][]int{
		// Trying each move finds a mate in two, and everybody looks for the other two.
		terms.Mate2Theme: {4, 5}, terms.BackRankTheme: {4, 5}, terms.PromotionTheme: {4, 5},
		// Level 1 is for a check, and then a capture or a mate by a piece that is in plain sight.
		terms.Mate3Theme: {1}, terms.DiscoveredTheme: {1}, terms.DefenderTheme: {1}, terms.TrappedTheme: {1, 2}, terms.DoubleCheckTheme: {1, 2},
	}
	all, mates := 0, 0
	for level := 1; level <= progress.MaxLevel; level++ {
		counts := make(map[terms.Theme]int)
		for _, entry := range bankOf(kinds.Tactics, level) {
			lead, lines, theme := readEntry(entry)
			line, legal := rules.ReadLine(lead.Last(), lines[0])
			if !legal || line.Plies() < 3 || line.Plies() > 7 || !terms.ShowsGain(line) || terms.ThemeOf(line) != theme || kinds.TacticLevel(line) != level {
				t.Errorf("level %d has %s", level, entry)
			}
			if counts[theme], all = counts[theme]+1, all+1; line.Last().Checkmate() {
				mates++
			}
		}
		t.Log("level", level, len(bankOf(kinds.Tactics, level)), counts)
		for _, theme := range terms.Themes() {
			if n, cannot := counts[theme], slices.Contains(cannotOccur[theme], level); cannot && n > 0 || !cannot && n < 15 {
				t.Errorf("level %d has %d of %s", level, n, theme)
			}
		}
	}
	if all < 5000 || 3*mates > all {
		t.Errorf("there are %d tactics, and %d of them are mates", all, mates)
	}
}

// dealtAt deals a sample of one level, as a drill would.
func dealtAt(kind *puzzle.Kind, level int) (puzzles []puzzle.Puzzle) {
	rng := rand.New(rand.NewPCG(5, uint64(level)))
	for range 1000 {
		puzzles = append(puzzles, must(Deal(rng, Spec{Kind: kind, Level: level})))
	}
	return puzzles
}

// hasCastled goes by where the king stands, which is all that a pupil can see.
func hasCastled(p puzzle.Puzzle, side solver.Color) bool {
	home := map[solver.Color]string{solver.White: "b1 c1 g1 h1", solver.Black: "b8 c8 g8 h8"}[side]
	return strings.Contains(home, coord.Name(p.King(side)[0]))
}

func TestWhatIsDealtLooksLikePeoplesGames(t *testing.T) {
	slow.Test(t)
	for _, kind := range []*puzzle.Kind{kinds.Tactics, kinds.Defend} {
		for level := 1; level <= progress.MaxLevel; level++ {
			var full, castled int
			var moveNumbers []int
			for _, p := range dealtAt(kind, level) {
				moveNumbers = append(moveNumbers, p.Asked().MoveNumber())
				if len(p.Position.Pieces) < 20 {
					continue
				}
				if full++; hasCastled(p, solver.White) && hasCastled(p, solver.Black) {
					castled++
				}
			}
			slices.Sort(moveNumbers)
			median, fullShare, castledShare := moveNumbers[len(moveNumbers)/2], 100*full/len(moveNumbers), 100*castled/max(full, 1)
			t.Logf("%s, level %d: median move %d; %d%% have 20 men or more, and %d%% of those have both kings castled", kind.ID, level, median, fullShare, castledShare)
			if median > 35 || fullShare < 40 || castledShare < 35 {
				t.Errorf("%s at level %d is too unlike people's games", kind.ID, level)
			}
		}
	}
}

func TestFewDefencesJustMoveTheAttackedPiece(t *testing.T) {
	slow.Test(t)
	for level := 1; level <= progress.MaxLevel; level++ {
		flights, entries := 0, bankOf(kinds.Defend, level)
		for _, entry := range entries {
			// A move's name is two squares. The threat is the first list of moves, and the defences are the second.
			_, lines, _ := readEntry(entry)
			if slices.ContainsFunc(strings.Fields(lines[1]), func(defence string) bool { return defence[:2] == lines[0][2:4] }) {
				flights++
			}
		}
		t.Logf("level %d: %d of %d", level, flights, len(entries))
		if len(entries) < 50 || 5*flights > len(entries) {
			t.Errorf("level %d has too few defences, or too many of one sort", level)
		}
	}
}

func TestEveryThemeIsDealtAtEveryLevel(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, theme := range terms.Themes() {
		for level := 1; level <= progress.MaxLevel; level++ {
			p := must(Deal(rng, Spec{Kind: kinds.Tactics, Theme: theme, Level: level}))
			if p.Theme != theme || p.Level != level || p.Kind.Pose(p.Question).Task.IsZero() {
				t.Errorf("%s at level %d gave %s", theme, level, p.Summary().English())
			}
		}
	}
	if p := must(Deal(rng, Spec{Kind: kinds.Tactics, Level: 3})); p.NamedTheme != "" || !strings.Contains(p.Summary().English(), "Find the best move") {
		t.Errorf("a theme that was not asked for is named: %s", p.Summary().English())
	}
}

func TestDealingGivesUp(t *testing.T) {
	impossible := &puzzle.Kind{ID: "impossible", Compose: func(*puzzle.Composer, int) (puzzle.Puzzle, bool) { return puzzle.Puzzle{}, false }}
	for _, c := range []struct {
		kind  *puzzle.Kind
		level int
	}{{impossible, 1}, {kinds.Find("count"), 0}, {kinds.Find("count"), 6}, {kinds.Find("tour-d5"), 1}} {
		want := fmt.Sprintf("deal: no %s puzzle can be dealt at level %d", c.kind.ID, c.level)
		if _, err := Deal(rand.New(rand.NewPCG(1, 1)), Spec{Kind: c.kind, Level: c.level}); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
