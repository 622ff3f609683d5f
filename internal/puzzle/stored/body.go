// Package stored turns puzzles and tasks into the JSON and the keys that databases hold, and reads them back.
//
// Users' databases must keep opening, so the JSON may only gain fields, and a key may never change.
package stored

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/kinds"
	"boardsight/solver"
)

// A body is the JSON in puzzles.body. It is a stored format, so it may only gain fields.
type body struct {
	// Board holds the numbers of files and ranks. Both are 0 for the infinite board.
	Board     pair          `json:"board"`
	Obstacles []pair        `json:"obstacles,omitempty"`
	Pieces    []placedPiece `json:"pieces,omitempty"`
	// Piece is the FEN letter of the piece that moves, if one does.
	Piece      string `json:"piece"`
	Safe       bool   `json:"safe,omitempty"`
	NoCaptures bool   `json:"no_captures,omitempty"`
	Start      pair   `json:"start"`
	Targets    []pair `json:"targets,omitempty"`
	Best       int    `json:"best"`
	Solution   []pair `json:"solution,omitempty"`
	Leg        int    `json:"leg,omitempty"`
	Blindfold  bool   `json:"blindfold,omitempty"`
	Turned     bool   `json:"turned,omitempty"`
	// Game is a PGN that ends in the position. Black is set if that side is asked about.
	Game  string `json:"game,omitempty"`
	Black bool   `json:"black,omitempty"`
	// Promotions are the right moves that promote, as UCI writes them.
	Promotions string `json:"promotions,omitempty"`
	// Script is set for a puzzle with replies, which leaves all the other fields empty.
	Script *scriptJSON `json:"script,omitempty"`
}

type pair [2]int

type placedPiece struct {
	Piece string `json:"piece"`
	At    pair   `json:"at"`
}

const pieceLetters = "KQRBNPkqrbnp"

func letterOf(p solver.Piece) string {
	return string(pieceLetters[6*int(p.Color)+int(p.Role-solver.King)])
}

func pieceOf(letter string) (solver.Piece, error) {
	i := strings.Index(pieceLetters, letter)
	if i < 0 || len(letter) != 1 {
		return solver.Piece{}, fmt.Errorf("a stored puzzle has the unknown piece %q", letter)
	}
	return solver.Piece{Color: solver.Color(i / 6), Role: solver.King + solver.Role(i%6)}, nil
}

func pairOf(s solver.Square) pair    { return pair{s.File, s.Rank} }
func (p pair) square() solver.Square { return solver.Square{File: p[0], Rank: p[1]} }

func convert[From, To any](values []From, f func(From) To) []To {
	var converted []To
	for _, v := range values {
		converted = append(converted, f(v))
	}
	return converted
}

// EncodeBody returns the JSON for puzzles.body. The kind and the level have columns of their own.
func EncodeBody(p puzzle.Puzzle) (string, error) {
	if p.Kind.Flow != puzzle.OneAnswer {
		text, err := json.Marshal(body{Script: new(scriptOf(p))})
		return string(text), err
	}
	b := body{
		Obstacles: convert(p.Position.Obstacles, pairOf),
		Safe:      p.Position.Safe, NoCaptures: p.Position.NoCaptures,
		Start: pairOf(p.Start), Targets: convert(p.Targets, pairOf),
		Best: p.Best, Solution: convert(p.Solution, pairOf),
		Leg: p.Leg, Blindfold: p.Blindfold, Turned: p.Turned, Black: p.Side == solver.Black, Promotions: movesText(p.Promotions),
	}
	if p.Piece != 0 {
		b.Piece = letterOf(solver.Piece{Color: p.Position.Mover, Role: p.Piece})
	}
	if p.Game != nil {
		b.Game = p.Game.String()
	}
	if !p.Position.Board.Infinite() {
		b.Board = pairOf(p.Position.Board.Area().Max)
	}
	for _, s := range slices.SortedFunc(maps.Keys(p.Position.Pieces), solver.Square.Compare) {
		b.Pieces = append(b.Pieces, placedPiece{letterOf(p.Position.Pieces[s]), pairOf(s)})
	}
	text, err := json.Marshal(b)
	return string(text), err
}

// DecodeBody reads what [EncodeBody] wrote for a puzzle of the kind with this ID.
func DecodeBody(kindID string, level int, text string) (p puzzle.Puzzle, err error) {
	kind := kinds.Find(kindID)
	if kind == nil {
		return p, fmt.Errorf("a stored puzzle has the unknown kind %q", kindID)
	}
	var b body
	if err := json.Unmarshal([]byte(text), &b); err != nil {
		return p, fmt.Errorf("a stored puzzle is unreadable: %w", err)
	}
	if b.Script != nil {
		p, err = b.Script.puzzle(kind)
	} else {
		err = b.fill(&p)
	}
	p.Kind, p.Level = kind, level
	return p, err
}

// fill reads a puzzle that has no script.
func (b body) fill(p *puzzle.Puzzle) (err error) {
	var mover solver.Piece
	switch {
	case b.Piece != "":
		mover, err = pieceOf(b.Piece)
	case b.Game != "":
		p.Game = new(rules.Game)
		*p.Game, err = pgn.Read(b.Game)
	}
	if err != nil {
		return err
	}
	if p.Game != nil {
		mover.Color, p.Promotions = p.Game.Last().Turn(), readMoves(p.Game.Last(), b.Promotions)
	}
	if b.Black {
		p.Side = solver.Black
	}
	p.Position = solver.Position{
		Obstacles: convert(b.Obstacles, pair.square), Pieces: make(map[solver.Square]solver.Piece),
		Mover: mover.Color, Safe: b.Safe, NoCaptures: b.NoCaptures,
	}
	if b.Board != (pair{}) {
		p.Position.Board, err = solver.NewBoard(b.Board[0], b.Board[1])
		if err != nil {
			return err
		}
	}
	for _, placed := range b.Pieces {
		p.Position.Pieces[placed.At.square()], err = pieceOf(placed.Piece)
		if err != nil {
			return err
		}
	}
	p.Piece, p.Start, p.Targets = mover.Role, b.Start.square(), convert(b.Targets, pair.square)
	p.Best, p.Solution = b.Best, convert(b.Solution, pair.square)
	p.Leg, p.Blindfold, p.Turned = b.Leg, b.Blindfold, b.Turned
	return nil
}
