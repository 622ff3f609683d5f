package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/rules"
)

// A stockfish is a running one. The bot's own client cannot set a skill, or ask for several lines.
type stockfish struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func startStockfish(ctx context.Context, program string) (*stockfish, error) {
	process := exec.CommandContext(ctx, program)
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &stockfish{process: process, in: in, out: bufio.NewScanner(out)}, process.Start()
}

func (e *stockfish) stop() error { return errors.Join(e.in.Close(), e.process.Wait()) }

// A search is a question for the engine.
type search struct {
	position rules.Position
	depth    int
	// handicap runs from 0, for full strength, to 20.
	handicap int
	// lines is how many of the best moves are wanted, if more than one.
	lines int
	// only, if set, holds the moves to look at.
	only []rules.Move
}

// A choice is a move with the best play after it, and its worth in centipawns.
type choice struct {
	line  rules.Game
	score int
}

// mateScore less the number of moves is the score of a mate.
const mateScore = 10_000

func (c choice) move() rules.Move { return c.line.Move(1) }
func (c choice) chances() float64 { return engine.Score(c.score).Chances() }
func (c choice) mates() bool      { return c.score > mateScore/2 }

// ask returns the best moves in order, and the one that the engine would play. The position must have a move.
func (e *stockfish) ask(s search) (choices []choice, played rules.Move, err error) {
	limits := fmt.Sprint("depth ", s.depth)
	if s.only != nil {
		limits += " searchmoves " + strings.Trim(fmt.Sprint(s.only), "[]")
	}
	options := fmt.Sprintf("setoption name Skill Level value %d\nsetoption name MultiPV value %d\n", 20-s.handicap, max(s.lines, 1))
	if _, err := fmt.Fprintf(e.in, "%sposition fen %s\ngo %s\n", options, s.position.FEN(), limits); err != nil {
		return nil, played, err
	}
	var latest []string
	for e.out.Scan() {
		text := e.out.Text()
		if strings.Contains(text, " multipv 1 ") {
			latest = nil
		}
		if strings.Contains(text, " pv ") {
			latest = append(latest, text)
		}
		if rest, done := strings.CutPrefix(text, "bestmove "); done {
			for _, info := range latest {
				choices = append(choices, readChoice(s.position, info))
			}
			played, _ = s.position.ParseUCI(strings.Fields(rest)[0])
			return choices, played, nil
		}
	}
	return nil, played, errors.Join(errors.New("the engine has stopped"), e.out.Err())
}

func readChoice(p rules.Position, info string) (c choice) {
	_, score, _ := strings.Cut(info, " score ")
	_, line, _ := strings.Cut(info, " pv ")
	words := strings.Fields(score)
	c.score, _ = strconv.Atoi(words[1])
	if words[0] == "mate" {
		c.score = max(min(c.score, 1), -1)*mateScore - c.score
	}
	c.line, _ = rules.ReadLine(p, line)
	return c
}
