package store

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"time"
)

// IDFor returns a short name that depends only on text.
func IDFor(text string) string {
	sum := sha256.Sum256([]byte(text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15]))
}

// SaveQuestion keeps a command line and returns its ID. It belongs to nobody.
func (s *Store) SaveQuestion(ctx context.Context, line string, now time.Time) (string, error) {
	id := IDFor(line)
	return id, s.exec(ctx, `
		INSERT INTO questions (id, line, used_at) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET used_at = $3 WHERE questions.used_at < $4`, id, line, now.UnixMilli(), now.Add(-activityPrecision).UnixMilli())
}

// Question returns a saved command line, and puts off its expiry.
func (s *Store) Question(ctx context.Context, id string, now time.Time) (line string, err error) {
	var used int64
	err = s.one(ctx, []any{&line, &used}, `SELECT line, used_at FROM questions WHERE id = $1`, id)
	if err == nil && used < now.Add(-activityPrecision).UnixMilli() {
		// On a full disk, the question is still worth answering.
		_ = s.exec(ctx, `UPDATE questions SET used_at = $2 WHERE id = $1`, id, now.UnixMilli())
	}
	return line, err
}
