package store

import (
	"cmp"
	"context"
	"time"

	"boardsight/internal/puzzle"
	"boardsight/internal/puzzle/stored"
)

// A Purpose is what a puzzle was set for.
type Purpose string

// The purposes. Their values are stored.
const (
	Drill     Purpose = "drill"
	Daily     Purpose = "daily"
	Challenge Purpose = "challenge"
	Homework  Purpose = "homework"
	Race      Purpose = "race"
	Rush      Purpose = "rush"
)

// An Assignment is a puzzle that has been set for a member or a club. It is stored in the table called puzzles.
type Assignment struct {
	puzzle.Puzzle
	ID, Guild string
	// Author is the member who set a challenge, or who was dealt a drill or a homework's puzzle.
	Author  string
	ByCoach bool
	Purpose Purpose
	// ForClub is set if the puzzle is for a whole club. It is then stored with a key that finds the club's other posts of
	// the same question.
	ForClub bool
	// FromAccount is set if the puzzle is from one of its author's own games. Such a puzzle belongs to no server, unless
	// it is homework.
	FromAccount bool
	// Day is the date of a daily puzzle. Title is set for some challenges.
	Day, Title string
	// Summary is a key for the question, which [stored.Describe] turns into words. It is empty if the server's coaches may not see it.
	Summary string
	// NextLine is the command that gives the next puzzle like it.
	NextLine string
	// Written holds a file's puzzles, and is set only for the first drill from that file. It is stored, but only
	// [Store.Written] reads it back.
	Written []puzzle.Puzzle
	// RetryOf is the ID of the missed puzzle that this one repeats. It is empty for other puzzles.
	RetryOf string
	// Stage and Series are set for a puzzle in the course or in a series. Step is its position there, counted from 1.
	Stage  string
	Series *Series
	Step   int
	// Channel and Message locate its public post, once that is known.
	Channel, Message string
	// Closed is when a challenge was closed. It is zero while the challenge is open, and for other puzzles.
	Created, Closed time.Time
}

// AddAssignment stores a puzzle. If its ID is already taken, the stored puzzle is kept and this one is ignored.
func (s *Store) AddAssignment(ctx context.Context, a Assignment) error {
	body, bodyErr := stored.EncodeBody(a.Puzzle)
	written, err := stored.EncodeWritten(a.Written)
	if err := cmp.Or(bodyErr, err); err != nil {
		return err
	}
	var series string
	if a.Series != nil {
		series = a.Series.ID
	}
	return s.addFor(ctx, owner{a.Guild, a.Author}, a.Created, func(b *batch) {
		b.requireOrigins(a)
		var writer string
		if stored.HasWords(a.Puzzle) {
			if writer = b.writerOf(a); writer == "" && b.err == nil {
				body, b.err = stored.BodyWithoutWords(body)
			}
		}
		b.exec(`
			INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
				created_at, fingerprint, retry_of, stage, step, series_id, by_coach, question_key, from_account, written, words_by)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, '', '', $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22)
			ON CONFLICT DO NOTHING`,
			a.ID, a.Guild, a.Author, a.Purpose, a.Kind.ID, a.Level, a.Day, a.Title, a.Summary, a.NextLine, body,
			millisOf(a.Created), a.Fingerprint(), a.RetryOf, a.Stage, a.Step, series, flag(a.ByCoach), a.questionKey(), flag(a.FromAccount), written, writer)
	})
}

// requireOrigins fails the batch if the puzzle, account, series or run that a puzzle was dealt from has been deleted
// meanwhile.
func (b *batch) requireOrigins(a Assignment) {
	if a.RetryOf != "" {
		b.require("puzzles", `id = $1`, a.RetryOf)
	}
	if a.FromAccount {
		b.requireAccount(a.Author)
	}
	if a.Series != nil {
		b.require("series", `id = $1`, a.Series.ID)
	}
	if a.Series != nil && a.Author != "" {
		b.require("runs", `user_id = $1 AND series_id = $2`, a.Author, a.Series.ID)
	}
}

func (a Assignment) questionKey() string {
	if !a.ForClub {
		return ""
	}
	return IDFor(a.Identity())
}

// AddOrGetAssignment stores a puzzle unless its ID is taken, and returns the puzzle that is then stored under that ID.
func (s *Store) AddOrGetAssignment(ctx context.Context, a Assignment) (Assignment, error) {
	if err := s.AddAssignment(ctx, a); err != nil {
		return Assignment{}, err
	}
	return s.Assignment(ctx, a.Guild, a.ID)
}

// Assignment returns a puzzle that was set in the given server.
func (s *Store) Assignment(ctx context.Context, guild, id string) (Assignment, error) {
	a := Assignment{ID: id, Guild: guild}
	var kind, body, series string
	var created, closed int64
	err := s.one(ctx,
		[]any{
			&a.Author, &a.Purpose, &kind, &a.Level, &a.Day, &a.Title, &a.Summary, &a.NextLine, &body, &a.Channel, &a.Message,
			&created, &a.RetryOf, &a.Stage, &a.Step, &series, &a.ByCoach, &a.ForClub, &a.FromAccount, &closed,
		}, `
		SELECT author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
			created_at, retry_of, stage, step, series_id, by_coach, question_key <> '', from_account, closed_at
		FROM puzzles WHERE id = $1 AND guild_id = $2 AND body <> ''`, id, guild)
	if err != nil {
		return Assignment{}, err
	}
	a.Created, a.Closed = timeOf(created), timeOf(closed)
	a.Puzzle, err = stored.DecodeBody(kind, a.Level, body)
	if err == nil && series != "" {
		a.Series = new(Series)
		*a.Series, err = s.Series(ctx, guild, series)
	}
	return a, err
}

// Written returns the puzzles that were stored with the first of a member's drills from a file, or ErrNotFound.
func (s *Store) Written(ctx context.Context, user, id string) ([]puzzle.Puzzle, error) {
	var text string
	if err := s.one(ctx, []any{&text}, `SELECT written FROM puzzles WHERE id = $1 AND author_id = $2 AND written <> ''`, id, user); err != nil {
		return nil, err
	}
	return stored.DecodeWritten(text)
}

// SetPost notes where a puzzle was posted.
func (s *Store) SetPost(ctx context.Context, id, channel, message string) error {
	return s.exec(ctx, `UPDATE puzzles SET channel_id = $2, message_id = $3 WHERE id = $1`, id, channel, message)
}

// CloseChallenge notes when a challenge was closed. If it is closed twice, the first time is kept.
func (s *Store) CloseChallenge(ctx context.Context, id string, now time.Time) error {
	return s.exec(ctx, `UPDATE puzzles SET closed_at = $2 WHERE id = $1 AND closed_at = 0`, id, now.UnixMilli())
}

// Solvers lists the members whom a puzzle's post shows as solvers, in the order in which they solved it.
func (s *Store) Solvers(ctx context.Context, id string) ([]string, error) {
	return s.texts(ctx, `SELECT user_id FROM results WHERE puzzle_id = $1 AND solved_at > 0 ORDER BY solved_at, user_id`, id)
}
