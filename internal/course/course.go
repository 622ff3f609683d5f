// Package course is a way through the drills for somebody who knows no chess.
package course

import (
	"slices"
	"sync"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/solver"
)

// A Stage is one short lesson and the puzzles that go with it.
type Stage struct {
	// ID is typed by members and stored, so it never changes.
	ID     string
	Title  say.Message
	Lesson say.Message
	// Picture is the command line whose picture goes with the lesson.
	Picture string
	Puzzles []Exercise
}

// An Exercise is one puzzle of a stage. It is Fixed if that is set, and otherwise dealt to the spec.
type Exercise struct {
	deal.Spec
	Fixed *puzzle.Puzzle
}

func puzzles(kind string, piece solver.Role, levels ...int) (exercises []Exercise) {
	for _, level := range levels {
		exercises = append(exercises, Exercise{Spec: deal.Spec{Kind: kinds.Find(kind), Piece: piece, Level: level}})
	}
	return exercises
}

// piecePuzzles returns the exercises for one piece. As in every stage, the first three
// cover all that matters, since a member may play only those.
func piecePuzzles(piece solver.Role) []Exercise {
	return slices.Concat(
		puzzles("moves", piece, 1),
		puzzles("route", piece, 1),
		puzzles("moves", piece, 2, 1),
		puzzles("stars", piece, 1),
		puzzles("route", piece, 2),
	)
}

// Stages lists the stages in the order in which they are taken.
func Stages() []Stage { return stages() }

var stages = sync.OnceValue(func() []Stage { return append(visionStages(), gameStages()...) })

func visionStages() []Stage {
	return []Stage{
		{
			"squares", say.Todo("The squares"), say.Todo("Each square has a name: the letter of its file, then the number of its rank. " +
				"Files run up the board and ranks across it. This pawn stands on **e4**."),
			"position 8/8/8/8/4P3/8/8/8", puzzles("squares", 0, 1, 1, 2, 1, 2, 3),
		},
		{
			"rook", say.Todo("The rook"), say.Todo("A rook goes any distance along a rank or a file. " +
				"It cannot jump, so it stops before its own side's pieces and before obstacles, which are drawn as bricks. " +
				"It captures an enemy by landing on it."),
			"rook d4 fen:8/8/3p4/8/3R1P2/8/8/8", piecePuzzles(solver.Rook),
		},
		{
			"bishop", say.Todo("The bishop"), say.Todo("A bishop goes any distance along a diagonal, and cannot jump. It stays on one colour for the whole game."),
			"bishop d4 fen:8/8/5p2/8/3B4/8/1P6/8", piecePuzzles(solver.Bishop),
		},
		{
			"queen", say.Todo("The queen"), say.Todo("The queen goes like a rook or like a bishop, in any of eight directions. That makes her the strongest piece."),
			"queen d4 fen:8/8/3p4/8/3Q4/8/1P6/8", piecePuzzles(solver.Queen),
		},
		{
			"king", say.Todo("The king"), say.Todo("The king goes one square in any direction. He may never step where an enemy could capture him, such as on this rook's file."),
			"king d4 safe:true fen:4r3/8/8/8/3K4/8/8/8", piecePuzzles(solver.King),
		},
		{
			"knight", say.Todo("The knight"), say.Todo("A knight goes two squares one way and one to the side, like an L. It is the only piece that jumps over others."),
			"knight d4 jumps:true fen:8/8/8/2PPP3/3N4/8/8/8", piecePuzzles(solver.Knight),
		},
		{
			"pawn", say.Todo("The pawn"), say.Todo("A pawn goes one square straight ahead, or two from where it starts, and never back. " +
				"It captures only one square diagonally ahead. On the last rank it becomes another piece, usually a queen."),
			"pawn e2 fen:8/8/8/8/8/3p4/4P3/8", puzzles("moves", solver.Pawn, 1, 2, 3, 1, 2, 4),
		},
		{
			"attack",
			say.Todo("Attack"),
			say.Todo("A piece attacks each square on which it could capture. Here the white knight and rook both attack the pawn on **e5**. " +
				"From now on, K is a king, Q a queen, R a rook, B a bishop and N a knight, so **Nxe5** means that a knight takes on e5."),
			"position 6k1/8/8/4p3/8/5N2/8/4R1K1 square:e5",
			slices.Concat(puzzles("attackers", 0, 1, 1), puzzles("captures", 0, 1, 1, 2), puzzles("attackers", 0, 2)),
		},
		{
			"defence", say.Todo("Defence"), say.Todo("A piece is defended if one of its own side could take back on its square. " +
				"The knights here are defended by pawns, but nothing defends the bishop or the pawn on b7."),
			"position 6k1/1p3pp1/2n5/1B6/8/5N2/5PP1/6K1 show:undefended", puzzles("undefended", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"material",
			say.Todo("Winning material"),
			say.Todo("A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9. " +
				"You win material by taking what is undefended, or by giving less than you get. Here the knight takes the rook, and may then be taken."),
			"position 6k1/5pp1/4p3/3r4/8/2N5/5PP1/6K1 show:winnable",
			slices.Concat(puzzles("win", 0, 1, 1), puzzles("danger", 0, 1, 1), puzzles("win", 0, 2), puzzles("danger", 0, 2)),
		},
		{
			"check", say.Todo("Check"), say.Todo("A move that attacks the king is check. It is written with a +. White has two here, one with the rook and one with the bishop."),
			"position 6k1/6pp/8/8/8/8/5PPP/R4BK1 show:checks", puzzles("checks", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"escape", say.Todo("Out of check"), say.Todo("In check, you must do one of three things: " +
				"take the attacker, block its line, or move the king. Here those are **Bxa8**, **Bf8** and **Kh7**."),
			"position R5k1/1b3pp1/3b3p/8/8/8/5PPP/6K1 b flip:false", puzzles("escape", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"mate", say.Todo("Mate in one"), say.Todo("A check with no way out is checkmate, and wins the game. Here the black king's own pawns shut him in."),
			"position 6k1/5ppp/8/8/8/8/5PPP/R5K1 show:mates", puzzles("mate", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"pins", say.Todo("Pins"), say.Todo("A piece is pinned if it alone shields its king from an enemy queen, rook or bishop. " +
				"It may not leave that line, so this knight cannot move."),
			"position 4k3/5pp1/2n5/1B6/8/8/5PP1/6K1 show:pins", puzzles("pins", 0, 1, 1, 1, 2, 2, 3),
		},
		{
			"forks", say.Todo("Forks"), say.Todo("A fork is one move that attacks two pieces. Only one can get away, so you win the other. " +
				"Make sure that your own piece cannot simply be taken."),
			"position r3k3/5pp1/8/3N4/8/8/5PP1/6K1 show:forks", puzzles("fork", 0, 1, 1, 2, 2, 3, 4),
		},
	}
}
