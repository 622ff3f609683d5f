package kinds_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/coord"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/solver"
)

var (
	count, distance, route, stars, fork = kinds.Find("count"), kinds.Find("distance"), kinds.Find("route"), kinds.Find("stars"), kinds.Find("fork")
	attackers, undefended, pins, danger = kinds.Find("attackers"), kinds.Find("undefended"), kinds.Find("pins"), kinds.Find("danger")
	captures, checks, escape, win, mate = kinds.Find("captures"), kinds.Find("checks"), kinds.Find("escape"), kinds.Find("win"), kinds.Find("mate")
	ending, tourD5                      = kinds.Find("endgame"), kinds.Find("tour-d5")
)

func must[T any](answer T, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func squares(names string) []solver.Square {
	var all []solver.Square
	for name := range strings.FieldsSeq(names) {
		all = append(all, solver.Square{File: int(name[0]-'a') + 1, Rank: int(name[1] - '0')})
	}
	return all
}

func TestToursMatchTheirPublishedPars(t *testing.T) {
	for kind, want := range map[string]struct {
		legs, par int
		stops     string
	}{"tour-d5": {35, 158, "h8 f8 e8 a1"}, "tour-d4": {35, 156, "b1 c1 e1 g8"}, "tour-pawns": {51, 151, "a1 b1 c1 a8"}} {
		tour := kinds.Find(kind).Tour()
		stops := []solver.Square{tour.Legs[0].Start, tour.Legs[1].Start, tour.Legs[2].Start, tour.Legs[len(tour.Legs)-1].Targets[0]}
		if len(tour.Legs) != want.legs || tour.Par != want.par || !slices.Equal(stops, squares(want.stops)) {
			t.Errorf("%s: %d legs, par %d, stops %v", kind, len(tour.Legs), tour.Par, stops)
		}
	}
}

// attacksFrom walks from one square to the other.
func attacksFrom(p puzzle.Puzzle, from, to solver.Square) bool {
	files, ranks := to.File-from.File, to.Rank-from.Rank
	steps := max(files, -files, ranks, -ranks)
	straight, diagonal := files*ranks == 0, files*files == ranks*ranks
	shapes := map[solver.Role]bool{
		solver.Knight: files*files+ranks*ranks == 5, solver.King: steps == 1, solver.Rook: straight, solver.Bishop: diagonal,
		solver.Queen: straight || diagonal,
	}
	for n := 1; n < steps && p.Piece != solver.Knight; n++ {
		s := solver.Square{File: from.File + n*files/steps, Rank: from.Rank + n*ranks/steps}
		if slices.Contains(p.Position.Obstacles, s) || p.Position.Pieces[s].Role != 0 {
			return false
		}
	}
	return steps > 0 && shapes[p.Piece]
}

// fewestMoves searches over every square and set of targets visited.
func fewestMoves(p puzzle.Puzzle) int {
	type state struct {
		at      solver.Square
		visited int
	}
	moves, threats := map[state]int{{at: p.Start}: 0}, kinds.ThreatsIn(p.Question)
	for queue := []state{{at: p.Start}}; len(queue) > 0; queue = queue[1:] {
		if queue[0].visited == 1<<len(p.Targets)-1 {
			return moves[queue[0]]
		}
		for s := range p.Position.Board.Area().Squares {
			if !attacksFrom(p, queue[0].at, s) || slices.Contains(p.Position.Obstacles, s) || threats[s] != nil || p.Position.Pieces[s].Role != 0 {
				continue
			}
			next := state{s, queue[0].visited}
			if i := slices.Index(p.Targets, s); i >= 0 {
				next.visited |= 1 << i
			}
			if _, seen := moves[next]; !seen {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

// forks asks the solver's attack map, which the grader does not use for this.
func forks(p puzzle.Puzzle, s solver.Square) bool {
	if slices.Contains(p.Position.Obstacles, s) || p.Position.Pieces[s].Role != 0 || kinds.ThreatsIn(p.Question)[s] != nil {
		return false
	}
	placed := solver.Position{Board: p.Position.Board, Obstacles: p.Position.Obstacles, Mover: solver.Black, Pieces: maps.Clone(p.Position.Pieces)}
	placed.Pieces[s] = solver.Piece{Role: p.Piece}
	return placed.Threats()[p.Targets[0]] != nil && placed.Threats()[p.Targets[1]] != nil
}

// slowChecks holds, for each kind, a check that does not use the code that dealt it.
var slowChecks = map[string]func(*testing.T, puzzle.Puzzle){
	"count": checkCount, "distance": checkDistance, "route": checkShortestRoutes, "stars": checkRoute, "fork": checkFork,
	"squares": checkSquareName, "moves": checkPieceMoves,
	"attackers": checkInGame, "undefended": checkInGame, "pins": checkInGame, "danger": checkInGame,
	"captures": checkInGame, "checks": checkInGame, "escape": checkInGame, "win": checkInGame, "mate": checkInGame,
	"tactics": checkLine, "defend": checkLine, "endgame": checkLine,
	"tour-d5": checkShortestRoutes, "tour-d4": checkShortestRoutes, "tour-pawns": checkShortestRoutes,
}

func TestEveryKindIsWhole(t *testing.T) {
	optional := []string{"Compose", "Tour", "Pieces", "NeedsPicture", "From", "FirstGameLevel", "InCheck", "NeedsEngine", "Needs", "EitherSide",
		"OnSquare", "Line", "Long", "Advanced", "TitleOf", "RecordTitle", "OtherNames", "LegKind", "PlacesPiece"}
	for _, kind := range kinds.All() {
		for field, value := range reflect.ValueOf(*kind).Fields() {
			if value.IsZero() && !slices.Contains(optional, field.Name) {
				t.Errorf("%s has no %s", kind.ID, field.Name)
			}
		}
		if (kind.Compose == nil) != (kind.Tour != nil || kind.FirstGameLevel == 1) {
			t.Errorf("%s must have Compose, unless it is a tour or all its levels come from the bank", kind.ID)
		}
		if kind.From != nil && kind.FirstGameLevel == 0 || (kind.From == nil) != (kind.Needs.IsZero()) {
			t.Errorf("%s must have From, FirstGameLevel and Needs, or none of them", kind.ID)
		}
		if (kind.Tour == nil) != (kind.LegKind == nil) || (kind.Line == nil) != (kind.Flow == puzzle.OneAnswer) {
			t.Errorf("%s must have a LegKind just if it is a tour, and a Line just if it has replies", kind.ID)
		}
		if slowChecks[kind.ID] == nil {
			t.Errorf("%s has no entry in slowChecks", kind.ID)
		}
		if kinds.Find(kind.ID) != kind {
			t.Errorf("two kinds are called %s", kind.ID)
		}
	}
}

// dealsPerLevel makes for 3,000 of each kind with BOARDSIGHT_TEST_THOROUGH set.
func dealsPerLevel() int {
	if os.Getenv("BOARDSIGHT_TEST_THOROUGH") != "" {
		return 600
	}
	return 8
}

// samples goes through the kind's pieces and the moves ahead too.
func samples(rng *rand.Rand, kind *puzzle.Kind) (puzzles []puzzle.Puzzle) {
	if kind.Tour != nil {
		return kind.Tour().Legs
	}
	pieces := append([]solver.Role{0}, kind.Pieces...)
	for n := range dealsPerLevel() {
		for level := 1; level <= progress.MaxLevel; level++ {
			spec := deal.Spec{Kind: kind, Level: level, Piece: pieces[n%len(pieces)]}
			if kind.FirstGameLevel > 0 && level >= kind.FirstGameLevel {
				spec.Piece, spec.Ahead = 0, n%(deal.MaxAhead+1)
			}
			puzzles = append(puzzles, must(deal.Deal(rng, spec)))
		}
	}
	return puzzles
}

func TestEveryKindIsSolvableAndGradedRightly(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every answer to some 900 puzzles")
	}
	rng := rand.New(rand.NewPCG(7, 7))
	for _, kind := range kinds.All() {
		t.Run(kind.ID, func(t *testing.T) {
			for _, p := range samples(rng, kind) {
				slowChecks[kind.ID](t, p)
				if kind.Flow == puzzle.OneAnswer {
					checkTapping(t, p)
				}
				if input := kind.Input(p.Question); !slices.ContainsFunc(puzzle.Inputs(), func(known puzzle.Input) bool { return known.ID == input.ID }) {
					t.Errorf("its input %q is not in Inputs, so it would get no form", input.ID)
				}
				if t.Failed() {
					t.Fatalf("in %+v", p)
				}
			}
		})
	}
}

func TestAnswersGrowWithTheLevel(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for _, kind := range []*puzzle.Kind{distance, route, stars} {
		var moves [progress.MaxLevel]int
		for _, p := range samples(rng, kind) {
			moves[p.Level-1] += p.Best
		}
		if !slices.IsSorted(moves[:]) {
			t.Errorf("%s: moves by level %v", kind.ID, moves)
		}
	}
}

func grade(p puzzle.Puzzle, typed string) puzzle.Verdict {
	return p.Kind.Grade(p, must(p.Kind.Input(p.Question).Parse(p.Question, typed)))
}

func checkNumber(t *testing.T, p puzzle.Puzzle, want int) {
	for _, n := range []int{want - 1, want, want + 1} {
		if v := grade(p, strconv.Itoa(n)); v.Right != (n == want) {
			t.Errorf("the answer is %d, but %d gets %q", want, n, say.English.Words(v.Lines))
		}
	}
}

// checkCount asks of each square in turn.
func checkCount(t *testing.T, p puzzle.Puzzle) {
	placed := solver.Position{Board: p.Position.Board, Obstacles: p.Position.Obstacles, Mover: solver.Black, Pieces: maps.Clone(p.Position.Pieces)}
	placed.Pieces[p.Start] = solver.Piece{Role: p.Piece}
	want, ruledOut := 0, kinds.ThreatsIn(p.Question)
	for s, attackers := range placed.Threats() {
		other, occupied := p.Position.Pieces[s]
		if slices.Contains(attackers, p.Start) && ruledOut[s] == nil && (!occupied || other.Color == solver.Black) {
			want++
		}
	}
	checkNumber(t, p, want)
}

func checkDistance(t *testing.T, p puzzle.Puzzle) {
	want := fewestMoves(p)
	checkNumber(t, p, want)
}

func checkRoute(t *testing.T, p puzzle.Puzzle) {
	if want := fewestMoves(p); p.Best != want {
		t.Errorf("par is %d, want %d", p.Best, want)
	}
	if v := grade(p, coord.Join(p.Solution, " ")); !v.Right {
		t.Errorf("its own solution gets %q", say.English.Words(v.Lines))
	}
}

func checkShortestRoutes(t *testing.T, p puzzle.Puzzle) {
	checkRoute(t, p)
	routes := kinds.RoutesBetween(p.Question, p.Start, p.Targets[0])
	for n := range min(int(routes.Count().Int64()), 30) {
		if v := grade(p, coord.Join(routes.Path(n), " ")); !v.Right {
			t.Errorf("shortest route %d gets %q", n, say.English.Words(v.Lines))
		}
	}
}

func checkFork(t *testing.T, p puzzle.Puzzle) {
	if p.Game != nil {
		checkInGame(t, p)
		return
	}
	if len(p.Solution) == 0 || !p.Position.Safe {
		t.Error("it has no solution, or one that lets the piece be taken")
	}
	for s := range p.Position.Board.Area().Squares {
		if v, want := grade(p, coord.Name(s)), forks(p, s); v.Right != want || slices.Contains(p.Solution, s) != want {
			t.Errorf("%s forks: %v, but gets %q", coord.Name(s), want, say.English.Words(v.Lines))
		}
	}
}

func TestAVerdictNamesTheFirstFault(t *testing.T) {
	leg := tourD5.Tour().Legs[0] // h8 to f8
	leg.Position.Obstacles = squares("g4")
	open := solver.Position{Board: solver.StandardBoard(), Obstacles: squares("a4")}
	hunt := puzzle.Puzzle{Question: puzzle.Question{Kind: stars, Position: open, Piece: solver.Knight, Start: squares("a1")[0], Targets: squares("b3 d4")}, Best: 2}
	rook := puzzle.Puzzle{Question: puzzle.Question{Kind: route, Position: open, Piece: solver.Rook, Start: squares("a1")[0], Targets: squares("h8")}, Best: 2}
	for _, c := range []struct {
		p                   puzzle.Puzzle
		route, want, missed string
	}{
		{leg, "g6 f8", "No route is shorter", ""},
		{leg, "h8 g6 g6 f8", "No route is shorter", ""},
		{leg, "g6 f7 f8", "is not a knight's move", "f7"},
		{leg, "f7 f8", "is attacked by the black queen on d5", "f7"},
		{leg, "g6 e7 d5", "already a piece on **d5**", "d5"},
		{leg, "g6 f8 h7 f6 g4", "is a wall", "g4"},
		{leg, "g6 e7", "You stopped on", "e7"},
		{leg, "g6 e7 g6 f8", "2 moves too long", ""},
		{hunt, "c2 d4", "did not land on **b3**", "b3"},
		{hunt, "c2 d4 b3", "1 move too long", "b3"},
		{rook, "h1 h8", "No route is shorter", ""},
		{rook, "h8", "is not a rook's move", "h8"},
		{rook, "a8 h8", "is blocked on **a4**", "a8"},
	} {
		if v := grade(c.p, c.route); !strings.Contains(v.Lines[1].English(), c.want) || !slices.Equal(v.Missed, squares(c.missed)) {
			t.Errorf("%s: got %q, missing %v", c.route, say.English.Words(v.Lines), v.Missed)
		}
	}
}

func TestAnyPieceCanFork(t *testing.T) {
	pieces := map[solver.Square]solver.Piece{squares("c6")[0]: {Color: solver.Black, Role: solver.King},
		squares("e6")[0]: {Color: solver.Black, Role: solver.Knight}}
	for role := solver.King; role <= solver.Knight; role++ {
		p := puzzle.Puzzle{Question: puzzle.Question{Kind: fork, Position: solver.Position{Board: solver.StandardBoard(), Pieces: pieces}, Piece: role,
			Targets: squares("c6 e6")}}
		for s := range p.Position.Board.Area().Squares {
			if got := grade(p, coord.Name(s)).Right; got != forks(p, s) {
				t.Errorf("role %d on %s: got %v", role, coord.Name(s), got)
			}
		}
	}
}

func checkSquareName(t *testing.T, p puzzle.Puzzle) {
	marks := p.Kind.Pose(p.Question).Diagram.Marks
	for s := range p.Position.Board.Area().Squares {
		if v := grade(p, coord.Name(s)); len(marks) != 1 || v.Right != (s == marks[0].Square) {
			t.Errorf("%s gets %q", coord.Name(s), say.English.Words(v.Lines))
		}
	}
	if words := strings.Join(say.English.Words(slices.Concat(p.Statement().Lines, p.Kind.Hint(p).Lines)), " "); strings.Contains(words, coord.Name(p.Targets[0])) {
		t.Errorf("%q names the square", words)
	}
}

func checkPieceMoves(t *testing.T, p puzzle.Puzzle) {
	var want, others []string
	for s := range p.Position.Board.Area().Squares {
		other, occupied := p.Position.Pieces[s]
		can := attacksFrom(p, p.Start, s)
		if files, ranks := s.File-p.Start.File, s.Rank-p.Start.Rank; p.Piece == solver.Pawn {
			free := p.Position.Pieces[solver.Square{File: s.File, Rank: 3}].Role == 0
			can = occupied && files*files == 1 && ranks == 1 || !occupied && files == 0 && (ranks == 1 || ranks == 2 && s.Rank == 4 && free)
		}
		if can && kinds.ThreatsIn(p.Question)[s] == nil && (!occupied || other.Color == solver.Black) {
			want = append(want, coord.Name(s))
		} else {
			others = append(others, coord.Name(s))
		}
	}
	checkSet(t, p, want, others)
}

func TestColoursAndLevelDoNotGiveADistanceAway(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals 400 puzzles")
	}
	deals := max(dealsPerLevel(), 100)
	rng := rand.New(rand.NewPCG(7, 7))
	for level := 2; level <= progress.MaxLevel; level++ {
		var byParity [2][kinds.MaxDealtMoves + 1]int
		detours := 0
		for range deals {
			p := must(deal.Deal(rng, deal.Spec{Kind: distance, Level: level}))
			byParity[p.Best%2][p.Best]++
			if direct, _ := p.Position.Board.KnightDistance(p.Start, p.Targets[0]); p.Best > direct {
				detours++
			}
		}
		guessed := slices.Max(byParity[0][:]) + slices.Max(byParity[1][:])
		t.Logf("level %d: the best guess is right in %d of %d, and %d are detours", level, guessed, deals, detours)
		if level >= 3 && guessed >= deals/2 || detours < deals*6/10 {
			t.Error("that is too many, or too few")
		}
	}
}

func TestACountStartsSmall(t *testing.T) {
	var totals [progress.MaxLevel]int
	for _, p := range samples(rand.New(rand.NewPCG(7, 7)), count) {
		totals[p.Level-1] += p.Best
	}
	if !slices.IsSorted(totals[:3]) || slices.Min(totals[:]) != totals[0] {
		t.Errorf("the totals by level are %v", totals)
	}
}

func TestAWrongCountGetsItsOwnAdvice(t *testing.T) {
	position := solver.Position{Board: solver.StandardBoard(), Obstacles: squares("d7 c5")}
	p := kinds.CountPuzzle(position, solver.Queen, must(position.QueenReach(squares("d4")[0]))) // 22
	for given, want := range map[string]string{
		"24": "block her", "27": "empty board", "23": "own square", "25": "jump over", "12": "her diagonals", "10": "straight lines",
		"18": "one direction", "15": "too soon",
	} {
		if v := grade(p, given); !strings.Contains(v.Lines[0].English(), want) {
			t.Errorf("%s gets %q", given, say.English.Words(v.Lines))
		}
	}
}

func TestTheDailyKindsKeepToNoWeekday(t *testing.T) {
	onOneWeekday, all := make(map[*puzzle.Kind]bool), make(map[*puzzle.Kind]bool)
	for day := range 365 {
		all[kinds.OfDay(day)] = true
		onOneWeekday[kinds.OfDay(7*day)] = true
	}
	if len(onOneWeekday) != len(all) || !all[count] || !all[mate] {
		t.Errorf("one weekday gets %d of %d kinds", len(onOneWeekday), len(all))
	}
}
