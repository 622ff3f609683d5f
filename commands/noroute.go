package commands

import (
	"boardsight/internal/chat"
	"boardsight/render"
	"boardsight/solver"
)

func noRoute(q question, v view, outcome solver.Outcome) chat.Reply {
	reason, explanation := whyNoRoute(q, outcome)
	d := knightDiagram(q, v)
	mark(&d, render.Target, *q.to)
	mark(&d, render.Wrong, *q.to)
	d.Window = whereHemmedIn(q)
	reply := q.reply("No route", []string{journey(q), explanation}, d)
	reply.Data = func() any { return knightJSON{Question: q.summary(), Routes: "0", Reason: reason} }
	return reply
}

// whereHemmedIn returns a window on the end with more obstacles around it, if
// the ends are too far apart to show both: an overview would hide the reason.
func whereHemmedIn(q question) (window solver.Area) {
	const side = 11
	if files, ranks := (solver.Area{Min: q.from, Max: q.from}).Including(*q.to).Size(); max(files, ranks) <= render.MaxWholeSide {
		return window
	}
	most := 0
	for _, end := range []solver.Square{*q.to, q.from} {
		around, inside := q.position.Board.Window(solver.Area{Min: end, Max: end}, side), 0
		for _, s := range q.position.Obstacles {
			if around.Contains(s) {
				inside++
			}
		}
		if inside > most {
			window, most = around, inside
		}
	}
	return window
}

func whyNoRoute(q question, outcome solver.Outcome) (reason, explanation string) {
	p, to := q.position, *q.to
	if outcome == solver.Occupied {
		return "occupied", "The target is occupied by " + pieceOn(p, to) + ", which the knight may not capture."
	}
	if outcome == solver.Attacked {
		return "attacked", "The target is attacked by " + piecesOn(p, p.Threats()[to]) + "."
	}
	if _, connected := p.Board.KnightDistance(q.from, to); !connected {
		return "cut off", "The target is cut off: on this board no knight's moves link those two squares."
	}
	return "cut off", "The target is cut off: every way there lands on a square that is blocked or ruled out."
}
