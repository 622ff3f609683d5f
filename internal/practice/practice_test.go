package practice

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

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
	for kind, want := range map[Kind]struct {
		legs, par int
		stops     string
	}{TourD5: {35, 158, "h8 f8 e8 a1"}, TourD4: {35, 156, "b1 c1 e1 g8"}, TourPawns: {51, 151, "a1 b1 c1 a8"}} {
		tour, _ := kind.Tour()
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

func TestGeneratedPuzzlesAreSolvableAndEveryRightAnswerCounts(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for _, kind := range Generated() {
		previous := 0
		for level := 1; level <= MaxLevel; level++ {
			total := 0
			for range 15 {
				p := Generate(rng, kind, level)
				checkPuzzle(t, p)
				total += p.Best
			}
			if kind != Count && kind != Fork && total <= previous {
				t.Errorf("%s: level %d is no longer than the one below", kind, level)
			}
			previous = total
		}
	}
}

func checkPuzzle(t *testing.T, p Puzzle) {
	t.Helper()
	ok := true
	switch p.Kind {
	case Count:
		ok = len(slices.Collect(p.Reach().Squares)) == p.Best && p.GradeNumber(p.Best).Correct() && p.GradeNumber(p.Best+1).Fault == TooMany
	case Distance:
		ok = fewestMoves(p) == p.Best && p.Best <= MaxGeneratedMoves && p.GradeNumber(p.Best-1).Fault == TooFew
	case Fork:
		for s := range p.Position.Board.Area().Squares {
			ok = ok && len(p.Solution) > 0 && p.GradeSquare(s).Correct() == forks(p, s) && slices.Contains(p.Solution, s) == forks(p, s)
		}
	case Route:
		routes := routesOn(p.Position, p.Start, p.Targets[0])
		for n := range int(routes.Count().Int64()) {
			ok = ok && p.GradeRoute(routes.Path(n)).Correct()
		}
		fallthrough
	default:
		ok = ok && fewestMoves(p) == p.Best && p.GradeRoute(p.Solution).Correct()
	}
	if !ok {
		t.Errorf("wrongly set or graded: %+v", p)
	}
}

func TestAVerdictNamesTheFirstFault(t *testing.T) {
	tour, _ := TourD5.Tour()
	leg := tour.Legs[0] // h8 to f8
	leg.Position.Obstacles = squares("g4")
	stars := Puzzle{Kind: Stars, Position: solver.Position{Board: solver.StandardBoard()}, Start: squares("a1")[0], Targets: squares("b3 d4"), Best: 2}
	for _, c := range []struct {
		p             Puzzle
		route         string
		fault         Fault
		where, others string
	}{
		{leg, "g6 f8", None, "f8", ""},
		{leg, "h8 g6 g6 f8", None, "f8", ""},
		{leg, "g6 f7 f8", NotAKnightMove, "f7", ""},
		{leg, "f7 f8", OnAttacked, "f7", "d5"},
		{leg, "g6 e7 d5", OnPiece, "d5", ""},
		{leg, "g6 f8 h7 f6 g4", OnObstacle, "g4", ""},
		{leg, "g6 e7", WrongEnd, "e7", ""},
		{leg, "g6 e7 g6 f8", TooLong, "f8", ""},
		{stars, "c2 d4", StarsLeft, "b3", "b3"},
		{stars, "c2 d4 b3", TooLong, "b3", ""},
	} {
		v := c.p.GradeRoute(c.p.WholeRoute(squares(c.route)))
		if v.Fault != c.fault || v.Square != squares(c.where)[0] || !slices.Equal(v.Others, squares(c.others)) {
			t.Errorf("%s: got %+v", c.route, v)
		}
	}
}

func TestTheLevelFollowsRecentResults(t *testing.T) {
	for results, want := range map[string]int{"++": 1, "+++": 2, "++-++": 1, "+++--": 1, "+++-+-": 2, "----": 1, strings.Repeat("+", 20): 5} {
		form := Form{Level: 1}
		for _, result := range results {
			form = form.After(form.Level, result == '+')
		}
		if form.Level != want {
			t.Errorf("%s: level %d, want %d", results, form.Level, want)
		}
	}
	if form := (Form{Level: 3}); form.After(5, false) != form || form.After(1, true) != form {
		t.Error("a miss at a chosen higher level, or a solve at a lower one, changed the form")
	}
}
