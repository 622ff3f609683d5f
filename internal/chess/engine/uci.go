package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardsight/internal/chess/rules"
	"boardsight/internal/lazy"
	"boardsight/solver"
)

// UnknownName is the name of a program that gives none that can be used. Reviews are stored with it, so it must not change.
const UnknownName = "a UCI engine"

// patience is how long to wait for any one answer. Starting the program, or the bot's longest search, takes about half a second.
const patience = 10 * time.Second

// uci is a running program that speaks UCI.
type uci struct {
	*process
	name string
	// jobs counts the jobs that the program has finished.
	jobs int
}

// plainName matches as much of a name as is safe to show in a chat.
var plainName = lazy.Compile(`^id name +([A-Za-z0-9][A-Za-z0-9 .+-]{0,39})`)

func startUCI(ctx context.Context, config Config) (*uci, error) {
	p, err := startProcess(config.Program, config.Clock)
	if err != nil {
		// Only the innermost error is free of the path.
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		return nil, Failure{Missing, "cannot be started: " + err.Error()}
	}
	u := &uci{process: p, name: UnknownName}
	return u, u.exchange(ctx, "uci\n", func(line string) bool {
		if name := plainName.FindStringSubmatch(line); name != nil && name[1] != BuiltinName {
			u.name = strings.TrimSpace(name[1])
		}
		return line == "uciok"
	})
}

// forget clears the program's memory, so that its answers do not depend on earlier jobs. Repeatable answers also need a
// single thread and a hash table of a fixed size.
func (u *uci) forget(ctx context.Context) error {
	const commands = "setoption name Threads value 1\nsetoption name Hash value 16\nucinewgame\nisready\n"
	return u.exchange(ctx, commands, func(line string) bool { return line == "readyok" })
}

func (u *uci) stop() {
	if u != nil {
		u.close()
	}
}

func (u *uci) Name() string { return u.name }

// exchange sends commands, and passes each line of the answer to isLast until that returns true.
func (u *uci) exchange(ctx context.Context, commands string, isLast func(line string) bool) error {
	const mostLines = 10_000
	u.send(commands)
	timeUp := u.clock.After(patience)
	for range mostLines {
		select {
		case line, open := <-u.lines:
			if !open {
				return Failure{Died, "stopped before it had answered"}
			}
			if isLast(strings.TrimSpace(line)) {
				return nil
			}
		case <-timeUp:
			return Failure{Hung, "gave no answer within " + patience.String()}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return Failure{Nonsense, "talks without end"}
}

func (u *uci) Judge(ctx context.Context, g rules.Game, ask Ask) (Judgement, error) {
	p := g.Last()
	// Nothing before the last capture or pawn move can come again.
	g = g.Part(max(g.Plies()-p.HalfMoveClock(), 0), g.Plies())
	if !possible(g.After(0)) {
		return Judgement{}, Failure{Impossible, "was not asked, since no game can have the position"}
	}
	if len(p.Moves()) == 0 {
		return withoutMoves(p), nil
	}
	position := "position fen " + g.After(0).FEN()
	if g.Plies() > 0 {
		position += " moves " + g.UCI()
	}
	// A search that is cut short ends with only a bound on the score, so the last exact score is used if there is one.
	var lastExact, lastBound, last []string
	commands := fmt.Sprintf("%s\ngo nodes %d\n", position, max(ask.Nodes, 1))
	err := u.exchange(ctx, commands, func(line string) bool {
		switch last = strings.Fields(line); {
		case len(wordsAfter(last, "score")) == 0 || slices.Contains(last, "string"):
		case slices.Contains(last, "lowerbound") || slices.Contains(last, "upperbound"):
			lastBound = last
		default:
			lastExact = last
		}
		return len(last) > 0 && last[0] == "bestmove"
	})
	if err != nil {
		return Judgement{}, err
	}
	if lastExact == nil {
		lastExact = lastBound
	}
	return readJudgement(p, lastExact, last[1:])
}

func wordsAfter(words []string, key string) []string {
	if i := slices.Index(words, key); i >= 0 {
		return words[i+1:]
	}
	return nil
}

// readJudgement reads the words of an info line, and those after "bestmove". It fails if any move in them is illegal.
func readJudgement(p rules.Position, info, best []string) (j Judgement, err error) {
	best = best[:min(len(best), 1)]
	if _, legal := p.ParseUCI(strings.Join(best, "")); !legal {
		return j, Failure{Nonsense, "chose no legal move"}
	}
	var ok bool
	if j.Score, ok = readScore(wordsAfter(info, "score")); !ok {
		return j, Failure{Nonsense, "gave no score"}
	}
	line := wordsAfter(info, "pv")
	if len(line) == 0 {
		line = best
	}
	for _, word := range line {
		m, legal := p.ParseUCI(word)
		if !legal {
			return Judgement{}, Failure{Nonsense, "gave a line with an illegal move"}
		}
		j.Line, p = append(j.Line, m), p.Play(m)
	}
	return j, nil
}

// readScore reads "cp 35" or "mate -2".
func readScore(words []string) (s Score, ok bool) {
	const longestMate = 1000
	if len(words) < 2 {
		return 0, false
	}
	switch n, err := strconv.Atoi(words[1]); {
	case err != nil:
		return 0, false
	case words[0] == "cp":
		return Score(min(max(n, -int(mostPawns)), int(mostPawns))), true
	case words[0] != "mate" || n == 0 || n > longestMate || n < -longestMate:
		return 0, false
	case n > 0:
		return -Mated - Score(2*n-1), true
	default:
		return Mated + Score(-2*n), true
	}
}

// possible reports whether a game could have the position's pieces. Stockfish crashes or exits on others.
// The rules have already dropped castling and en passant rights that the pieces do not bear out.
func possible(p rules.Position) bool {
	const darkSquares rules.Set = 0xaa55aa55aa55aa55
	b := p.Board()
	for _, side := range []solver.Color{solver.White, solver.Black} {
		own := func(role solver.Role) rules.Set { return b.Side(side) & b.Role(role) }
		beyond := func(pieces rules.Set, usual int) int { return max(pieces.Len()-usual, 0) }
		promoted := beyond(own(solver.Queen), 1) + beyond(own(solver.Rook), 2) + beyond(own(solver.Knight), 2) +
			beyond(own(solver.Bishop)&darkSquares, 1) + beyond(own(solver.Bishop)&^darkSquares, 1)
		if own(solver.King).Len() != 1 || own(solver.Pawn).Len()+promoted > 8 {
			return false
		}
	}
	king, checked := p.CheckedKing()
	return p.Unplayable().IsZero() && (!checked || b.Attackers(king, p.Turn().Other()).Len() <= 2)
}
