package commands

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/notation"
	"boardsight/solver"
)

var (
	colorNames = [...]string{solver.White: "white", solver.Black: "black"}
	roleNames  = [...]string{
		solver.King: "king", solver.Queen: "queen", solver.Rook: "rook",
		solver.Bishop: "bishop", solver.Knight: "knight", solver.Pawn: "pawn",
	}
)

func pieceName(p solver.Piece) string { return colorNames[p.Color] + " " + roleNames[p.Role] }

// pieceOn returns "the black queen on d5".
func pieceOn(p solver.Position, s solver.Square) string {
	return "the " + pieceName(p.Pieces[s]) + " on " + notation.Name(s)
}

func piecesOn(p solver.Position, squares []solver.Square) string {
	const most = 4
	var names []string
	for _, s := range squares[:min(len(squares), most)] {
		names = append(names, pieceOn(p, s))
	}
	if len(squares) > most {
		names = append(names, strconv.Itoa(len(squares)-most)+" more")
	}
	return chat.Listed(names)
}

// counted returns "1 move" or "1,200 moves".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}

// someOf names the first of a list of squares and counts the rest.
func someOf(squares []solver.Square, separator string, most int) string {
	if len(squares) <= most {
		return notation.Join(squares, separator)
	}
	return notation.Join(squares[:most], separator) + " and " + humanize.Comma(int64(len(squares)-most)) + " more"
}

func routeText(route []solver.Square) string { return notation.Join(route, " → ") }

// onBoard is empty for the usual board, and otherwise ends a sentence.
func onBoard(b solver.Board) string {
	files, ranks := b.Area().Size()
	switch {
	case b.Infinite():
		return " on the infinite board"
	case b == solver.StandardBoard():
		return ""
	}
	return fmt.Sprintf(" on the %s×%s board", humanize.Comma(int64(files)), humanize.Comma(int64(ranks)))
}

func shade(s solver.Square) string {
	if s.Dark() {
		return "dark"
	}
	return "light"
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func names(squares []solver.Square) []string {
	all := make([]string, len(squares))
	for i, s := range squares {
		all[i] = notation.Name(s)
	}
	return all
}
