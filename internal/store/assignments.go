package store

import (
	"context"
	"fmt"
	"time"

	"boardsight/internal/drill"
)

// A Source is how a puzzle came to be set.
type Source string

// The sources. Their values are stored.
const (
	Drill     Source = "drill"
	Daily     Source = "daily"
	Challenge Source = "challenge"
)

// An Assignment is a puzzle that has been set in some place. Its table is puzzles.
type Assignment struct {
	drill.Puzzle
	ID, Guild string
	// Author is who set a challenge or asked for a drill.
	Author string
	Source Source
	// Day is set for a daily puzzle, Title for some challenges.
	Day, Title string
	// Summary is the question in one line, for reports.
	Summary string
	// NextLine is the command that gives the next puzzle like it.
	NextLine string
	// RetryOf is the ID of the missed puzzle that it brings back, if it does.
	RetryOf string
	// Stage and Step, which counts from 1, place it in the course.
	Stage string
	Step  int
	// Channel and Message locate its public post, once that is known.
	Channel, Message string
	Created          time.Time
	// Forgotten is when a member who had set or seen it was last forgotten, if ever.
	Forgotten time.Time
}

// AddAssignment stores a, unless its ID is taken: then the first one stands.
func (s *Store) AddAssignment(ctx context.Context, a Assignment) error {
	body, err := encodeBody(a.Puzzle)
	if err != nil {
		return err
	}
	return s.exec(ctx, `
		INSERT INTO puzzles (id, guild_id, author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
			created_at, fingerprint, retry_of, stage, step)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, '', '', $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING`,
		a.ID, a.Guild, a.Author, a.Source, a.Kind.ID, a.Level, a.Day, a.Title, a.Summary, a.NextLine, body,
		millisOf(a.Created), a.Fingerprint(), a.RetryOf, a.Stage, a.Step)
}

// Assignment returns a puzzle that was set in the given server.
func (s *Store) Assignment(ctx context.Context, guild, id string) (Assignment, error) {
	a := Assignment{ID: id, Guild: guild}
	var kind, body string
	var created, forgotten int64
	err := s.one(ctx,
		[]any{
			&a.Author, &a.Source, &kind, &a.Level, &a.Day, &a.Title, &a.Summary, &a.NextLine, &body, &a.Channel, &a.Message,
			&created, &forgotten, &a.RetryOf, &a.Stage, &a.Step,
		}, `
		SELECT author_id, source, kind, level, day, title, summary, next_line, body, channel_id, message_id,
			created_at, forgotten_at, retry_of, stage, step
		FROM puzzles WHERE id = $1 AND guild_id = $2`, id, guild)
	if err != nil {
		return Assignment{}, err
	}
	a.Kind = drill.Find(kind)
	if a.Kind == nil {
		return Assignment{}, fmt.Errorf("a stored puzzle has the unknown kind %q", kind)
	}
	a.Created, a.Forgotten = timeOf(created), timeOf(forgotten)
	err = decodeBody(body, &a.Puzzle)
	return a, err
}

// SetPost notes where a puzzle was posted.
func (s *Store) SetPost(ctx context.Context, id, channel, message string) error {
	return s.exec(ctx, `UPDATE puzzles SET channel_id = $2, message_id = $3 WHERE id = $1`, id, channel, message)
}

// Solvers counts the members who have scored on a puzzle.
func (s *Store) Solvers(ctx context.Context, id string) (count int, err error) {
	err = s.one(ctx, []any{&count}, `SELECT COUNT(*) FROM results WHERE puzzle_id = $1 AND points > 0`, id)
	return count, err
}
