package explain

import (
	"boardsight/internal/chess/rules"
	"boardsight/internal/chess/terms"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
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
	card := Card{Title: status(p), Diagram: Draw(pieces), Pictured: Contents(pieces)}
	card.Diagram.Flip = m.Flip
	if king, checked := p.CheckedKing(); checked {
		Mark(card.Diagram, render.Warning, king)
	}
	if m.Ply > 0 {
		last := m.Game.Move(m.Ply)
		Mark(card.Diagram, render.LastMove, last.From(), last.To())
	}
	card.Lines = say.NonZero(m.place())
	return card
}

// place says where in its game the moment is. For a position without moves, it says only why no game could reach it, if
// that is so.
func (m Moment) place() say.Message {
	plies := m.Game.Plies()
	switch {
	case plies == 0 && m.position().Unplayable().IsZero():
		return say.Message{}
	case plies == 0:
		return msg.MomentUnplayable(m.position().Unplayable())
	case m.Ply == plies:
		return msg.MomentAfterLast(m.Game.Numbered(m.Ply))
	case m.Ply == 0:
		return msg.MomentBeforeFirst()
	}
	return msg.MomentAfter(m.Game.Numbered(m.Ply))
}

// LastMoves prints a game's moves, or the last few of a long one.
func LastMoves(g rules.Game) string {
	const most = 12
	if g.Plies() <= most {
		return g.MoveText()
	}
	return "… " + g.Part(g.Plies()-most, g.Plies()).MoveText()
}

func status(p rules.Position) say.Message {
	switch _, checked := p.CheckedKing(); {
	case p.Checkmate():
		return msg.MomentCheckmate(p.Turn().Other())
	case p.Stalemate():
		return msg.MomentStalemate(p.Turn())
	case checked:
		return msg.MomentInCheck(p.Turn())
	}
	return msg.MomentToMove(p.Turn())
}

// retitle makes a finding the title of a position's card. Whose move it is, and where in the game, goes under the picture.
func retitle(c Card, title say.Message, lines ...say.Message) Card {
	c.Footer = say.Sentences(msg.MomentStatus(c.Title), say.Sentences(c.Lines...))
	c.Title, c.Lines = title, lines
	return c
}

// Square draws who attacks and who defends a square.
func Square(m Moment, s solver.Square) Card {
	p, card := m.position(), Position(m)
	pieces := p.Pieces()
	piece, occupied := pieces[s]
	// An empty square is treated as if it belonged to the side to move.
	owner, title := p.Turn(), msg.MomentSquare(s)
	if occupied {
		owner, title = piece.Color, msg.MomentPiece(piece, s)
	}
	Mark(card.Diagram, render.Selected, s)
	attackers, defenders := terms.Attackers(p, s, owner.Other()), terms.Attackers(p, s, owner)
	card.Diagram.Threats, card.Diagram.Attacks = arrowsTo(s, attackers), arrowsTo(s, defenders)
	byOpponent := tellAttackers(owner.Other(), pieces, attackers, msg.MomentNoAttack, msg.MomentAttacksInRed)
	byOwner := tellAttackers(owner, pieces, defenders, msg.MomentNoAttack, msg.MomentAttacksInGreen)
	if occupied {
		byOwner = tellAttackers(owner, pieces, defenders, msg.MomentNoDefence, msg.MomentDefendsInGreen)
	}
	return retitle(card, title, byOpponent, byOwner, msg.MomentPinnedCount())
}

func arrowsTo(target solver.Square, from []solver.Square) (arrows []render.Attack) {
	for _, s := range from {
		arrows = append(arrows, render.Attack{From: s, To: target})
	}
	return arrows
}

// tellAttackers says how many of a side's pieces bear on a square, with one of two messages.
func tellAttackers(side solver.Color, pieces map[solver.Square]solver.Piece, squares []solver.Square,
	ifNone func(solver.Color) say.Message, ifSome func(side solver.Color, times, pieces say.Message) say.Message,
) say.Message {
	times := msg.MomentTimes(len(squares))
	switch len(squares) {
	case 0:
		return ifNone(side)
	case 2:
		times = msg.MomentTwice()
	}
	return ifSome(side, times, listPieces(pieces, squares))
}
