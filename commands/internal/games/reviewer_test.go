package games_test

import (
	"errors"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/games"
	"boardsight/commands/internal/heavy"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/rules"
	"boardsight/internal/fair"
	"boardsight/internal/store"
	"boardsight/internal/testkit/slow"
)

func TestAReviewByAnOlderBuiltInSearchIsMadeAgain(t *testing.T) {
	slow.Test(t)
	g, err := pgn.Read("1. f3 e5 2. g4 Qh4#")
	if err != nil {
		t.Fatal(err)
	}
	m, subject := ct.NewMember(t), games.Subject{Game: g}
	for edition, madeAgain := range map[int]bool{0: true, engine.BuiltinEdition: false} {
		blind := store.Review{Review: review.Review{Engine: engine.BuiltinName, Edition: edition, Scores: make([]engine.Score, g.Plies()+1)}}
		if err := m.Store.SaveReview(t.Context(), subject.Question(""), blind, m.Clock.Now()); err != nil {
			t.Fatal(err)
		}
		m.Ask(subject.Line() + " review:1")
		kept, err := m.Store.Review(t.Context(), subject.Question(""))
		if _, listed := kept.At(3); err != nil || listed != madeAgain || kept.Outdated() {
			t.Errorf("edition %d: got %+v, %v", edition, kept, err)
		}
	}
}

func TestTheSearchForABestLineIsHeldToTheBudget(t *testing.T) {
	engines := engine.NewRunner(engine.Config{})
	defer engines.Close()
	reviewer := games.Reviewer{Heavy: new(fair.Queue), Engines: engines}
	_, err := reviewer.BestLine(heavy.Within(t.Context(), 1000), chat.Origin{}, rules.NewGame(rules.Start(), nil))
	if !errors.Is(err, heavy.ErrOverBudget) {
		t.Errorf("got %v", err)
	}
}
