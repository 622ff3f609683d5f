package outcome

import (
	"reflect"
	"testing"

	"boardsight/internal/chess/engine"
	"boardsight/internal/chess/pgn"
	"boardsight/internal/chess/review"
	"boardsight/internal/chess/terms"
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
		{"e4 e5 Nf3 Nc6", "Ke2 Nf6 d3", -150, "Bb5", 30, GivesGround, 0, NoPlainMerit},
		{"e4 e5 Nf3 Nc6", "Ke2 Nf6 d3", -900, "Bb5", 30, LeadsToALoss, 0, NoPlainMerit},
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
