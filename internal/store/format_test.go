package store

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"boardsight/internal/say"
	"boardsight/internal/study"
	"boardsight/internal/testkit/slow"

	"boardsight/internal/chess/terms"
	"boardsight/internal/database"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/deal"
	"boardsight/internal/puzzle/kinds"
	"boardsight/internal/testkit/storetest"
	"boardsight/solver"
)

// testdata/format1.db was written by the first release and is never rewritten.
// Whatever the schema becomes, all that it holds must still be readable.
func TestADatabaseFromTheFirstReleaseOpensWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 1)

		tour := kinds.Find("tour-d5").Tour()
		daily, challenge := must(s.Assignment(ctx, "1", "daily")), must(s.Assignment(ctx, "1", "challenge"))
		leg, attempts := must(s.Assignment(ctx, "2", "leg1")), must(s.Attempts(ctx, "1", AttemptPlace{}, 99))
		streak := progress.Streak{Days: 1, LastDay: "2027-01-04"}
		for name, c := range map[string]struct{ got, want any }{
			"question":  {must(s.Question(ctx, "", IDFor("knight a1 g2 obstacles:c2"), monday)), "knight a1 g2 obstacles:c2"},
			"club":      {must(s.Club(ctx, "1")), Club{"1", "5", 19 * 60, "Europe/London", 0b0111110, Posting, 0}},
			"delivery":  {must(s.LastDelivery(ctx, "1", "2027-01-04", monday)), Delivery{Day: "2027-01-04", State: Sent}},
			"daily":     {[]any{daily.Day, daily.Summary, daily.Best}, []any{"2027-01-04", "How many?", len(slices.Collect(must(daily.Position.QueenReach(daily.Start)).Squares))}},
			"challenge": {[]any{challenge.Author, challenge.Title, must(s.Solvers(ctx, "challenge"))}, []any{ada, "Ada's ♞'; --", []string{ben}}},
			"drill":     {must(s.Assignment(ctx, "", "drill2")).NextLine, "drill kind:count"},
			"leg":       {leg.Puzzle, tour.Legs[0]},
			"tour":      {must(s.Tour(ctx, ben, "tour-d5")), progress.Tour{Legs: 1, Moves: 2, Shown: 1}},
			"level":     {must(s.Skill(ctx, ben, "count")), progress.Skill{Level: 1, Run: 1}},
			"leaders":   {must(s.Leaders(ctx, Ranking{"1", "2027-01-04"}, 9)), []progress.Standing{{User: ben, Place: 1, Points: 3, Streak: streak}, {User: ada, Place: 2, Points: 1, Streak: streak}}},
			"attempts":  {[]any{len(attempts), attempts[0].At.Equal(monday), attempts[0].Try}, []any{6, true, 2}},
			"report":    {must(s.Tallies(ctx, "1", Span{First: monday, Last: monday})), []KindTally{{ada, "count", tally(2, 1, 2)}, {ben, "count", tally(2, 1, 2)}}},
			"progress":  {answer(t, s, daily, ada, 0, 0), progress.Change{Result: progress.Result{Tries: 2, Solved: true, Points: 1}}},
			"stats": {must(s.Stats(ctx, "", ada)), Stats{
				map[string]progress.Tally{"count": tally(3, 2, 3), "tour-d5": {Begun: 1, GaveUp: 1}}, map[solver.Square]int{daily.Start: 1},
			}},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
			}
		}
	})
}

func TestTheUpgradeWorksOutWhoReachedEachTotalFirst(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, path, s := t.Context(), storetest.Fixture(t, 1), open(t, url)
		old := storetest.Connect(t, path)
		// The higher ID was first in the first week, and the lower in the second.
		must(old.Exec(`
			INSERT INTO attempts VALUES ('b', 'p', '1', '9', 100, 1, 1, 0, 2), ('a', 'p', '1', '9', 200, 1, 1, 0, 2),
				('a', 'q', '1', '9', 300, 1, 1, 0, 2), ('b', 'q', '1', '9', 400, 1, 1, 0, 2), ('a', 'r', '1', '9', 500, 1, 0, 0, 0);
			INSERT INTO puzzles SELECT DISTINCT puzzle_id, '9', '', 'daily', 'count', 1, '', '', '', '', '', '', '' FROM attempts WHERE guild_id = '9';
			INSERT INTO results SELECT user_id, puzzle_id, 1, 0, 0, correct, points FROM attempts WHERE guild_id = '9';
			INSERT INTO standings SELECT user_id, '9', CASE puzzle_id WHEN 'p' THEN '2027-01-04' ELSE '2027-01-11' END, 2, 1 FROM attempts WHERE guild_id = '9' AND points > 0;
			INSERT INTO standings VALUES ('a', '9', 'all', 4, 2), ('b', '9', 'all', 4, 2)`))
		check(t, old.Close())
		must(database.New(path).CopyTo(ctx, s.db))
		for period, want := range map[string]string{"2027-01-04": "b", "2027-01-11": "a", progress.AllTime: "a"} {
			if got := must(s.Leaders(ctx, Ranking{"9", period}, 1))[0].User; got != want {
				t.Errorf("%s is led by %s", period, got)
			}
		}
	})
}

// testdata/format4.db is never rewritten either.
func TestADatabaseOfFormat4OpensWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 4)

		homework := Series{
			ID:      "week",
			Guild:   "1",
			Author:  ada,
			Source:  Homework,
			Title:   "Zoë's week",
			Role:    "71",
			Created: monday,
			Due:     monday.AddDate(0, 0, 4),
			Channel: "5",
			Message: "900",
			Tasks: []deal.Task{
				{Spec: deal.Spec{Kind: kinds.Find("route"), Level: 2, Piece: solver.Rook}, Count: 3},
				{Spec: deal.Spec{Own: true}, Count: 1, Positions: []string{"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"}},
			},
		}
		raced, day := must(s.Assignment(ctx, "1", "race1")), monday.Truncate(24*time.Hour)
		for name, c := range map[string]struct{ got, want any }{
			"homework":    {must(s.Series(ctx, "1", "week")), homework},
			"race":        {[]any{must(s.LivePosts(ctx, Races, monday))[0].ID, raced.Series.Started, raced.Series.Minutes}, []any{"race", monday, 5}},
			"its puzzle":  {[]any{raced.Step, raced.FEN(), raced.Moves()[0].String()}, []any{1, homework.Tasks[1].Positions[0], "a1a8"}},
			"its runs":    {must(s.Runs(ctx, "race")), []MemberRun{{ben, progress.Run{Done: 1, Clean: 1, Took: 7250 * time.Millisecond}}}},
			"level":       {must(s.Club(ctx, "1")).Level, 2},
			"challenge":   {[]any{must(s.Assignment(ctx, "1", "challenge")).Closed, must(s.Solvers(ctx, "challenge"))}, []any{monday, []string{ben}}},
			"course":      {must(s.Stages(ctx, ada)), map[string]progress.StageRecord{"rook": {Done: 1}}},
			"giving up":   {must(s.Stats(ctx, "1", ada)).ByKind["count"].GaveUp, 1},
			"day tallies": {slices.Contains(must(s.Tallies(ctx, "1", Span{First: day, Last: day})), KindTally{ben, "mate", tally(1, 1, 1)}), true},
			"member":      {must(s.texts(ctx, `SELECT since FROM members WHERE user_id = $1`, ben)), []string{fmt.Sprint(monday.UnixMilli())}},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
			}
		}
	})
}

func laterHomework() Series {
	return Series{
		ID: "later", Guild: "1", Channel: "5", Author: ada, Source: Homework, Role: "71", Same: true, Ping: true,
		Created: monday, Started: monday.AddDate(0, 0, 7), Due: monday.AddDate(0, 0, 11),
		Tasks: []deal.Task{
			{Spec: deal.Spec{Kind: kinds.Tactics, Theme: terms.SkewerTheme, Ahead: 2, Blindfold: true}, Count: 3},
			{Spec: deal.Spec{Own: true}, Count: 2, FromAccount: true},
		},
	}
}

// Nor is testdata/format9.db.
func TestADatabaseOfFormat9OpensWhole(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 9)

		later, day := must(s.Series(ctx, "1", must(s.WaitingHomework(ctx, "1", monday))[0].ID)), monday.Truncate(24*time.Hour)
		written, today := later.Tasks[2].Puzzles[0], Span{First: day, Last: day}
		later.Tasks = later.Tasks[:2]
		for name, c := range map[string]struct{ got, want any }{
			"homework":   {later, laterHomework()},
			"its puzzle": {[]any{written.Heading, written.Main.UCI(), written.Variations[0].Comment}, []any{"Ladder", "a1a7 h8g8 b1b8", "Too slow."}},
			"reminder":   {must(s.DueNotices(ctx, later.Due))[2], Notice{Guild: "1", Series: "later", Reminder: true, At: monday.AddDate(0, 0, 10), Restored: true}},
			"for one":    {must(s.Series(ctx, "1", "extra2")).Member, ben},
			"class":      {must(s.ClassLists(ctx, "1")), map[string][]string{"71": {ada, ben}}},
			"file":       {must(s.Written(ctx, ben, "written"))[1].Intro, "Mate in two."},
			"mid-line":   {must(s.Result(ctx, ben, "written")).Line, "a1a7 h8g8"},
			"account":    {must(s.Account(ctx, ada)), "https://lichess.org/@/pupil1"},
			"review":     {must(s.Review(ctx, SavedLine{Owner: ada, Line: "position 1. e4 own:true"})), someReview},
			"theme":      {slices.Contains(must(s.Themes(ctx, "1", today)), ThemeTally{ben, terms.Mate2Theme, tally(1, 0, 0)}), true},
			"levels":     {must(s.Weeks(ctx, "1", ben, day, 1))[0].Levels, progress.Levels{Puzzles: 3, Sum: 3}},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
			}
		}
	})
}

// Nor is testdata/format10.db, which is a daily backup.
func TestADatabaseOfFormat10OpensWhole(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 10)

		outline, dealt := must(s.WaitingHomework(ctx, "1", monday))[0], must(s.Assignment(ctx, "1", "dealt"))
		check(t, s.Forget(ctx, ada))
		for name, c := range map[string]struct{ got, want any }{
			"zone":    {must(s.Club(ctx, "2")), Club{Guild: "2", MinuteOfDay: 540, TimeZone: "Australia/Sydney", Weekdays: 127, State: Off}},
			"outline": {outline.Tasks, []deal.Task{{Spec: deal.Spec{Kind: kinds.Tactics, Own: true}, Count: 1}}},
			"in play": {must(s.OpenSeries(ctx, "1", outline.Started)), []OpenSeries{{ID: "later", Fingerprints: []string{dealt.Fingerprint()}}}},
			"words":   {[]string{dealt.Heading, must(s.Assignment(ctx, "1", "dealt")).Heading}, []string{"Ladder", ""}},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
			}
		}
	})
}

// Nor is testdata/format11.db.
func TestADatabaseOfFormat11OpensWhole(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 11)

		dealt, shelf := must(s.Assignment(ctx, "1", "imported")), deal.Shelf{Theme: kinds.RookEndingTheme, Level: 1}
		unmet := must(s.UnmetImported(ctx, rand.New(rand.NewPCG(1, 1)), shelf, Audience{"1", ben}, nil))
		_, noMore := s.UnmetImported(ctx, rand.New(rand.NewPCG(1, 1)), shelf, Audience{"1", ben}, []string{unmet.Fingerprint})
		got := []any{dealt.LichessID, dealt.LichessRating, dealt.Theme, unmet.ID, must(unmet.Puzzle(deal.Spec{})).Main.MoveText(), noMore}
		if want := []any{"aB3xZ", 700, kinds.RookEndingTheme, "aB3xY", "31. Rc8#", ErrNotFound}; !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

// Nor is testdata/format12.db.
func TestADatabaseOfFormat12OpensWhole(t *testing.T) {
	slow.Test(t)
	storetest.Each(t, func(t *testing.T, url string) {
		ctx, s := t.Context(), openFixture(t, url, 12)

		row := must(s.Lesson(ctx, "1", "lesson"))
		lesson := must(study.Decode(row.Body))
		const record = "{ Mate in two. Votes: Ra7 (2), Rb7 (1) [%cal Ga1a7] } 1. Ra7 $1 ( 1. Rb7 Kg8 ) 1... Kg8 2. Rb8# 1-0\n"
		for name, c := range map[string]struct{ got, want any }{
			"post":      {[]any{row.Author, row.Message, row.Version, row.OpenVote}, []any{ada, "901", 1, 2}},
			"languages": {must(s.Languages(ctx, "1", ada)), Languages{Member: "uk", Club: "pt-BR"}},
			"votes":     {must(s.Votes(ctx, "lesson")), []Vote{{ben, "a1a8"}}},
			"board":     {[]any{lesson.Moment().Game.MoveText(), lesson.Vote.Open, lesson.Bot}, []any{"1. Rb7 Kg8", true, study.Bot{Strength: 2, Side: solver.Black}}},
			"extras":    {lesson.Extras, study.Extras{Arrows: []string{"a1a8"}, Show: "checks", Opinion: study.Opinion{UCI: "a1a8", Score: 29999}}},
			"record":    {strings.SplitN(must(lesson.Record(say.English)), "\n\n", 2)[1], record},
		} {
			if !reflect.DeepEqual(c.got, c.want) {
				t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
			}
		}
	})
}
