package render

import (
	"image"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// shownSteps returns how many squares of ray lie in area, and whether the ray
// ends out of sight.
func shownSteps(ray solver.Ray, area solver.Area) (steps int, leaves bool) {
	for steps < MaxWholeSide && (ray.Stop == solver.Endless || steps < ray.Length) && area.Contains(ray.At(steps+1)) {
		steps++
	}
	blocker, blocked := ray.Blocker()
	return steps, ray.Stop == solver.Endless || steps < ray.Length || blocked && !area.Contains(blocker)
}

func (g *grid) drawRays(c *canvas, d Diagram) {
	ruledOut := d.marked(RuledOut)
	for _, ray := range d.Rays {
		if !g.area.Contains(ray.From) {
			continue
		}
		heading := g.heading(ray.From, ray.At(1))
		steps, leaves := shownSteps(ray, g.area)
		if isJump(ray) {
			g.drawJump(c, ray, ruledOut[ray.At(1)])
			continue
		}
		if ray.Stop == solver.AtCapture && !leaves {
			steps-- // the piece has a mark of its own, and a dot would show through it
		}
		if ray.Stop == solver.AtLimit && ruledOut[ray.At(steps)] {
			continue // a king's line would lead nowhere
		}
		for n := 1; n <= steps; n++ {
			c.stamp(link.toward(g.cell, heading), g.centre(ray.At(n-1)), moveInk)
			if !ruledOut[ray.At(n)] {
				g.drawDot(c, ray.At(n))
			}
		}
		last := g.centre(ray.At(steps))
		if _, blocked := ray.Blocker(); leaves {
			c.stamp(arrowTip.toward(g.cell, heading), last, moveInk)
		} else if blocked {
			c.stamp(halfLink.toward(g.cell, heading), last, moveInk)
		}
	}
}

func isJump(ray solver.Ray) bool { return ray.At(1).KnightMoveFrom(ray.From) }

// drawJump points at the square, since a knight has no way there to be stopped on.
func (g *grid) drawJump(c *canvas, ray solver.Ray, ruledOut bool) {
	to := ray.At(1)
	if ray.Length == 0 || ruledOut || !g.area.Contains(to) {
		return
	}
	g.drawArrow(c, arrow, ray.From, to, moveInk)
	if ray.Stop != solver.AtCapture {
		g.drawDot(c, to)
	}
}

// drawRayEnds bars each ray where it is stopped, or gives its whole length
// where it leaves the window.
func (g *grid) drawRayEnds(c *canvas, rays []solver.Ray, l say.Language) {
	for _, ray := range rays {
		if !g.area.Contains(ray.From) || isJump(ray) {
			continue
		}
		heading := g.heading(ray.From, ray.At(1))
		steps, leaves := shownSteps(ray, g.area)
		switch {
		case leaves && ray.Stop != solver.Endless:
			// A diagonal's label stands a line further in, clear of its neighbour's.
			if heading.X != 0 && heading.Y != 0 {
				steps -= tagHeight/g.cell + 1
			}
			g.drawRayLength(c, ray, g.centre(ray.At(max(steps-1, 1))), l)
		case !leaves && (ray.Stop == solver.AtObstacle || ray.Stop == solver.AtPiece):
			last := g.centre(ray.At(steps))
			c.stamp(stopBarHalo.toward(g.cell, heading), last, white)
			c.stamp(stopBar.toward(g.cell, heading), last, dangerInk)
		}
	}
}

func (g *grid) drawRayLength(c *canvas, ray solver.Ray, at image.Point, l say.Language) {
	const wallSize = 26
	within := g.squares
	if within.Dx() < minWindowWidth/2 {
		within = c.bounds // a narrow board has no room for it
	}
	if ray.Stop != solver.AtObstacle {
		c.tag(msg.PictureToEdge(ray.Length).In(l), at, within, 0)
		return
	}
	c.obstacle(c.tag(msg.PictureToObstacle(ray.Length).In(l), at, within, wallSize), wallSize)
}
