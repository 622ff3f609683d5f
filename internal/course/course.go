// Package course is a way through the drills for somebody who knows no chess.
package course

import (
	"slices"
	"sync"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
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

// An Exercise is one puzzle of a stage. If Fixed is set, everybody gets that puzzle. Otherwise one is dealt to the spec.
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
			"squares", msg.CourseSquaresTitle(), msg.CourseSquaresLesson(),
			"position 8/8/8/8/4P3/8/8/8", puzzles("squares", 0, 1, 1, 2, 1, 2, 3),
		},
		{
			"rook", msg.CourseRookTitle(), msg.CourseRookLesson(),
			"rook d4 fen:8/8/3p4/8/3R1P2/8/8/8", piecePuzzles(solver.Rook),
		},
		{
			"bishop", msg.CourseBishopTitle(), msg.CourseBishopLesson(),
			"bishop d4 fen:8/8/5p2/8/3B4/8/1P6/8", piecePuzzles(solver.Bishop),
		},
		{
			"queen", msg.CourseQueenTitle(), msg.CourseQueenLesson(),
			"queen d4 fen:8/8/3p4/8/3Q4/8/1P6/8", piecePuzzles(solver.Queen),
		},
		{
			"king", msg.CourseKingTitle(), msg.CourseKingLesson(),
			"king d4 safe:true fen:4r3/8/8/8/3K4/8/8/8", piecePuzzles(solver.King),
		},
		{
			"knight", msg.CourseKnightTitle(), msg.CourseKnightLesson(),
			"knight d4 jumps:true fen:8/8/8/2PPP3/3N4/8/8/8", piecePuzzles(solver.Knight),
		},
		{
			"pawn", msg.CoursePawnTitle(), msg.CoursePawnLesson(),
			"pawn e2 fen:8/8/8/8/8/3p4/4P3/8", puzzles("moves", solver.Pawn, 1, 2, 3, 1, 2, 4),
		},
		{
			"attack", msg.CourseAttackTitle(), msg.CourseAttackLesson("K", "Q", "R", "B", "N", "Nxe5"),
			"position 6k1/8/8/4p3/8/5N2/8/4R1K1 square:e5",
			slices.Concat(puzzles("attackers", 0, 1, 1), puzzles("captures", 0, 1, 1, 2), puzzles("attackers", 0, 2)),
		},
		{
			"defence", msg.CourseDefenceTitle(), msg.CourseDefenceLesson(),
			"position 6k1/1p3pp1/2n5/1B6/8/5N2/5PP1/6K1 show:undefended", puzzles("undefended", 0, 1, 1, 1, 1, 1, 1),
		},
		{
			"material", msg.CourseMaterialTitle(), msg.CourseMaterialLesson(),
			"position 6k1/5pp1/4p3/3r4/8/2N5/5PP1/6K1 show:winnable",
			slices.Concat(puzzles("win", 0, 1, 1), puzzles("danger", 0, 1, 1), puzzles("win", 0, 2), puzzles("danger", 0, 2)),
		},
		{
			"check", msg.CourseCheckTitle(), msg.CourseCheckLesson(),
			"position 6k1/6pp/8/8/8/8/5PPP/R4BK1 show:checks", puzzles("checks", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"escape", msg.CourseEscapeTitle(), msg.CourseEscapeLesson("Bxa1", "Bf1", "Kh2"),
			"position 6k1/5ppp/8/8/8/3B3P/1B3PP1/r5K1 w", puzzles("escape", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"mate", msg.CourseMateTitle(), msg.CourseMateLesson(),
			"position 6k1/5ppp/8/8/8/8/5PPP/R5K1 show:mates", puzzles("mate", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"pins", msg.CoursePinsTitle(), msg.CoursePinsLesson(),
			"position 4k3/5pp1/2n5/1B6/8/8/5PP1/6K1 show:pins", puzzles("pins", 0, 1, 1, 1, 2, 2, 2),
		},
		{
			"forks", msg.CourseForksTitle(), msg.CourseForksLesson(),
			"position r3k3/5pp1/8/3N4/8/8/5PP1/6K1 show:forks", puzzles("fork", 0, 1, 1, 2, 2, 3, 4),
		},
	}
}
