package games

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"boardsight/commands/internal/heavy"
	"boardsight/commands/internal/options"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/clock"
	"boardsight/internal/effort"
	"boardsight/internal/fair"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/store"
	"boardsight/solver"
)

// A Subject is a game as it is stored for its buttons and its review.
type Subject struct {
	Game rules.Game
	// Side is the side of the player whose game it is, or nil if that is unknown.
	Side *solver.Color
	// Own is set if the game is from the member's account. All that is stored of it then belongs to that member.
	Own bool
	// Unstored is set if the game must not be stored. Its review is then not kept either.
	Unstored bool
}

// Line returns the command line that shows the game.
func (s Subject) Line() string {
	line := "position " + s.Game.String()
	if s.Side != nil {
		line += " side:" + options.SideName(*s.Side)
	}
	if s.Own {
		line += " own:true"
	}
	return line
}

// Question returns the form in which the game is stored for a member.
func (s Subject) Question(user string) store.SavedLine {
	if !s.Own {
		user = ""
	}
	return store.SavedLine{Owner: user, Line: s.Line()}
}

// A Reviewer runs the engine on a game once, and keeps what it said.
type Reviewer struct {
	Store *store.Store
	Clock clock.Clock
	Log   *slog.Logger
	Heavy *fair.Queue
	// Engines runs the searches. HasProgram is set if it has a program such as Stockfish, besides the built-in search.
	Engines    *engine.Runner
	HasProgram bool
}

// engine returns the resource that a job must hold while it uses Engines.
func (r *Reviewer) engine() fair.Resource {
	if r.HasProgram {
		return heavy.Program
	}
	return heavy.Builtin
}

// keepingTime is the longest that a review waits for the database. Without the database, the review is still made, but
// it is not kept.
const keepingTime = 2 * time.Second

// Review returns the game's stored review, or waits its turn and makes one. A review may have been made by the
// built-in search because the program failed. Its buttons still use it, but if afresh is set, the program is tried
// again.
func (r *Reviewer) Review(ctx context.Context, from chat.Origin, s Subject, afresh bool) (store.Review, error) {
	game := s.Question(from.User)
	if kept, ok := r.kept(ctx, game, afresh); ok {
		return kept, nil
	}
	from.Tell(msg.GamesEngineWaiting())
	return heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) (made store.Review, err error) {
		// Another member may have had the same game reviewed while this job waited.
		if kept, ok := r.kept(ctx, game, afresh); ok {
			return kept, nil
		}
		made.ProgramWanted = r.HasProgram
		made.Review, err = review.Game(ctx, r.Engines, s.Game, func(percent int) {
			from.Tell(msg.GamesEngineProgress(percent))
		})
		if err == nil {
			r.keep(ctx, s, from.User, made)
		}
		return made, err
	})
}

// kept returns a game's stored review. It ignores one that was made before the host changed engines, or by an older
// built-in search.
func (r *Reviewer) kept(ctx context.Context, game store.SavedLine, afresh bool) (store.Review, bool) {
	ctx, cancel := context.WithTimeout(ctx, keepingTime)
	defer cancel()
	kept, err := r.Store.Review(ctx, game)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		r.Log.Warn("cannot look for a game's review", "error", err)
	}
	stoodIn := kept.ProgramWanted && kept.Engine == engine.BuiltinName
	return kept, err == nil && kept.ProgramWanted == r.HasProgram && !kept.Outdated() && (!stoodIn || !afresh)
}

func (r *Reviewer) keep(ctx context.Context, s Subject, user string, made store.Review) {
	if s.Unstored {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, keepingTime)
	defer cancel()
	if err := r.Store.SaveReview(ctx, s.Question(user), made, r.Clock.Now()); err != nil {
		r.Log.Warn("cannot keep a game's review", "error", err)
	}
}

// Tries judges every legal move in the position before a mistake. It does so when the first member tries one, and
// stores the result, so that every member gets the same verdict.
func (r *Reviewer) Tries(ctx context.Context, from chat.Origin, s Subject, known store.Review, m review.Mistake) ([]review.Try, error) {
	if tries := known.Tries[m.Ply]; tries != nil {
		return tries, nil
	}
	from.Tell(msg.GamesEngineTrying())
	game := s.Question(from.User)
	return heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) (tries []review.Try, err error) {
		if kept, ok := r.kept(ctx, game, false); ok {
			known = kept
		}
		if tries := known.Tries[m.Ply]; tries != nil {
			return tries, nil
		}
		if tries, err = review.Tries(ctx, r.Engines, s.Game, m); err != nil {
			return nil, err
		}
		if known.Tries == nil {
			known.Tries = make(map[int][]review.Try)
		}
		known.Tries[m.Ply] = tries
		r.keep(ctx, s, from.User, known)
		return tries, nil
	})
}

// Prepare gets written puzzles ready to be set. It returns the [Reviewer.Doubts], and adds to each puzzle the ratings
// of the moves that are not in its solution.
func (r *Reviewer) Prepare(ctx context.Context, from chat.Origin, puzzles []puzzle.Puzzle) (remarks []say.Message, err error) {
	if remarks, err = r.Doubts(ctx, from, puzzles); err != nil {
		return nil, err
	}
	// It is one job, so a queue that fills meanwhile cannot refuse it. Others may use the engine between two lines.
	err = r.Heavy.Do(ctx, from.Guild, from.User, func(ctx context.Context) error {
		return deal.Rate(ctx, puzzles, func(ctx context.Context, line rules.Game, nodes int) ([]review.Ratings, error) {
			return r.RateLine(ctx, from, line, nodes)
		})
	})
	// A puzzle without ratings can still be set.
	if err != nil && !errors.Is(err, heavy.ErrOverBudget) {
		return nil, err
	}
	return remarks, nil
}

// RateLine waits its turn and runs [review.RateLine].
func (r *Reviewer) RateLine(ctx context.Context, from chat.Origin, line rules.Game, nodes int) ([]review.Ratings, error) {
	return heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) ([]review.Ratings, error) {
		return review.RateLine(ctx, r.Engines, line, nodes)
	})
}

// BestLine waits its turn, and returns the engine's best line in a game's last position. That position must have a
// legal move.
func (r *Reviewer) BestLine(ctx context.Context, from chat.Origin, g rules.Game) (review.Line, error) {
	const nodes = 200_000
	return heavy.With(ctx, r.Heavy, from, r.engine(), func(ctx context.Context) (line review.Line, err error) {
		err = r.Engines.Do(ctx, func(e engine.Engine) error {
			if err := effort.Spend(ctx, nodes); err != nil {
				return err
			}
			best, err := e.Judge(ctx, g, engine.Ask{Nodes: nodes})
			line = review.Line{UCI: rules.NewGame(g.Last(), best.Line).UCI(), Score: best.Score}
			return err
		})
		return line, err
	})
}
