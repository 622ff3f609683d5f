package database_test

import (
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/database"
	"boardsight/internal/store"
	"boardsight/internal/testkit/slow"
	"boardsight/internal/testkit/storetest"
)

func TestTheLastMigrationIsTheCurrentFormat(t *testing.T) {
	if files := must(database.Migrations.ReadDir("migrations")); len(files) != database.CurrentFormat {
		t.Errorf("%d migrations for format %d", len(files), database.CurrentFormat)
	}
}

func TestTheUpgradeClearsWhatARaceLeftBehindAndNothingElse(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		clean := storetest.SQLite(t)
		counts := make(map[string]int)
		for _, table := range database.Tables {
			if table.Format() <= 4 {
				counts[table.Name] = 0
			}
		}
		countRows := func(db *sql.DB) map[string]int {
			for table := range counts {
				var rows int
				check(t, db.QueryRow(`SELECT COUNT(*) FROM `+table).Scan(&rows))
				counts[table] = rows
			}
			return maps.Clone(counts)
		}
		older := copyOfFormat(t, clean, 4)
		before := countRows(older)
		check(t, older.Close())
		after := countRows(must(open(t, clean).Open(t.Context())))
		// The fixture has a server with no time of its own.
		before["servers"] = max(before["servers"], after["servers"])
		if !maps.Equal(before, after) {
			t.Errorf("a sound database went from %v to %v", before, after)
		}

		lastWrite(t, copyOfFormat(t, url, 4), `
			INSERT INTO results (user_id, puzzle_id) VALUES ('orphan', 'erased'), ('`+ben+`', 'erased');
			INSERT INTO attempts VALUES ('orphan', 'erased', '1', '8', 1, 1, 1, 0, 0);
			INSERT INTO runs (user_id, series_id, guild_id) VALUES ('orphan', 'erased', '8');
			INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id, series_id)
				VALUES ('p', '8', 'orphan', 'homework', 'count', 1, '', '', '', '', '', '', '', 'erased');
			INSERT INTO members VALUES ('orphan', 1, 1); INSERT INTO servers VALUES ('8', 1); INSERT INTO forms VALUES ('orphan', 'count', 1, 1);
			INSERT INTO stages VALUES ('orphan', 'rook', 1, 1, 1); INSERT INTO tours VALUES ('orphan', 'tour-d5', 1, 1, 1);
			INSERT INTO standings VALUES ('`+ben+`', '8', 'all', 2, 1, 1); INSERT INTO streaks VALUES ('orphan', '8', 1, '');
			INSERT INTO tallies VALUES ('orphan', '8', 'count', 1, 1, 1, 0); INSERT INTO day_tallies VALUES ('8', 1, 'orphan', 'count', 1, 1, 1, 0);
			INSERT INTO misses VALUES ('orphan', '8', 1, 1, 1); INSERT INTO allowances VALUES ('orphan', '8', '', 1);
			INSERT INTO daily_posts VALUES ('8', '2027-01-04', 1, 0, 0, '')`)
		if got, want := dump(t, open(t, url)), dump(t, open(t, clean)); !slices.Equal(got, want) {
			t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	})
}

func TestTheUpgradeLetsARecordThatLostItsTimeExpire(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 4), `DELETE FROM members; DELETE FROM servers`)
		s, later := open(t, url), monday.AddDate(1, 0, 0)
		must(s.Expire(t.Context(), monday, monday))
		must(s.Expire(t.Context(), later, later))
		expectNoRowWith(t, s, "is used: true")
	})
}

func TestTheUpgradeHidesFromCoachesWhatWasMissedElsewhere(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, createAt(t, url, 4), `
			INSERT INTO puzzles (id, guild_id, summary, retry_of, author_id, source, kind, level, day, title, next_line, body, channel_id, message_id)
			SELECT column1, column2, column1, column3, 'ada', 'drill', 'count', 1, '', '', '', '', '', '' FROM (VALUES
				('in a DM', '', ''), ('here', '1', ''), ('from here', '1', 'here'), ('from a DM', '1', 'in a DM'), ('from an erased club', '1', 'gone')
			) AS missed;
			INSERT INTO results (user_id, puzzle_id, tries) SELECT author_id, id, 1 FROM puzzles;
			INSERT INTO attempts SELECT author_id, id, '1', guild_id, 1000, 1, 0, 0, 0 FROM puzzles`)
		s := open(t, url)
		var exported, missed []string
		for _, attempt := range must(s.Attempts(t.Context(), "1", store.AttemptPlace{}, 9)) {
			exported = append(exported, attempt.Question.English())
		}
		for _, miss := range must(s.Misses(t.Context(), "1", "", store.Span{Last: monday, Zone: time.UTC}, 9)) {
			missed = append(missed, miss.Summary)
		}
		slices.Sort(missed)
		if !slices.Equal(exported, []string{"", "", "from here", "here"}) || !slices.Equal(missed, []string{"from here", "here"}) {
			t.Errorf("the results have %q, and the report %q", exported, missed)
		}
	})
}

func TestWhatAnOlderProgramWroteAfterAnUpgradeCanBeErased(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, createAt(t, url, 9), `
			INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id)
				VALUES ('p', '8', 'ada', 'drill', 'count', 1, '', '', '', '', '', '', '');
			INSERT INTO results (user_id, puzzle_id) VALUES ('ada', 'p'), ('ben', 'erased');
			INSERT INTO forms VALUES ('ada', 'count', 1, 1), ('ben', 'count', 1, 1); INSERT INTO members VALUES ('ben', 1, 1)`)
		s := open(t, url)
		check(t, s.EraseServer(t.Context(), "8"))
		expectNoRowWith(t, s, "is used: true")
	})
}

func TestTheUpgradeFindsOutWhoseWordsAreStored(t *testing.T) {
	slow.Test(t)
	const copies = `
		INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
			retry_of, series_id, question_key)
		SELECT column1, '1', column2, column3, kind, 1, '', '', '', '', body, '', '', column4, column5, column6 FROM puzzles, (VALUES
			('dealt', 'cleo', 'homework', '', 'later', ''), ('again', 'cleo', 'drill', 'dealt', '', ''), ('orphan', '', 'challenge', '', '', 'key')
		) AS more WHERE id = 'written'`
	storetest.Each(t, func(t *testing.T, url string) {
		lastWrite(t, copyOfFormat(t, url, 9), copies)
		ctx, s := t.Context(), open(t, url)
		check(t, s.Tidy(ctx))
		if must(s.Assignment(ctx, "1", "orphan")).Heading != "" || must(s.Assignment(ctx, "1", "again")).Heading == "" {
			t.Error("a forgotten author's title is kept, or another has gone")
		}
		check(t, errors.Join(s.Forget(ctx, ada), s.Forget(ctx, ben)))
		expectNoRowWith(t, s, "Ladder", "Mate in two.", "Cut off.", "Too slow.", "forgotten")
		must(s.Assignment(ctx, "1", "again"))
	})
}
