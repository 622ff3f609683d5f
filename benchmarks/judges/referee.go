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
}

func startReferee(program string) referee {
	process := exec.Command(program)
	r := referee{process, must(process.StdinPipe()), bufio.NewScanner(must(process.StdoutPipe()))}
	check(process.Start())
	return r
}

func (r referee) stop() {
	check(r.in.Close())
	check(r.process.Wait())
}

var scoreField = regexp.MustCompile(`score (cp|mate) (-?\d+)`)

// chances are those of the side to move.
func (r referee) chances(p rules.Position) (chances float64) {
	must(fmt.Fprintf(r.in, "ucinewgame\nposition fen %s\ngo depth 12\n", p.FEN()))
	for r.out.Scan() {
		switch score := scoreField.FindStringSubmatch(r.out.Text()); {
		case strings.HasPrefix(r.out.Text(), "bestmove"):
			return chances
		case score == nil:
		case score[1] == "cp":
			chances = chancesOf(must(strconv.Atoi(score[2])), 0)
		default:
			chances = chancesOf(0, must(strconv.Atoi(score[2])))
		}
	}
	log.Fatal("Stockfish has stopped")
	return 0
}
