package commands

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/render"
	"boardsight/solver"
)

const (
	knightFENExample = "knight f3 c7 fen:r1b1k2r/pp3ppp/2n5/3q4/3P4/5N2/PP3PPP/R2QKB1R"
	// maxListedMoves is the longest route that a reply spells out.
	maxListedMoves = 40
)

func (t *trainer) knightCommand() chat.Command {
	return chat.Command{
		Name:    "knight",
		Summary: "How does a knight get there in the fewest moves?",
		Details: "Gives the fewest moves, one shortest route and the number of such routes. With no target, it numbers each square with its distance. " +
			"The knight jumps over anything, lands on no piece on its way, and may capture only on its target.",
		Examples: []chat.Example{
			{Line: "knight a1 g2", Meaning: "the shortest route"},
			{Line: "knight d4", Meaning: "the distance to every square"},
			{Line: "knight b1 c1 avoid:Qd4", Meaning: "never landing where that queen attacks"},
			{Line: "knight a1 h8 animate:true", Meaning: "as a moving picture"},
			{Line: "knight (0,0) (-6,1) board:infinite", Meaning: "with no edges"},
		},
		Options: slices.Concat(
			[]chat.Option{{
				Name: "from", Required: true, Suggest: suggestSquares, Example: "knight a1 g2",
				Description: "Where the knight starts, such as a1. You can go on typing: a1 g2 obstacles:c2",
			}, {
				Name: "to", Suggest: suggestSquares, Example: "knight a1 to:g2",
				Description: "The target. Leave it out to see the distance to every square.",
			}},
			positionOptions("knight a1 g2", "c2", "Qd5", knightFENExample),
			[]chat.Option{{
				Name: "animate", Kind: chat.Flag, Example: "knight a1 g2 animate:true",
				Description: "Show the knight walking its route, as a GIF.",
			}, privateOption("knight a1 g2")},
			routeViewOptions(),
		),
		Run: t.knight,
	}
}

func readKnight(args chat.Args) (q question, err error) {
	q.role = solver.Knight
	if q.position.Board, err = readBoard(args); err != nil {
		return q, err
	}
	ends, err := notation.ParseRoute(args.Text("from"), q.position.Board)
	if err != nil {
		return q, misread(args, "from", err)
	}
	if len(ends) > 2 {
		return q, args.Refuse("from", "a route has a start and a target, so `%s` is a square too many. If it is in the way, put `obstacles:` before it.", notation.Name(ends[2]))
	}
	if args.Has("to") {
		named, err := notation.ParseRoute(args.Text("to"), q.position.Board)
		if err != nil {
			return q, misread(args, "to", err)
		}
		targets := slices.Compact(slices.Concat(ends[1:], named))
		if len(targets) > 1 {
			return q, args.Refuse("to", "there are two targets, `%s` and `%s`. Keep one.", notation.Name(targets[0]), notation.Name(targets[1]))
		}
		ends = append(ends[:1], targets[0])
	}
	if q.from = ends[0]; len(ends) == 2 {
		q.to = &ends[1]
	}
	err = q.readPosition(args)
	return q, err
}

type knightJSON struct {
	Question string   `json:"question"`
	Moves    *int     `json:"moves"`
	Path     []string `json:"path,omitempty"`
	Routes   string   `json:"routes,omitempty"`
	// Reason says why there is no route.
	Reason string `json:"reason,omitempty"`
}

func routeData(q question, routes solver.Routes, path []solver.Square) knightJSON {
	data := knightJSON{Question: q.summary(), Moves: &routes.Moves, Path: names(path)}
	if count := routes.Count(); count != nil {
		data.Routes = count.String()
	}
	return data
}

func (t *trainer) knight(ctx context.Context, req chat.Request) (chat.Reply, error) {
	q, err := readKnight(req.Args)
	if err != nil {
		return chat.Reply{}, err
	}
	v := readView(req.Args, q)
	switch {
	case q.to == nil && v.animate:
		return chat.Reply{}, req.Refuse("animate", "the knight needs a target to walk to.")
	case q.to == nil || v.distances:
		return t.distanceMap(ctx, req, q, v)
	}
	routes, err := t.searches.routes(ctx, q)
	if err != nil {
		return chat.Reply{}, err
	}
	if routes.Outcome != solver.Found {
		reply := noRoute(q, v, routes.Outcome)
		reply.Buttons = t.viewButtons(ctx, req, q, [][]viewButton{{v.flipButton(), v.mapButton()}})
		return reply, nil
	}
	path := routes.Path(v.route - 1)
	if path == nil && v.route > 1 {
		return chat.Reply{}, req.Refuse("route", "I have no shortest route number %d.", v.route)
	}
	if v.step > routes.Moves || v.step > 0 && path == nil {
		return chat.Reply{}, req.Refuse("step", "I cannot show move %d of this route.", v.step)
	}
	reply := foundRoute(q, v, routes, path)
	reply.Buttons = t.viewButtons(ctx, req, q, v.routeButtons(routes))
	return reply, nil
}

func knightDiagram(q question, v view) render.Diagram {
	d := diagramFrom(q.position, q.role, q.from)
	d.Flip = v.flip
	shadeAttacks(&d, q.position)
	return d
}

func journey(q question) string {
	ends := notation.Join([]solver.Square{q.from, *q.to}, "** to **")
	return capitalized(pieceName(q.piece())) + " from **" + ends + "**" + onBoard(q.position.Board) + "."
}

// foundRoute words a route; path is nil if it is too long to build.
func foundRoute(q question, v view, routes solver.Routes, path []solver.Square) chat.Reply {
	d := knightDiagram(q, v)
	mark(&d, render.Target, *q.to)
	if d.Route, d.Step = path, v.step; path == nil {
		d.Route = routes.Outline()
	}

	lines := []string{journey(q)}
	switch {
	case routes.Moves == 0:
		lines = append(lines, "It is there already.")
	case routes.Moves <= maxListedMoves:
		lines = append(lines, "**"+routeText(path)+"**")
	case path != nil:
		lines = append(lines, fmt.Sprintf("The route is too long to list (the limit is %d moves). It begins %s …", maxListedMoves, routeText(path[:5])))
	default:
		lines = append(lines, "The number of moves is exact. The picture is a sketch, since I build routes of up to "+counted(solver.MaxPathMoves, "move")+".")
	}
	if q.position.MayCapture(*q.to) {
		mark(&d, render.Capture, *q.to)
		lines = append(lines, "The last move takes "+pieceOn(q.position, *q.to)+".")
	}
	if count := routes.Count(); count == nil {
		lines = append(lines, fmt.Sprintf("I count the shortest routes only up to %d moves.", solver.MaxCountedMoves))
	} else if routes.Moves > 0 {
		lines = append(lines, whichRoute(v.route, count))
	}
	if v.step > 0 {
		lines = append(lines, fmt.Sprintf("Showing move **%d** of %d: %s", v.step, routes.Moves, routeText(path[v.step-1:v.step+1])))
	}

	reply := q.reply(counted(routes.Moves, "move"), lines, d)
	reply.Data = func() any { return routeData(q, routes, path) }
	if v.animate {
		reply.Picture.Extension, reply.Picture.Encode = "gif", d.GIF
	}
	return reply
}

func whichRoute(number int, count *big.Int) string {
	switch total := humanize.BigComma(new(big.Int).Set(count)); {
	case total == "1":
		return "This is the only shortest route."
	case number == 1:
		return "This is one of " + total + " shortest routes."
	default:
		return fmt.Sprintf("This is number %d of %s shortest routes.", number, total)
	}
}
