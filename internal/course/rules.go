package course

import (
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// rule makes an exercise of one move. Its ID is stored in place of its words, so the ID never changes.
func rule(id, fen, answers string, task, hint, why say.Message) Exercise {
	return Exercise{Fixed: new(kinds.Lesson(id, fen, task, answers, hint, why))}
}

// gameStages teach the rest of the rules, and end in a game.
func gameStages() []Stage {
	return []Stage{
		{
			"start", msg.CourseStartTitle(), msg.CourseStartLesson(),
			"position " + start, []Exercise{
				rule("king-pawn", start, "e2e4",
					msg.CourseExerciseKingPawnTask(), msg.CourseExerciseKingPawnHint(), msg.CourseExerciseKingPawnReason()),
				rule("queen-pawn", "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1", "d7d5",
					msg.CourseExerciseQueenPawnTask(), msg.CourseExerciseQueenPawnHint(), msg.CourseExerciseQueenPawnReason()),
				rule("knight-out", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "g1f3",
					msg.CourseExerciseKnightOutTask(), msg.CourseExerciseKnightOutHint(), msg.CourseExerciseKnightOutReason()),
			},
		},
		{
			"castling", msg.CourseCastlingTitle(), msg.CourseCastlingLesson(),
			`position [FEN "r3k2r/pppp1ppp/8/8/8/8/PPPP1PPP/R3K2R w KQkq - 0 1"] 1. O-O`, []Exercise{
				rule("castle", "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4", "e1g1",
					msg.CourseExerciseCastleTask(), msg.CourseExerciseHowToCastle(), msg.CourseExerciseCastleReason()),
				rule("castle-long", "r3kbnr/pppq1ppp/2npb3/4p3/4P3/2NP1N2/PPP1BPPP/R1BQ1RK1 b kq - 0 6", "e8c8",
					msg.CourseExerciseCastleLongTask(), msg.CourseExerciseHowToCastle(), msg.CourseExerciseCastleLongReason()),
				rule("castle-allowed", "4k3/pp3ppp/8/8/2b5/8/PP3PPP/R3K2R w KQ - 0 1", "e1c1",
					msg.CourseExerciseCastleAllowedTask(), msg.CourseExerciseCastleAllowedHint(), msg.CourseExerciseCastleAllowedReason()),
			},
		},
		{
			"promotion", msg.CoursePromotionTitle(), msg.CoursePromotionLesson("e8=Q"),
			`position [FEN "8/4P1k1/8/8/8/8/8/4K3 w - - 0 1"] 1. e8=Q`, []Exercise{
				rule("promote", "8/1P4k1/8/8/8/8/8/4K3 w - - 0 1", "b7b8q",
					msg.CourseExercisePromoteTask(), msg.CourseExerciseHowToPromote(), msg.CourseExercisePromoteReason()),
				rule("promote-capture", "6k1/8/8/8/8/8/2p3K1/1RN5 b - - 0 1", "c2b1q",
					msg.CourseExercisePromoteCaptureTask(), msg.CourseExercisePromoteCaptureHint(), msg.CourseExercisePromoteCaptureReason()),
				rule("promote-fork", "8/q1P1k3/7p/8/8/8/6PP/7K w - - 0 1", "c7c8n",
					msg.CourseExercisePromoteForkTask(), msg.CourseExercisePromoteForkHint(), msg.CourseExercisePromoteForkReason()),
			},
		},
		{
			"en-passant", msg.CourseEnPassantTitle(), msg.CourseEnPassantLesson(),
			`position [FEN "6k1/3p1ppp/8/4P3/8/8/5PPP/6K1 b - - 0 1"] 1... d5 show:captures flip:false`, []Exercise{
				rule("passant-white", "6k1/6pp/8/4Pp2/8/8/6PP/6K1 w - f6 0 2", "e5f6",
					msg.CourseExercisePassantTask(), msg.CourseExerciseHowToPass(), msg.CourseExercisePassantWhiteReason()),
				rule("passant-black", "6k1/6pp/8/8/1pP5/8/6PP/6K1 b - c3 0 1", "b4c3",
					msg.CourseExercisePassantTask(), msg.CourseExerciseHowToPass(), msg.CourseExercisePassantBlackReason()),
				rule("passant-check", "8/8/5k2/2pPp3/5K2/8/8/8 w - e6 0 2", "d5e6",
					msg.CourseExercisePassantCheckTask(), msg.CourseExerciseHowToPass(), msg.CourseExercisePassantCheckReason()),
			},
		},
		{
			"stalemate", msg.CourseStalemateTitle(), msg.CourseStalemateLesson(),
			"position 7k/5Q2/6K1/8/8/8/8/8 b flip:false", []Exercise{
				rule("mate-b7", "k7/8/2K5/8/8/8/8/1Q6 w - - 0 1", "b1b7",
					msg.CourseExerciseMateTask(), msg.CourseExerciseHowToMate(), msg.CourseExerciseMateReason("Qb6")),
				rule("mate-corner", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "g1g7 g1g8 g1h1 g1h2",
					msg.CourseExerciseMateTask(), msg.CourseExerciseHowToMate(), msg.CourseExerciseMateReason("Qg6")),
				rule("promote-rook", "8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "c7c8r",
					msg.CourseExercisePromoteRookTask(), msg.CourseExercisePromoteRookHint(), msg.CourseExercisePromoteRookReason("Ra8")),
			},
		},
		{
			"queen-mate", msg.CourseQueenMateTitle(), msg.CourseQueenMateLesson(),
			"position 4k3/4Q3/4K3/8/8/8/8/8 b flip:false", puzzles("endgame", solver.Queen, 1, 1, 2),
		},
		{
			"mate-in-two", msg.CourseMateInTwoTitle(), msg.CourseMateInTwoLesson("1. Re8+ Rxe8 2. Rxe8#"),
			"position r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w show:checks",
			[]Exercise{
				{Fixed: new(kinds.MateInTwo("2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", "d2d8 c8d8 d1d8"))},
				{Fixed: new(kinds.MateInTwo("7k/8/8/8/8/8/8/RR4K1 w - - 0 1", "a1a7 h8g8 b1b8"))},
				{Fixed: new(kinds.MateInTwo("1r4k1/1q3ppp/8/8/8/8/5PPP/R5K1 b - - 0 1", "b7b1 a1b1 b8b1"))},
				{Spec: deal.Spec{Kind: kinds.Tactics, Theme: terms.Mate2Theme, Level: 1}},
			},
		},
		{
			"game", msg.CourseGameTitle(), msg.CourseGameLesson(),
			"position " + start, []Exercise{{Fixed: new(kinds.WholeGame())}},
		},
	}
}
