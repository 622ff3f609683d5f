package game

import (
	"context"
	"slices"

	"boardsight/solver"
)

// A Mistake is a move that one of the terms shows to be wrong. No engine judges it.
type Mistake struct {
	// Ply counts the half-moves up to and including it.
	Ply  int
	Kind MistakeKind
	// Answer is the move that it missed, or the reply that it allowed.
	Answer Move
	// Forced is set if every other move would have been about as bad.
	Forced bool
}

// A MistakeKind is a way to go wrong.
type MistakeKind uint8

// The kinds, from the gravest. A move is listed for only one.
const (
	MissedMate MistakeKind = iota
	AllowedMate
	LeftPiece
	MissedPiece
	// AllowedFork stands in for a LeftPiece that could not be helped, if the reply was a fork.
	AllowedFork
)

// Missed reports whether Answer belongs to the position before the mistake, and
// not to the one after it.
func (m Mistake) Missed() bool { return m.Kind == MissedMate || m.Kind == MissedPiece }

const (
	// notableLoss leaves out single pawns, which are often given up on purpose.
	notableLoss = 2
	// With a lead of decidedLead, one more piece changes nothing.
	decidedLead = 10
	// hindsight is how many of the game's next half-moves may justify a move.
	hindsight = 6
)

// Mistakes goes through a game. One that is only repeated on the player's next
// move is listed once.
func (g Game) Mistakes(ctx context.Context) (mistakes []Mistake, err error) {
	var previous [2]*Mistake
	for ply := 1; ply <= g.Plies() && ctx.Err() == nil; ply++ {
		side := g.After(ply - 1).turn
		m := g.mistakeAt(ply)
		if last := previous[side]; m != nil && (last == nil || last.Kind != m.Kind || last.Answer.To != m.Answer.To) {
			mistakes = append(mistakes, *m)
		}
		previous[side] = m
	}
	return mistakes, ctx.Err()
}

func (g Game) mistakeAt(ply int) *Mistake {
	before, played, after := g.After(ply-1), g.Move(ply), g.After(ply)
	if after.Checkmate() {
		return nil
	}
	if mates := before.Mates(); len(mates) > 0 {
		return &Mistake{Ply: ply, Kind: MissedMate, Answer: mates[0]}
	}
	if mates := after.Mates(); len(mates) > 0 {
		forced := !before.anyMove(func(m Move) bool { return len(before.Play(m).Mates()) == 0 })
		return &Mistake{Ply: ply, Kind: AllowedMate, Answer: mates[0], Forced: forced}
	}
	if g.matesSoon(ply) {
		return nil
	}
	lead := before.lead(before.turn)
	if reply, loss := before.lossAfter(played); loss >= notableLoss && lead > -decidedLead && !g.paidOff(ply, reply) {
		forced := !before.anyMove(func(m Move) bool {
			_, other := before.lossAfter(m)
			return other < notableLoss || loss-other >= notableLoss
		})
		if forced && g.justTook(ply) >= loss {
			return nil // it only gives back what was taken
		}
		if forced && g.forksAt(ply+1) && before.anyMove(func(m Move) bool { return len(before.Play(m).Forks()) == 0 }) {
			return &Mistake{Ply: ply, Kind: AllowedFork, Answer: g.Move(ply + 1)}
		}
		return &Mistake{Ply: ply, Kind: LeftPiece, Answer: reply, Forced: forced}
	}
	if capture, gain := before.bestWin(); gain-before.gainOf(played) >= notableLoss && abs(lead) < decidedLead && !g.wonAnyway(ply, capture, gain) {
		return &Mistake{Ply: ply, Kind: MissedPiece, Answer: capture}
	}
	return nil
}

func (p Position) anyMove(suits func(Move) bool) bool {
	for _, legal := range p.legalMoves() {
		if suits(moveOf(legal)) {
			return true
		}
	}
	return false
}

// lead is how far one side is ahead in material.
func (p Position) lead(side solver.Color) (lead int) {
	for _, piece := range p.board.pieces {
		switch {
		case piece.Role == solver.King:
		case piece.Color == side:
			lead += values[piece.Role]
		default:
			lead -= values[piece.Role]
		}
	}
	return lead
}

// gainOf is what a move takes or promotes to, before any reply.
func (p Position) gainOf(m Move) int { return p.Play(m).lead(p.turn) - p.lead(p.turn) }

// lossAfter is what the best reply to a move wins, less what the move itself
// took. So a plain trade comes to nothing.
func (p Position) lossAfter(m Move) (reply Move, loss int) {
	reply, gain := p.Play(m).bestWin()
	return reply, gain - p.gainOf(m)
}

// bestWin discounts a winnable piece by what the other side could then win on
// another square, and passes over one whose capture allows mate.
func (p Position) bestWin() (capture Move, gain int) {
	for _, w := range p.Winnable() {
		if w.Gain <= gain {
			continue
		}
		m := p.Capture(w)
		after := p.Play(m)
		net := w.Gain
		for _, counter := range after.Winnable() {
			if counter.Square != w.Square {
				net = min(net, p.gainOf(m)-counter.Gain)
			}
		}
		if net > gain && len(after.Mates()) == 0 {
			capture, gain = m, net
		}
	}
	return capture, gain
}

// matesSoon reports whether the move began or went on with a run of checks that
// ended in mate.
func (g Game) matesSoon(ply int) bool {
	for later := ply; later <= min(ply+hindsight, g.Plies()) && (later == ply || g.After(later).inCheck()); later += 2 {
		if g.After(later).Checkmate() {
			return true
		}
	}
	return false
}

// forksAt reports whether the game has that half-move, and it is a fork.
func (g Game) forksAt(ply int) bool {
	return ply <= g.Plies() && slices.ContainsFunc(g.After(ply-1).Forks(), func(f Fork) bool { return f.String() == g.Move(ply).String() })
}

// justTook is what the same player's move before this one took.
func (g Game) justTook(ply int) int {
	if ply <= 2 {
		return 0
	}
	return g.After(ply - 3).gainOf(g.Move(ply - 2))
}

// paidOff reports whether a piece was taken and then won back, as in a sacrifice
// or a trade with a move in between.
func (g Game) paidOff(ply int, reply Move) bool {
	return ply < g.Plies() && g.Move(ply+1).To == reply.To && g.gainedSince(ply) > -notableLoss
}

// wonAnyway reports whether the player took the piece a little later, or got
// about as much in another way.
func (g Game) wonAnyway(ply int, capture Move, gain int) bool {
	tookIt := g.Move(ply).To == capture.To || ply+2 <= g.Plies() && g.Move(ply+2).To == capture.To && g.After(ply).inCheck()
	return tookIt || g.gainedSince(ply) > gain-notableLoss
}

// gainedSince is the change in a player's lead from before their move until the
// captures, checks and forks that follow it are over.
func (g Game) gainedSince(ply int) int {
	side, end := g.After(ply-1).turn, ply
	for end < min(ply+hindsight, g.Plies()) && (g.forcing(end) || g.forcing(end+1)) {
		end++
	}
	return g.After(end).lead(side) - g.After(ply-1).lead(side)
}

func (g Game) forcing(ply int) bool {
	played, after := g.Move(ply), g.After(ply)
	return after.inCheck() || g.After(ply-1).captured(played) != 0 || len(after.board.targetsOf(played.To)) >= 2
}

func abs(n int) int { return max(n, -n) }
