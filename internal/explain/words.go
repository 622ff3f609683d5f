package explain

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/internal/chat"
	"boardsight/internal/chess/rules"
	"boardsight/internal/coord"
	"boardsight/internal/markup"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

// Side returns "White" or "Black".
func Side(c solver.Color) string { return rules.SideName(c) }

// Role returns the word that members read for a piece, such as "queen". It is not for commands, option values or stored keys.
func Role(r solver.Role) string { return rules.RoleName(r) }

// Piece returns "black queen".
func Piece(p solver.Piece) string { return strings.ToLower(Side(p.Color)) + " " + Role(p.Role) }

// PiecesOn returns "the black queen on d5 and the black pawn on c3".
func PiecesOn(pieces map[solver.Square]solver.Piece, squares ...solver.Square) say.Message {
	return say.Todo(chat.Listed(namePieces(pieces, squares)))
}

// AnyPieceOn returns "the black queen on d5 or the black pawn on c3".
func AnyPieceOn(pieces map[solver.Square]solver.Piece, squares ...solver.Square) say.Message {
	return say.Todo(chat.Either(namePieces(pieces, squares)))
}

func namePieces(pieces map[solver.Square]solver.Piece, squares []solver.Square) []string {
	const most = 4
	var names []string
	for _, s := range squares[:min(len(squares), most)] {
		names = append(names, "the "+Piece(pieces[s])+" on "+coord.Name(s))
	}
	if len(squares) > most {
		names = append(names, strconv.Itoa(len(squares)-most)+" more")
	}
	return names
}

// Counted returns "1 move" or "1,200 moves".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number returns "1,200".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Bold returns a square's name in bold.
func Bold(s solver.Square) string { return "**" + coord.Name(s) + "**" }

// Names names each square.
func Names(squares []solver.Square) []string {
	all := make([]string, len(squares))
	for i, s := range squares {
		all[i] = coord.Name(s)
	}
	return all
}

// SomeOf names the first of a list of squares and counts the rest.
func SomeOf(squares []solver.Square, separator string, most int) say.Message {
	if len(squares) <= most {
		return say.Todo(coord.Join(squares, separator))
	}
	return say.Todo(coord.Join(squares[:most], separator) + " and " + Number(len(squares)-most) + " more")
}

// Arrows returns "a1 → b3 → d4".
func Arrows(route []solver.Square) string { return coord.Join(route, " → ") }

// OnBoard returns the end of a sentence, such as " on the 5×5 board". It returns "" for the usual board.
func OnBoard(b solver.Board) string {
	files, ranks := b.Area().Size()
	switch {
	case b.Infinite():
		return " on the infinite board"
	case b == solver.StandardBoard():
		return ""
	}
	return fmt.Sprintf(" on the %s×%s board", Number(files), Number(ranks))
}

// BoardName says "the 5×5 board" or "the infinite board". It says nothing for the usual board.
func BoardName(b solver.Board) say.Message {
	files, ranks := b.Area().Size()
	switch {
	case b.Infinite():
		return msg.SomeInfiniteBoard()
	case b == solver.StandardBoard():
		return say.Message{}
	}
	return msg.SomeBoard(files, ranks)
}

// Shade returns "dark" or "light".
func Shade(s solver.Square) say.Message {
	if s.Dark() {
		return say.Todo("dark")
	}
	return say.Todo("light")
}

// Contents lists what stands on a board, enough to picture it blindfold.
func Contents(p solver.Position) []say.Message {
	var lines []string
	if len(p.Obstacles) > 0 {
		lines = append(lines, "Obstacles: "+SomeOf(p.Obstacles, " ", 80).Todo())
	}
	squares := SortedSquares(p.Pieces)
	slices.SortStableFunc(squares, func(a, b solver.Square) int { return int(p.Pieces[a].Role) - int(p.Pieces[b].Role) })
	for _, color := range []solver.Color{solver.White, solver.Black} {
		var names []string
		for _, s := range squares {
			if piece := p.Pieces[s]; piece.Color == color {
				names = append(names, Role(piece.Role)+" "+coord.Name(s))
			}
		}
		if len(names) > 0 {
			lines = append(lines, markup.Clip(Side(color)+": "+strings.Join(names, ", "), 600))
		}
	}
	return say.Todos(lines)
}

// SortedSquares returns a map's squares by file, then by rank.
func SortedSquares[V any](bySquare map[solver.Square]V) []solver.Square {
	return slices.SortedFunc(maps.Keys(bySquare), solver.Square.Compare)
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
