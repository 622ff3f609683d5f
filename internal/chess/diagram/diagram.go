// Package diagram reads the position in a picture of a flat chessboard, such as a screenshot or a book's diagram.
//
// It finds the board by the corners where four squares meet, which needs no training. Package sight then says what each square holds.
package diagram

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"boardsight/solver"
)

// A Refusal is a reason why a file gives no position.
type Refusal uint8

// The refusals.
const (
	NoPicture Refusal = iota + 1
	// OtherKind is a picture in HEIC or AVIF.
	OtherKind
	Damaged
	TooManyPixels
	NoBoard
	// PartOfABoard is also for a board of fewer than eight by eight squares.
	PartOfABoard
	LargerBoard
	// RealBoard is for a board that is seen at an angle, or whose pieces do not look like drawings.
	RealBoard
)

func (r Refusal) Error() string { return fmt.Sprintf("diagram: refusal %d", uint8(r)) }

// A Choice says which of several boards was read.
type Choice uint8

// The choices. Of boards that are about as large, the first is the highest, and then the leftmost.
const (
	OnlyBoard Choice = iota
	LargestBoard
	FirstBoard
)

// A Reading is what a picture seems to show.
type Reading struct {
	Board
	// TurnKnown is set if a highlight or a check shows whose move it is. Otherwise it is given to the side at the bottom.
	TurnKnown bool
	// FacingKnown is set if it is clear which side is at the bottom.
	FacingKnown bool
	// Faint is set if so much of the grid was hidden that it may have been misplaced.
	Faint  bool
	Choice Choice
}

// Sure reports whether nothing about the pieces and their squares is in doubt.
func (r Reading) Sure() bool {
	return len(r.DoubtfulSquares()) == 0 && r.FacingKnown && !r.Faint && r.Possible()
}

// Read reads a PNG, a JPEG, a WebP or the first frame of a GIF. Its error is a [Refusal], unless the work was stopped.
func Read(ctx context.Context, file []byte) (Reading, error) {
	img, err := decode(file)
	if err != nil {
		return Reading{}, err
	}
	return read(ctx, img)
}

func read(ctx context.Context, img image.Image) (r Reading, err error) {
	const clearCorners, mostDoubts = 40, 20
	s := newShades(img)
	boards, err := s.findBoards(ctx)
	if err != nil {
		return r, err
	}
	board, choice := choose(slices.Clone(boards))
	seen, err := s.readSquares(ctx, board.grid)
	// An empty board is passed over if there is another.
	for err == nil && len(boards) > 1 && !slices.ContainsFunc(seen[:], func(g glimpse) bool { return g.piece != solver.Piece{} }) {
		boards = slices.DeleteFunc(boards, func(other pattern) bool { return other.grid == board.grid })
		board, choice = choose(slices.Clone(boards))
		seen, err = s.readSquares(ctx, board.grid)
	}
	if err != nil {
		return r, err
	}
	for n, square := range seen {
		r.Seen[n], r.Doubtful[n] = square.piece, square.doubtful
	}
	if len(r.DoubtfulSquares()) > mostDoubts {
		return Reading{}, RealBoard
	}
	r.Choice, r.Faint = choice, len(board.inside) < clearCorners
	last := s.findLastMove(img, board.grid, seen)
	r.BlackBelow, r.FacingKnown = s.facing(board.grid, seen, last)
	r.findTurn(last)
	return r, nil
}

func choose(boards []pattern) (pattern, Choice) {
	if len(boards) == 1 {
		return boards[0], OnlyBoard
	}
	const aboutAsLarge = 0.85
	side := slices.MaxFunc(boards, func(a, b pattern) int { return cmp.Compare(a.squareSide(), b.squareSide()) }).squareSide()
	if boards = slices.DeleteFunc(boards, func(b pattern) bool { return b.squareSide() < aboutAsLarge*side }); len(boards) == 1 {
		return boards[0], LargestBoard
	}
	top := slices.MinFunc(boards, func(a, b pattern) int { return cmp.Compare(a.at(0, 0).y, b.at(0, 0).y) }).at(0, 0).y
	boards = slices.DeleteFunc(boards, func(b pattern) bool { return b.at(0, 0).y > top+4*side })
	return slices.MinFunc(boards, func(a, b pattern) int { return cmp.Compare(a.at(0, 0).x, b.at(0, 0).x) }), FirstBoard
}

func (r *Reading) findTurn(last lastMove) {
	board := r.Setup().Position().Board()
	switch white, black := board.InCheck(solver.White), board.InCheck(solver.Black); {
	case white != black:
		r.BlackMoves, r.TurnKnown = black, true
	case last.piece != solver.Piece{}:
		r.BlackMoves, r.TurnKnown = last.piece.Color == solver.White, true
	default:
		r.BlackMoves = r.BlackBelow
	}
	if last.piece.Role == solver.Pawn && abs(last.from-last.to) == 2*8 {
		r.Passed = r.Square((last.from + last.to) / 2)
	}
}
