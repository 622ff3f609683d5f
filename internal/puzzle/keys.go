package puzzle

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"boardsight/solver"
)

// Users' databases hold hashes of the texts that this file makes, so those texts can
// never change. They look like the sentences that members read, but share no code
// with them.

// Fingerprint returns a key that is the same for two puzzles if a member would see one as a repeat of the other.
func (q Question) Fingerprint() string {
	text := "[" + ContentsInKey(q.Position.Obstacles, q.Position.Pieces) + "]"
	if q.Game == nil {
		text += keyOfTask(q)
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash never fails
	return strconv.FormatUint(hash.Sum64(), 36)
}

// Identity returns a key that is the same for two questions that ask the same thing, however they were typed or drawn.
func (q Question) Identity() string {
	p, area := q.Position, q.Position.Board.Area()
	obstacles := slices.Compact(slices.SortedFunc(slices.Values(p.Obstacles), byFileThenRank))
	return fmt.Sprintf("%s{%s %s} %s [%s] %d %t %d %s",
		q.Kind.ID, keyOfSquare(area.Min), keyOfSquare(area.Max), keyOfSquares(obstacles), ContentsInKey(nil, p.Pieces),
		p.Mover, len(p.Pieces) > 0 && p.Safe, q.Side, keyOfTask(q))
}

func keyOfTask(q Question) string {
	return fmt.Sprintf("%d %s %s", q.Piece, keyOfSquare(q.Start), keyOfSquares(q.Targets))
}

func keyOfSquare(s solver.Square) string { return fmt.Sprintf("{%d %d}", s.File, s.Rank) }

func keyOfSquares(squares []solver.Square) string {
	keys := make([]string, len(squares))
	for i, s := range squares {
		keys[i] = keyOfSquare(s)
	}
	return "[" + strings.Join(keys, " ") + "]"
}

// RoleInKey names a piece in a stored key. It is not the word that members read, nor the one that they type.
func RoleInKey(role solver.Role) string {
	return [...]string{
		solver.King: "king", solver.Queen: "queen", solver.Rook: "rook", solver.Bishop: "bishop", solver.Knight: "knight", solver.Pawn: "pawn",
	}[role]
}

// ContentsInKey lists what stands on a board, for a stored key: "Obstacles: d8 White: king e1, pawn e2 Black: king e8".
func ContentsInKey(obstacles []solver.Square, pieces map[solver.Square]solver.Piece) string {
	parts := []string{keyOfObstacles(obstacles), keyOfSide("White", solver.White, pieces), keyOfSide("Black", solver.Black, pieces)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

func keyOfObstacles(obstacles []solver.Square) string {
	const mostNamed = 80
	switch more := len(obstacles) - mostNamed; {
	case len(obstacles) == 0:
		return ""
	case more > 0:
		return keyOfObstacles(obstacles[:mostNamed]) + " and " + humanize.Comma(int64(more)) + " more"
	}
	return "Obstacles: " + namesInKey(obstacles...)
}

func keyOfSide(name string, color solver.Color, pieces map[solver.Square]solver.Piece) string {
	const longest = 600
	byRole := func(a, b solver.Square) int {
		return cmp.Or(cmp.Compare(pieces[a].Role, pieces[b].Role), byFileThenRank(a, b))
	}
	var own []string
	for _, s := range slices.SortedFunc(maps.Keys(pieces), byRole) {
		if pieces[s].Color == color {
			own = append(own, RoleInKey(pieces[s].Role)+" "+namesInKey(s))
		}
	}
	switch text := name + ": " + strings.Join(own, ", "); {
	case own == nil:
		return ""
	case len(text) > longest:
		return text[:longest-1] + "…"
	default:
		return text
	}
}

// namesInKey returns "d4 e5", or "(4,4) (27,5)" if any of the squares has no letter.
func namesInKey(squares ...solver.Square) string {
	asPairs := slices.ContainsFunc(squares, func(s solver.Square) bool { return s.File < 1 || s.File > 26 || s.Rank < 1 })
	names := make([]string, len(squares))
	for i, s := range squares {
		if asPairs {
			names[i] = fmt.Sprintf("(%d,%d)", s.File, s.Rank)
		} else {
			names[i] = string(rune('a'+s.File-1)) + strconv.Itoa(s.Rank)
		}
	}
	return strings.Join(names, " ")
}

func byFileThenRank(a, b solver.Square) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Rank, b.Rank))
}
