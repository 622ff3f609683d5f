package pieces

import (
	"context"
	"slices"

	"boardsight/internal/chat"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// pickerSide is how many columns or rows have keys at once. With the two keys that lead further, they fill three rows.
const pickerSide = 13

// A picker lets a member choose a square with two taps: a column, and then a square of it.
type picker struct {
	question
	view view
	// near is the middle of the part of the board that has keys. If inColumn is set, its column has been chosen.
	near     solver.Square
	inColumn bool
}

func readPicker(args chat.Args, q question, v view) (p picker, err error) {
	p = picker{question: q, view: v.lasting().on(v.panel), near: q.From, inColumn: args.Has("column")}
	switch {
	case p.inColumn:
		p.near, err = readSquare(args, "column", q.Position.Board)
	case args.Has("near"):
		p.near, err = readSquare(args, "near", q.Position.Board)
	case v.panel == targetPanel && q.To != nil:
		p.near = *q.To
	}
	return p, err
}

func (c *Commands) pick(ctx context.Context, req chat.Request, q question, v view) (chat.Reply, error) {
	p, err := readPicker(req.Args, q, v)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := p.card().Reply()
	var ok bool
	if reply.Buttons, ok = c.withQuestion(ctx, req, q, append(inRows(p.keys()), p.otherButtons()...)); !ok {
		return chat.Reply{}, &chat.Error{Cause: chat.Unavailable, Message: msg.SavedNoDatabase()}
	}
	return reply, nil
}

// window is the part of the board that has keys. Even the infinite board has a last square that can be named.
func (p picker) window() solver.Area {
	w, all := p.Position.Board.Window(solver.Area{Min: p.near, Max: p.near}, pickerSide), p.Position.Board.Area()
	return solver.Area{
		Min: solver.Square{File: max(w.Min.File, all.Min.File), Rank: max(w.Min.Rank, all.Min.Rank)},
		Max: solver.Square{File: min(w.Max.File, all.Max.File), Rank: min(w.Max.Rank, all.Max.Rank)},
	}
}

// lettered reports whether every square with a key has a name such as d4.
func (p picker) lettered() bool {
	w := p.window()
	return w.Min.File >= 1 && w.Max.File <= coord.LetteredFiles && w.Min.Rank >= 1
}

// column returns the squares of a file that have keys.
func (p picker) column(file int) []solver.Square {
	w := p.window()
	w.Min.File, w.Max.File = file, file
	return slices.SortedFunc(w.Squares, solver.Square.Compare)
}

func (p picker) open(s solver.Square) bool { return p.allows(p.view.panel, s) }

func (p picker) card() explain.Card {
	d := p.Setting(p.view.flip)
	d.Window = p.window()
	title, task := msg.PiecesEditWallTitle(), msg.PiecesEditChooseColumn()
	switch p.view.panel {
	case piecePanel:
		title = msg.PiecesEditPieceTitle(p.Role)
	case targetPanel:
		title = msg.PiecesEditTargetTitle()
	}
	if p.inColumn {
		closed := func(s solver.Square) bool { return !p.open(s) }
		explain.Mark(d, render.Selected, slices.DeleteFunc(p.column(p.near.File), closed)...)
		if task = msg.PiecesEditChooseSquare(); !p.lettered() {
			task = msg.PiecesEditChooseRow(p.near.File)
		}
	}
	return explain.Card{Title: title, Lines: append([]say.Message{task}, explain.Legend(d)...), Pictured: []say.Message{p.Caption()}, Diagram: d}
}

func (p picker) button(label say.Message, option, value string) chat.Button {
	return chat.Button{Label: label, Line: p.view.options(p.question) + " " + option + ":" + value}
}

func (p picker) key(label say.Message, option string, s solver.Square, enabled bool) chat.Button {
	key := p.button(label, option, coord.Name(s))
	if key.Key = true; !enabled {
		key.Style = chat.Disabled
	}
	return key
}

// keys returns a key for each column, in the picture's order, or for each square of the chosen column, from its first
// rank. If the board goes on past either end, a key at that end leads further.
func (p picker) keys() []chat.Button {
	w, board := p.window(), p.Position.Board.Area()
	lower, higher, option := p.near, p.near, "near"
	var keys []chat.Button
	var hasLower, hasHigher bool
	if p.inColumn {
		keys, option = p.squareKeys(), "column"
		hasLower, hasHigher = w.Min.Rank > board.Min.Rank, w.Max.Rank < board.Max.Rank
		lower.Rank, higher.Rank = max(w.Min.Rank-pickerSide/2-1, board.Min.Rank), min(w.Max.Rank+pickerSide/2+1, board.Max.Rank)
	} else {
		keys = p.columnKeys()
		hasLower, hasHigher = w.Min.File > board.Min.File, w.Max.File < board.Max.File
		lower.File, higher.File = max(w.Min.File-pickerSide/2-1, board.Min.File), min(w.Max.File+pickerSide/2+1, board.Max.File)
	}
	if p.view.flip && !p.inColumn {
		slices.Reverse(keys)
		lower, higher, hasLower, hasHigher = higher, lower, hasHigher, hasLower
	}
	if hasLower {
		keys = slices.Insert(keys, 0, p.key(say.Text("«"), option, lower, true))
	}
	if hasHigher {
		keys = append(keys, p.key(say.Text("»"), option, higher, true))
	}
	return keys
}

func (p picker) columnKeys() (keys []chat.Button) {
	w := p.window()
	_, ranks := p.Position.Board.Area().Size()
	for file := w.Min.File; file <= w.Max.File; file++ {
		s, label := solver.Square{File: file, Rank: p.near.Rank}, say.Number(file)
		if p.lettered() {
			label = say.Text(coord.Name(s)[:1])
		}
		keys = append(keys, p.key(label, "column", s, ranks > pickerSide || slices.ContainsFunc(p.column(file), p.open)))
	}
	return keys
}

func (p picker) squareKeys() (keys []chat.Button) {
	for _, s := range p.column(p.near.File) {
		label := msg.Square(s)
		switch {
		case p.view.panel == wallPanel && slices.Contains(p.Position.Obstacles, s):
			label = msg.PiecesEditRemoveWall(s)
		case !p.lettered():
			label = say.Number(s.Rank)
		}
		keys = append(keys, p.key(label, "put", s, p.open(s)))
	}
	return keys
}

// otherButtons returns the button that goes back, and those that remove the target or the latest walls in one tap.
func (p picker) otherButtons() [][]chat.Button {
	const latest = 3
	if p.inColumn {
		return [][]chat.Button{{p.button(msg.PiecesAnswerBack(), "near", coord.Name(p.near))}}
	}
	back := p.view.on(usualPanel).button(p.question, msg.PiecesAnswerBack())
	switch walls := p.Position.Obstacles; {
	case p.view.panel == targetPanel && p.To != nil:
		return [][]chat.Button{{p.button(msg.PiecesEditRemoveTarget(), "put", nothing), back}}
	case p.view.panel == wallPanel && len(walls) > 0:
		var removals []chat.Button
		for _, s := range walls[max(len(walls)-latest, 0):] {
			removals = append(removals, p.button(msg.PiecesEditRemoveWall(s), "put", coord.Name(s)))
		}
		if len(walls) > 1 {
			return [][]chat.Button{removals, {p.button(msg.PiecesEditRemoveWalls(), "put", nothing), back}}
		}
		return [][]chat.Button{append(removals, back)}
	}
	return [][]chat.Button{{back}}
}

// inRows shares keys evenly among as few rows as hold them.
func inRows(keys []chat.Button) [][]chat.Button {
	const perRow = 5
	rows := (len(keys) + perRow - 1) / perRow
	return slices.Collect(slices.Chunk(keys, (len(keys)+rows-1)/rows))
}
