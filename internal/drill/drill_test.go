package drill

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardsight/internal/notation"
	"boardsight/internal/progress"
	"boardsight/solver"
)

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
		tour := Find(kind).Tour()
		stops := []solver.Square{tour.Legs[0].Start, tour.Legs[1].Start, tour.Legs[2].Start, tour.Legs[len(tour.Legs)-1].Targets[0]}
		if len(tour.Legs) != want.legs || tour.Par != want.par || !slices.Equal(stops, squares(want.stops)) {
			t.Errorf("%s: %d legs, par %d, stops %v", kind, len(tour.Legs), tour.Par, stops)
		}
	}
}

// fewestMoves searches over every square and set of targets visited.
func fewestMoves(p Puzzle) int {
	type state struct {
		at      solver.Square
		visited int
	}
	moves, threats := map[state]int{{at: p.Start}: 0}, p.threats()
	for queue := []state{{at: p.Start}}; len(queue) > 0; queue = queue[1:] {
		if queue[0].visited == 1<<len(p.Targets)-1 {
			return moves[queue[0]]
		}
		for s := range p.Position.Board.Area().Squares {
			if !s.KnightMoveFrom(queue[0].at) || slices.Contains(p.Position.Obstacles, s) || threats[s] != nil || p.Position.Pieces[s].Role != 0 {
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
func forks(p Puzzle, s solver.Square) bool {
	if slices.Contains(p.Position.Obstacles, s) || p.Position.Pieces[s].Role != 0 || p.threats()[s] != nil {
		return false
	}
	placed := solver.Position{Board: p.Position.Board, Obstacles: p.Position.Obstacles, Mover: solver.Black, Pieces: maps.Clone(p.Position.Pieces)}
	placed.Pieces[s] = solver.Piece{Role: p.Piece}
	return placed.Threats()[p.Targets[0]] != nil && placed.Threats()[p.Targets[1]] != nil
}

// checks holds, for each kind, a check that does not use the code that dealt it.
var checks = map[string]func(*testing.T, Puzzle){
	"count": checkCount, "distance": checkDistance, "route": checkShortestRoutes, "stars": checkRoute, "fork": checkFork,
	"tour-d5": checkShortestRoutes, "tour-d4": checkShortestRoutes, "tour-pawns": checkShortestRoutes,
}

func TestEveryKindIsWhole(t *testing.T) {
	for _, kind := range Kinds() {
		for field, value := range reflect.ValueOf(*kind).Fields() {
			if value.IsZero() && field.Name != "Deal" && field.Name != "Tour" {
				t.Errorf("%s has no %s", kind.ID, field.Name)
			}
		}
		if (kind.Deal == nil) == (kind.Tour == nil) {
			t.Errorf("%s must have either Deal or Tour", kind.ID)
		}
		if checks[kind.ID] == nil {
			t.Errorf("%s has no entry in checks", kind.ID)
		}
		if Find(kind.ID) != kind {
			t.Errorf("two kinds are called %s", kind.ID)
		}
	}
}

func samples(t *testing.T, rng *rand.Rand, kind *Kind) (puzzles []Puzzle) {
	if kind.Tour != nil {
		return kind.Tour().Legs
	}
	for n := range 15 * progress.MaxLevel {
		p, err := Deal(rng, kind, 1+n%progress.MaxLevel)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestEveryKindIsSolvableAndGradedRightly(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for _, kind := range Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			for _, p := range samples(t, rng, kind) {
				checks[kind.ID](t, p)
				if input := kind.Input(p.Question); !slices.ContainsFunc(Inputs(), func(known Input) bool { return known.ID == input.ID }) {
					t.Errorf("its input %q is not in Inputs, so it would get no form", input.ID)
				}
				if t.Failed() {
					t.Fatalf("in %+v", p)
				}
			}
		})
	}
}

func TestRoutesGrowLongerWithTheLevel(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for _, kind := range []*Kind{distance, route, stars} {
		var moves [progress.MaxLevel]int
		for _, p := range samples(t, rng, kind) {
			moves[p.Level-1] += p.Best
		}
		if !slices.IsSorted(moves[:]) {
			t.Errorf("%s: moves by level %v", kind.ID, moves)
		}
	}
}

func TestDealingGivesUp(t *testing.T) {
	impossible := &Kind{ID: "impossible", Deal: func(*Dealer, int) (Puzzle, bool) { return Puzzle{}, false }}
	for _, c := range []struct {
		kind  *Kind
		level int
	}{{impossible, 1}, {count, 0}, {count, 6}, {tourD5, 1}} {
		if _, err := Deal(rand.New(rand.NewPCG(1, 1)), c.kind, c.level); err == nil {
			t.Errorf("%s was dealt at level %d", c.kind.ID, c.level)
		}
	}
}

func grade(p Puzzle, typed string) Verdict {
	return p.Kind.Grade(p, must(p.Kind.Input(p.Question).Parse(p.Question, typed)))
}

func checkNumber(t *testing.T, p Puzzle, want int) {
	for _, n := range []int{want - 1, want, want + 1} {
		if v := grade(p, strconv.Itoa(n)); v.Right != (n == want) {
			t.Errorf("the answer is %d, but %d gets %q", want, n, v.Lines)
		}
	}
}

// checkCount asks of each square in turn.
func checkCount(t *testing.T, p Puzzle) {
	placed := solver.Position{Board: p.Position.Board, Obstacles: p.Position.Obstacles, Mover: solver.Black, Pieces: maps.Clone(p.Position.Pieces)}
	placed.Pieces[p.Start] = solver.Piece{Role: p.Piece}
	want, ruledOut := 0, p.threats()
	for s, attackers := range placed.Threats() {
		other, occupied := p.Position.Pieces[s]
		if slices.Contains(attackers, p.Start) && ruledOut[s] == nil && (!occupied || other.Color == solver.Black) {
			want++
		}
	}
	checkNumber(t, p, want)
}

func checkDistance(t *testing.T, p Puzzle) {
	want := fewestMoves(p)
	checkNumber(t, p, want)
	if !slices.Contains(p.Kind.Input(p.Question).Choices, strconv.Itoa(want)) {
		t.Errorf("no button says %d", want)
	}
}

func checkRoute(t *testing.T, p Puzzle) {
	if want := fewestMoves(p); p.Best != want {
		t.Errorf("par is %d, want %d", p.Best, want)
	}
	if v := grade(p, notation.Join(p.Solution, " ")); !v.Right {
		t.Errorf("its own solution gets %q", v.Lines)
	}
}

func checkShortestRoutes(t *testing.T, p Puzzle) {
	checkRoute(t, p)
	routes := p.routes(p.Start, p.Targets[0])
	for n := range int(routes.Count().Int64()) {
		if v := grade(p, notation.Join(routes.Path(n), " ")); !v.Right {
			t.Errorf("shortest route %d gets %q", n, v.Lines)
		}
	}
}

func checkFork(t *testing.T, p Puzzle) {
	if len(p.Solution) == 0 {
		t.Error("it has no solution")
	}
	for s := range p.Position.Board.Area().Squares {
		if v, want := grade(p, notation.Name(s)), forks(p, s); v.Right != want || slices.Contains(p.Solution, s) != want {
			t.Errorf("%s forks: %v, but gets %q", notation.Name(s), want, v.Lines)
		}
	}
}

func TestAVerdictNamesTheFirstFault(t *testing.T) {
	leg := tourD5.Tour().Legs[0] // h8 to f8
	leg.Position.Obstacles = squares("g4")
	open := solver.Position{Board: solver.StandardBoard(), Obstacles: squares("a4")}
	hunt := Puzzle{Question: Question{Kind: stars, Position: open, Piece: solver.Knight, Start: squares("a1")[0], Targets: squares("b3 d4")}, Best: 2}
	rook := Puzzle{Question: Question{Kind: route, Position: open, Piece: solver.Rook, Start: squares("a1")[0], Targets: squares("h8")}, Best: 2}
	for _, c := range []struct {
		p                   Puzzle
		route, want, missed string
	}{
		{leg, "g6 f8", "No route is shorter", ""},
		{leg, "h8 g6 g6 f8", "No route is shorter", ""},
		{leg, "g6 f7 f8", "is not a knight's move", "f7"},
		{leg, "f7 f8", "is attacked by the black queen on d5", "f7"},
		{leg, "g6 e7 d5", "is occupied", "d5"},
		{leg, "g6 f8 h7 f6 g4", "is an obstacle", "g4"},
		{leg, "g6 e7", "it ends on", "e7"},
		{leg, "g6 e7 g6 f8", "2 moves too long", ""},
		{hunt, "c2 d4", "never lands on **b3**", "b3"},
		{hunt, "c2 d4 b3", "1 move too long", "b3"},
		{rook, "h1 h8", "No route is shorter", ""},
		{rook, "h8", "is not a rook's move", "h8"},
		{rook, "a8 h8", "is blocked on **a4**", "a8"},
	} {
		if v := grade(c.p, c.route); !strings.Contains(v.Lines[1], c.want) || !slices.Equal(v.Missed, squares(c.missed)) {
			t.Errorf("%s: got %q, missing %v", c.route, v.Lines, v.Missed)
		}
	}
}

func TestAnyPieceCanFork(t *testing.T) {
	pieces := map[solver.Square]solver.Piece{squares("c6")[0]: {Color: solver.Black, Role: solver.King}, squares("e6")[0]: {Color: solver.Black, Role: solver.Knight}}
	for role := solver.King; role <= solver.Knight; role++ {
		p := Puzzle{Question: Question{Kind: fork, Position: solver.Position{Board: solver.StandardBoard(), Pieces: pieces}, Piece: role, Targets: squares("c6 e6")}}
		for s := range p.Position.Board.Area().Squares {
			if got := grade(p, notation.Name(s)).Right; got != forks(p, s) {
				t.Errorf("role %d on %s: got %v", role, notation.Name(s), got)
			}
		}
	}
}
