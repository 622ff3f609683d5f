package store

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// IDFor returns a short name that depends only on text.
func IDFor(text string) string {
	sum := sha256.Sum256([]byte(text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15]))
}

// SaveQuestion keeps a command line and returns its ID.
func (s *Store) SaveQuestion(ctx context.Context, line string) (string, error) {
	id := IDFor(line)
	return id, s.exec(ctx, `INSERT INTO questions (id, line) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, line)
}

// Question returns a saved command line.
func (s *Store) Question(ctx context.Context, id string) (line string, err error) {
	err = s.one(ctx, []any{&line}, `SELECT line FROM questions WHERE id = $1`, id)
	return line, err
}
