package review

import (
	"context"
	"slices"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
)

// This file is the review without an engine. It goes, with the field that [Mistake] embeds, once nothing calls [Mistakes].

type byTerms struct {
	Kind MistakeKind
	// Answer is the move that it missed, or the reply that it allowed.
	Answer rules.Move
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
	// pliesAhead is how many of the game's next half-moves may justify a move.
	pliesAhead = 6
)

// Mistakes goes through a game. One that is only repeated on the player's next
// move is listed once.
func Mistakes(ctx context.Context, g rules.Game) (mistakes []Mistake, err error) {
	var previous [2]*Mistake
	for ply := 1; ply <= g.Plies() && ctx.Err() == nil; ply++ {
		side := g.After(ply - 1).Turn()
		m := mistakeAt(g, ply)
		if last := previous[side]; m != nil && (last == nil || last.Kind != m.Kind || last.Answer.To() != m.Answer.To()) {
			mistakes = append(mistakes, *m)
		}
		previous[side] = m
	}
	return mistakes, ctx.Err()
}

func mistakeAt(g rules.Game, ply int) *Mistake {
	before, played, after := g.After(ply-1), g.Move(ply), g.After(ply)
	if after.Checkmate() {
		return nil
	}
	if mates := terms.Mates(before); len(mates) > 0 {
		return &Mistake{Ply: ply, byTerms: byTerms{Kind: MissedMate, Answer: mates[0]}}
	}
	if mates := terms.Mates(after); len(mates) > 0 {
		forced := !anyMove(before, func(m rules.Move) bool { return len(terms.Mates(before.Play(m))) == 0 })
		return &Mistake{Ply: ply, byTerms: byTerms{Kind: AllowedMate, Answer: mates[0], Forced: forced}}
	}
	if matesByChecks(g, ply) {
		return nil
	}
	lead := terms.Lead(before, before.Turn())
	if reply, loss := lossAfter(before, played); loss >= notableLoss && lead > -decidedLead && !paidOff(g, ply, reply) {
		forced := !anyMove(before, func(m rules.Move) bool {
			_, other := lossAfter(before, m)
			return other < notableLoss || loss-other >= notableLoss
		})

		if forced && justTook(g, ply) >= loss {
			return nil // it only gives back what was taken
		}
		if forced && forksAt(g, ply+1) && anyMove(before, func(m rules.Move) bool { return len(terms.Forks(before.Play(m))) == 0 }) {
			return &Mistake{Ply: ply, byTerms: byTerms{Kind: AllowedFork, Answer: g.Move(ply + 1)}}
		}
		return &Mistake{Ply: ply, byTerms: byTerms{Kind: LeftPiece, Answer: reply, Forced: forced}}
	}
	capture, gain := bestWin(before)
	if gain-gainOf(before, played) >= notableLoss && abs(lead) < decidedLead && !wonAnyway(g, ply, capture, gain) {
		return &Mistake{Ply: ply, byTerms: byTerms{Kind: MissedPiece, Answer: capture}}
	}
	return nil
}

func anyMove(p rules.Position, suits func(rules.Move) bool) bool {
	return slices.ContainsFunc(p.Moves(), suits)
}

// gainOf is what a move takes or promotes to, before any reply.
func gainOf(p rules.Position, m rules.Move) int {
	return terms.Lead(p.Play(m), p.Turn()) - terms.Lead(p, p.Turn())
}

// lossAfter is what the best reply to a move wins, less what the move itself
// took. So a plain trade comes to nothing.
func lossAfter(p rules.Position, m rules.Move) (reply rules.Move, loss int) {
	reply, gain := bestWin(p.Play(m))
	return reply, gain - gainOf(p, m)
}

// bestWin discounts a winnable piece by what the other side could then win on
// another square, and passes over one whose capture allows mate.
func bestWin(p rules.Position) (capture rules.Move, gain int) {
	for _, w := range terms.Winnable(p) {
		if w.Gain <= gain {
			continue
		}
		m := terms.Capture(p, w)
		after := p.Play(m)
		net := w.Gain
		for _, counter := range terms.Winnable(after) {
			if counter.Square != w.Square {
				net = min(net, gainOf(p, m)-counter.Gain)
			}
		}
		if net > gain && len(terms.Mates(after)) == 0 {
			capture, gain = m, net
		}
	}
	return capture, gain
}

// matesByChecks reports whether the move began or went on with a run of checks that
// ended in mate.
func matesByChecks(g rules.Game, ply int) bool {
	for later := ply; later <= min(ply+pliesAhead, g.Plies()) && (later == ply || g.After(later).InCheck()); later += 2 {
		if g.After(later).Checkmate() {
			return true
		}
	}
	return false
}

// forksAt reports whether the game has that half-move, and it is a fork.
func forksAt(g rules.Game, ply int) bool {
	return ply <= g.Plies() && slices.ContainsFunc(terms.Forks(g.After(ply-1)), func(f terms.Fork) bool { return f.Move == g.Move(ply) })
}

// justTook is what the same player's move before this one took.
func justTook(g rules.Game, ply int) int {
	if ply <= 2 {
		return 0
	}
	return gainOf(g.After(ply-3), g.Move(ply-2))
}

// paidOff reports whether a piece was taken and then won back, as in a sacrifice
// or a trade with a move in between.
func paidOff(g rules.Game, ply int, reply rules.Move) bool {
	return ply < g.Plies() && g.Move(ply+1).To() == reply.To() && gainedSince(g, ply) > -notableLoss
}

// wonAnyway reports whether the player took the piece a little later, or got
// about as much in another way.
func wonAnyway(g rules.Game, ply int, capture rules.Move, gain int) bool {
	tookIt := g.Move(ply).To() == capture.To() || ply+2 <= g.Plies() && g.Move(ply+2).To() == capture.To() && g.After(ply).InCheck()
	return tookIt || gainedSince(g, ply) > gain-notableLoss
}

// gainedSince is the change in a player's lead from before their move until the
// captures, checks and forks that follow it are over.
func gainedSince(g rules.Game, ply int) int {
	side, end := g.After(ply-1).Turn(), ply
	for end < min(ply+pliesAhead, g.Plies()) && (forcing(g, end) || forcing(g, end+1)) {
		end++
	}
	return terms.Lead(g.After(end), side) - terms.Lead(g.After(ply-1), side)
}

func forcing(g rules.Game, ply int) bool {
	played, after := g.Move(ply), g.After(ply)
	return after.InCheck() || g.After(ply-1).Captured(played) != 0 || len(terms.Targets(after, played.To())) >= 2
}

func abs(n int) int { return max(n, -n) }
