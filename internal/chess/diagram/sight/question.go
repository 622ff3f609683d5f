package sight

import (
	"math"
	"slices"

	"github.com/viterin/vek/vek32"

	"boardsight/solver"
)

// A Question is a range of the network's outputs, one for each answer.
type Question struct{ First, Answers int }

// Pieces lists the answers to [WhichPiece], apart from [Clutter]. The first is an empty square.
var Pieces = [...]solver.Piece{
	{},
	{Color: solver.White, Role: solver.King}, {Color: solver.White, Role: solver.Queen}, {Color: solver.White, Role: solver.Rook},
	{Color: solver.White, Role: solver.Bishop}, {Color: solver.White, Role: solver.Knight}, {Color: solver.White, Role: solver.Pawn},
	{Color: solver.Black, Role: solver.King}, {Color: solver.Black, Role: solver.Queen}, {Color: solver.Black, Role: solver.Rook},
	{Color: solver.Black, Role: solver.Bishop}, {Color: solver.Black, Role: solver.Knight}, {Color: solver.Black, Role: solver.Pawn},
}

// Clutter is the answer for a square that shows something else, such as writing.
const Clutter = len(Pieces)

var (
	// WhichPiece is asked of a whole square.
	WhichPiece = Question{First: 0, Answers: Clutter + 1}
	// WhichNumber is asked of a place where a rank's number may be. The answer is the number, or 0 for none.
	WhichNumber = Question{First: WhichPiece.Answers, Answers: 9}
)

// Chances turns the scores for one patch into a chance for each answer.
func (q Question) Chances(scores []float32) []float32 {
	chances := slices.Clone(scores[q.First:][:q.Answers])
	best := slices.Max(chances)
	for i, score := range chances {
		// The floor keeps out numbers so small that the processor is slow with them.
		chances[i] = float32(math.Exp(max(float64(score-best), -30)))
	}
	vek32.DivNumber_Inplace(chances, vek32.Sum(chances))
	return chances
}

// Ask returns the trained network's chances for each patch.
func (q Question) Ask(patches []Patch) (chances [][]float32) {
	const atOnce = 4
	var p Pass
	for some := range slices.Chunk(patches, atOnce) {
		for scores := range slices.Chunk(trained().Run(&p, some), Outputs) {
			chances = append(chances, q.Chances(scores))
		}
	}
	return chances
}
