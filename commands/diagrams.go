package commands

import (
	"maps"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/render"
	"boardsight/solver"
)

// diagramOf shows a position. Its callers choose the side.
func diagramOf(p solver.Position) render.Diagram {
	pieces := make(map[solver.Square]solver.Piece, len(p.Pieces)+1)
	maps.Copy(pieces, p.Pieces)
	return render.Diagram{Board: p.Board, Obstacles: p.Obstacles, Pieces: pieces}
}

// diagramFrom is diagramOf with the moving piece on its start.
func diagramFrom(p solver.Position, role solver.Role, start solver.Square) render.Diagram {
	d := diagramOf(p)
	d.Pieces[start] = solver.Piece{Color: p.Mover, Role: role}
	mark(&d, render.Start, start)
	return d
}

func mark(d *render.Diagram, kind render.MarkKind, squares ...solver.Square) {
	for _, s := range squares {
		d.Marks = append(d.Marks, render.Mark{Square: s, Kind: kind})
	}
}

// shadeAttacks marks the squares that would be open to the piece if they were
// not attacked.
func shadeAttacks(d *render.Diagram, p solver.Position) {
	if !p.Safe {
		return
	}
	for _, s := range sortedSquares(p.Threats()) {
		if _, occupied := d.Pieces[s]; !occupied || p.MayCapture(s) {
			mark(d, render.RuledOut, s)
		}
	}
}

func showReach(d *render.Diagram, reach solver.Reach) {
	d.Rays = slices.Clone(reach.Rays[:])
	mark(d, render.RuledOut, reach.Unsafe...)
	mark(d, render.Capture, reach.Captures...)
}

// illustrate gives a reply its picture. The words come first, since they are
// the picture's alt text too.
func illustrate(reply *chat.Reply, d render.Diagram) {
	side := "White's"
	if d.Flip {
		side = "Black's"
	}
	alt := "Chess diagram from " + side + " side. " + strings.TrimSuffix(reply.Title, "!") + ". " + strings.ReplaceAll(chat.PlainText(reply.Body), "`", `"`)
	reply.Picture = &chat.Picture{Extension: "png", Alt: chat.OneLine(alt), Encode: d.PNG, Text: d.Text}
}
