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
		ct.Expect(t, typed, "5... Bxd1 takes the queen, but allows mate in two: 6. Bxf7+ Ke7 7. Nd5#")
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
		tried := first.Ask(first.Tap(review, "Try it").AnswerLine + " text:a6")
		// This stands for another process. Its queue is full, so it cannot run the engine.
		next := ct.MemberOn(t, database).As("12")
		next.WithTheTurnTaken(func() {
			for _, b := range ct.Buttons(review) {
				if b.Style != chat.Disabled && b.Label.English() != "Ask the club" {
					next.Ask(b.Line)
				}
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

func TestTryItTakesAnyMoveThatIsAboutAsGood(t *testing.T) {
	slow.Test(t)
	m := ct.NewMember(t)
	posed := m.Tap(m.Ask("position "+ct.ScholarsMate+" mistake:6"), "Try it")
	ct.Expect(t, posed, "Black to move", "3... Nf6 was a mistake")
	if strings.Contains(ct.Words(posed), "g6") || strings.Contains(ct.Words(posed), "Qe7") {
		t.Errorf("it gives the answer away:%s", ct.Words(posed))
	}
	for _, good := range []string{"g6", "Qe7", "Qf6"} {
		ct.Expect(t, m.Ask(posed.AnswerLine+" text:"+good), "Correct!")
	}
	wrong := m.Tap(m.Tap(posed, "♟\ufe0ea7"), "a6")
	ct.Expect(t, wrong, "Not quite", "Qxf7#")
	ct.Expect(t, m.Tap(m.Tap(m.Tap(wrong, "Try again"), "♟\ufe0eg7"), "g6"), "Correct!")
	m.Refused(posed.AnswerLine+" text:f6f5", "illegal")
}

func TestAReviewLeadsWithThePlayersOwnMistakes(t *testing.T) {
	slow.Test(t)
	const bothHangAQueen = "position 1. e4 e5 2. Nf3 Qh4 3. Bc4 Nc6 4. Nxh4 review:1"
	m := ct.NewMember(t)
	ct.Expect(t, m.Ask(bothHangAQueen), "2... Qh4", "3. Bc4")
	own := m.Ask(bothHangAQueen + " side:white")
	if ct.Expect(t, own, "for White", "3. Bc4"); strings.Contains(own.Body.English(), "**2... Qh4**") || !strings.HasPrefix(own.Menus[0].Choices[0].Label.English(), "3. Bc4") {
		t.Errorf("it leads with Black's:%s", ct.Words(own))
	}
	ct.Expect(t, m.Tap(own, "All mistakes"), "2... Qh4", "3. Bc4")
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
	overview := m.Ask(game + " show:mistakes")
	all := reviewIn(t, overview).Mistakes
	var offered []chat.Choice
	page := m.Tap(overview, "All mistakes")
	for len(offered) < len(all) {
		offered = append(offered, page.Menus[0].Choices...)
		page = m.Tap(page, "More mistakes")
	}
	if len(all) <= chat.MaxChoices || len(slices.CompactFunc(offered, sameChoice)) != len(all) {
		t.Fatalf("%d mistakes, and %d choices", len(all), len(offered))
	}
	last := offered[len(offered)-1]
	if jumped := m.Ask(page.Menus[0].Line + last.Value); jumped.Title.English() != last.Label.English() || !slices.ContainsFunc(jumped.Menus[0].Choices, func(c chat.Choice) bool { return sameChoice(c, last) }) {
		t.Errorf("%s led to %s", last.Label.English(), jumped.Title.English())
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
