// Package explain turns an answer into a diagram and sentences, for commands and
// drills alike.
package explain

import (
	"maps"
	"slices"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// A Card is words and a picture that belong together.
type Card struct {
	Title say.Message
	// Lines are in the markup of [chat.Reply.Body].
	Lines []say.Message
	// Footer is plain text that stands under the picture.
	Footer say.Message
	// Pictured holds the lines that only repeat what the picture shows. They go in its alt text.
	Pictured []say.Message
	// Diagram is nil if the board is not to be seen.
	Diagram *render.Diagram
	// Chart is the picture of a card that has no Diagram.
	Chart *Chart
}

// A Chart shows who was ahead in a game. The labels of its flags are moves.
type Chart struct {
	Caption say.Message
	render.Balance
}

func (c *Chart) png(l say.Language) []byte {
	balance := c.Balance
	balance.Caption, balance.Language, balance.Flags = c.Caption.In(l), l, slices.Clone(c.Flags)
	for i, flag := range c.Flags {
		balance.Flags[i].Label = say.Moves(flag.Label).In(l)
	}
	return balance.PNG()
}

// Reply shows the card in a chat.
func (c Card) Reply() chat.Reply {
	reply := chat.Reply{Title: c.Title, Body: say.Join("\n", c.Lines...), Footer: c.Footer}
	switch {
	case c.Diagram != nil:
		reply.Picture = &chat.Picture{
			Extension: "png", Alt: c.alt(),
			Encode: func(l say.Language) []byte { return c.Diagram.In(l).PNG() },
			Text:   func(l say.Language) string { return c.Diagram.In(l).Text() },
		}
	case c.Chart != nil:
		words := say.Sentences(c.Pictured...)
		reply.Picture = &chat.Picture{
			Extension: "png", Alt: msg.CardChart(c.Chart.Caption, words), Encode: c.Chart.png,
			Text: func(l say.Language) string { return words.In(l) + "\n" },
		}
	}
	return reply
}

// alt gives as many of the card's words as fit, for a screen reader, which would read any markup aloud.
func (c Card) alt() say.Message {
	side := solver.White
	if c.Diagram.Flip {
		side = solver.Black
	}
	lines := say.Lines(slices.Concat(c.Lines, c.Pictured)...)
	return say.Layout(func(l say.Language) string {
		title, words := c.Title.In(l), strings.ReplaceAll(markup.PlainText(lines.In(l)), "`", `"`)
		describe := msg.CardDiagram
		if strings.HasSuffix(title, "!") || strings.HasSuffix(title, "?") {
			describe = msg.CardDiagramAfterMark
		}
		return markup.Clip(markup.OneLine(describe(side, title, words).In(l)), chat.MaxAlt)
	})
}

// Draw shows a position from White's side.
func Draw(p solver.Position) *render.Diagram {
	pieces := make(map[solver.Square]solver.Piece, len(p.Pieces)+1)
	maps.Copy(pieces, p.Pieces)
	return &render.Diagram{Board: p.Board, Obstacles: p.Obstacles, Pieces: pieces}
}

// DrawMover is [Draw] with the moving piece on its start.
func DrawMover(p solver.Position, role solver.Role, start solver.Square) *render.Diagram {
	d := Draw(p)
	d.Pieces[start] = solver.Piece{Color: p.Mover, Role: role}
	Mark(d, render.Start, start)
	return d
}

// Mark gives squares a meaning.
func Mark(d *render.Diagram, kind render.MarkKind, squares ...solver.Square) {
	for _, s := range squares {
		d.Marks = append(d.Marks, render.Mark{Square: s, Kind: kind})
	}
}

// ShadeAttacks marks the squares that would be open to the piece if they were
// not attacked.
func ShadeAttacks(d *render.Diagram, p solver.Position) {
	if !p.Safe {
		return
	}
	for _, s := range SortedSquares(p.Threats()) {
		if _, occupied := d.Pieces[s]; !occupied || p.MayCapture(s) {
			Mark(d, render.RuledOut, s)
		}
	}
}

// Legend says what a diagram's stripes mean, if it has any.
func Legend(d *render.Diagram) []say.Message {
	if !slices.ContainsFunc(d.Marks, func(m render.Mark) bool { return m.Kind == render.RuledOut }) {
		return nil
	}
	return []say.Message{msg.ReachStripes()}
}

// ShowReach draws a piece's lines and captures.
func ShowReach(d *render.Diagram, reach solver.Reach) {
	d.Rays = slices.Clone(reach.Rays[:])
	Mark(d, render.RuledOut, reach.Unsafe...)
	Mark(d, render.Capture, reach.Captures...)
}
