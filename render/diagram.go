// Package render draws chess diagrams as PNG, animated GIF or plain text.
//
// Every piece, mark and letter is rasterised once for each square size and
// then stamped onto a paletted image. That gives up free-form drawing for
// pictures that cost well under a millisecond and compress to a few kilobytes.
package render

import (
	"boardsight/internal/say"
	"boardsight/solver"
)

// MaxWholeSide is the longest side of a board that is drawn whole. Larger
// boards get a labelled window on what the diagram shows or, if that is too
// spread out, an overview drawn to scale.
const MaxWholeSide = 26

// A Diagram says what a picture shows. Any Diagram can be drawn; whatever lies
// outside the board or the window is left out.
type Diagram struct {
	Board solver.Board
	// Window, if set and no larger than MaxWholeSide, is the part of a large
	// board to show.
	Window solver.Area
	// Flip shows the board from Black's side.
	Flip bool
	// Unlabelled leaves the letters and numbers off the edges.
	Unlabelled bool
	// language is the language of the few words that are shown with a large board.
	language say.Language

	Pieces    map[solver.Square]solver.Piece
	Obstacles []solver.Square
	Marks     []Mark

	// Rays get a dot on each square that is not marked RuledOut, and a bar
	// where something stops them.
	Rays []solver.Ray

	// Route is drawn as numbered arrows, red where the piece on its first square
	// could not move so.
	Route []solver.Square
	// Step, if above zero, shows only that many moves of Route, with the piece
	// from its first square moved to the last one shown.
	Step int

	// Attacks are drawn as green arrows with no number, and Threats as red ones.
	Attacks, Threats []Attack
	// Strokes are arrows and rings in a colour of their own.
	Strokes []Stroke

	// Distances and Misses number squares and colour them as a heat map: by
	// moves needed, or by how often they were got wrong.
	Distances, Misses map[solver.Square]int

	// Notes are short labels pinned to squares.
	Notes map[solver.Square]string
}

// An Attack is a piece on one square bearing on another.
type Attack struct {
	From, To solver.Square
}

// A Mark gives a square a meaning.
type Mark struct {
	Square solver.Square
	Kind   MarkKind
}

// A MarkKind is a meaning. Each has a shape of its own, so none depends on
// telling colours apart.
type MarkKind uint8

// The meanings that a square can have.
const (
	Start    MarkKind = iota // where the piece sets out: a framed square
	Target                   // where it must go: a ring
	Capture                  // a piece that can be taken: four corners
	RuledOut                 // not to be landed on: hatched
	Star                     // to be collected: a star
	Right                    // a correct answer: a tick
	Wrong                    // a mistake: a cross

	LastMove      // an end of the move just played: a tinted square
	Warning       // a piece to worry about: a red ring
	WhiteControls // a blue square with a white corner
	BlackControls // a red square with a black corner, opposite
	Contested     // a grey square with both corners

	Selected  // a piece or a square that has been chosen: a thick violet frame
	Reachable // an empty square that the chosen piece can go to: a dot, as on a ray
)

// PNG returns the picture, about 720 pixels on its longer side.
func (d Diagram) PNG() []byte {
	v := d.view()
	c := newCanvas(v.size())
	defer c.release()
	v.draw(c, d, d.pose())
	return encodePNG(c)
}

// A pose is how far along its route the piece is shown.
type pose struct {
	// arrows is the number of moves drawn.
	arrows int
	// at is the piece's place on the route, with a fraction while it is in the air.
	at float64
}

func (d Diagram) pose() pose {
	moves := max(len(d.Route)-1, 0)
	if d.Step > 0 {
		return pose{min(d.Step, moves), float64(min(d.Step, moves))}
	}
	return pose{arrows: moves}
}

// walker returns the piece that follows the route.
func (d Diagram) walker() (piece solver.Piece, ok bool) {
	if len(d.Route) > 0 {
		piece, ok = d.Pieces[d.Route[0]]
	}
	return piece, ok
}

// standing returns the pieces that are at rest on a square in the given pose.
func (d Diagram) standing(p pose) map[solver.Square]solver.Piece {
	walker, ok := d.walker()
	if !ok || p.at == 0 {
		return d.Pieces
	}
	pieces := make(map[solver.Square]solver.Piece, len(d.Pieces))
	for s, piece := range d.Pieces {
		if s != d.Route[0] {
			pieces[s] = piece
		}
	}
	if whole := int(p.at); float64(whole) == p.at {
		pieces[d.Route[whole]] = walker
	}
	return pieces
}

func (d Diagram) marked(kind MarkKind) map[solver.Square]bool {
	squares := make(map[solver.Square]bool)
	for _, m := range d.Marks {
		if m.Kind == kind {
			squares[m.Square] = true
		}
	}
	return squares
}

// In returns a copy of the diagram whose words, if it has any, are in the given language. Without it they are in English.
func (d Diagram) In(language say.Language) *Diagram {
	d.language = language
	return &d
}
