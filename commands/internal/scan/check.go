package scan

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"boardsight/internal/chat"
	"boardsight/internal/chess/diagram/sight"
	"boardsight/internal/coord"
	"boardsight/internal/explain"
	"boardsight/internal/keypad"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// Button defines the command that the buttons under a scanned board run. Its options have short names, since the board
// fills most of a button's ID.
func (c *Commands) Button() chat.Command {
	return chat.Command{
		Name: "scanned", Summary: msg.ScanCheckSummary(), ButtonOnly: true,
		Options: []chat.Option{
			{Name: "board", Required: true, Description: msg.ScanCheckOption()},
			{Name: "then", Description: msg.ScanCheckOption()},
			// at is as much of a square as has been tapped: "-", "e" or "e4". A menu then adds the number of a piece, as in "e4=3".
			{Name: "at", Description: msg.ScanCheckOption()},
			{Name: "ok", Syntax: chat.Flag, Description: msg.ScanCheckOption()},
			{Name: "reach", Description: msg.ScanCheckOption()},
		},
		Run: c.tapped,
	}
}

func (c *Commands) tapped(ctx context.Context, req chat.Request) (chat.Reply, error) {
	s, ok := readState(req.Text("board"), req.Text("then"))
	switch {
	case !ok:
		return chat.Reply{}, chat.Refuse(msg.ScanStale())
	case strings.Contains(req.Text("at"), "="):
		return s.put(req.Text("at"))
	case req.Has("at"):
		return s.fix(req.Text("at")), nil
	case req.Has("reach"):
		return c.reach(ctx, req, s)
	case req.Flag("ok"):
		return c.goOn(ctx, req, s)
	}
	return s.check(), nil
}

// check asks whether the board is right. The member says yes by saying whose move it is.
func (s state) check() chat.Reply {
	turned := s
	turned.BlackBelow, turned.Passed = !s.BlackBelow, solver.Square{}
	fix := chat.Button{Label: msg.ScanFix(), Line: s.line() + " at:-"}
	mustFix := !s.Possible()
	if mustFix {
		fix.Style = chat.Primary
	}
	var answers []chat.Button
	for _, side := range []solver.Color{solver.White, solver.Black} {
		chosen := s
		if chosen.BlackMoves = side == solver.Black; chosen.BlackMoves != s.BlackMoves {
			chosen.Passed = solver.Square{}
		}
		yes := chat.Button{Label: msg.ScanYes(side), Line: chosen.line() + " ok:true", AsTyped: s.then != ""}
		if s.TurnKnown && chosen.BlackMoves == s.BlackMoves && !mustFix && len(s.DoubtfulSquares()) == 0 {
			yes.Style = chat.Primary
		}
		if mustFix || chosen.Setup().Legal() {
			answers = append(answers, yes)
		}
	}
	reply := explain.Scan(s.Reading).Reply()
	reply.Buttons = [][]chat.Button{answers, {fix, {Label: msg.ScanTurn(), Line: turned.line()}}}
	return reply
}

// fix asks for a square's letter, then for its number, and then for what stands there. at is as much of the square as
// has been tapped.
func (s state) fix(at string) chat.Reply {
	card, start := explain.Scan(s.Reading), s.line()+" at:"
	card.Title, card.Lines = msg.ScanFixTitle(), nil
	file := slices.Index([]string{"a", "b", "c", "d", "e", "f", "g", "h"}, at[:min(len(at), 1)]) + 1
	pad := keypad.AnySquare(file, func(file int) string { return start + string(rune('a'+file-1)) }, func(square solver.Square) []keypad.Key {
		return []keypad.Key{{Label: say.Text(coord.Name(square)), Line: start + coord.Name(square)}}
	})
	back := s.line()
	if file > 0 {
		back = start + "-"
	}
	backButton := chat.Button{Label: msg.ScanBack(), Line: back}
	square, chosen := s.squareNamed(at)
	if !chosen {
		reply := card.Reply()
		pad.AddTo(&reply, backButton)
		return reply
	}
	card.Title = msg.ScanFix()
	explain.Mark(card.Diagram, render.Selected, square)
	reply := card.Reply()
	reply.Menus, reply.Buttons = []chat.Menu{pieceMenu(start+at+"=", square)}, [][]chat.Button{{backButton}}
	return reply
}

func (s state) squareNamed(name string) (solver.Square, bool) {
	for place := range s.Seen {
		if coord.Name(s.Square(place)) == name {
			return s.Square(place), true
		}
	}
	return solver.Square{}, false
}

// pieceMenu names the pieces in words, since a figurine's colour depends on the phone's theme.
func pieceMenu(line string, square solver.Square) chat.Menu {
	menu := chat.Menu{Line: line, Placeholder: msg.ScanWhatIsOn(square), Choices: []chat.Choice{{Value: "0", Label: msg.ScanEmpty()}}}
	for n, piece := range sight.Pieces[1:] {
		menu.Choices = append(menu.Choices, chat.Choice{Value: strconv.Itoa(n + 1), Label: msg.ScanPieceKey(piece)})
	}
	return menu
}

// put carries out a choice from the [pieceMenu].
func (s state) put(choice string) (chat.Reply, error) {
	name, number, _ := strings.Cut(choice, "=")
	square, named := s.squareNamed(name)
	n, err := strconv.Atoi(number)
	if !named || err != nil || n < 0 || n >= len(sight.Pieces) {
		return chat.Reply{}, chat.Refuse(msg.ScanStale())
	}
	s.Put(square, sight.Pieces[n])
	return s.check(), nil
}
