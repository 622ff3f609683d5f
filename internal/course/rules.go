package course

import (
	"boardsight/internal/chess/terms"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/say"
	"boardsight/solver"
)

const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// rule makes an exercise of one move. Its ID is stored in place of its words, so the ID never changes.
func rule(id, fen, task, answers, hint, why string) Exercise {
	return Exercise{Fixed: new(kinds.Lesson(id, fen, say.Todo(task), answers, say.Todo(hint), say.Todo(why)))}
}

// gameStages teach the rest of the rules, and end in a game.
func gameStages() []Stage {
	const (
		howToCastle  = "Move the king two squares towards the rook."
		howToMate    = "Mate is a check that leaves the king no way out, not even by taking the queen."
		howToPromote = "Move the pawn to the last rank, and choose its new piece."
		howToPass    = "Take the pawn that has just gone past yours, as if it had gone only one square."
	)
	return []Stage{
		{
			"start", say.Todo("The starting position"), say.Todo("Every game begins like this, " +
				"with a light square in each player's right-hand corner and each queen on her own colour. " +
				"White moves first, and then the players take turns. Begin with a middle pawn, and bring out your knights and bishops."),
			"position " + start, []Exercise{
				rule("king-pawn", start, "Move the pawn in front of your king two squares.", "e2e4",
					"Your king stands on e1.", "That takes hold of the middle, and frees the queen and a bishop."),
				rule("queen-pawn", "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1", "Move the pawn in front of your queen two squares.", "d7d5",
					"The black queen starts on a dark square.", "The two queens face each other on the d-file."),
				rule("knight-out", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
					"Bring out a knight so that it attacks the pawn on e5.", "g1f3",
					"A knight can jump over its own pawns.", "A piece that comes out with a threat has done two jobs."),
			},
		},
		{
			"castling", say.Todo("Castling"), say.Todo("Once in a game, the king may go two squares towards a rook, which jumps to his other side. " +
				"It is written **O-O**, or **O-O-O** on the queen's side. " +
				"Neither may have moved, and nothing may stand between them. The king may not castle out of check, across an attacked square or into check."),
			`position [FEN "r3k2r/pppp1ppp/8/8/8/8/PPPP1PPP/R3K2R w KQkq - 0 1"] 1. O-O`, []Exercise{
				rule("castle", "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4", "Castle.", "e1g1",
					howToCastle, "Your king is safe behind his pawns, and the rook is ready."),
				rule("castle-long", "r3kbnr/pppq1ppp/2npb3/4p3/4P3/2NP1N2/PPP1BPPP/R1BQ1RK1 b kq - 0 6", "Castle on the queen's side.", "e8c8",
					howToCastle, "The king still goes two squares, and the rook goes three."),
				rule("castle-allowed", "4k3/pp3ppp/8/8/2b5/8/PP3PPP/R3K2R w KQ - 0 1", "Castle, on the only side that is allowed.", "e1c1",
					"Which square beside your king does the bishop attack?", "On the other side he would cross f1, which the bishop attacks."),
			},
		},
		{
			"promotion", say.Todo("Promotion"), say.Todo("A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight, even if you still have yours. " +
				"It is written **e8=Q**. A queen is nearly always best."),
			`position [FEN "8/4P1k1/8/8/8/8/8/4K3 w - - 0 1"] 1. e8=Q`, []Exercise{
				rule("promote", "8/1P4k1/8/8/8/8/8/4K3 w - - 0 1", "Make a queen.", "b7b8q", howToPromote, "One pawn has become nine pawns' worth."),
				rule("promote-capture", "6k1/8/8/8/8/8/2p3K1/1RN5 b - - 0 1", "Capture, and make a queen.", "c2b1q",
					"A pawn captures diagonally, on the last rank too.", "You win a rook and gain a queen in one move."),
				rule("promote-fork", "8/q1P1k3/7p/8/8/8/6PP/7K w - - 0 1",
					"Promote to the piece that attacks both the king and the queen.", "c7c8n",
					"A queen is not always best. Which piece could check from c8?", "It is a fork, which a queen could not have made."),
			},
		},
		{
			"en-passant", say.Todo("En passant"), say.Todo("If a pawn goes two squares and lands beside an enemy pawn, that pawn may take it as if it had gone only one. " +
				"It must do so on the very next move. Black has just played d7 to d5, so White may take on **d6**."),
			`position [FEN "6k1/3p1ppp/8/4P3/8/8/5PPP/6K1 b - - 0 1"] 1... d5 show:captures flip:false`, []Exercise{
				rule("passant-white", "6k1/6pp/8/4Pp2/8/8/6PP/6K1 w - f6 0 2", "Take en passant.", "e5f6", howToPass, "Your pawn lands on f6, and the one on f5 has gone."),
				rule("passant-black", "6k1/6pp/8/8/1pP5/8/6PP/6K1 b - c3 0 1", "Take en passant.", "b4c3", howToPass, "Black does it in just the same way."),
				rule("passant-check", "8/8/5k2/2pPp3/5K2/8/8/8 w - e6 0 2", "You are in check. Take the pawn that gives it.", "d5e6",
					howToPass, "En passant can get you out of check too."),
			},
		},
		{
			"stalemate", say.Todo("Stalemate"), say.Todo("A player who has no legal move and is **not** in check is stalemated, " +
				"and the game is a draw, however far ahead the other is. " +
				"Here it is Black's move. A game is also drawn if the same position comes three times, or if nobody can give mate."),
			"position 7k/5Q2/6K1/8/8/8/8/8 b flip:false", []Exercise{
				rule("mate-b7", "k7/8/2K5/8/8/8/8/1Q6 w - - 0 1", "Give mate, and not stalemate.", "b1b7",
					howToMate, "That is mate. Qb6 would have been stalemate."),
				rule("mate-corner", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "Give mate, and not stalemate.", "g1g7 g1g8 g1h1 g1h2",
					howToMate, "That is mate. Qg6 would have been stalemate."),
				rule("promote-rook", "8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "Promote to the strongest piece that does not give stalemate.", "c7c8r",
					"Would the black king have a move after a queen?", "The king can still go to a6, and then Ra8 is mate."),
			},
		},
		{
			"queen-mate", say.Todo("Mate with the queen"), say.Todo("A king and a queen always beat a lone king. " +
				"Drive him to the edge, and bring your own king close to guard the queen. " +
				"Before each move, make sure that he still has one."),
			"position 4k3/4Q3/4K3/8/8/8/8/8 b flip:false", puzzles("endgame", solver.Queen, 1, 1, 2),
		},
		{
			"mate-in-two", say.Todo("Mate in two"), say.Todo("Now the board answers back. Find a move after which every reply allows mate, and then give it. " +
				"Look at the checks first, even those that give a piece away. Here it is **1. Re8+ Rxe8 2. Rxe8#**."),
			"position r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w show:checks",
			[]Exercise{
				{Fixed: new(kinds.MateInTwo("2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", "d2d8 c8d8 d1d8"))},
				{Fixed: new(kinds.MateInTwo("7k/8/8/8/8/8/8/RR4K1 w - - 0 1", "a1a7 h8g8 b1b8"))},
				{Fixed: new(kinds.MateInTwo("1r4k1/1q3ppp/8/8/8/8/5PPP/R5K1 b - - 0 1", "b7b1 a1b1 b8b1"))},
				{Spec: deal.Spec{Kind: kinds.Tactics, Theme: terms.Mate2Theme, Level: 1}},
			},
		},
		{
			"game", say.Todo("Your first game"), say.Todo("You know all the rules, so play a whole game against me. You have White, and I will be gentle. " +
				"Bring out your pieces, castle, and take what I leave unguarded. Afterwards, we can go through it together."),
			"position " + start, []Exercise{{Fixed: new(kinds.WholeGame())}},
		},
	}
}
