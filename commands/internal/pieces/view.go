package pieces

import (
	"math/big"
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
	// step counts the moves that are shown. 0 means the whole route, except on the steps panel, where it means the
	// start. route counts from 1.
	step, route int
	panel       panel
}

// A panel is a set of buttons that stands in place of the usual ones.
type panel string

const (
	usualPanel   panel = ""
	morePanel    panel = "more"
	detailsPanel panel = "details"
	stepsPanel   panel = "steps"
	// These change the question.
	piecePanel  panel = "piece"
	targetPanel panel = "target"
	wallPanel   panel = "wall"
)

const maxRouteNumber = 1_000_000

// ViewOptions returns the options that the buttons under an answer add to its question.
func ViewOptions() []chat.Option {
	var panels []string
	for _, p := range []panel{morePanel, detailsPanel, stepsPanel, piecePanel, targetPanel, wallPanel} {
		panels = append(panels, string(p))
	}
	return []chat.Option{
		{Name: "step", Syntax: chat.Integer, Max: solver.MaxPathMoves, ButtonOnly: true, Description: msg.PiecesOptionStep()},
		{Name: "route", Syntax: chat.Integer, Min: 1, Max: maxRouteNumber, ButtonOnly: true, Description: msg.PiecesOptionRoute()},
		{Name: "map", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PiecesOptionMap()},
		{Name: "jumps", Syntax: chat.Flag, ButtonOnly: true, Description: msg.PiecesOptionJumps()},
		{Name: "panel", Choices: panels, ButtonOnly: true, Description: msg.PiecesOptionPanel()},
		{Name: "near", ButtonOnly: true, Description: msg.PiecesOptionNear()},
		{Name: "column", ButtonOnly: true, Description: msg.PiecesOptionColumn()},
		{Name: "put", ButtonOnly: true, Description: msg.PiecesOptionPut()},
	}
}

// facesBlack is the default flip: a picture faces the side of the piece that moves.
func facesBlack(p solver.Position) bool { return p.Mover == solver.Black }

func readView(args chat.Args, q question) view {
	v := view{
		flip:    facesBlack(q.Position),
		animate: args.Flag("animate"), distances: args.Flag("map"), jumps: args.Flag("jumps"),
		step: args.Int("step"), route: max(args.Int("route"), 1), panel: panel(args.Text("panel")),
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
	if v.panel != usualPanel {
		text += " panel:" + string(v.panel)
	}
	return text
}

func (v view) on(p panel) view {
	v.panel = p
	return v
}

func (v view) stepping() bool { return v.step > 0 || v.panel == stepsPanel }

// showsMap reports whether the answer is a distance map. That is the default for a knight with no target.
func (v view) showsMap(q question) bool {
	return v.distances || q.To == nil && q.Role == solver.Knight && !v.jumps
}

// button leads to the view. Its line holds only what follows the question, until [Commands.withQuestion] adds that.
func (v view) button(q question, label say.Message) chat.Button {
	return chat.Button{Label: label, Line: v.options(q)}
}

func (v view) flipButton(q question) chat.Button {
	v.flip = !v.flip
	return v.button(q, msg.PiecesAnswerFlip())
}

func (v view) mapButton(q question) chat.Button {
	v.distances, v.jumps = q.To != nil || q.Role != solver.Knight, false
	return v.button(q, msg.PiecesAnswerDistanceMap())
}

func (v view) leaveMapButton(q question) chat.Button {
	v.distances = false
	switch {
	case q.To != nil:
		return v.button(q, msg.PiecesAnswerBackToRoute())
	case q.Role == solver.Knight:
		v.jumps = true
		return v.button(q, msg.PiecesAnswerJumpsOnly())
	}
	return v.button(q, msg.PiecesAnswerOneMoveOnly())
}

func (v view) routeButtons(q question, routes solver.Routes) (buttons []chat.Button) {
	if 2 <= routes.Moves && routes.Moves <= explain.MaxListedMoves {
		buttons = append(buttons, v.atStep(0).button(q, msg.PiecesAnswerStepByStep()))
	}
	if count := routes.Count(); count != nil && count.Cmp(big.NewInt(1)) > 0 {
		next := v
		if next.route++; next.route > maxRouteNumber || count.Cmp(big.NewInt(int64(next.route))) < 0 {
			next.route = 1
		}
		buttons = append(buttons, next.button(q, msg.PiecesAnswerAnotherRoute()))
	}
	return append(buttons, v.mapButton(q))
}

// atStep returns the view that shows the route after the given number of moves.
func (v view) atStep(step int) view {
	v.animate, v.step, v.panel = false, step, usualPanel
	if step == 0 {
		v.panel = stepsPanel
	}
	return v
}

// stepButtons walk along the route. At either end one is disabled, so that the others keep their places.
func (v view) stepButtons(q question, moves int) [][]chat.Button {
	previous := v.atStep(max(v.step-1, 0)).button(q, msg.PiecesAnswerPreviousStep())
	next := v.atStep(min(v.step+1, moves)).button(q, msg.PiecesAnswerNextStep())
	whole := view{flip: v.flip, route: v.route}.button(q, msg.PiecesAnswerWholeRoute())
	if v.step == 0 {
		previous.Style = chat.Disabled
	}
	if next.Style = chat.Primary; v.step == moves {
		next.Style, whole.Style = chat.Disabled, chat.Primary
	}
	return [][]chat.Button{{previous, next}, {whole}}
}
