package pieces

import (
	"context"
	"math/big"
	"slices"
	"strconv"

	"boardsight/internal/chat"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// A view is one way of looking at the answer to a question. A button holds the
// question and the view that it leads to, so nothing is kept in memory.
type view struct {
	flip, animate, distances, jumps bool
	// step is 0 for the whole route; route counts from 1.
	step, route int
}

const maxRouteNumber = 1_000_000

// ViewOptions are what the buttons under an answer add to its question.
func ViewOptions() []chat.Option {
	return []chat.Option{
		{Name: "step", Syntax: chat.Integer, Max: solver.MaxPathMoves, ButtonOnly: true, Description: msg.PiecesOptionStep()},
		{Name: "route", Syntax: chat.Integer, Min: 1, Max: maxRouteNumber, ButtonOnly: true, Description: msg.PiecesOptionRoute()},
		{Name: "map", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PiecesOptionMap()},
		{Name: "jumps", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PiecesOptionJumps()},
	}
}

// facesBlack is the default flip: a picture faces the side of the piece that moves.
func facesBlack(p solver.Position) bool { return p.Mover == solver.Black }

func readView(args chat.Args, q question) view {
	v := view{
		flip:    facesBlack(q.Position),
		animate: args.Flag("animate"), distances: args.Flag("map"), jumps: args.Flag("jumps"),
		step: args.Int("step"), route: max(args.Int("route"), 1),
	}
	if args.Has("flip") {
		v.flip = args.Flag("flip")
	}
	return v
}

// options prints what readView reads, leaving out the defaults.
func (v view) options(q question) string {
	var text string
	if v.flip != facesBlack(q.Position) {
		text += " flip:" + strconv.FormatBool(v.flip)
	}
	if v.animate {
		text += " animate:true"
	}
	if v.step > 0 {
		text += " step:" + strconv.Itoa(v.step)
	}
	if v.route > 1 {
		text += " route:" + strconv.Itoa(v.route)
	}
	if v.distances {
		text += " map:true"
	}
	if v.jumps {
		text += " jumps:true"
	}
	return text
}

type viewButton struct {
	label say.Message
	to    view
	style chat.ButtonStyle
}

func (v view) flipButton() viewButton {
	v.flip = !v.flip
	return viewButton{label: msg.PiecesAnswerFlip(), to: v}
}

func (v view) mapButton(q question) viewButton {
	// With no target, the map is what a knight shows by default.
	v.distances, v.jumps = q.To != nil || q.Role != solver.Knight, false
	return viewButton{label: msg.PiecesAnswerDistanceMap(), to: v}
}

func (v view) leaveMapButton(q question) viewButton {
	v.distances = false
	switch {
	case q.To != nil:
		return viewButton{label: msg.PiecesAnswerBackToRoute(), to: v}
	case q.Role == solver.Knight:
		v.jumps = true
		return viewButton{label: msg.PiecesAnswerJumpsOnly(), to: v}
	}
	return viewButton{label: msg.PiecesAnswerOneMoveOnly(), to: v}
}

// stepButton moves along the route. At either end the button is disabled, so that the others keep their places.
func (v view) stepButton(label say.Message, by, moves int) viewButton {
	v.animate = false
	if step := v.step + by; step < 0 || step > moves {
		return viewButton{label, v, chat.Disabled}
	}
	v.step += by
	return viewButton{label: label, to: v}
}

func (v view) routeButtons(q question, routes solver.Routes) [][]viewButton {
	others := []viewButton{v.flipButton(), v.mapButton(q)}
	if count := routes.Count(); count != nil && count.Cmp(big.NewInt(1)) > 0 {
		next := v
		next.step, next.route = 0, v.route+1
		if next.route > maxRouteNumber || count.Cmp(big.NewInt(int64(next.route))) < 0 {
			next.route = 1
		}
		others = append(others, viewButton{label: msg.PiecesAnswerAnotherRoute(), to: next})
	}
	if routes.Moves < 2 || routes.Moves > explain.MaxListedMoves {
		return [][]viewButton{others}
	}
	return [][]viewButton{{v.stepButton(msg.PiecesAnswerPreviousStep(), -1, routes.Moves), v.stepButton(msg.PiecesAnswerNextStep(), 1, routes.Moves)}, others}
}

// viewButtons returns no buttons if the question is too long for one and cannot be stored.
func (c *Commands) viewButtons(ctx context.Context, req chat.Request, q question, rows [][]viewButton) [][]chat.Button {
	longest := 0
	for _, b := range slices.Concat(rows...) {
		longest = max(longest, len(b.to.options(q)))
	}
	start, ok := c.Saved.ButtonStart(ctx, req, q.line(), longest)
	if !ok {
		return nil
	}
	buttons := make([][]chat.Button, len(rows))
	for i, row := range rows {
		for _, b := range row {
			buttons[i] = append(buttons[i], chat.Button{Label: b.label, Line: start + b.to.options(q), Style: b.style})
		}
	}
	return buttons
}
