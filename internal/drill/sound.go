package drill

import (
	"context"

	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/effort"
	"boardsight/internal/explain"
	"boardsight/render"
)

// Sound leaves out the answers that lose, from a puzzle in somebody's own position. It reports false if none
// is left, or if one is doubtful: a pupil could then be neither praised for it nor shown why it is wrong.
//
// Only the position counts, and not the moves before it, since a homework keeps only its FEN.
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

// judge is less strict where an answer walks into mate. Avoiding that is the point, even if the side stays worse.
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
func (p Puzzle) whyUnsound() (why string) {
	judge := p.judge()
	for _, m := range p.Moves() {
		switch soundness, line := judge(p.Asked(), m); soundness {
		case review.Doubtful:
			return p.SAN(m) + " would be an answer, but I am not sure that it is a good move."
		case review.Losing:
			words, _ := explain.Refutation(p.Asked(), line, false)
			why = p.SAN(m) + " would be the answer. But it " + words
		}
	}
	return why
}

// showLoss says and draws why a move that fits the term was left out of the answers.
func showLoss(q Question, m rules.Move, d *render.Diagram) string {
	_, line := review.Check(q.Asked(), m)
	words, drawn := explain.Refutation(q.Asked(), line, q.FromBlacksSide())
	*d = *drawn
	return "But it " + words
}
