package contest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/testkit/slow"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/puzzle/kinds"
)

const beforeScholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6"

func TestAChallengeTakesEveryPieceAndKind(t *testing.T) {
	slow.Test(t)
	coach := ct.NewMember(t)
	for n, c := range []struct{ question, wrong, right, accepted string }{
		{"rook d4", "13", "14", "14 squares"}, {"bishop d4 obstacles:f6", "13", "10", "10 squares"}, {"king a1", "4", "3", "3 squares"},
		{"pawn e2", "1", "2", "2 squares"}, {"knight d4", "7", "8", "8 squares"}, {"rook a1 board:100", "200", "198", "198 squares"},
		{"rook a1 h8", "a2 h2 h8", "a8 h8", "Any other route"}, {"queen a1 to:h7", "h7", "h8 h7", "2 moves"}, {"king a1 (60,1) board:60", "60", "59", "59 moves"},
		{"mate fen:" + beforeScholarsMate, "Bxf7", "Qxf7", "Qxf7#"}, {"checks " + beforeScholarsMate, "Bxf7", "Bxf7 Qxf7 Qxe5", "Qxe5+"},
		{"captures fen:e4 d5", "e5", "exd5", "exd5"}, {"danger fen:1. e4 e5 2. Nf3", "d7", "e5", "pawn on e5"}, {"win fen:e4 e5 Nf3 a6", "Bxa6", "Nxe5", "Nxe5"},
		{"escape fen:e4 f6 Qh5", "Kf7", "g6", "g6"}, {"pins fen:e4 e5 Nf3 Nc6 Bb5 d6", "d6", "c6", "knight on c6"}, {"undefended fen:e4 side:black", "b8", "a8 h8", "a8 or h8"},
		{"attackers fen:" + beforeScholarsMate + " square:f7", "c4", "c4 h5", "from c4 and h5"}, {"attackers fen:" + beforeScholarsMate + " square:f7 side:black", "f6", "e8", "from e8"},
		{"fork fen:r3k3/8/8/3N4/8/8/8/4K3 w", "Nf6", "Nc7", "Nc7+"},
	} {
		post, pupil := coach.Ask("challenge "+c.question), coach.Pupil(fmt.Sprint(100+n))
		ct.Expect(t, *post.Aside, c.accepted)
		ct.Expect(t, pupil.Tap(post, "Hint"), "Hint")
		ct.Expect(t, pupil.Answer(post, c.wrong), "Not quite")
		ct.Expect(t, pupil.Answer(post, c.right), "Correct!", "1 point")
	}
	for question, want := range map[string]string{
		"mate fen:e4 e5": "with a mate in one", "mate": "missing", "escape fen:e4": "not in check", "checks fen:e4 f6 Qh5": "Black is in check",
		"pins fen:e4 e5 Nf3 Nc6 Bb5 d6 side:white": "only about Black", "attackers fen:e4": "which square", "attackers fen:e4 square:a5": "attacks that square",
		"bishop c1 c2": "no route", "rook 1,1 board:inf": "infinitely", "rook a1 b2 board:5000": "too big", "drill mate": "must begin", "mate fen:e4 Ke2": "Ke2",
	} {
		coach.Refused("challenge "+question, want)
	}
}

// A teaching position may lack a king.
func TestNoPositionBreaksAChallenge(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for _, fen := range []string{"8/8/3r4/8/3R2q1/8/2N5/1R6 w", "4k3/4n3/8/8/8/8/8/4R2r w", "r7/8/8/3N4/8/4q3/8/K7 w", "8/8/8/8/8/8/8/8 w", "k6k/8/8/8/8/8/8/QR5K w"} {
		for _, definition := range kinds.All() {
			kind := definition.ID
			if definition.From == nil {
				continue
			}
			line := "challenge " + kind + " fen:" + fen + map[string]string{"attackers": " square:d4"}[kind]
			post, err := m.Try(line)
			if err != nil {
				m.Refused(line, "")
				continue
			}
			m.Pupil("12").Tap(post, "Hint")
			m.Pupil("12").Miss(post)
			m.Pupil("12").Solve(post)
		}
	}
}

func TestAskingTheClubFromAPosition(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	for _, line := range []string{"position " + ct.ScholarsMate + " move:3... square:f7", "position r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4 square:f7"} {
		board := m.Ask(line)
		if slices.Contains(ct.Labels(board), "More") {
			board = m.Tap(board, "More")
		}
		choice := m.Tap(board, "Ask the club")
		for _, b := range ct.Buttons(choice) {
			ct.Expect(t, m.Ask(b.Line), b.Label.English())
		}
		ct.Expect(t, *m.Tap(choice, "White to move. Give checkmate in one move.").Aside, "Qxf7#")
		ct.Expect(t, *m.Tap(choice, "Which of White's pieces attack f7?").Aside, "from c4 and h5")
	}
	m.Refused(m.Line(m.Ask("position 4k3/8/8/8/8/8/8/4K3 w"), "Ask the club"), "no good question")
}

func TestClosingAChallenge(t *testing.T) {
	coach := ct.NewMember(t)
	author, post := coach.Pupil("20"), coach.Pupil("20").Ask("challenge rook d4 title:Easy")
	for _, user := range []string{"24", "22", "23", "21"} {
		coach.Wait(time.Second)
		coach.Pupil(user).Solve(post)
	}
	coach.Pupil("21").Refused(coach.Line(post, "Close"), "Only its author")
	closed := author.Tap(post, "Close")
	ct.Expect(t, closed, "Solved by **4 members**", "`Easy`", "14 squares", "First answers: `14` (4)\n🥇 user24 🥈 user22 🥉 user23\n")
	coach.Wait(time.Second)
	ct.Expect(t, coach.Pupil("25").Solve(post), "No points: this challenge is closed")
	if again := coach.Tap(post, "Close"); ct.Words(again) != ct.Words(closed) {
		t.Errorf("closed again:%s", ct.Words(again))
	}
	coach.Refused("close "+coach.Puzzle(coach.Ask("daily")).ID, "Only its author")
}

func TestAQuestionTellsWhatItsPictureCannot(t *testing.T) {
	m := ct.NewMember(t)
	ct.Expect(t, m.Ask("challenge captures fen:e4 a6 e5 d5"), "You may capture d5 en passant.")
	ct.Expect(t, m.Ask("challenge checks fen:r3k2r/8/8/8/8/8/8/5K2 b q"), "Black cannot castle short.\n")
	if text := ct.Words(m.Ask("challenge checks fen:r3k2r/8/8/8/8/8/8/5K2 b kq")); strings.Contains(text, "castle") {
		t.Errorf("got%s", text)
	}
}

func TestAClosedChallengeCountsFirstMoves(t *testing.T) {
	coach := ct.NewMember(t)
	post := coach.Posted("challenge tactics fen:" + ct.Skewer)
	ada, ben, cy := coach.Pupil("21"), coach.Pupil("22"), coach.Pupil("23")
	ada.PlayOut(ada.Answer(post, "Rh8"))
	ben.Answer(ben.Answer(post, "Rh8"), "Kf1")
	cy.Answer(post, "Rf8+")
	cy.PlayOut(cy.Answer(post, "Rh8"))
	coach.Answer(post, "Kf1")
	ct.Expect(t, coach.Tap(post, "Close"), "First answers: Rh8 (2), Rf8+ (1)\n")
}
