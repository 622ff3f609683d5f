-- +goose Up

-- A time of 0 is unknown. Expiry starts counting when it first meets one.

-- since is when the member's present record began.
CREATE TABLE members (
    user_id TEXT NOT NULL PRIMARY KEY,
    since   BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);
INSERT INTO members (user_id, since, seen_at)
SELECT user_id, 1, MAX(at) FROM (
    SELECT user_id, MAX(made_at) AS at FROM attempts GROUP BY user_id
    UNION ALL SELECT DISTINCT user_id, 0 FROM results
    UNION ALL SELECT DISTINCT user_id, 0 FROM tours
    UNION ALL SELECT DISTINCT author_id, 0 FROM puzzles WHERE author_id <> ''
) AS known GROUP BY user_id;

CREATE TABLE servers (
    guild_id TEXT NOT NULL PRIMARY KEY,
    seen_at  BIGINT NOT NULL
);
INSERT INTO servers (guild_id, seen_at)
SELECT guild_id, MAX(at) FROM (
    SELECT guild_id, MAX(made_at) AS at FROM attempts GROUP BY guild_id
    UNION ALL SELECT DISTINCT guild_id, 0 FROM puzzles
    UNION ALL SELECT guild_id, 0 FROM clubs
) AS known WHERE guild_id <> '' GROUP BY guild_id;

ALTER TABLE puzzles ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;

-- forgotten_at is when a member who had set or seen the puzzle was last
-- forgotten, or 0. Format 1 kept no such time, so the challenges that had lost
-- their author get one that no record is older than.
ALTER TABLE puzzles ADD COLUMN forgotten_at BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET forgotten_at = 1 WHERE source = 'challenge' AND author_id = '';

CREATE INDEX puzzles_by_guild ON puzzles (guild_id, day);
CREATE INDEX results_by_puzzle ON results (puzzle_id);

-- refusal is why the day was given up, or empty.
ALTER TABLE daily_posts ADD COLUMN refusal TEXT NOT NULL DEFAULT '';
