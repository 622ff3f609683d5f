package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os/exec"
	"regexp"
	"strconv"
	"strings"

	"boardsight/internal/chess/rules"
)

// A referee is Stockfish at a fixed depth. It shares no code with the client that the bot uses.
type referee struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
	depth   int
}

func startReferee(program string, depth int) referee {
	process := exec.Command(program)
	r := referee{process, must(process.StdinPipe()), bufio.NewScanner(must(process.StdoutPipe())), depth}
	check(process.Start())
	return r
}

func (r referee) stop() {
	check(r.in.Close())
	check(r.process.Wait())
}

var scoreField = regexp.MustCompile(`score (cp|mate) (-?\d+)`)

// chances are those of the side to move.
func (r referee) chances(p rules.Position) float64 {
	_, chances := r.best(p)
	return chances
}

// best chooses among some moves, or else among all.
func (r referee) best(p rules.Position, among ...rules.Move) (move rules.Move, chances float64) {
	must(fmt.Fprintf(r.in, "ucinewgame\nposition fen %s\ngo depth %d searchmoves %s\n", p.FEN(), r.depth, strings.Trim(fmt.Sprint(among), "[]")))
	for r.out.Scan() {
		switch score := scoreField.FindStringSubmatch(r.out.Text()); {
		case strings.HasPrefix(r.out.Text(), "bestmove"):
			move, _ = p.ParseUCI(strings.Fields(r.out.Text())[1])
			return move, chances
		case score == nil:
		case score[1] == "cp":
			chances = chancesOf(must(strconv.Atoi(score[2])), 0)
		default:
			chances = chancesOf(0, must(strconv.Atoi(score[2])))
		}
	}
	log.Fatal("Stockfish has stopped")
	return move, 0
}
