package explain

import (
	"strings"

	"boardsight/internal/chess/diagram"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/render"
	"boardsight/solver"
)

// Scan shows a board as it was read from a picture, and asks whether that is right.
func Scan(r diagram.Reading) Card {
	pieces := solver.Position{Board: solver.StandardBoard(), Pieces: r.Setup().Pieces}
	card := Card{Title: msg.ScanTitle(), Diagram: Draw(pieces), Pictured: Contents(pieces)}
	card.Diagram.Flip = r.BlackBelow
	var check say.Message
	if doubts := r.DoubtfulSquares(); len(doubts) > 0 {
		Mark(card.Diagram, render.Warning, doubts...)
		check, card.Pictured = msg.ScanCheckMarked(), append(card.Pictured, nameDoubts(doubts))
	} else if r.Faint {
		check = msg.ScanCheckAll()
	}
	card.Lines = say.NonZero(append([]say.Message{check, msg.ScanPlaysUp(r.Below())}, scanRemarks(r)...)...)
	return card
}

// ScanNotes lists everything that was doubted or assumed in a reading. It is for a terminal, where nobody is asked to
// check the board.
func ScanNotes(r diagram.Reading) (notes []say.Message) {
	if doubts := r.DoubtfulSquares(); len(doubts) > 0 {
		notes = append(notes, nameDoubts(doubts))
	} else if r.Faint {
		notes = append(notes, msg.ScanCheckAll())
	}
	if !r.FacingKnown {
		notes = append(notes, msg.ScanAssumedFacing(r.Below()))
	}
	if !r.TurnKnown {
		notes = append(notes, msg.ScanAssumedTurn(r.Setup().Turn))
	}
	return append(notes, scanRemarks(r)...)
}

func nameDoubts(doubts []solver.Square) say.Message { return msg.ScanDoubts(SomeOf(doubts, " ", 64)) }

func scanRemarks(r diagram.Reading) []say.Message {
	remarks := []say.Message{map[diagram.Choice]say.Message{diagram.LargestBoard: msg.ScanLargest(), diagram.FirstBoard: msg.ScanFirst()}[r.Choice]}
	if !r.Possible() {
		remarks = append(remarks, msg.ScanImpossible())
	}
	if castling := strings.Fields(r.FEN())[2]; castling != "-" {
		remarks = append(remarks, msg.ScanCastling())
	}
	return say.NonZero(remarks...)
}
