package commands

import (
	"slices"
	"strings"
	"testing"

	"boardsight/internal/chat"
	"boardsight/internal/chess/engine"
	"boardsight/internal/testkit/storetest"
)

const legalsMate = "position 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#"

type listedMistake struct {
	Ply            int
	Played, Better string
}

func reviewIn(t *testing.T, reply chat.Reply) (review struct {
	Engine   string
	Mistakes []listedMistake
}) {
	decode(t, reply, &review)
	return review
}

func TestTheCommandAndTheButtonGiveOneReview(t *testing.T) {
	for _, program := range []string{"builtin", engine.Find("")} {
		if program == "" {
			t.Log("Stockfish is not installed")
			continue
		}
		m := memberWithEngine(t, storetest.SQLite(t), program)
		typed := m.ask(legalsMate + " show:mistakes")
		expect(t, typed, "5... Bxd1 takes the queen, but allows mate in two: 6. Bxf7+ Ke7 7. Nd5#")
		other := memberWithEngine(t, storetest.SQLite(t), program)
		if tapped := other.tap(other.ask(legalsMate), "Where did it go wrong?"); words(tapped) != words(typed) {
			t.Errorf("the button gives%s\nand the command%s", words(tapped), words(typed))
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
	storetest.Each(t, func(t *testing.T, database string) {
		first := memberWith(t, database)
		review := first.ask(legalsMate + " show:mistakes")
		tried := first.ask(first.tap(review, "Try it").AnswerLine + " text:a6")
		// Another process, in which the engine could get no turn.
		next := memberWith(t, database).as("12")
		next.withTheTurnTaken(func() {
			for _, b := range buttons(review) {
				if b.Style != chat.Disabled && b.Label != "Ask the club" {
					next.ask(b.Line)
				}
			}
			if again := next.ask(legalsMate + " show:mistakes"); words(again) != words(review) {
				t.Errorf("it has become%s", words(again))
			}
			if again := next.ask(tried.AnswerLine + " text:a6"); words(again) != words(tried) {
				t.Errorf("the verdict has become%s", words(again))
			}
		})
	})
}

func TestTryItTakesAnyMoveThatIsAboutAsGood(t *testing.T) {
	m := newMember(t)
	posed := m.tap(m.ask("position "+scholarsMate+" mistake:6"), "Try it")
	expect(t, posed, "Black to move", "3... Nf6 was a mistake")
	if strings.Contains(words(posed), "g6") || strings.Contains(words(posed), "Qe7") {
		t.Errorf("it gives the answer away:%s", words(posed))
	}
	for _, good := range []string{"g6", "Qe7", "Qf6"} {
		expect(t, m.ask(posed.AnswerLine+" text:"+good), "Correct!")
	}
	wrong := m.tap(m.tap(posed, "a7"), "a6")
	expect(t, wrong, "Not quite", "Qxf7#")
	expect(t, m.tap(m.tap(m.tap(wrong, "Try again"), "g7"), "g6"), "Correct!")
	m.refused(posed.AnswerLine+" text:f6f5", "illegal")
}

func TestAReviewLeadsWithThePlayersOwnMistakes(t *testing.T) {
	const bothHangAQueen = "position 1. e4 e5 2. Nf3 Qh4 3. Bc4 Nc6 4. Nxh4 review:1"
	m := newMember(t)
	expect(t, m.ask(bothHangAQueen), "2... Qh4", "3. Bc4")
	own := m.ask(bothHangAQueen + " side:white")
	if expect(t, own, "for White", "3. Bc4"); strings.Contains(own.Body, "**2... Qh4**") || !strings.HasPrefix(own.Menus[0].Choices[0].Label, "3. Bc4") {
		t.Errorf("it leads with Black's:%s", words(own))
	}
	expect(t, m.tap(own, "All mistakes"), "2... Qh4", "3. Bc4")
}

func TestALongListOfMistakesComesInPages(t *testing.T) {
	m := newMember(t)
	// White's queen goes where a pawn can take her, and back. Pawn moves keep it from being a repetition.
	game := "position 1. e3 g6"
	for _, moves := range []string{"a3 a6", "a4 a5", "b3 b6", "c3 c6", "c4 c5", "d3 d6", "d4 e6", "d5 e5", "h3 h6", "g3 Bg7", "h4 Bf8", "Ra2 Ra7", "Ra1 Ra8", "Nh3 Na6"} {
		white, black, _ := strings.Cut(moves, " ")
		game += " Qh5 " + black + " Qd1 Nf6 " + white + " Ng8"
	}
	overview := m.ask(game + " show:mistakes")
	all := reviewIn(t, overview).Mistakes
	var offered []chat.Choice
	page := m.tap(overview, "All mistakes")
	for len(offered) < len(all) {
		offered = append(offered, page.Menus[0].Choices...)
		page = m.tap(page, "More mistakes")
	}
	if len(all) <= chat.MaxChoices || len(slices.Compact(offered)) != len(all) {
		t.Fatalf("%d mistakes, and %d choices", len(all), len(offered))
	}
	last := offered[len(offered)-1]
	if jumped := m.ask(page.Menus[0].Line + last.Value); jumped.Title != last.Label || !slices.Contains(jumped.Menus[0].Choices, last) {
		t.Errorf("%s led to %s", last.Label, jumped.Title)
	}
}

func TestAReviewNeedsMovesButNoDatabase(t *testing.T) {
	m := memberWith(t, "/no/such/folder/club.db")
	expect(t, m.ask(legalsMate+" show:mistakes"), "5... Bxd1")
	m.refused("position 4k3/8/8/8/8/8/8/R3K3 w show:mistakes", "no moves")
	if got := string(fields(t, m.ask("position 1. e4 e5 show:mistakes"))["mistakes"]); got != "[]" {
		t.Errorf("a game with none has %s", got)
	}
}
