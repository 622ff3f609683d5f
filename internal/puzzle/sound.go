package puzzle

import (
	"context"
	"slices"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Sound removes the answers that lose from a puzzle in a member's own position. It reports false if no answer is left. It also
// does so if one is doubtful, since a pupil could then be neither praised for it nor shown why it is wrong.
//
// It looks only at the position and not at the moves before it, since a homework keeps only the FEN.
func (p Puzzle) Sound(ctx context.Context) (Puzzle, bool, error) {
	if !p.Kind.NeedsEngine {
		return p, true, nil
	}
	if err := review.Prepare(ctx, p.Asked(), p.Moves()); err != nil {
		return p, false, err
	}
	var good []rules.Move
	judge := p.judge()
	for _, m := range p.Moves() {
		if err := effort.Spend(ctx, review.VetSteps); err != nil {
			return p, false, err
		}
		switch soundness, _ := judge(p.Asked(), m); soundness {
		case review.Doubtful:
			return p, false, nil
		case review.Sound:
			good = append(good, m)
		}
	}
	return p.withAnswers(good), good != nil, nil
}

// judge returns the test that the answers must pass. The test is less strict if one of them allows mate,
// because avoiding the mate is then the point, even if the side stays worse.
func (p Puzzle) judge() func(rules.Position, rules.Move) (review.Soundness, review.Line) {
	for _, m := range p.Moves() {
		soundness, line := review.Check(p.Asked(), m)
		if _, mated := (-line.Score).MateIn(); mated && soundness == review.Losing {
			return review.Check
		}
	}
	return review.Vet
}

// whyUnsound tells a coach why a position is not dealt.
func (p Puzzle) whyUnsound() (why say.Message) {
	judge := p.judge()
	for _, m := range p.Moves() {
		switch soundness, line := judge(p.Asked(), m); soundness {
		case review.Doubtful:
			return msg.PuzzleNoneDoubtful(p.Asked().SAN(m))
		case review.Losing:
			words, _ := explain.Refutation(p.Asked(), line, false)
			why = say.Sentences(msg.PuzzleNoneLosing(p.Asked().SAN(m)), words)
		}
	}
	return why
}

// On returns the sound puzzles of the kind in one position. A puzzle about the side to move comes first. The square is
// needed only by a kind that marks one. If there is no puzzle, whyNone gives the reason.
func (k *Kind) On(ctx context.Context, g rules.Game, ply int, square *solver.Square) (puzzles []Puzzle, whyNone say.Message, err error) {
	p := g.After(ply)
	switch _, checked := p.CheckedKing(); {
	case !p.Unplayable().IsZero():
		return nil, msg.PuzzleNoneUnplayable(p.Unplayable()), nil
	case len(p.Moves()) == 0:
		return nil, msg.PuzzleNoneGameOver(p.Turn()), nil
	case checked && !k.InCheck:
		return nil, msg.PuzzleNoneInCheck(p.Turn()), nil
	case !checked && k.InCheck:
		return nil, msg.PuzzleNoneNotInCheck(p.Turn()), nil
	case k.OnSquare != nil:
		puzzles = k.placed(slices.Concat(k.OnSquare(p, *square, p.Turn()), k.OnSquare(p, *square, p.Turn().Other())), g.Part(ply, ply))
	default:
		puzzles = k.In(g, ply, 0)
	}
	if len(puzzles) > 1 && puzzles[0].Side != p.Turn() {
		slices.Reverse(puzzles)
	}
	for i, puzzle := range puzzles {
		var sound bool
		if puzzles[i], sound, err = puzzle.Sound(ctx); err != nil {
			return nil, say.Message{}, err
		} else if !sound {
			return nil, puzzle.whyUnsound(), nil
		}
		puzzles[i].Level = 0
	}
	return puzzles, say.Sentences(k.Needs, msg.PuzzleNoneHereToMove(p.Turn())), nil
}
