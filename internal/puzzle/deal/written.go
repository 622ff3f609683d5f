package deal

import (
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/chess/written"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
)

// FromWritten turns what a coach wrote into a puzzle. The written puzzle must have a solution. Its title and comments are
// cut by [Shorten].
func FromWritten(w written.Puzzle) puzzle.Puzzle {
	w, _ = Shorten(w)
	script := puzzle.Script{
		Main: w.Solution, Also: w.Also, Alternatives: w.Alternatives,
		Theme: terms.ThemeOf(w.Solution), Comments: w.Comments, Variations: w.Variations,
	}
	if script.Theme.Mates() {
		if _, forced := terms.ForcedMate(w.Solution.After(0), (w.Solution.Plies()+1)/2); !forced {
			script.Theme = ""
		}
	}
	p := kinds.Tactics.At(w.Lead, 0, script)
	p.Aim.Goal, p.Heading, p.Intro = puzzle.BestLine, w.Title, script.Comments[0]
	return p
}

// A Slip is a puzzle from a reviewed game. It asks for a better move than a mistake, or for the move that punishes one.
type Slip struct {
	puzzle.Puzzle
	// Mistake holds the best line, against which other first moves are judged. [Slip.Accepting] adds the moves that are as
	// good to the puzzle's answers.
	Mistake review.Mistake
}

// Slips lists the puzzles in a reviewed game that suit a spec, for both sides.
func Slips(g rules.Game, r review.Review, spec Spec) (slips []Slip) {
	add := func(m review.Mistake, aim puzzle.Aim) {
		before := g.Part(0, m.Ply-1)
		line, gains := terms.UntilPlain(rules.NewGame(before.Last(), m.Better.Moves(before.Last())))
		if line.Plies() == 0 || before.Plies() < spec.Ahead || aim.Goal == puzzle.Punish && !gains {
			return
		}
		script := puzzle.Script{Main: line.Part(0, 1)}
		if gains {
			script = puzzle.Script{Main: line, Theme: terms.ThemeOf(line)}
		}
		p := kinds.Tactics.At(before, spec.Ahead, script)
		p.Aim, p.Blindfold = aim, spec.Blindfold
		slips = append(slips, Slip{p, m})
	}
	for _, m := range r.Mistakes {
		add(m, puzzle.Aim{Goal: puzzle.BetterMove, Mistake: g.Numbered(m.Ply)})
		// If the punishment was missed, that is a mistake of its own.
		if _, missed := r.At(m.Ply + 1); !missed {
			add(review.Mistake{Ply: m.Ply + 1, Better: m.Played.Reply()}, puzzle.Aim{Goal: puzzle.Punish, Mistake: g.Numbered(m.Ply)})
		}
	}
	return slips
}

// Accepting returns the puzzle, with the other first moves that were found to be as good. It adds
// none to a mate, since any mate that is as quick is accepted anyway.
func (s Slip) Accepting(tries []review.Try) puzzle.Puzzle {
	for _, try := range tries {
		if m, legal := s.Asked().ParseUCI(try.First()); legal && try.Good && m != s.Main.Move(1) && !s.Main.Last().Checkmate() {
			s.Also = append(s.Also, m)
		}
	}
	return s.Puzzle
}
