package main

import (
	"cmp"
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/solver"
)

// openings has a line of moves for each opening that club players often choose.
//
//go:embed openings.txt
var openings string

func anOpening() (rules.Game, error) {
	lines := strings.Split(strings.TrimSpace(openings), "\n")
	return pgn.Read(lines[rand.IntN(len(lines))])
}

// A player makes both sides' moves in one game, with a person's habits. It develops and castles,
// and then either goes for the king or trades pieces and runs with its pawns.
type player struct {
	engine *engine.Program
	// soundUntil is the number of the move from which it may play weaker moves.
	soundUntil int
	trades     bool
}

func newPlayer(e *engine.Program, trades bool) player {
	return player{engine: e, soundUntil: 12 + rand.IntN(9), trades: trades}
}

// playsOn reports whether a game is still worth mining. Most of people's games are decided by move 40.
func (pl player) playsOn(g rules.Game) bool {
	const fewestPieces = 7
	p, lastMove := g.Last(), 42
	if pl.trades {
		lastMove = 65
	}
	return p.MoveNumber() <= lastMove && p.Board().Occupied().Len() >= fewestPieces && len(p.Moves()) > 0 && !g.Drawn()
}

// choose plays the move that appeals most at a glance, if a closer look finds it good enough. Otherwise it plays the best move.
func (pl player) choose(p rules.Position) (choice, error) {
	const depth, candidates, tries = 5, 10, 2
	best, _, err := ask(pl.engine, engine.Search{Position: p, Depth: depth})
	if err != nil {
		return choice{}, err
	}
	floor, whim := best[0].chances()-3, 4.0
	if p.MoveNumber() >= pl.soundUntil {
		// The side that is ahead may slip further, which keeps the game level.
		floor, whim = min(best[0].chances()-4, 42), 10
	}
	liked, _, err := ask(pl.engine, engine.Search{Position: p, Depth: 1, Lines: candidates})
	if err != nil {
		return choice{}, err
	}
	appeal := make(map[rules.Move]float64)
	for _, c := range liked {
		// A move that looks better than level appeals no more for that.
		appeal[c.move()] = min(c.chances(), 55) + pl.liking(p, c.move()) + whim*rand.Float64()
	}
	liked = slices.DeleteFunc(liked, func(c choice) bool { return !plausible(p, c.move()) })
	slices.SortFunc(liked, func(a, b choice) int { return cmp.Compare(appeal[b.move()], appeal[a.move()]) })
	for _, c := range liked[:min(tries, len(liked))] {
		if c.move() == best[0].move() {
			break
		}
		closer, _, err := ask(pl.engine, engine.Search{Position: p, Depth: depth, Only: []rules.Move{c.move()}})
		if err != nil {
			return choice{}, err
		}
		if closer[0].chances() >= floor {
			return closer[0], nil
		}
	}
	return best[0], nil
}

func plausibleMoves(p rules.Position) []rules.Move {
	return slices.DeleteFunc(p.Moves(), func(m rules.Move) bool { return !plausible(p, m) })
}

// plausible reports whether a person might play a move. It must not simply hang a piece, or be one that people avoid on a full board.
func plausible(p rules.Position, m rules.Move) bool {
	role, atHome := p.Board().At(m.From()).Role, terms.OwnRank(m.To(), p.Turn()) == 1
	if p.Board().Occupied().Len() >= middlegame && !p.InCheck() && p.Captured(m) == 0 && !m.Castles() {
		inCorner := (m.To().File == 1 || m.To().File == 8) && atHome
		if role == solver.King && (!atHome || p.HasCastlingRight()) || role != solver.King && role != solver.Rook && inCorner {
			return false
		}
	}
	return m.Promotion() <= solver.Queen && !capturesWin(p.Play(m), gainOf(p, m)+2, longestExchange)
}

// middlegame is the fewest pieces with which a king still needs shelter.
const middlegame = 18

// liking is how many points of chances a person would give to play a move.
func (pl player) liking(p rules.Position, m rules.Move) float64 {
	role, taken := p.Board().At(m.From()).Role, p.Captured(m)
	from, to := terms.OwnRank(m.From(), p.Turn()), terms.OwnRank(m.To(), p.Turn())
	switch {
	case m.Castles():
		return 10
	case pl.trades && taken != 0 && taken != solver.Pawn:
		return 10
	case pl.trades && role == solver.Pawn && to >= 5:
		return 12
	case pl.trades && taken == solver.Pawn && to <= 3:
		return -12
	case p.Board().Occupied().Len() < middlegame:
		return 0
	case role == solver.King, role == solver.Rook && p.HasCastlingRight(), taken == solver.Queen:
		return -6
	case from == 1 && (role == solver.Knight || role == solver.Bishop):
		return 4
	case to == 1 && role != solver.Rook:
		return -3
	}
	return 2 * float64(pressure(p.Play(m).Board(), p.Turn())-pressure(p.Board(), p.Turn()))
}

// nearKing returns the squares next to a side's king.
func nearKing(b rules.Board, side solver.Color) (near rules.Set) {
	for king := range (b.Role(solver.King) & b.Side(side)).Squares {
		near |= b.Attacks(king)
	}
	return near
}

// pressure counts a side's attacks on the squares next to the other king.
func pressure(b rules.Board, side solver.Color) (attacks int) {
	for s := range nearKing(b, side.Other()).Squares {
		attacks += b.Attackers(s, side).Len()
	}
	return attacks
}

// bothCastled reports whether both kings seem to have castled. It goes by where they stand, which is all that a pupil can see.
func bothCastled(b rules.Board) bool {
	homes := map[solver.Color]string{solver.White: "b1 c1 g1 h1", solver.Black: "b8 c8 g8 h8"}
	for king := range b.Role(solver.King).Squares {
		if !strings.Contains(homes[b.At(king).Color], coord.Name(king)) {
			return false
		}
	}
	return true
}
