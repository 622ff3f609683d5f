package club_test

import (
	"bytes"
	"testing"
	"unicode/utf16"

	ct "boardsight/commands/internal/commandtest"
	"boardsight/internal/database"
	"boardsight/internal/say"
	"boardsight/internal/say/msg"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestAWorksheetHasItsPagesPaperAndTitle(t *testing.T) {
	slow.Test(t)
	m := ct.MemberOn(t, ct.NoDatabase)
	for line, want := range map[string]struct {
		pages int
		paper string
	}{
		"fork 6, mate 6": {3, "595.28 841.89"}, "7 routes paper:letter piece:rook": {3, "612.00 792.00"}, "captures 2 from:e4 d5 Nc3": {2, "595.28 841.89"},
	} {
		file := m.Ask("worksheet " + line).File.Content
		if pages := bytes.Count(file, []byte("/Type /Page\n")); pages != want.pages || !bytes.Contains(file, []byte(want.paper)) {
			t.Errorf("%s: %d pages, or the wrong paper", line, pages)
		}
	}
	// This title has combining accents, as a Mac's file names do.
	file := m.Ask("worksheet mixed 120 title:Nguye\u0302\u0303n, Łukasz, Зоя").File.Content
	if !bytes.Contains(file, asUTF16("Nguyễn, Łukasz, Зоя")) || len(file) > 2<<20 {
		t.Errorf("the title is lost, or the file has %d bytes", len(file))
	}
	m.Refused("worksheet fork 121", "limit of 120")
	m.Refused("worksheet fork 1 title:象棋", "cannot print `象`")
}

func TestACoachTypesAWorksheetInTheirLanguageAndItIsPrintedInTheClubs(t *testing.T) {
	coach := ct.MemberOn(t, ct.NoDatabase)
	coach.Origin.Language, _ = say.Find("de")
	coach.Origin.ClubLanguage, _ = say.Find("uk")
	file := coach.Ask("worksheet 2 Gabeln").File.Content
	if title := msg.WorksheetPageDefaultTitle().In(coach.Origin.ClubLanguage); !bytes.Contains(file, asUTF16(title)) {
		t.Errorf("the title is not %q", title)
	}
}

// asUTF16 returns a text as a PDF's title holds it.
func asUTF16(text string) (encoded []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return encoded
}

// storedRows counts the rows of every table.
func storedRows(t *testing.T, m ct.Member) int {
	t.Helper()
	copied := database.New(storetest.SQLite(t))
	defer copied.Close() //nolint:errcheck // only the count is wanted
	result, err := m.Store.Database().CopyTo(t.Context(), copied)
	if err != nil {
		t.Fatal(err)
	}
	return result.Rows
}

func TestAWorksheetStoresNothing(t *testing.T) {
	slow.Test(t)
	ct.EachDatabase(t, func(t *testing.T, database string) {
		coach := ct.MemberWithLichess(t, database)
		coach.Ask("games account:lichess.org/@/YourName")
		for _, account := range []string{"games", ct.PupilsAccount} {
			coach.Ask(account)
			before := storedRows(t, coach)
			for _, from := range []string{ct.LegalsMate, ct.OwnLink} {
				coach.Ask("worksheet tactics 2, captures 1 from:" + from)
				if added := storedRows(t, coach) - before; added != 0 {
					t.Fatalf("a worksheet from %s has stored %d rows", from, added)
				}
			}
		}
	})
}

func BenchmarkWorksheetOf120(b *testing.B) {
	m := ct.NewMember(b)
	for b.Loop() {
		b.ReportMetric(float64(len(m.Ask("worksheet mixed 120").File.Content))/1000, "KB")
	}
}
