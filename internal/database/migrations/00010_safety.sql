-- +goose Up

-- One row, about this database and not about its clubs. deletions counts those that have
-- finished. table_id is PostgreSQL's number for this table, which a restored dump changes.
CREATE TABLE housekeeping (
    deletions BIGINT NOT NULL,
    table_id  BIGINT NOT NULL
);
INSERT INTO housekeeping (deletions, table_id) VALUES (0, 0);

-- A request that began before one of these may not write after it. slot is a hash of the
-- ID, too short to tell whose it was. number is the count of deletions, with this one.
-- noted_at is 0 until a process with a clock has seen the row.
CREATE TABLE recent_deletions (
    slot     INTEGER NOT NULL PRIMARY KEY,
    number   BIGINT NOT NULL,
    noted_at BIGINT NOT NULL
);

-- restored is set for a notice that may have been sent after the backup was made.
ALTER TABLE notices ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;
CREATE INDEX notices_that_were_restored ON notices (send_at) WHERE restored = 1;

-- outline is tasks without their puzzles and positions, for lists. It is empty until it has been worked out.
ALTER TABLE series ADD COLUMN outline TEXT NOT NULL DEFAULT '';
UPDATE series SET outline = tasks WHERE tasks NOT LIKE '%"scripts":%' AND tasks NOT LIKE '%"positions":%';
CREATE INDEX series_without_outline ON series (guild_id) WHERE outline = '';

-- words_by is the member whose title and comments are in the body, or empty if there are none.
-- The words of those who were forgotten in an earlier format go with one more erasure.
ALTER TABLE puzzles ADD COLUMN words_by TEXT NOT NULL DEFAULT '';
CREATE INDEX puzzles_by_writer ON puzzles (words_by) WHERE words_by <> '';
UPDATE series SET author_id = 'forgotten' WHERE author_id = '' AND tasks LIKE '%"comments":%';
UPDATE puzzles SET words_by = COALESCE((SELECT author_id FROM series WHERE id = puzzles.series_id), NULLIF(author_id, ''), 'forgotten')
WHERE kind = 'tactics' AND body LIKE '%"comments":%';
WITH RECURSIVE copies (id, words_by) AS (
    SELECT id, words_by FROM puzzles first WHERE words_by <> '' AND NOT EXISTS (SELECT 1 FROM puzzles WHERE id = first.retry_of)
    UNION ALL SELECT later.id, copies.words_by FROM copies JOIN puzzles later ON later.retry_of = copies.id AND later.retry_of <> ''
)
UPDATE puzzles SET words_by = copies.words_by FROM copies WHERE copies.id = puzzles.id AND puzzles.retry_of <> '';
INSERT INTO erasures (scope, id) SELECT 'user_id', 'forgotten'
WHERE EXISTS (SELECT 1 FROM series WHERE author_id = 'forgotten') OR EXISTS (SELECT 1 FROM puzzles WHERE words_by = 'forgotten' AND words_by <> '');

-- Format 9 could be reached under an older program that was still running. Its later rows
-- lack what an erasure and expiry find them by, and some have outlived their server.
DELETE FROM results WHERE guild_id = '' AND NOT EXISTS (SELECT 1 FROM puzzles WHERE id = results.puzzle_id);
UPDATE results SET guild_id = puzzles.guild_id FROM puzzles WHERE results.guild_id = '' AND puzzles.id = results.puzzle_id AND puzzles.guild_id <> '';
INSERT INTO memberships (user_id, guild_id)
SELECT user_id, guild_id FROM (
    SELECT user_id, guild_id FROM results
    UNION SELECT user_id, guild_id FROM runs
    UNION SELECT author_id, guild_id FROM puzzles
    UNION SELECT author_id, guild_id FROM series
) AS known WHERE user_id NOT IN ('', 'forgotten') ON CONFLICT DO NOTHING;
DELETE FROM forms WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = forms.user_id);
DELETE FROM members WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = members.user_id);
DELETE FROM stages WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = stages.user_id);
DELETE FROM tours WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = tours.user_id);
INSERT INTO members (user_id, since, seen_at) SELECT DISTINCT user_id, 1, 0 FROM memberships WHERE TRUE ON CONFLICT DO NOTHING;
INSERT INTO servers (guild_id, seen_at)
SELECT guild_id, 0 FROM (SELECT guild_id FROM memberships UNION SELECT guild_id FROM clubs) AS known WHERE guild_id <> '' ON CONFLICT DO NOTHING;
