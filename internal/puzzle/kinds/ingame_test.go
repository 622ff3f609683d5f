package kinds_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/notnil/chess"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/testkit/drilltest"
	"boardsight/internal/testkit/slowchess"
	"boardsight/solver"
)

// checkInGame works the answer out from the puzzle's FEN alone.
func checkInGame(t *testing.T, p puzzle.Puzzle) {
	fen := p.FEN()
	position, terms := slowchess.Position(fen), slowchess.Terms(fen)
	pieces, side := position.Board().SquareMap(), []chess.Color{chess.White, chess.Black}[p.Side]
	ofSide := func(names []string, pawns bool) (squares []string) {
		for _, name := range names {
			piece := pieces[chess.NewSquare(chess.File(name[0]-'a'), chess.Rank(name[1]-'1'))]
			if piece.Color() == side && (pawns || piece.Type() != chess.Pawn) {
				squares = append(squares, name[:2])
			}
		}
		return squares
	}
	var legal, everySquare, want []string
	for _, m := range position.ValidMoves() {
		legal = append(legal, m.String())
	}
	for s := range chess.Square(64) {
		everySquare = append(everySquare, s.String())
	}
	switch candidates := legal; p.Kind.ID {
	case "attackers":
		for _, s := range slowchess.Attackers(pieces, chess.NewSquare(chess.File(p.Targets[0].File-1), chess.Rank(p.Targets[0].Rank-1)), side) {
			want = append(want, s.String())
		}
		checkSet(t, p, want, without(everySquare, want))
	case "undefended", "pins", "danger":
		want = ofSide(terms[strings.Replace(p.Kind.ID, "pins", "pinned", 1)], p.Kind != undefended)
		checkSet(t, p, want, without(everySquare, want))
	case "captures", "checks":
		want = terms[p.Kind.ID]
		checkSet(t, p, want, without(candidates, want))
	case "escape":
		checkSet(t, p, legal, illegalTaps(p, legal))
	case "win":
		checkOne(t, p, slowchess.WinningCaptures(position), candidates)
	default:
		checkOne(t, p, terms[p.Kind.ID+"s"], candidates)
	}
	hint := strings.Join(say.English.Words(p.Kind.Hint(p).Lines), " ")
	if input := p.Kind.Input(p.Question).ID; input == "squares" {
		want = strings.Fields(coord.Join(p.Solution, " "))
	} else {
		want = nil
		for _, m := range p.Moves() {
			want = append(want, " "+p.Asked().SAN(m))
		}
	}
	for _, answer := range want {
		if strings.Contains(strings.ReplaceAll(hint, " on ", " on"), answer) {
			t.Errorf("the hint %q names %s", hint, answer)
		}
	}
}

// reasons holds what a verdict on one square or move may say, for each kind.
var reasons = map[string]*regexp.Regexp{
	"moves":      regexp.MustCompile(`already|is not a \w+.s move|is behind the piece|pawn cannot go|is attacked by`),
	"attackers":  regexp.MustCompile(`has nothing on|attacks only the two squares|does not attack|is blocked by`),
	"undefended": regexp.MustCompile(`has nothing on|those do not count|is defended by`),
	"pins":       regexp.MustCompile(`has nothing on|cannot be pinned|not in line with its king|no enemy pins it`),
	"danger":     regexp.MustCompile(`has nothing on|Nothing attacks|it is safe|cannot capture a defended piece|defended well enough`),
	"captures":   regexp.MustCompile(`is not allowed: |captures nothing`),
	"checks":     regexp.MustCompile(`is not allowed: |does not attack the king`),
	"escape":     regexp.MustCompile(`is not allowed: `),
	"win":        regexp.MustCompile(`is not allowed: |captures nothing|captures back|captures the `),
	"mate":       regexp.MustCompile(`is not allowed: |is checkmate|is stalemate|is not check|is check, but`),
	"fork":       regexp.MustCompile(`is not allowed: |attacks the|attacks no king|only one target|attacks two targets`),
}

func givesAReason(p puzzle.Puzzle, line string) bool { return reasons[p.Kind.ID].MatchString(line) }

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(some, name) })
}

// illegalTaps lists each move that a piece could make on an empty board, but the rules forbid.
func illegalTaps(p puzzle.Puzzle, legal []string) (moves []string) {
	for _, from := range puzzle.PiecesOf(p.Position.Pieces, p.Position.Mover) {
		for to := range p.Position.Board.Area().Squares {
			if piece := p.Position.Pieces[from]; piece.CanMove(from, to) && (piece.Role != solver.Pawn || rules.PawnCanStand(to)) {
				moves = append(moves, coord.Name(from)+coord.Name(to))
			}
		}
	}
	return without(moves, legal)
}

// checkSet gives the whole answer, all but one of it, and each wrong part beside it.
func checkSet(t *testing.T, p puzzle.Puzzle, want, wrong []string) {
	if len(want) == 0 || !grade(p, strings.Join(want, " ")).Right {
		t.Errorf("%v is not taken for the answer", want)
		return
	}
	if len(want) > 1 {
		v := grade(p, strings.Join(want[1:], ", "))
		if text := strings.Join(say.English.Words(v.Lines), "\n"); v.Right || !strings.HasSuffix(text, "Find **1** more.") || len(v.Lines) != 2 ||
			len(v.Missed) > 0 {
			t.Errorf("without %s: %q", want[0], text)
		}
	}
	for _, extra := range wrong {
		v := grade(p, strings.Join(want, " ")+" "+extra)
		if v.Right || len(v.Lines) != 3 || !givesAReason(p, v.Lines[1].English()) || len(v.Missed) != 1 ||
			!grade(p, p.Kind.Input(p.Question).Text(v.Keep)).Right {
			t.Errorf("with %s: %q", extra, say.English.Words(v.Lines))
		}
	}
}

func checkOne(t *testing.T, p puzzle.Puzzle, want, legal []string) {
	if len(want) == 0 || p.Kind.NeedsEngine && len(want) > 1 {
		t.Errorf("the answers are %v", want)
	}
	for _, m := range slices.Concat(legal, illegalTaps(p, legal)) {
		if v := grade(p, m); v.Right != slices.Contains(want, m) || !givesAReason(p, v.Lines[0].English()) {
			t.Errorf("the answers are %v, but %s gets %q", want, m, say.English.Words(v.Lines))
		}
	}
}

// checkTapping enters the solution by the keys alone, at no more than two for each square or move.
func checkTapping(t *testing.T, p puzzle.Puzzle) {
	input, goal := p.Kind.Input(p.Question), p.Solution
	switch input.ID {
	case "number":
		keys, _ := drilltest.Keys(p.Question, puzzle.Draft{})
		if !slices.ContainsFunc(keys, func(k drilltest.Key) bool { return k.Label == strconv.Itoa(p.Best) }) {
			t.Errorf("no key says %d", p.Best)
		}
		return
	case "route":
		goal = goal[1:]
	case "square":
		goal = goal[:1]
	case "move":
		goal = goal[:2]
	}
	var draft puzzle.Draft
	submitted := false
	for taps := 0; len(draft.Squares) < len(goal); taps++ {
		n := len(draft.Squares)
		keys, _ := drilltest.Keys(p.Question, draft)
		i := slices.IndexFunc(keys, func(k drilltest.Key) bool {
			return k.Draft.File == goal[n].File || slices.Equal(k.Draft.Squares, goal[:n+1])
		})
		if i < 0 || taps >= 2*len(goal) || slices.ContainsFunc(keys, func(k drilltest.Key) bool { return strings.ContainsAny(k.Label, "+#x") }) {
			t.Errorf("after %v, no key leads on, or one tells too much: %v", draft, keys)
			return
		}
		draft, submitted = keys[i].Draft, keys[i].Submits
	}
	if _, ready := drilltest.Keys(p.Question, draft); !submitted && !ready || !grade(p, input.Text(draft)).Right {
		t.Errorf("%v cannot be submitted, or is not right", draft)
	}
}

func TestEachLevelAsksMoreThanTheLast(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals 2,700 puzzles")
	}
	rng := rand.New(rand.NewPCG(5, 5))
	for _, kind := range []*puzzle.Kind{attackers, undefended, pins, danger, captures, checks, escape, win, mate} {
		// The pieces to look through, the answers to find and the wrong moves that tempt.
		var load [progress.MaxLevel]int
		for n := range 60 * progress.MaxLevel {
			p := must(deal.Deal(rng, deal.Spec{Kind: kind, Level: 1 + n%progress.MaxLevel}))
			load[p.Level-1] += len(p.Position.Pieces) + 4*p.Best + len(terms.Captures(p.Asked())) + len(terms.Checks(p.Asked()))
		}
		if !slices.IsSorted(load[:]) {
			t.Errorf("%s: %v", kind.ID, load)
		}
	}
}

func TestVerdictsSayWhy(t *testing.T) {
	const pinned = "4k3/5pp1/2n5/1B2p3/8/5N2/5PP1/6K1"
	for _, c := range []struct {
		kind              *puzzle.Kind
		fen, answer, want string
	}{
		{mate, "5rk1/5pp1/8/6N1/8/8/2Q5/6K1 w", "Qh7", "is checkmate"},
		{mate, "6k1/5ppp/8/6N1/8/8/2Q5/R5K1 w", "Qxh7", "**Qxh7+** is check, but the king escapes to f8."},
		{mate, "6k1/5ppp/8/8/8/8/2Q5/R5K1 w", "qh7", "is check, but Kxh7 captures your piece."},
		{mate, "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "stalemate"},
		{mate, "6k1/5ppp/8/8/8/8/2Q5/R5K1 w", "Qg2 ", "is not check"},
		{win, pinned + " w", "Nxe5", "is pinned to its king"},
		{win, "6k1/5pp1/4p3/3r3p/8/2N5/5PP1/3Q2K1 w", "Qxd5", "After **Qxd5**, exd5 captures back."},
		{fork, "r3k3/8/1p6/3N4/8/8/8/4K3 w", "Nc7", "attacks the black rook on a8 and the black king on e8"},
		{fork, "r3k1r1/6p1/8/3N4/8/8/8/4K3 w", "Nf6", "but gxf6 captures your piece"},
		{escape, "R5k1/1b3pp1/3b3p/8/8/8/5PPP/6K1 b", "Kh7 Kh8 1... Bxa8",
			"Right: **Bxa8, Kh7**\n**♚g8-h8** is not allowed: the king would be in check on h8.\nFind **3** more."},
		{captures, "4k3/5pp1/2n5/1B2P3/8/6p1/5PP1/6K1 b", "Nxe5", "is pinned to its king"},
		{checks, "6k1/6pp/8/8/8/8/5PPP/R4BK1 w", "Ra8 and Bd3", "**Bd3** does not attack the king."},
		{danger, "8/p4p2/6p1/P1r1pkP1/3p3P/5P2/4K3/1R6 w", "g5", "he cannot capture a defended piece"},
		{checks, "5k2/8/8/8/8/8/8/4K2R w K", "O-O Rf1 Rh8", "**O-O+**, **Rf1+**, **Rh8+**.$"},
		{checks, "5k2/8/8/8/8/8/8/4K2R w", "O-O", "**O-O** is not allowed"},
		{checks, "5k2/8/8/8/8/8/8/4K2R w", "Rf1 Rh2 Rh3 Rh4 Rh5 Rh8",
			"**4** of those are wrong. Here is one.\n**Rh2** does not attack the king.\nChoose only"},
		{danger, pinned + " b", "f7", "Nothing attacks the black pawn on f7."},
		{pins, pinned + " w", "c6 f7", "no enemy pins it"},
		{undefended, "6k1/1p3pp1/2n5/1B6/8/5N2/5PP1/6K1 w", "f3", "is defended by the white pawn on g2"},
	} {
		puzzles := c.kind.In(must(pgn.Read(c.fen)), 0, 0)
		if len(puzzles) == 0 {
			t.Errorf("%s holds no %s puzzle", c.fen, c.kind.ID)
		} else if text := strings.Join(say.English.Words(grade(puzzles[0], c.answer).Lines), "\n"); !strings.Contains(text+"$", c.want) {
			t.Errorf("%s in %s: got %q", c.answer, c.fen, text)
		}
	}
}

func TestAnOwnGameSkipsAWinThatAllowsMate(t *testing.T) {
	for fen, want := range map[string]int{"4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w": 0, "4r1k1/5ppp/8/3n4/8/7P/5PP1/3R2K1 w": 1} {
		if got := win.In(must(pgn.Read(fen)), 0, 0); len(got) != want {
			t.Errorf("%s holds %d puzzles", fen, len(got))
		}
	}
}

func TestAWrongRouteGoesOnFromItsLastGoodSquare(t *testing.T) {
	for typed, want := range map[string]string{"g6 e7 c6": "g6 e7", "f7": "", "g6 h4": "g6 h4"} {
		if got := coord.Join(grade(tourD5.Tour().Legs[0], typed).Keep.Squares, " "); got != want {
			t.Errorf("%s keeps %q", typed, got)
		}
	}
}

func TestAStarHuntGoesOnFromItsLastGoodSquare(t *testing.T) {
	hunt := puzzle.Puzzle{Question: puzzle.Question{Kind: stars, Position: solver.Position{Board: solver.StandardBoard()}, Piece: solver.Knight,
		Start: squares("a4")[0], Targets: squares("h1")}}
	for typed, want := range map[string]string{"b2 b3 h8": "b2", "b2 c4": "b2 c4"} {
		if got := coord.Join(grade(hunt, typed).Keep.Squares, " "); got != want {
			t.Errorf("%s keeps %q", typed, got)
		}
	}
}

func TestTappingEverythingTellsNothing(t *testing.T) {
	p := must(deal.Deal(rand.New(rand.NewPCG(5, 5)), deal.Spec{Kind: pins, Level: 4}))
	if v := grade(p, coord.Join(puzzle.PiecesOf(p.Position.Pieces, p.Side), " ")); !v.Keep.Empty() || len(v.Diagram.Marks) != 1 ||
		strings.Contains(v.Lines[0].English(), "Right") {
		t.Errorf("got %+v", v)
	}
}

func TestAForkThatTheVictimCanBlockIsNotDealt(t *testing.T) {
	king, bishop := squares("f3")[0], squares("h6")[0]
	pieces := map[solver.Square]solver.Piece{king: {Color: solver.Black, Role: solver.King}, bishop: {Color: solver.Black, Role: solver.Bishop}}
	q := puzzle.Question{Position: solver.Position{Board: solver.StandardBoard(), Pieces: pieces, Safe: true}, Piece: solver.Rook,
		Targets: []solver.Square{king, bishop}}
	if !kinds.CanBeBlocked(q, squares("f6")[0]) || kinds.CanBeBlocked(q, squares("h3")[0]) {
		t.Error("Bf4 answers Rf6, and nothing answers Rh3")
	}
}
