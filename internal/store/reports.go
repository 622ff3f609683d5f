package store

import (
	"cmp"
	"context"
	"math"
	"time"

	"boardsight/internal/database"
	"boardsight/internal/progress"
	"boardsight/internal/puzzle/stored"
	"boardsight/internal/say"
)

// An Attempt is one row of a club's results.
type Attempt struct {
	At       time.Time
	User     string
	Purpose  Purpose
	Kind     string
	Level    int
	Title    string
	Question say.Message
	// Reposted is set if the puzzle repeats an earlier one, and its author has not been forgotten.
	Reposted bool
	// Answer is empty if the member gave up, and Try is then the number of tries before that. It holds only what
	// [progress.Trace.ForCoaches] lets through.
	Answer string
	// Moves is the answer as people write it, if it is made of moves.
	Moves           say.Message
	Try             int
	Correct, Hinted bool
	Points          int
}

// An AttemptPlace is a position in the list of a club's attempts, which runs from the newest to the oldest. The zero
// value is the start of the list.
type AttemptPlace struct {
	// At is the time of the last attempt before this position. Passed is how many attempts with that same time come
	// before the position.
	At     time.Time
	Passed int
}

// After returns the position that follows the given attempts, which were read from p on.
func (p AttemptPlace) After(attempts []Attempt) AttemptPlace {
	for _, a := range attempts {
		if !a.At.Equal(p.At) {
			p = AttemptPlace{At: a.At}
		}
		p.Passed++
	}
	return p
}

func (p AttemptPlace) latest() int64 { return cmp.Or(millisOf(p.At), math.MaxInt64) }

// Attempts returns up to limit of a club's attempts, the newest first, starting at a position in that list.
func (s *Store) Attempts(ctx context.Context, guild string, from AttemptPlace, limit int) ([]Attempt, error) {
	questions := make(stored.Descriptions)
	return selectApart(ctx, s, func(a *Attempt) []any {
		at := intColumn(func(millis int64) { a.At = time.UnixMilli(millis) })
		// Columns are scanned in order, so the summary, kind and level are known by the time of the body. Every row is
		// scanned into the same Attempt, so each row must set every field.
		var summary string
		var described stored.Description
		body := textColumn(func(body string) { described = questions.Of(summary, a.Kind, a.Level, body) })
		var ownGame bool
		answer := textColumn(func(answer string) {
			a.Question, a.Answer = described.Question, progress.Trace{Answer: answer}.ForCoaches(ownGame).Answer
			a.Moves = say.Message{}
			if !ownGame {
				a.Moves = described.InNotation(answer)
			}
		})
		return []any{at, &a.User, &a.Purpose, &a.Kind, &a.Level, &a.Title, &a.Reposted, &summary, body, &ownGame, answer, &a.Try, &a.Correct, &a.Hinted, &a.Points}
	}, `
		SELECT a.made_at, a.user_id, p.source, p.kind, p.level, COALESCE(s.title, p.title), p.retry_of <> '' AND p.author_id <> '',
			p.summary, p.body, p.from_account, a.answer, a.try, a.correct, a.hinted, a.points
		FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id LEFT JOIN series s ON s.id = p.series_id
		WHERE a.guild_id = $1 AND a.made_at <= $2 ORDER BY a.made_at DESC, a.try DESC, a.user_id, a.puzzle_id, a.answer LIMIT $3 OFFSET $4`,
		guild, from.latest(), limit, from.Passed)
}

// AttemptedBy lists the members who made the given number of a club's attempts from a position on, the most recently
// active first.
func (s *Store) AttemptedBy(ctx context.Context, guild string, from AttemptPlace, attempts int) ([]string, error) {
	return selectApart(ctx, s, database.OneColumn[string], `
		SELECT user_id FROM (SELECT user_id, made_at FROM attempts WHERE guild_id = $1 AND made_at <= $2 ORDER BY made_at DESC LIMIT $3) AS latest
		GROUP BY user_id ORDER BY MAX(made_at) DESC, user_id`, guild, from.latest(), from.Passed+attempts)
}

// A KindTally is what one member did in one kind.
type KindTally struct {
	User, Kind string
	progress.Tally
}

// Tallies adds up what was done in a server in a span.
func (s *Store) Tallies(ctx context.Context, guild string, span Span) ([]KindTally, error) {
	fields := func(t *KindTally) []any { return []any{&t.User, &t.Kind, &t.Begun, &t.FirstTry, &t.Solved, &t.GaveUp} }
	if span.First.IsZero() {
		return selectApart(ctx, s, fields, `SELECT user_id, kind, begun, first_try, solved, gave_up FROM tallies WHERE guild_id = $1`, guild)
	}
	return selectApart(ctx, s, fields, `
		SELECT user_id, kind, SUM(begun), SUM(first_try), SUM(solved), SUM(gave_up) FROM day_tallies
		WHERE guild_id = $1 AND day BETWEEN $2 AND $3 GROUP BY user_id, kind`, guild, dayNumber(span.First), dayNumber(span.Last))
}

// Pupils lists the members who have answered, given up, or begun a series in a server.
func (s *Store) Pupils(ctx context.Context, guild string) ([]string, error) {
	return selectApart(ctx, s, database.OneColumn[string], `SELECT user_id FROM tallies WHERE guild_id = $1 UNION SELECT user_id FROM runs WHERE guild_id = $1`, guild)
}

// A Miss is a puzzle that a member got wrong at the first try, or gave up without trying.
type Miss struct {
	User, Puzzle, Kind string
	// Answer is empty if they gave up.
	Answer string
	Likeness
}

// A Likeness is used to tell whether two puzzles show the same thing. Puzzles that were stored in the first two formats
// have no Fingerprint.
type Likeness struct {
	Summary, Fingerprint string
}

// Misses returns a server's latest misses in a span, the newest first. If user is set, it returns only that member's. A
// result is [progress.Result.Missed] if its first attempt was not correct. The query has to repeat that rule in order to
// use its index, and a test checks that the two agree.
func (s *Store) Misses(ctx context.Context, guild, user string, span Span, limit int) ([]Miss, error) {
	earliest, latest := span.widest()
	from, to := span.Bounds()
	return selectApart(ctx, s, func(m *Miss) []any { return []any{&m.User, &m.Puzzle, &m.Kind, &m.Answer, &m.Summary, &m.Fingerprint} }, `
		SELECT a.user_id, p.id, p.kind, a.answer, p.summary, p.fingerprint FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
		WHERE a.guild_id = $1 AND a.correct = 0 AND a.try <= 1 AND a.made_at BETWEEN $2 AND $3 AND p.summary <> ''
			AND CASE a.day WHEN 0 THEN a.made_at BETWEEN $4 AND $5 ELSE a.day BETWEEN $6 AND $7 END AND $9 IN ('', a.user_id)
		ORDER BY a.made_at DESC LIMIT $8`,
		guild, earliest, latest, millisOf(from), millisOf(to), dayNumber(span.First), dayNumber(span.Last), limit, user)
}

// StageIn returns the stage of the course in which a member last answered in a server, or "". What they did elsewhere is not for its coaches.
func (s *Store) StageIn(ctx context.Context, guild, user string) (stage string, err error) {
	err = s.one(ctx, []any{&stage}, `
		SELECT p.stage FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id
		WHERE a.user_id = $1 AND a.guild_id = $2 AND p.stage <> '' ORDER BY a.made_at DESC LIMIT 1`, user, guild)
	return stage, ignoreNotFound(err)
}

// FirstAnswers returns each member's first answer to a challenge, if they gave it while the challenge was open. It leaves
// out the author's answer, and returns none until the challenge is closed.
func (s *Store) FirstAnswers(ctx context.Context, challenge Assignment) ([]string, error) {
	return selectApart(ctx, s, database.OneColumn[string], `
		SELECT answer FROM attempts WHERE guild_id = $1 AND made_at >= $2 AND puzzle_id = $3 AND user_id <> $4 AND try = 1 AND answer <> ''
			AND made_at <= (SELECT closed_at FROM puzzles WHERE id = $3)`,
		challenge.Guild, millisOf(challenge.Created), challenge.ID, challenge.Author)
}

// OpenPuzzles lists a server's challenges that are not closed, its daily puzzles from a
// day on, and the puzzles of some series.
func (s *Store) OpenPuzzles(ctx context.Context, guild, fromDay string, series []OpenSeries) (open []Likeness, err error) {
	fields := func(l *Likeness) []any { return []any{&l.Summary, &l.Fingerprint} }
	open, err = selectAll(ctx, s, fields, `
		SELECT summary, fingerprint FROM puzzles
		WHERE guild_id = $1 AND question_key <> '' AND closed_at = 0 AND (day = '' OR day >= $2)`, guild, fromDay)
	for i := 0; i < len(series) && err == nil; i++ {
		var dealt []Likeness
		dealt, err = selectAll(ctx, s, fields, `SELECT summary, fingerprint FROM puzzles WHERE series_id = $1 AND series_id <> ''`, series[i].ID)
		open = append(open, dealt...)
	}
	return open, err
}
