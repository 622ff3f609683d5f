package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/review"
)

// A Review is all that an engine has worked out about one game.
type Review struct {
	review.Review
	// ProgramWanted is set if the host had an engine program installed, whether or not that program answered.
	ProgramWanted bool
	// Tries scores every move in the position before a mistake. Its key is the mistake's half-move. An entry is added
	// when somebody first tries to find a better move.
	Tries map[int][]review.Try
}

// A storedReview is the JSON in questions.review. It may only gain fields.
type storedReview struct {
	Engine   string          `json:"engine"`
	Edition  int             `json:"edition,omitempty"`
	Program  bool            `json:"program,omitempty"`
	Scores   []engine.Score  `json:"scores"`
	Mistakes []storedMistake `json:"mistakes,omitempty"`
}

type storedMistake struct {
	Ply    int          `json:"ply"`
	Played storedLine   `json:"played"`
	Better storedLine   `json:"better"`
	Tries  []storedLine `json:"tries,omitempty"`
}

type storedLine struct {
	Moves string       `json:"moves"`
	Score engine.Score `json:"score"`
	// Good is set for a try that is good enough. Other lines do not use it.
	Good bool `json:"good,omitempty"`
}

func (l storedLine) line() review.Line { return review.Line{UCI: l.Moves, Score: l.Score} }

func (r Review) stored() storedReview {
	lineOf := func(l review.Line, good bool) storedLine { return storedLine{l.UCI, l.Score, good} }
	stored := storedReview{Engine: r.Engine, Edition: r.Edition, Program: r.ProgramWanted, Scores: r.Scores}
	for _, m := range r.Mistakes {
		tries := convert(r.Tries[m.Ply], func(t review.Try) storedLine { return lineOf(t.Line, t.Good) })
		stored.Mistakes = append(stored.Mistakes, storedMistake{m.Ply, lineOf(m.Played, false), lineOf(m.Better, false), tries})
	}
	return stored
}

func (s storedReview) review() Review {
	r := Review{Review: review.Review{Engine: s.Engine, Edition: s.Edition, Scores: s.Scores}, ProgramWanted: s.Program, Tries: make(map[int][]review.Try)}
	for _, m := range s.Mistakes {
		r.Mistakes = append(r.Mistakes, review.Mistake{Ply: m.Ply, Played: m.Played.line(), Better: m.Better.line()})
		for _, try := range m.Tries {
			r.Tries[m.Ply] = append(r.Tries[m.Ply], review.Try{Line: try.line(), Good: try.Good})
		}
	}
	return r
}

// SaveReview keeps a game and its review in one row, so that they are deleted together.
func (s *Store) SaveReview(ctx context.Context, game SavedLine, r Review, now time.Time) error {
	text, err := json.Marshal(r.stored())
	if err != nil {
		return err
	}
	return s.saveFor(ctx, game.Owner, now, func(b *batch) {
		b.exec(`UPDATE questions SET review = $2 WHERE id = $1`, b.saveQuestion(game, now), string(text))
	})
}

// Review returns a game's stored review, or ErrNotFound. It creates no database.
func (s *Store) Review(ctx context.Context, game SavedLine) (Review, error) {
	if s.db.NotCreated() {
		return Review{}, ErrNotFound
	}
	var text string
	if err := s.one(ctx, []any{&text}, `SELECT review FROM questions WHERE id = $1 AND review <> ''`, game.ID()); err != nil {
		return Review{}, err
	}
	var stored storedReview
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return Review{}, fmt.Errorf("a stored review is unreadable: %w", err)
	}
	return stored.review(), nil
}
