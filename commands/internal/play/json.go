package play

import (
	"boardsight/commands/internal/options"
	"boardsight/internal/coord"
	"boardsight/internal/puzzle"
	"boardsight/internal/say"
)

type puzzleJSON struct {
	Kind      string   `json:"kind"`
	Level     int      `json:"level"`
	Input     string   `json:"input"`
	FEN       string   `json:"fen,omitempty"`
	Obstacles []string `json:"obstacles,omitempty"`
	Piece     string   `json:"piece,omitempty"`
	From      string   `json:"from,omitempty"`
	Targets   []string `json:"targets,omitempty"`
	Side      string   `json:"side,omitempty"`
	// Theme is given only if it was asked for. Par is given only for an ending.
	Theme string `json:"theme,omitempty"`
	Par   int    `json:"par,omitempty"`
	Safe  bool   `json:"safe,omitempty"`
}

func puzzleData(q puzzle.Question) func(say.Language) any {
	return func(say.Language) any {
		data := puzzleJSON{
			Kind: q.Kind.ID, Level: q.Level, Input: q.Kind.Input(q).ID, FEN: q.FEN(), Piece: options.PieceName(q.Piece),
			Obstacles: coord.Names(q.Position.Obstacles), Targets: coord.Names(q.Targets), Safe: q.Position.Safe,
			Theme: string(q.NamedTheme), Par: q.Par,
		}
		if q.HasStart() {
			data.From = coord.Name(q.Start)
		}
		if q.Game != nil {
			data.Side = options.SideName(q.Side)
		}
		return data
	}
}
