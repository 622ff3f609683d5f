package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/clock"
)

// A Program is a running UCI program, for the tools in cmd. Unlike an [Engine], it can rank several moves, and the
// built-in search does not take over if it fails. Only one goroutine may use it at a time.
type Program struct{ uci *uci }

// Start runs the program at a path. The caller must close it.
func Start(ctx context.Context, path string) (*Program, error) {
	u, err := startUCI(ctx, Config{Program: path, Clock: clock.OrSystem(nil)})
	if err != nil {
		u.stop()
		return nil, err
	}
	return &Program{u}, nil
}

// Close returns when the program has exited.
func (p *Program) Close() { p.uci.stop() }

// A Search asks for the best moves in a position, which must have a legal move.
type Search struct {
	Position rules.Position
	Depth    int
	// Handicap runs from 0, for full strength, to 20.
	Handicap int
	// Lines is how many of the best moves are wanted, if that is more than one.
	Lines int
	// Only, if set, holds the only moves to look at.
	Only []rules.Move
}

// Rank returns the best moves in order, each with its line. It also returns the move that the
// program would play, which with a handicap may be a worse one.
func (p *Program) Rank(ctx context.Context, s Search) (ranked []Judgement, played rules.Move, err error) {
	const fullSkill = 20
	commands := fmt.Sprintf("setoption name Skill Level value %d\nsetoption name MultiPV value %d\nposition fen %s\ngo depth %d",
		fullSkill-s.Handicap, max(s.Lines, 1), s.Position.FEN(), s.Depth)
	if s.Only != nil {
		commands += " searchmoves " + strings.Trim(fmt.Sprint(s.Only), "[]")
	}
	// The program lists its lines again at each depth, and only the last list counts.
	var list [][]string
	var last []string
	err = p.uci.exchange(ctx, commands+"\n", func(line string) bool {
		if last = strings.Fields(line); slices.Contains(last, "pv") {
			if place := wordsAfter(last, "multipv"); len(place) == 0 || place[0] == "1" {
				list = nil
			}
			list = append(list, last)
		}
		return len(last) > 0 && last[0] == "bestmove"
	})
	if err != nil {
		return nil, played, err
	}
	if list == nil {
		return nil, played, Failure{Nonsense, "gave no line"}
	}
	for _, info := range list {
		j, err := readJudgement(s.Position, info, last[1:])
		if err != nil {
			return nil, played, err
		}
		ranked = append(ranked, j)
	}
	played, _ = s.Position.ParseUCI(last[1]) // readJudgement has checked it
	return ranked, played, nil
}
