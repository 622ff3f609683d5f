package store

import (
	"encoding/json"
	"fmt"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

// A storedTask is the JSON in series.tasks. Like a [body], it may only gain fields.
type storedTask struct {
	// Kind is empty for a mix.
	Kind      string         `json:"kind,omitempty"`
	Count     int            `json:"count,omitempty"`
	Level     int            `json:"level,omitempty"`
	Piece     string         `json:"piece,omitempty"`
	Positions []string       `json:"positions,omitempty"`
	Theme     terms.Theme    `json:"theme,omitempty"`
	Scripts   []storedScript `json:"scripts,omitempty"`
	Ahead     int            `json:"ahead,omitempty"`
	Blindfold bool           `json:"blindfold,omitempty"`
	Account   bool           `json:"account,omitempty"`
	// In series.outline, these stand for Scripts and Positions.
	Fingerprints []string `json:"fingerprints,omitempty"`
	Placements   []string `json:"placements,omitempty"`
}

// storedSpec leaves out the task's puzzles and positions.
func storedSpec(t deal.Task) storedTask {
	stored := storedTask{Count: t.Count, Level: t.Level, Theme: t.Theme, Ahead: t.Ahead, Blindfold: t.Blindfold, Account: t.FromAccount}
	if t.Kind != nil {
		stored.Kind = t.Kind.ID
	}
	if t.Piece != 0 {
		stored.Piece = letterOf(solver.Piece{Role: t.Piece})
	}
	return stored
}

func encodeTasks(tasks []deal.Task) (string, error) {
	text, err := json.Marshal(convert(tasks, func(t deal.Task) storedTask {
		stored := storedSpec(t)
		stored.Positions, stored.Scripts = t.Positions, convert(t.Puzzles, scriptOf)
		return stored
	}))
	return string(text), err
}

func decodeTasks(text string) (tasks []deal.Task, err error) {
	var all []storedTask
	if err := json.Unmarshal([]byte(text), &all); err != nil {
		return nil, fmt.Errorf("a stored task is unreadable: %w", err)
	}
	for _, stored := range all {
		var piece solver.Piece
		if stored.Piece != "" {
			piece, err = pieceOf(stored.Piece)
		}
		spec := deal.Spec{Kind: kinds.Find(stored.Kind), Level: stored.Level, Piece: piece.Role, Theme: stored.Theme}
		spec.Ahead, spec.Blindfold = stored.Ahead, stored.Blindfold
		spec.Own = stored.Positions != nil || stored.Scripts != nil || stored.Fingerprints != nil || stored.Placements != nil || stored.Account
		if err != nil || spec.Kind == nil && stored.Kind != "" {
			return nil, fmt.Errorf("a stored task has the unknown kind %q or piece %q", stored.Kind, stored.Piece)
		}
		puzzles, err := tacticsOf(stored.Scripts)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, deal.Task{Spec: spec, Count: stored.Count, Positions: stored.Positions, Puzzles: puzzles, FromAccount: stored.Account})
	}
	return tasks, nil
}
