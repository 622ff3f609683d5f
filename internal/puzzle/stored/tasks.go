package stored

import (
	"encoding/json"
	"fmt"

	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

// A taskJSON is the JSON in series.tasks. Like a [body], it may only gain fields.
type taskJSON struct {
	// Kind is empty for a mix.
	Kind      string       `json:"kind,omitempty"`
	Count     int          `json:"count,omitempty"`
	Level     int          `json:"level,omitempty"`
	Piece     string       `json:"piece,omitempty"`
	Positions []string     `json:"positions,omitempty"`
	Theme     terms.Theme  `json:"theme,omitempty"`
	Scripts   []scriptJSON `json:"scripts,omitempty"`
	Ahead     int          `json:"ahead,omitempty"`
	Blindfold bool         `json:"blindfold,omitempty"`
	Account   bool         `json:"account,omitempty"`
	// In series.outline, these two take the place of Scripts and Positions.
	Fingerprints []string `json:"fingerprints,omitempty"`
	Placements   []string `json:"placements,omitempty"`
}

// specOf leaves out the task's puzzles and positions.
func specOf(t deal.Task) taskJSON {
	stored := taskJSON{Count: t.Count, Level: t.Level, Theme: t.Theme, Ahead: t.Ahead, Blindfold: t.Blindfold, Account: t.FromAccount}
	if t.Kind != nil {
		stored.Kind = t.Kind.ID
	}
	if t.Piece != 0 {
		stored.Piece = letterOf(solver.Piece{Role: t.Piece})
	}
	return stored
}

// EncodeTasks returns the JSON for series.tasks.
func EncodeTasks(tasks []deal.Task) (string, error) {
	text, err := json.Marshal(convert(tasks, func(t deal.Task) taskJSON {
		stored := specOf(t)
		stored.Positions, stored.Scripts = t.Positions, convert(t.Puzzles, scriptOf)
		return stored
	}))
	return string(text), err
}

// DecodeTasks reads what [EncodeTasks] or [EncodeOutline] wrote.
func DecodeTasks(text string) (tasks []deal.Task, err error) {
	var all []taskJSON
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

// EncodeOutline is like [EncodeTasks], but keeps only the keys of the puzzles and positions.
func EncodeOutline(tasks []deal.Task) (string, error) {
	text, err := json.Marshal(convert(tasks, func(t deal.Task) taskJSON {
		stored := specOf(t)
		stored.Fingerprints, stored.Placements = convert(t.Puzzles, puzzle.Puzzle.Fingerprint), t.Placements()
		return stored
	}))
	return string(text), err
}

// OutlineKeys returns the fingerprints of an outline's puzzles, and the placements of its positions.
func OutlineKeys(outline []byte) (fingerprints, placements []string, err error) {
	var tasks []taskJSON
	err = json.Unmarshal(outline, &tasks)
	for _, task := range tasks {
		fingerprints, placements = append(fingerprints, task.Fingerprints...), append(placements, task.Placements...)
	}
	return fingerprints, placements, err
}
