package review

import (
	"context"
	"fmt"
	"slices"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/solver"
)

// A plan is how hard an engine looks, and how far it is trusted.
type plan struct {
	// Each position is first searched for quick nodes. The positions beside a suspect move then share a fixed budget,
	// which is spare nodes for each position of the game. So a wild game takes no longer than a calm one.
	quick, spare int
	// deep is the most nodes for one position.
	deep int
	// suspect and listed are points of chances. A move that costs the first gets a deeper look, and one that costs the
	// second is listed as a mistake.
	suspect, listed float64
	// A move that a pupil tries is about as good as the best if it costs less than tolerance. The built-in search
	// is less sure of small differences, so it allows more.
	tolerance float64
}

var (
	builtinPlan = plan{quick: 12_000, spare: 23_000, deep: 160_000, suspect: 7, listed: 10, tolerance: 9}
	programPlan = plan{quick: 5_500, spare: 10_500, deep: 100_000, suspect: 8, listed: 12, tolerance: 5}
	// Up to version 15, Stockfish has a smaller network, and so gets through more nodes in the same time.
	olderStockfishPlan = plan{quick: 6_500, spare: 12_000, deep: 100_000, suspect: 9, listed: 12, tolerance: 5}
)

func planFor(e engine.Engine) plan {
	if e.Name() == engine.BuiltinName {
		return builtinPlan
	}
	var version int
	if _, err := fmt.Sscanf(e.Name(), "Stockfish %d", &version); err == nil && version <= 15 {
		return olderStockfishPlan
	}
	return programPlan
}

// Game reviews up to [MaxPlies] half-moves. Progress, if it is not nil, is told the percentage that
// is done. That starts again if the built-in search has to take over.
func Game(ctx context.Context, engines *engine.Runner, g rules.Game, progress func(percent int)) (r Review, err error) {
	err = engines.Do(ctx, func(e engine.Engine) (err error) {
		r, err = newReviewer(e, planFor(e), g, progress).run(ctx)
		return err
	})
	return r, err
}

// Outdated reports whether the review is by an older built-in search than this one.
func (r Review) Outdated() bool {
	return r.Engine == engine.BuiltinName && r.Edition < engine.BuiltinEdition
}

type reviewer struct {
	engine   engine.Engine
	plan     plan
	game     rules.Game
	progress func(percent int)
	// drawn is set if the game ended in a draw by the rules. A repetition that nobody claimed ends nothing.
	drawn bool
	// seen holds what the engine said of each position.
	seen []engine.Judgement
	// looks counts the searches of each position.
	looks map[int]int
}

func newReviewer(e engine.Engine, p plan, g rules.Game, progress func(percent int)) *reviewer {
	if progress == nil {
		progress = func(int) {}
	}
	plies := min(g.Plies(), MaxPlies)
	return &reviewer{
		engine: e, plan: p, game: g.Part(0, plies), progress: progress, drawn: plies == g.Plies() && g.Drawn(),
		seen: make([]engine.Judgement, plies+1), looks: make(map[int]int),
	}
}

func (r *reviewer) everyPly() []int {
	all := make([]int, len(r.seen))
	for ply := range all {
		all[ply] = ply
	}
	return all
}

func (r *reviewer) run(ctx context.Context) (Review, error) {
	all := r.everyPly()
	if err := r.look(ctx, all, r.plan.quick, 0, 50); err != nil {
		return Review{}, err
	}
	// A deeper look often moves the blame to the move before, so there is a second round for new suspects.
	rounds := []struct {
		plies    func() []int
		from, to int
	}{{r.besideSuspects, 50, 78}, {r.besideSuspects, 78, 88}, {r.slowMates, 88, 100}}
	for _, round := range rounds {
		plies := round.plies()
		// Each round's share of the spare nodes is its share of the second half of the progress.
		share := r.plan.spare * max(len(all), shortGame) * (round.to - round.from) / 50
		if err := r.look(ctx, plies, min(max(share/max(len(plies), 1), r.plan.quick), r.plan.deep), round.from, round.to); err != nil {
			return Review{}, err
		}
	}
	r.progress(100)
	return r.result(), nil
}

// A game with fewer positions than shortGame gets as many spare nodes as one of that length.
const shortGame = 40

// look searches the positions after some half-moves. It goes backwards, so that the engine remembers what each
// position led to. Meanwhile the progress runs from one percentage to the other.
func (r *reviewer) look(ctx context.Context, plies []int, nodes, from, to int) (err error) {
	for i, ply := range slices.Backward(plies) {
		if ply == r.game.Plies() && r.drawn {
			continue
		}
		if r.seen[ply], err = judge(ctx, r.engine, r.game.Part(0, ply), nodes); err != nil {
			return err
		}
		r.looks[ply]++
		r.progress(to - (to-from)*i/len(plies))
	}
	return nil
}

// judge counts a search's effort and then runs it. A job may wait for its turn before a search but never within one,
// so waiting changes no result.
func judge(ctx context.Context, e engine.Engine, g rules.Game, nodes int) (engine.Judgement, error) {
	if err := effort.Spend(ctx, nodes); err != nil {
		return engine.Judgement{}, err
	}
	return e.Judge(ctx, g, engine.Ask{Nodes: nodes})
}

// choices compares each move with the best one. It works back from the end, and a move is worth what the position
// after it is worth. So a move that the engine would have played itself, such as the only legal one, costs nothing.
func (r *reviewer) choices() []choice {
	choices := make([]choice, r.game.Plies())
	after := r.seen[len(choices)]
	for i := range slices.Backward(choices) {
		c := choice{r.game.After(i), through(r.game.Move(i+1), after), r.seen[i]}
		if c.best.Line[0] == c.played.Line[0] || c.played.Score >= c.best.Score {
			c.best = c.played
		}
		choices[i], after = c, c.best
	}
	return choices
}

// through turns the judgement of the position after a move into one of the move.
func through(m rules.Move, after engine.Judgement) engine.Judgement {
	line := append([]rules.Move{m}, after.Line[:min(len(after.Line), longestLine)]...)
	return engine.Judgement{Score: after.Score.Earlier(), Line: line}
}

// besideSuspects lists the positions before and after each suspect move that have had only the quick look.
func (r *reviewer) besideSuspects() (plies []int) {
	for i, c := range r.choices() {
		// A move that the engine liked is a suspect too, if it turned out badly.
		c.best = r.seen[i]
		if c.wrong(r.plan.suspect) {
			plies = append(plies, i, i+1)
		}
	}
	return slices.DeleteFunc(slices.Compact(plies), func(ply int) bool { return r.looks[ply] > 1 })
}

// slowMates lists the positions of a decided game in which a long mate, if there is one, would excuse a move.
func (r *reviewer) slowMates() (plies []int) {
	for i, c := range r.choices() {
		switch {
		case c.won() && c.missesMate():
			plies = append(plies, i+1)
		case c.lost() && c.allowsMate():
			plies = append(plies, i)
		}
	}
	return slices.Compact(plies)
}

func (r *reviewer) result() Review {
	review := Review{Engine: r.engine.Name()}
	if review.Engine == engine.BuiltinName {
		review.Edition = engine.BuiltinEdition
	}
	addScore := func(p rules.Position, s engine.Score) {
		if p.Turn() == solver.Black {
			s = -s
		}
		review.Scores = append(review.Scores, s)
	}
	choices := r.choices()
	for i, c := range choices {
		addScore(c.position, c.best.Score)
		// Once the game is decided, a mate that both players overlook for several moves is listed once for each.
		repeats := i >= 2 && (c.won() && choices[i-2].missesMate() || c.lost() && choices[i-2].allowsMate())
		if c.wrong(r.plan.listed) && !repeats {
			review.Mistakes = append(review.Mistakes, Mistake{Ply: i + 1, Played: lineOf(c.played), Better: lineOf(c.best)})
		}
	}
	addScore(r.game.Last(), r.seen[r.game.Plies()].Score)
	return review
}
