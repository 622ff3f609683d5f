package render

import (
	"image"

	"boardsight/solver"
)

// A view is a way of fitting a diagram into a picture.
type view interface {
	size() image.Point
	draw(c *canvas, d Diagram, p pose)
}

func (d Diagram) view() view {
	area, fits := d.shownArea()
	if fits {
		return newGrid(d.Board, area, d.Flip)
	}
	return newOverview(d.Board, area, d.Flip)
}

const (
	minWindowSide = 11
	minRayRadius  = 6
	maxRayRadius  = MaxWholeSide/2 - 1
)

// shownArea returns the squares to show, and whether they are few enough to
// draw one by one.
func (d Diagram) shownArea() (area solver.Area, fits bool) {
	switch {
	case d.Board.Fits(MaxWholeSide):
		return d.Board.Area(), true
	case d.hasWindow():
		return d.Window, true
	case len(d.Rays) > 0:
		from := d.Rays[0].From
		return d.Board.Window(solver.Area{Min: from, Max: from}, 2*d.rayRadius()+1), true
	}
	focus := d.focus()
	files, ranks := focus.Size()
	span := max(files, ranks)
	if span > MaxWholeSide {
		return focus, false
	}
	// Two more squares each way show what hems a piece in.
	return d.Board.Window(focus, min(max(span+4, minWindowSide), MaxWholeSide)), true
}

func (d Diagram) hasWindow() bool {
	files, ranks := d.Window.Size()
	return d.Window != solver.Area{} && min(files, ranks) >= 1 && max(files, ranks) <= MaxWholeSide
}

// rayRadius is wide enough for each ray that ends nearby. The others are
// labelled with their length where they leave the window.
func (d Diagram) rayRadius() int {
	radius := minRayRadius
	for _, ray := range d.Rays {
		if ray.Length < maxRayRadius {
			radius = max(radius, ray.Length+1)
		}
	}
	return radius
}

// focus bounds the squares that the answer is about.
func (d Diagram) focus() solver.Area {
	first := solver.Square{File: 1, Rank: 1}
	focus, empty := solver.Area{Min: first, Max: first}, true
	add := func(s solver.Square) {
		if !d.Board.Contains(s) {
			return
		}
		if empty {
			focus, empty = solver.Area{Min: s, Max: s}, false
		}
		focus = focus.Including(s)
	}
	for _, s := range d.Route {
		add(s)
	}
	for _, m := range d.Marks {
		add(m.Square)
	}
	for s := range d.Pieces {
		add(s)
	}
	for s := range d.Distances {
		add(s)
	}
	return focus
}
