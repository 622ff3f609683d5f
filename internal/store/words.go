package store

import (
	"cmp"

	"boardsight/internal/puzzle/stored"
)

// A written puzzle's title and comments are its writer's words. They go when the writer is
// forgotten, while the moves stay for those who are still solving it.

// writerOf returns the member whose words a new puzzle holds. It returns "" if the words must not be stored. That is so if
// they have been deleted meanwhile, or if they would be copied out of their server, since erasing that server would not
// find the copy.
func (b *batch) writerOf(a Assignment) string {
	// The lock makes an erasure wait at the original until this copy is committed, so that the erasure finds the copy too.
	lock := ` FOR SHARE`
	if b.inFile {
		lock = ""
	}
	var writers []string
	switch {
	case a.RetryOf != "":
		writers = b.texts(`SELECT words_by FROM puzzles WHERE id = $1 AND guild_id = $2`+lock, a.RetryOf, a.Guild)
	case a.Series != nil:
		writers = b.texts(`SELECT author_id FROM series WHERE id = $1`+lock, a.Series.ID)
	default:
		return a.Author
	}
	if len(writers) == 0 {
		return ""
	}
	return writers[0]
}

var (
	dropWordsOfSeries = rewriteRows(stored.TasksWithoutWords,
		`SELECT id, tasks FROM series WHERE author_id = $1 AND tasks LIKE '%"scripts":%' LIMIT 1`,
		`UPDATE series SET tasks = $2, author_id = '', title = '' WHERE id = $1`)
	dropWordsOfPuzzles = rewriteRows(stored.BodyWithoutWords,
		`SELECT id, body FROM puzzles WHERE words_by = $1 AND words_by <> '' LIMIT 100`,
		`UPDATE puzzles SET body = $2, words_by = '' WHERE id = $1`)
)

// rewriteRows returns a deletion that rewrites a text in each row that a query finds. If it finds any, it reports a full
// chunk, so that the next chunk runs the query again.
func rewriteRows(rewrite func(string) (string, error), query, update string) deletion {
	return func(b *batch, user string, rows int) int {
		type row struct{ id, text string }
		texts := selectIn(b, func(r *row) []any { return []any{&r.id, &r.text} }, query, user)
		for _, r := range texts {
			text, err := rewrite(r.text)
			b.err = cmp.Or(b.err, err)
			b.exec(update, r.id, text)
		}
		return rows * min(len(texts), 1)
	}
}
