package position_test

import (
	"slices"
	"strings"
	"testing"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/commands/internal/wiring"
	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/testkit/slow"
)

const legalsMate = "position " + ct.LegalsMate

type listedMistake struct {
	Ply            int
	Played, Better string
}

func reviewIn(t *testing.T, reply chat.Reply) (review struct {
	Engine   string
	Mistakes []listedMistake
}) {
	ct.Decode(t, reply, &review)
	return review
}

func TestTheCommandAndTheButtonGiveOneReview(t *testing.T) {
	slow.Test(t)
	for _, program := range []string{"builtin", engine.Find("")} {
		if program == "" {
			t.Log("Stockfish is not installed")
			continue
		}
		m := ct.MemberWith(t, wiring.Config{DatabaseURL: ct.SQLite(t), Engine: program})
		typed := m.Ask(legalsMate + " show:mistakes")
		ct.Expect(t, m.Ask(legalsMate+" mistake:10"), "5... Bxd1 captures the queen, but allows mate in two: 6. Bxf7+ Ke7 7. Nd5#")
		other := ct.MemberWith(t, wiring.Config{DatabaseURL: ct.SQLite(t), Engine: program})
		if tapped := other.Tap(other.Ask(legalsMate), "Where did it go wrong?"); ct.Words(tapped) != ct.Words(typed) {
			t.Errorf("the button gives%s\nand the command%s", ct.Words(tapped), ct.Words(typed))
		}
		review := reviewIn(t, typed)
		last := review.Mistakes[len(review.Mistakes)-1]
		// Either way, Black is only a pawn down.
		if last != (listedMistake{10, "g4d1", "d6e5"}) && last != (listedMistake{10, "g4d1", "g4e6"}) ||
			(review.Engine == "builtin") != (program == "builtin") {
			t.Errorf("%s gives %+v", program, review)
		}
	}
}

func TestAReviewIsWorkedOutOnce(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		first := ct.MemberOn(t, database)
		review := first.Ask(legalsMate + " show:mistakes")
		tried := first.Ask(review.AnswerLine + " text:a6")
		// This stands for another process. Its queue is full, so it cannot run the engine.
		next := ct.MemberOn(t, database).As("12")
		next.WithTheTurnTaken(func() {
			for _, b := range ct.Buttons(review) {
				next.Ask(b.Line)
			}
			if again := next.Ask(legalsMate + " show:mistakes"); ct.Words(again) != ct.Words(review) {
				t.Errorf("it has become%s", ct.Words(again))
			}
			if again := next.Ask(tried.AnswerLine + " text:a6"); ct.Words(again) != ct.Words(tried) {
				t.Errorf("the verdict has become%s", ct.Words(again))
			}
		})
	})
}

func TestAReviewAsksFirstAndTakesAnyMoveThatIsAboutAsGood(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Ask("position " + ct.ScholarsMate + " show:mistakes")
	ct.Expect(t, posed, "Mistake 1 of 1", "Find a better move", "Black played 3... Nf6")
	if said := ct.Words(posed) + posed.Picture.Alt.English(); strings.Contains(said, "g6") || strings.Contains(said, "Qe7") || strings.Contains(said, "mate") {
		t.Errorf("it gives the answer away:%s", ct.Words(posed))
	}
	for _, good := range []string{"g6", "Qe7", "Qf6"} {
		ct.Expect(t, m.Ask(posed.AnswerLine+" text:"+good), "Correct!", "3... Nf6 allows mate in one")
	}
	wrong := m.Tap(m.Tap(posed, "♟\ufe0ea7"), "a6")
	ct.Expect(t, wrong, "Not quite", "Qxf7#")
	ct.Expect(t, m.Tap(m.Tap(m.Tap(wrong, "Try again"), "♟\ufe0eg7"), "g6"), "Correct!")
	m.Refused(posed.AnswerLine+" text:f6f5", "illegal")
}

func TestAReviewLeadsWithThePlayersOwnMistakes(t *testing.T) {
	slow.Test(t)
	const bothHangAQueen = "position 1. e4 e5 2. Nf3 Qh4 3. Bc4 Nc6 4. Nxh4 review:2"
	m := ct.NewMember(t)
	ct.Expect(t, m.Ask(bothHangAQueen), "2... Qh4", "3. Bc4")
	own := m.Ask(bothHangAQueen + " side:white")
	if ct.Expect(t, own, "White's biggest mistake", "3. Bc4"); strings.Contains(own.Body.English(), "**2... Qh4**") || !strings.HasPrefix(own.Menus[0].Choices[0].Label.English(), "3. Bc4") {
		t.Errorf("it leads with Black's:%s", ct.Words(own))
	}
	ct.Expect(t, m.Ask(own.Menus[0].Line+own.Menus[0].Choices[1].Value), "Another mistake", "Black played 2... Qh4")
}

func TestALongListOfMistakesComesInPages(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	// White's queen goes where a pawn can take her, and back. Pawn moves keep it from being a repetition.
	game := "position 1. e3 g6"
	for _, moves := range []string{"a3 a6", "a4 a5", "b3 b6", "c3 c6", "c4 c5", "d3 d6", "d4 e6", "d5 e5", "h3 h6", "g3 Bg7", "h4 Bf8", "Ra2 Ra7", "Ra1 Ra8", "Nh3 Na6"} {
		white, black, _ := strings.Cut(moves, " ")
		game += " Qh5 " + black + " Qd1 Nf6 " + white + " Ng8"
	}
	page := m.Tap(m.Ask(game+" show:mistakes"), "Summary")
	all := reviewIn(t, page).Mistakes
	var offered []chat.Choice
	for len(offered) < len(all) {
		offered = append(offered, page.Menus[0].Choices...)
		page = m.Tap(page, "More mistakes")
	}
	if len(all) <= chat.MaxChoices || len(slices.CompactFunc(offered, sameChoice)) != len(all) {
		t.Fatalf("%d mistakes, and %d choices", len(all), len(offered))
	}
	last := offered[len(offered)-1]
	if jumped := m.Ask(page.Menus[0].Line + last.Value); !strings.Contains(ct.Words(m.Tap(jumped, "Show me")), last.Label.English()) {
		t.Errorf("%s led to%s", last.Label.English(), ct.Words(jumped))
	}
}

func TestAReviewNeedsMovesButNoDatabase(t *testing.T) {
	slow.Test(t)
	m := ct.MemberOn(t, ct.NoDatabase)
	ct.Expect(t, m.Ask(legalsMate+" show:mistakes"), "5... Bxd1")
	m.Refused("position 4k3/8/8/8/8/8/8/R3K3 w show:mistakes", "no moves")
	if got := string(ct.Fields(t, m.Ask("position 1. e4 e5 show:mistakes"))["mistakes"]); got != "[]" {
		t.Errorf("a game with none has %s", got)
	}
}

func sameChoice(a, b chat.Choice) bool {
	return a.Value == b.Value && a.Label.English() == b.Label.English()
}

func TestAReviewGoesFromEachQuestionToItsAnswerAndEndsOnTheChart(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	screen := m.Ask("position 1. e4 e5 2. Nf3 Qh4 3. Bc4 Nc6 4. Nxh4 show:mistakes")
	for _, c := range []struct{ question, answer string }{{"Black played 2... Qh4", "loses the queen"}, {"White played 3. Bc4", "misses 3. Nxh4"}, {"Black played 3... Nc6", "Better was"}} {
		if ct.Expect(t, screen, c.question); strings.Contains(ct.Words(screen), c.answer) {
			t.Errorf("it tells before it asks:%s", ct.Words(screen))
		}
		screen = m.Tap(screen, "Show me")
		ct.Expect(t, screen, c.answer)
		screen = m.Tap(screen, "Next")
	}
	if ct.Expect(t, screen, "The 3 biggest mistakes"); !strings.HasPrefix(screen.Picture.Alt.English(), "Chart") {
		t.Errorf("it ends on %s", screen.Picture.Alt.English())
	}
}

func TestAMembersGameOpensOnItsReviewAndNamesTheOpponent(t *testing.T) {
	slow.Test(t)
	ada := ct.MemberWithLichess(t, ct.SQLite(t))
	menu := ada.Ask(ct.PupilsAccount).Menus[0]
	for _, choice := range menu.Choices {
		game, _, _ := strings.Cut(strings.ReplaceAll(choice.Label.English(), "against ", "against `"), ",")
		opened := ada.Ask(menu.Line + choice.Value)
		if opened.AnswerLine != "" {
			ct.Expect(t, opened, "Find a better move", game)
			ct.Expect(t, ada.Tap(opened, "Show me"), game)
			opened = ada.Tap(opened, "Summary")
		}
		ct.Expect(t, opened, "mistake", game)
	}
}
