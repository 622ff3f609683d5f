package store

import (
	"context"
	"time"
)

// A Lesson is a class's board, as it is stored.
type Lesson struct {
	ID, Guild, Author string
	// Channel and Message locate the post. Message is empty until it is known.
	Channel, Message string
	// Body is what package study wrote.
	Body string
	// Version counts the times that it has been saved.
	Version int
	// OpenVote is the number of the vote that is open, or 0.
	OpenVote int
	Used     time.Time
	// Voters counts the stored votes. It is worked out when the lesson is read, and saving ignores it.
	Voters int
}

// Post names the lesson's post.
func (l Lesson) Post() LivePost { return LivePost{Lessons, l.ID, l.Guild} }

// keptLessons is how many lessons a server keeps. A new lesson beyond that replaces the one that was used longest ago.
const keptLessons = 50

// AddLesson stores a new lesson.
func (s *Store) AddLesson(ctx context.Context, l Lesson) error {
	return s.addFor(ctx, owner{l.Guild, l.Author}, l.Used, func(b *batch) {
		b.deleteLessons(`guild_id = $1 AND id NOT IN (SELECT id FROM lessons WHERE guild_id = $1 ORDER BY used_at DESC, id LIMIT $2)`, l.Guild, keptLessons-1)
		b.exec(`
			INSERT INTO lessons (id, guild_id, user_id, channel_id, message_id, body, version, open_vote, used_at)
			VALUES ($1, $2, $3, $4, '', $5, 0, 0, $6)`, l.ID, l.Guild, l.Author, l.Channel, l.Body, l.Used.UnixMilli())
	})
}

// deleteLessons deletes the lessons that meet a condition, with their votes. Like every other write, it locks a lesson's
// row before its votes, so that two writes cannot deadlock.
func (b *batch) deleteLessons(condition string, args ...any) int {
	ids := b.texts(`DELETE FROM lessons WHERE `+condition+` RETURNING id`, args...)
	for _, id := range ids {
		b.exec(`DELETE FROM votes WHERE lesson_id = $1`, id)
	}
	return len(ids)
}

func (s *Store) selectLesson(ctx context.Context, condition string, args ...any) (l Lesson, err error) {
	err = s.one(ctx, []any{&l.ID, &l.Guild, &l.Author, &l.Channel, &l.Message, &l.Body, &l.Version, &l.OpenVote, timeColumn(&l.Used), &l.Voters}, `
		SELECT id, guild_id, user_id, channel_id, message_id, body, version, open_vote, used_at,
			(SELECT COUNT(*) FROM votes WHERE lesson_id = lessons.id)
		FROM lessons WHERE `+condition, args...)
	return l, err
}

// Lesson returns a lesson that was opened in the given server.
func (s *Store) Lesson(ctx context.Context, guild, id string) (Lesson, error) {
	return s.selectLesson(ctx, `id = $1 AND guild_id = $2`, id, guild)
}

// LatestLesson returns the lesson that a coach opened in a channel and that was used last, if that was after the given time.
func (s *Store) LatestLesson(ctx context.Context, guild, channel, author string, after time.Time) (Lesson, error) {
	return s.selectLesson(ctx, `guild_id = $1 AND channel_id = $2 AND user_id = $3 AND used_at > $4 ORDER BY used_at DESC, id LIMIT 1`,
		guild, channel, author, after.UnixMilli())
}

// A LessonChange says what else follows from saving a lesson.
type LessonChange struct {
	// DropsVotes deletes its votes. NeedsEdit is set if the post does not yet show the change.
	DropsVotes, NeedsEdit bool
}

// SaveLesson stores a lesson as its next version. It reports false, and stores nothing, if somebody else has saved it since it was read.
func (s *Store) SaveLesson(ctx context.Context, l Lesson, change LessonChange) (saved bool, err error) {
	err = s.addFor(ctx, owner{guild: l.Guild}, l.Used, func(b *batch) {
		saved = 0 < b.exec(`
			UPDATE lessons SET version = version + 1, changes = changes + 1, body = $3, open_vote = $4, used_at = $5,
				live = CASE WHEN $6 = 1 THEN 1 ELSE live END
			WHERE id = $1 AND version = $2`, l.ID, l.Version, l.Body, l.OpenVote, l.Used.UnixMilli(), flag(change.NeedsEdit))
		if saved && change.DropsVotes {
			b.exec(`DELETE FROM votes WHERE lesson_id = $1`, l.ID)
		}
	})
	return saved && err == nil, err
}

// SetLessonPost notes where a lesson's board is.
func (s *Store) SetLessonPost(ctx context.Context, id, channel, message string) error {
	return s.exec(ctx, `UPDATE lessons SET channel_id = $2, message_id = $3, shown = '' WHERE id = $1`, id, channel, message)
}

// A Vote is one pupil's move, in UCI.
type Vote struct{ User, Move string }

// CastVote stores a vote in place of the pupil's earlier one. It reports false if the vote with that number is not open.
func (s *Store) CastVote(ctx context.Context, l Lesson, number int, vote Vote, now time.Time) (cast bool, err error) {
	err = s.addFor(ctx, owner{l.Guild, vote.User}, now, func(b *batch) {
		// This also locks the lesson's row, so the vote is either stored before [Store.CloseVote] or refused.
		cast = 0 < b.exec(`UPDATE lessons SET changes = changes + 1, live = 1 WHERE id = $1 AND open_vote = $2 AND open_vote > 0`, l.ID, number)
		if cast {
			b.exec(`
				INSERT INTO votes (user_id, lesson_id, guild_id, move) VALUES ($1, $2, $3, $4)
				ON CONFLICT (user_id, lesson_id) DO UPDATE SET move = $4`, vote.User, l.ID, l.Guild, vote.Move)
		}
	})
	return cast && err == nil, err
}

// CloseVote closes a lesson's vote, and returns the votes that were cast. It leaves the vote open if somebody has saved
// the lesson since l was read.
func (s *Store) CloseVote(ctx context.Context, l Lesson) ([]Vote, error) {
	if err := s.exec(ctx, `UPDATE lessons SET open_vote = 0 WHERE id = $1 AND version = $2`, l.ID, l.Version); err != nil {
		return nil, err
	}
	return s.Votes(ctx, l.ID)
}

// Votes returns the votes on a lesson's latest question.
func (s *Store) Votes(ctx context.Context, lesson string) ([]Vote, error) {
	return selectAll(ctx, s, func(v *Vote) []any { return []any{&v.User, &v.Move} }, `SELECT user_id, move FROM votes WHERE lesson_id = $1 ORDER BY user_id`, lesson)
}
