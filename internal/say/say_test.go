package say_test

import (
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/solver"
)

func Example() {
	queen, d5 := solver.Piece{Color: solver.Black, Role: solver.Queen}, solver.Square{File: 4, Rank: 5}
	things := msg.And(msg.SomePieceOn(queen, d5), msg.SomeMoves(1), msg.SomeSquares(1200))
	fmt.Println(things.In(say.English))
	// Output: the black queen on d5, 1 move and 1,200 squares
}

func newLanguage(c say.Conventions, entries ...*i18n.Message) say.Language {
	return say.NewLanguage(c, say.Translated{Entries: entries})
}

func TestALanguageHasItsOwnPluralsLettersAndNumbers(t *testing.T) {
	ukrainian := newLanguage(say.Conventions{Code: "uk", Thousands: " ", PieceLetters: [5]string{"Кр", "Ф", "Т", "С", "К"}},
		&i18n.Message{ID: "some.moves", One: "{{.Count}} хід", Few: "{{.Count}} ходи", Many: "{{.Count}} ходів", Other: "{{.Count}} ходу"},
		&i18n.Message{ID: "word.blackQueen", Other: "чорний ферзь"},
	)
	queen := solver.Piece{Color: solver.Black, Role: solver.Queen}
	for want, m := range map[string]say.Message{
		"21 хід": msg.SomeMoves(21), "3 ходи": msg.SomeMoves(3), "1 200 ходів": msg.SomeMoves(1200),
		"1 099 511 627 776":           say.BigCount(new(big.Int).Lsh(big.NewInt(1), 40)),
		"12. Кf3 Крg8 13. O-O bxc1=Ф": say.Moves("12. Nf3 Kg8 13. O-O bxc1=Q"),
		// An entry that is missing is said in English, and its arguments are still translated.
		"the чорний ферзь on a1": msg.SomePieceOn(queen, solver.Square{File: 1, Rank: 1}), "5 squares": msg.SomeSquares(5),
	} {
		if got := m.In(ukrainian); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASentenceCanAskForItsPhrasesInACase(t *testing.T) {
	german := newLanguage(say.Conventions{Code: "de"},
		&i18n.Message{ID: "tactic.forks", Other: `{{.Move}} greift {{.Targets.As "acc"}} an.`},
		&i18n.Message{ID: "card.pieceOn", Other: "{{.Piece}} auf {{.Square}}"},
		&i18n.Message{ID: "word.and", Other: "{{.Others}} und {{.Last}}"},
		&i18n.Message{ID: "word.queen", Other: "die Dame"},
		&i18n.Message{ID: "word.rook", Other: "der Turm"},
		&i18n.Message{ID: "word.rook_acc", Other: "den Turm"},
		&i18n.Message{ID: "finding.undefended", One: "Eine ungedeckte Figur", Other: "{{.Count}} ungedeckte Figuren"},
	)
	targets := msg.And(msg.CardPieceOn(solver.Rook, solver.Square{File: 1, Rank: 8}), msg.CardPieceOn(solver.Queen, solver.Square{File: 5, Rank: 8}))
	for want, m := range map[string]say.Message{
		"der Turm auf a8 und die Dame auf e8":               targets,
		"c7 greift den Turm auf a8 und die Dame auf e8 an.": msg.TacticForks("c7", targets),
		"Eine ungedeckte Figur":                             msg.FindingUndefended(1), // English has no singular here.
	} {
		if got := m.In(german); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDatesAreThoseOfTheStandardLibraryInEnglish(t *testing.T) {
	for day := range 366 {
		at := time.Date(2028, 1, 1+day, 7, 5, 0, 0, time.UTC)
		for layout, m := range map[string]say.Message{
			"Monday 2 January 2006 at 15:04": msg.WithTime(msg.WithYear(msg.DayAndDate(at), at), at),
			"Mon 2 Jan":                      msg.ShortDayAndDate(at),
			"January 2006":                   msg.MonthAndYear(at),
		} {
			if got := m.English(); got != at.Format(layout) {
				t.Fatalf("got %q, want %q", got, at.Format(layout))
			}
		}
	}
}

func TestWhatSaysNothingIsLeftOutOfSentencesButNotOfAJoin(t *testing.T) {
	a, nothing := say.Text("a"), say.Text("")
	if got := say.English.Words([]say.Message{say.Sentences(a, nothing, a), say.Join("|", a, nothing, a)}); got[0] != "a a" || got[1] != "a||a" {
		t.Errorf("got %q", got)
	}
	if !say.Lines(nothing, nothing).IsZero() {
		t.Error("two empty lines say something")
	}
}

func TestAnOutdatedEntryIsSaidInEnglish(t *testing.T) {
	german := say.NewLanguage(say.Conventions{Code: "de"}, say.Translated{
		Entries:  []*i18n.Message{{ID: "word.queen", Other: "Dame"}, {ID: "word.rook", Other: "Burg"}},
		MadeFrom: map[string]uint32{"word.queen": say.Fingerprint("", "queen"), "word.rook": say.Fingerprint("", "castle")},
	})
	if got := msg.And(msg.Piece(solver.Queen), msg.Piece(solver.Rook)).In(german); got != "Dame and rook" {
		t.Errorf("got %q", got)
	}
}
