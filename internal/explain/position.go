package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/internal/say"
	"boardsight/render"
	"boardsight/solver"
)

// A Moment is a place in a game, seen from one side.
type Moment struct {
	Game rules.Game
	// Ply counts the half-moves that have been played.
	Ply  int
	Flip bool
}

func (m Moment) position() rules.Position { return m.Game.After(m.Ply) }

// Position shows the board, and gives nothing away but whose move it is and any check.
func Position(m Moment) Card {
	p := m.position()
	pieces := solver.Position{Board: solver.StandardBoard(), Pieces: p.Pieces()}
	card := Card{Title: say.Todo(status(p)), Diagram: Draw(pieces), Pictured: Contents(pieces)}
	card.Diagram.Flip = m.Flip
	if king, checked := p.CheckedKing(); checked {
		Mark(card.Diagram, render.Warning, king)
	}
	switch {
	case m.Ply > 0:
		last := m.Game.Move(m.Ply)
		Mark(card.Diagram, render.LastMove, last.From(), last.To())
		card.Lines = []say.Message{say.Todo("After **" + m.Game.Numbered(m.Ply) + "**" + m.remaining())}
	case m.Game.Plies() > 0:
		card.Lines = []say.Message{say.Todo("Before the first move" + m.remaining())}
	case !p.Unplayable().IsZero():
		card.Lines = []say.Message{say.Todo("No game can have this position: " + p.Unplayable().Todo() + ". I can show attacks in it, but no moves.")}
	}
	return card
}

func (m Moment) remaining() string {
	if m.Ply == m.Game.Plies() {
		return ", the last move."
	}
	lastNumber, _, _ := strings.Cut(m.Game.Numbered(m.Game.Plies()), ".")
	return fmt.Sprintf(". The game ends on move %s.", lastNumber)
}

// PieceLabel returns "Nf3", or "e4" for a pawn.
func PieceLabel(p solver.Piece, s solver.Square) say.Message {
	return say.Todo(strings.TrimSpace(string(" KQRBN "[p.Role])) + coord.Name(s))
}

// LastMoves prints a game's moves, or the last few of a long one.
func LastMoves(g rules.Game) string {
	const most = 12
	if g.Plies() <= most {
		return g.MoveText()
	}
	return "… " + g.Part(g.Plies()-most, g.Plies()).MoveText()
}

func status(p rules.Position) string {
	switch _, checked := p.CheckedKing(); {
	case p.Checkmate():
		return "Checkmate: " + Side(p.Turn().Other()) + " wins"
	case p.Stalemate():
		return "Stalemate: " + Side(p.Turn()) + " has no move"
	case checked:
		return Side(p.Turn()) + " to move, in check"
	}
	return Side(p.Turn()) + " to move"
}

// retitle makes a finding the title of a position's card. The old title, which is the position's status, moves into
// the lines.
func retitle(c Card, title string, lines ...string) Card {
	status := c.Title.Todo() + "."
	if len(c.Lines) > 0 {
		status += " " + c.Lines[0].Todo()
	}
	c.Title, c.Lines = say.Todo(title), say.Todos(slices.Concat(lines, []string{status}))
	return c
}

// Square draws who attacks and who defends a square.
func Square(m Moment, s solver.Square) Card {
	p, card := m.position(), Position(m)
	pieces := p.Pieces()
	piece, occupied := pieces[s]
	// An empty square is treated as if it belonged to the side to move.
	owner, title := p.Turn(), "The square "+coord.Name(s)
	if occupied {
		owner, title = piece.Color, "The "+Piece(piece)+" on "+coord.Name(s)
	}
	Mark(card.Diagram, render.Start, s)
	attackers, defenders := terms.Attackers(p, s, owner.Other()), terms.Attackers(p, s, owner)
	card.Diagram.Threats, card.Diagram.Attacks = arrowsTo(s, attackers), arrowsTo(s, defenders)
	verb := "attack"
	if occupied {
		verb = "defend"
	}
	return retitle(card, title,
		attackersLine(owner.Other(), "attack", "red", pieces, attackers), attackersLine(owner, verb, "green", pieces, defenders),
		"Pinned pieces count, but not those behind another.")
}

func arrowsTo(target solver.Square, from []solver.Square) (arrows []render.Attack) {
	for _, s := range from {
		arrows = append(arrows, render.Attack{From: s, To: target})
	}
	return arrows
}

func attackersLine(side solver.Color, verb, colour string, pieces map[solver.Square]solver.Piece, squares []solver.Square) string {
	if len(squares) == 0 {
		return Side(side) + " does **not** " + verb + " it."
	}
	times := cmp.Or(map[int]string{1: "once", 2: "twice"}[len(squares)], Counted(len(squares), "time"))
	return fmt.Sprintf("%s %ss it **%s**, in %s: %s.", Side(side), verb, times, colour, listPieces(pieces, squares))
}

// listPieces returns "knight f3, pawn d4".
func listPieces(pieces map[solver.Square]solver.Piece, squares []solver.Square) string {
	var names []string
	for _, s := range squares {
		names = append(names, Role(pieces[s].Role)+" "+coord.Name(s))
	}
	return strings.Join(names, ", ")
}

// namePiece returns "the knight on f3".
func namePiece(pieces map[solver.Square]solver.Piece, s solver.Square) string {
	return "the " + Role(pieces[s].Role) + " on " + coord.Name(s)
}
