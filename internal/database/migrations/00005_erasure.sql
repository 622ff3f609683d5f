-- +goose Up

-- An erasure that has begun. scope is the column that it deletes by: guild_id or
-- user_id. Until it is over, nothing new is stored under that ID.
CREATE TABLE erasures (
    scope TEXT NOT NULL,
    id    TEXT NOT NULL,
    PRIMARY KEY (scope, id)
);

-- The places in which a member has stored something.
CREATE TABLE memberships (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX memberships_by_guild ON memberships (guild_id, user_id);

-- used_at is 0 if it is unknown.
ALTER TABLE questions ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;

-- day is the club's date, as in day_tallies, or 0 in older attempts.
ALTER TABLE attempts ADD COLUMN day INTEGER NOT NULL DEFAULT 0;

-- In older formats, an answer that raced a deletion could leave rows that belong to nothing.
DROP INDEX results_by_puzzle;
DELETE FROM runs WHERE NOT EXISTS (SELECT 1 FROM series WHERE id = runs.series_id);
DELETE FROM puzzles WHERE series_id <> '' AND NOT EXISTS (SELECT 1 FROM series WHERE id = puzzles.series_id);
DELETE FROM results WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE id = results.puzzle_id);
DELETE FROM attempts WHERE NOT EXISTS (SELECT 1 FROM results WHERE user_id = attempts.user_id AND puzzle_id = attempts.puzzle_id);
DELETE FROM daily_posts WHERE NOT EXISTS (SELECT 1 FROM clubs WHERE guild_id = daily_posts.guild_id);

-- An erasure finds each of a server's rows by an index.
ALTER TABLE results ADD COLUMN guild_id TEXT NOT NULL DEFAULT '';
UPDATE results SET guild_id = puzzles.guild_id FROM puzzles WHERE puzzles.id = results.puzzle_id AND puzzles.guild_id <> '';
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_of_solvers ON results (puzzle_id) WHERE solved_at > 0;
CREATE INDEX allowances_by_guild ON allowances (guild_id);
CREATE INDEX misses_by_guild ON misses (guild_id);
CREATE INDEX streaks_by_guild ON streaks (guild_id);

INSERT INTO memberships (user_id, guild_id)
SELECT user_id, guild_id FROM results
UNION SELECT user_id, guild_id FROM runs
UNION SELECT author_id, guild_id FROM puzzles WHERE author_id <> ''
UNION SELECT author_id, guild_id FROM series WHERE author_id <> '';

DELETE FROM allowances WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = allowances.user_id AND m.guild_id = allowances.guild_id);
DELETE FROM day_tallies WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = day_tallies.user_id AND m.guild_id = day_tallies.guild_id);
DELETE FROM misses WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = misses.user_id AND m.guild_id = misses.guild_id);
DELETE FROM standings WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = standings.user_id AND m.guild_id = standings.guild_id);
DELETE FROM streaks WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = streaks.user_id AND m.guild_id = streaks.guild_id);
DELETE FROM tallies WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = tallies.user_id AND m.guild_id = tallies.guild_id);
DELETE FROM forms WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = forms.user_id);
DELETE FROM members WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = members.user_id);
DELETE FROM stages WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = stages.user_id);
DELETE FROM tours WHERE NOT EXISTS (SELECT 1 FROM memberships m WHERE m.user_id = tours.user_id);
DELETE FROM servers WHERE guild_id NOT IN (SELECT guild_id FROM clubs UNION SELECT guild_id FROM series)
    AND NOT EXISTS (SELECT 1 FROM puzzles WHERE guild_id = servers.guild_id);

-- The same race could take away the row by which a record expires.
INSERT INTO members (user_id, since, seen_at)
SELECT DISTINCT user_id, 1, 0 FROM memberships m WHERE NOT EXISTS (SELECT 1 FROM members WHERE user_id = m.user_id);
INSERT INTO servers (guild_id, seen_at)
SELECT guild_id, 0 FROM (SELECT guild_id FROM clubs UNION SELECT guild_id FROM series UNION SELECT DISTINCT guild_id FROM puzzles) AS known
WHERE guild_id <> '' AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = known.guild_id);

-- Older formats brought a missed puzzle back in any server. A coach is not shown a
-- puzzle that has no summary.
UPDATE puzzles SET summary = '' WHERE retry_of <> '' AND source = 'drill'
    AND NOT EXISTS (SELECT 1 FROM puzzles missed WHERE missed.id = puzzles.retry_of AND missed.guild_id = puzzles.guild_id);

-- From here on, nothing reads or sets forgotten_at.
