package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// An engine is a running Stockfish.
type engine struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func startEngine(ctx context.Context, program string) (*engine, error) {
	process := exec.CommandContext(ctx, program)
	in, inErr := process.StdinPipe()
	out, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &engine{process, in, bufio.NewScanner(out)}, process.Start()
}

func (e *engine) stop() error { return errors.Join(e.in.Close(), e.process.Wait()) }

// A search is a question for the engine.
type search struct {
	// position is "startpos moves e2e4" or "fen …".
	position     string
	skill, depth int
	// only, if set, is the one move to look at.
	only string
}

const (
	fullSkill = 20
	mateScore = 10_000
)

// best returns a move, or "" if there is none, and its worth in centipawns.
func (e *engine) best(s search) (move string, score int, err error) {
	limits := fmt.Sprint("depth ", s.depth)
	if s.only != "" {
		limits += " searchmoves " + s.only
	}
	if _, err := fmt.Fprintf(e.in, "setoption name Skill Level value %d\nposition %s\ngo %s\n", s.skill, s.position, limits); err != nil {
		return "", 0, err
	}
	for e.out.Scan() {
		words := strings.Fields(e.out.Text())
		if i := slices.Index(words, "score"); i >= 0 {
			score, err = strconv.Atoi(words[i+2])
			if words[i+1] == "mate" {
				score = max(min(score, 1), -1) * mateScore
			}
		}
		if err != nil || len(words) > 1 && words[0] == "bestmove" {
			return strings.TrimSuffix(words[1], "(none)"), score, err
		}
	}
	return "", 0, errors.Join(errors.New("the engine has stopped"), e.out.Err())
}
