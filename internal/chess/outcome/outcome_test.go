package outcome

import (
	"reflect"
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/terms"
	"boardsight/internal/coord"
	"boardsight/solver"
)

const mated, mates = engine.Mated + 4, -engine.Mated - 3

// after returns the outcome of some moves that follow a game, with a score that is given by hand.
func after(t *testing.T, game, moves string, score engine.Score) Outcome {
	t.Helper()
	before, err := pgn.Read(game)
	if err != nil {
		t.Fatal(err)
	}
	whole, err := pgn.Read(game + " " + moves)
	if err != nil {
		t.Fatal(err)
	}
	return Of(before, review.Line{UCI: whole.Part(before.Plies(), whole.Plies()).UCI(), Score: score})
}

func TestWhatALineWinsOrLoses(t *testing.T) {
	roles := func(r ...solver.Role) []solver.Role { return r }
	for name, c := range map[string]struct {
		game, moves string
		want        Material
		gain, shown int
	}{
		"a queen for nothing": {"e4 e5 Nf3 Qh4", "Nxh4 Nc6 Nf3", Material{Taken: roles(solver.Queen)}, 9, 1},
		"a queen is lost":     {"e4 e5 Nf3", "Qh4 Nxh4 Nc6", Material{Lost: true, Taken: roles(solver.Queen)}, -9, 2},
		"the exchange": {"5rk1/6pp/8/8/8/B7/8/6K1 w", "1. Bxf8 Kxf8 2. Kg2",
			Material{Taken: roles(solver.Rook), Given: roles(solver.Bishop)}, 2, 2},
		"rooks are traded first": {"2rr2k1/6pp/8/8/8/8/3Q4/3R2K1 w", "1. Qxd8+ Rxd8 2. Rxd8+ Kf7",
			Material{Taken: roles(solver.Rook, solver.Rook), Given: roles(solver.Queen)}, 1, 3},
		"the exchange for a pawn is more than a pawn": {"5rk1/p2q1ppp/2p3n1/2QpP3/8/7P/PrPR1PPB/R5K1 b", "1... Rfb8 e6 fxe6 Bxb8 Rxb8 c4 h6",
			Material{Lost: true, Taken: roles(solver.Rook), Given: roles(solver.Pawn, solver.Bishop)}, -1, 5},
		"a promotion": {"8/P7/8/8/8/7k/8/6K1 w", "1. a8=Q Kg4", Material{Promotes: true}, 8, 1},
		"a new queen that is taken at once was a pawn": {"7r/P7/8/8/8/7k/8/6K1 w", "1. a8=Q Rxa8 2. Kf2",
			Material{Lost: true, Taken: roles(solver.Pawn)}, -1, 2},
	} {
		o := after(t, c.game, c.moves, 300)
		got := o.Material()
		if len(got.Given) == 0 {
			got.Given = nil
		}
		if !reflect.DeepEqual(got, c.want) || o.Gain != c.gain || o.Shown != c.shown {
			t.Errorf("%s: got %+v, a gain of %d in %d half-moves", name, got, o.Gain, o.Shown)
		}
	}
}

func TestTakingBackWinsNothing(t *testing.T) {
	if o := after(t, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 O-O", 0); !o.TakesBack() || o.WinsMaterial() || o.Gain != 3 {
		t.Errorf("got %+v", o)
	}
}

func TestWhyAMoveIsWrong(t *testing.T) {
	for _, c := range []struct {
		game, played string
		playedScore  engine.Score
		better       string
		betterScore  engine.Score

		fault  Fault
		tactic terms.TacticKind
		merit  Merit
	}{
		{"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5", "Bxd1 Bxf7+ Ke7 Nd5#", mated, "dxe5 Qxg4 Nf6", -200, AllowsMate, 0, LosesOnlyAPawn},
		{"8/k1P5/2K5/8/8/8/8/8 w", "1. c8=Q", 0, "1. c8=R Ka6 Ra8#", mates, Draws, 0, GivesMate},
		{"r3k3/7p/8/3N4/8/8/P7/4K3 b", "1... h6 Nc7+ Kd7 Nxa8 Kc6", -400, "1... Kd7", 300, LosesMaterial, terms.ForkTactic, NoPlainMerit},
		{"e4 e5 Nf3 Nc6 d4 d6 d5", "h6 dxc6 bxc6 Nc3", -350, "Nce7", -50, IgnoresThreat, 0, NoPlainMerit},
		{"e4 e5 Bc4 Nc6 Qh5 Nf6", "Qh4 Be7", 0, "Qxf7#", mates, MissesMate, 0, GivesMate},
		{"8/8/8/q3k3/8/8/8/6KR w", "1. Kg2 Qc3", -900, "1. Rh5+ Kd6 Rxa5", 900, MissesMaterial, terms.SkewerTactic, GainsMaterial},
		{"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "h6 Ba4", -400, "dxc6 O-O", 0, DoesNotTakeBack, 0, NoPlainMerit},
		{"e4 e5 Nf3 Nc6", "Ke2 Nf6 d3", -150, "Bb5", 30, GivesUpCastling, 0, NoPlainMerit},
		{"e4 e5", "g4 d5 Bg2", -150, "Nf3", 30, OpensKing, 0, NoPlainMerit},
		{"e4 e5", "g3 d5 Bg2", -150, "d3", 30, Unexplained, 0, NoPlainMerit},
		{"e4 e5", "Qg4 Nf6 Qg3", -150, "Nf3", 30, EarlyQueen, 0, NoPlainMerit},
		{"e4 e5 Nf3 Nc6", "a4 Nf6 d3", -150, "Bb5", 30, DelaysDevelopment, 0, NoPlainMerit},
		{"d4 Nf6 Nf3", "Nd5 e4 Nf6", -150, "e6", 0, IsChased, 0, NoPlainMerit},
		{"d4 Nc6 c4", "Nf6 d5 Nb8", -150, "e5", 0, IsChased, 0, NoPlainMerit},
		{"3q1rk1/5ppp/5n2/6B1/8/8/5PPP/3Q1RK1 b", "1... Qa5 Bxf6 gxf6", -200, "1... Qe7", 0, LosesCover, 0, NoPlainMerit},
		{"r5k1/pp3ppp/4p3/8/4N3/8/PP3PPP/3R2K1 b", "1... h6 Nd6 b6 f3", -200, "1... Kf8", 0, LetsPieceIn, 0, NoPlainMerit},
		{"7k/p7/8/8/8/2r5/5PPP/3Q2K1 w", "1. h3 Rc8", 300, "1. Qd8+ Kg7 Qd7+ Kg6", 700, MissesChecks, 0, NoPlainMerit},
		{"4r1k1/p4ppp/8/8/8/8/PP3PPP/2R3K1 b", "1... h6 Rc7 a5", -200, "1... Re7", 0, LetsRookIn, 0, NoPlainMerit},
		{"6k1/5ppp/8/3P4/8/8/r4PPP/3R2K1 b", "1... h6 d6 Ra8 d7 Rd8 Kf1", -300, "1... Kf8", 0, LetsPawnThrough, 0, NoPlainMerit},
		{"8/1pp5/p2p3p/3P1Pk1/P3K1P1/1P5R/8/2r5 w", "1. Kf3 Rc3+ Kg2 Rxh3 Kxh3 h5", -500, "1. a5", 0, EntersLostEnding, 0, NoPlainMerit},
		{"8/8/4k3/4p3/4P3/4K3/8/8 w", "1. Ke2 Kd6 Kf1 Kc5 Kg1 Kd4 Kh1 Kxe4", -500, "1. Kd3", 0, LetsKingIn, 0, NoPlainMerit},
		{"7k/p7/8/8/8/2r5/5PPP/3Q2K1 b", "1... a6 Qd8+ Kg7 Qd7+ Kg6", -700, "1... Rc8", -300, AllowsChecks, 0, NoPlainMerit},
		{"r4rk1/5ppp/8/8/8/3B4/5PPP/3Q2K1 w", "1. h3 g6", 0, "1. Qh5 g6", 200, MissesAttack, 0, NoPlainMerit},
		{"6k1/r4ppp/8/3P4/8/8/5PPP/3R2K1 w", "1. h3 Kf8", 0, "1. d6 Rd7 h3", 200, MissesPassedPawn, 0, NoPlainMerit},
		// A pawn is no small matter in a position that is lost anyway.
		{"e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5", "Bxd1 Bxf7+ Ke7 Nd5#", mated, "dxe5 Qxg4 Nf6", -600, AllowsMate, 0, NoPlainMerit},
		// The better line ends with a rook thrown away, which its score does not bear out.
		{"8/8/6b1/8/8/2K5/6R1/3k4 b", "1... Ke1 Rxg6 Kf2", -550, "1... Be8 Rg1+ Ke2 Re1+ Kxe1", -30, IgnoresThreat, 0, NoPlainMerit},
		{"e4 e5 Bc4", "a6 Qh5 g6", -150, "Nf6", 0, AllowsAttack, 0, NoPlainMerit},
	} {
		played, better := after(t, c.game, c.played, c.playedScore), after(t, c.game, c.better, c.betterScore)
		if r, merit := WhyWrong(played, better), MeritOf(played, better); r.Fault != c.fault || r.Tactic.Kind != c.tactic || merit != c.merit {
			t.Errorf("%s: got fault %d, tactic %d and merit %d", c.played, r.Fault, r.Tactic.Kind, merit)
		}
	}
}

func TestAMateThatIsAllowedIsCountedFromTheReply(t *testing.T) {
	r, _ := after(t, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5", "Bxd1 Bxf7+ Ke7 Nd5#", mated).Allows()
	if r.Takes != solver.Queen || r.Mate.In != 2 || r.Mate.Moves.MoveText() != "6. Bxf7+ Ke7 7. Nd5#" {
		t.Errorf("it takes %d, and allows mate in %d: %s", r.Takes, r.Mate.In, r.Mate.Moves.MoveText())
	}
}

func TestWhatWasOverlooked(t *testing.T) {
	for _, c := range []struct {
		game, moves string
		score       engine.Score
		want        OversightKind
		on          string
	}{
		{"e4 e5 Nf3 d6 g4 Qh4 d3", "Bxg4 Nxh4 Bxd1 Kxd1 Nc6", -300, UnderAttack, "h4"},
		{"e4 e5 Bc4 Nc6 Qh5", "Nf6 Qxf7#", engine.Mated + 2, MateThreatened, ""},
		{"3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b", "1... Rd2 Re8#", engine.Mated + 2, GuardLeft, "e8"},
		{"6k1/5ppp/8/1q3P1Q/8/8/6PP/7K w", "1. f6 Qxh5 h3", -900, ShieldLeft, "h5"},
		{"e4 e5 Nf3 Nc6 Bc4", "Nb8 Nxe5 Qe7", -200, DefenderLeft, "e5"},
		{"e4 e5 Nf3", "Qh4 Nxh4 Nc6", -900, SquareGuarded, "h4"},
		{"e4 e5 Nf3 d6 Nc3 Nf6 Be2 Be7 Nh4 O-O h3", "Bg4 Bxg4 Nxg4 Qxg4 Nc6", -400, Outnumbered, "g4"},
		{"4k3/pp6/8/2b5/8/8/PP6/3Q3K b", "1... a6 Qh5+ Kd7 Qxc5 b6", -900, Loose, "c5"},
	} {
		r, _ := after(t, c.game, c.moves, c.score).Allows()
		if got := r.Oversight; got.Kind != c.want || c.on != "" && coord.Name(got.On) != c.on {
			t.Errorf("%s: got kind %d on %s", c.moves, got.Kind, coord.Name(got.On))
		}
	}
}

func TestALossIsPlayedOutPastARecaptureThatFails(t *testing.T) {
	r, _ := after(t, "4r3/1k6/pp3Br1/1b2P2p/5p2/P1R2P2/1P1R2PP/6K1 w", "1. Rd4 Rxf6 a4 Bc6", -300).Allows()
	if line, found := r.FailedRecapture(); !found || line.MoveText() != "2. exf6 Re1+ 3. Kf2 Rf1#" {
		t.Errorf("got %q, %v", line.MoveText(), found)
	}
	r, _ = after(t, "e4 e5 Nf3", "Qh4 Nxh4 Nc6", -900).Allows()
	if line, found := r.FailedRecapture(); found {
		t.Errorf("nothing can take back, but got %s", line.MoveText())
	}
}

func TestAWrongAnswerIsExplainedWithoutTheSolution(t *testing.T) {
	for _, c := range []struct {
		game, solution, wrong string
		want                  Shortfall
	}{
		{"7k/8/8/q7/2p5/8/4B3/R6K w", "1. Rxa5", "1. Bxc4 Qc7 Bd3", WinsLess},
		{"3rk3/8/8/q7/8/8/1P6/3R1K1Q w", "1. Qe4+", "1. Rxd8+ Kxd8 Kg2", EvenTrade},
		{"8/8/8/q3k3/8/8/8/6KR w", "1. Rh5+ Kd6 Rxa5", "1. Kg2 Qc3", NoThreat},
		{"8/7k/8/8/1q6/8/8/R5K1 w", "1. Kh2", "1. Ra7+ Kg6", KingStepsAway},
		{"7k/6pp/8/8/1b6/8/8/R5K1 w", "1. Kh2", "1. Ra8+ Bf8", CheckIsBlocked},
		{"7k/6p1/7p/8/1b6/8/8/R5K1 w", "1. Kh2", "1. Rb1 Bc5+", ThreatIsMet},
	} {
		wrong := after(t, c.game, c.wrong, 0)
		if got := Against(after(t, c.game, c.solution, 0).Line, review.Line{UCI: wrong.Line.UCI()}); got.Shortfall != c.want || got.Fault != 0 {
			t.Errorf("%s: got shortfall %d and fault %d", c.wrong, got.Shortfall, got.Fault)
		}
	}
	// The line goes on to the solution's first move, as a way to win something back.
	const game = "r3k3/7p/8/3N4/1p6/P7/8/4K3 w"
	got := Against(after(t, game, "1. Nc7+ Kd7 Nxa8", 0).Line, review.Line{UCI: after(t, game, "1. Kd2 bxa3 Nc7+ Kd7 Nxa8", 0).Line.UCI()})
	if shown := got.Shows.Line.MoveText(); shown != "1. Kd2 bxa3" || got.Fault != 0 {
		t.Errorf("got fault %d, with %s", got.Fault, shown)
	}
}
