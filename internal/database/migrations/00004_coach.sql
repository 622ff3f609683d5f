-- +goose Up

-- A series is a homework or a race. tasks is JSON. A race has no due_at until it
-- starts. starts_at is on Discord's clock, and the other times on the host's.
-- closed_at is when a homework was cancelled or a race ended. live is set while a
-- race's post may need an edit, shown is a hash of what that post last said, and
-- held_until keeps other editors away.
CREATE TABLE series (
    id           TEXT NOT NULL PRIMARY KEY,
    guild_id     TEXT NOT NULL,
    author_id    TEXT NOT NULL,
    source       TEXT NOT NULL,
    title        TEXT NOT NULL,
    role_id      TEXT NOT NULL,
    tasks        TEXT NOT NULL,
    minutes      INTEGER NOT NULL,
    created_at   BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    starts_at    BIGINT NOT NULL DEFAULT 0,
    closed_at    BIGINT NOT NULL DEFAULT 0,
    forgotten_at BIGINT NOT NULL DEFAULT 0,
    channel_id   TEXT NOT NULL DEFAULT '',
    message_id   TEXT NOT NULL DEFAULT '',
    live         INTEGER NOT NULL DEFAULT 0,
    shown        TEXT NOT NULL DEFAULT '',
    held_until   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX series_by_guild ON series (guild_id, source, due_at);
CREATE INDEX series_by_author ON series (author_id);
CREATE INDEX series_that_are_live ON series (held_until) WHERE live = 1;

-- A run is one member's way through a series. took is in milliseconds.
CREATE TABLE runs (
    user_id     TEXT NOT NULL,
    series_id   TEXT NOT NULL,
    guild_id    TEXT NOT NULL,
    done        INTEGER NOT NULL DEFAULT 0,
    clean       INTEGER NOT NULL DEFAULT 0,
    gave_up     INTEGER NOT NULL DEFAULT 0,
    untried     INTEGER NOT NULL DEFAULT 0,
    finished_at BIGINT NOT NULL DEFAULT 0,
    took        BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, series_id)
);
CREATE INDEX runs_by_series ON runs (series_id);
CREATE INDEX runs_by_guild ON runs (guild_id);

ALTER TABLE puzzles ADD COLUMN series_id TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN by_coach INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN closed_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX puzzles_by_series ON puzzles (series_id, author_id) WHERE series_id <> '';

-- question_key is the same for daily puzzles and challenges that ask the same
-- thing. Older ones make do with their summary.
ALTER TABLE puzzles ADD COLUMN question_key TEXT NOT NULL DEFAULT '';
UPDATE puzzles SET question_key = SUBSTR(summary, 1, 500) WHERE source <> 'drill';
CREATE INDEX puzzles_by_question ON puzzles (guild_id, question_key) WHERE question_key <> '';

-- What a member has won on their latest day from challenges by others who are no coach.
CREATE TABLE allowances (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    day      TEXT NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

-- solved_at is set for those whom a post counts as its solvers.
ALTER TABLE results ADD COLUMN solved_at BIGINT NOT NULL DEFAULT 0;
UPDATE results SET solved_at = COALESCE((
    SELECT MAX(made_at) FROM attempts a WHERE a.user_id = results.user_id AND a.puzzle_id = results.puzzle_id), 1)
WHERE points > 0;
DROP INDEX results_that_scored;

-- From here on, an attempt with an empty answer is a giving up.
CREATE INDEX attempts_that_missed ON attempts (guild_id, made_at) WHERE correct = 0 AND try <= 1;

ALTER TABLE tallies ADD COLUMN gave_up INTEGER NOT NULL DEFAULT 0;
UPDATE tallies SET gave_up = shown.times FROM (
    SELECT r.user_id, p.guild_id, p.kind, COUNT(*) AS times FROM results r JOIN puzzles p ON p.id = r.puzzle_id
    WHERE r.shown = 1 GROUP BY r.user_id, p.guild_id, p.kind
) AS shown WHERE shown.user_id = tallies.user_id AND shown.guild_id = tallies.guild_id AND shown.kind = tallies.kind;
CREATE INDEX tallies_by_guild ON tallies (guild_id);

-- day counts from 1 January 1970 in the club's time zone, or for older attempts in UTC.
CREATE TABLE day_tallies (
    guild_id  TEXT NOT NULL,
    day       INTEGER NOT NULL,
    user_id   TEXT NOT NULL,
    kind      TEXT NOT NULL,
    begun     INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    gave_up   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id, kind)
);
INSERT INTO day_tallies (guild_id, day, user_id, kind, begun, first_try, solved, gave_up)
SELECT a.guild_id, a.made_at / 86400000, a.user_id, p.kind,
    SUM(CASE WHEN a.try = 1 THEN 1 ELSE 0 END),
    SUM(CASE WHEN a.try = 1 AND r.shown = 0 THEN a.correct ELSE 0 END),
    SUM(CASE WHEN r.shown = 0 THEN a.correct ELSE 0 END),
    SUM(CASE WHEN a.try = 1 THEN r.shown ELSE 0 END)
FROM attempts a JOIN puzzles p ON p.id = a.puzzle_id JOIN results r ON r.user_id = a.user_id AND r.puzzle_id = a.puzzle_id
WHERE a.guild_id <> '' GROUP BY a.guild_id, a.made_at / 86400000, a.user_id, p.kind;
CREATE INDEX day_tallies_by_member ON day_tallies (user_id);

-- reached_at is when the last point was won. Weeks, months and all time have names
-- of different lengths, and each sort counts a member's scoring answers in order.
ALTER TABLE standings ADD COLUMN reached_at BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET reached_at = reached.made_at FROM (
    SELECT s.user_id, s.guild_id, s.period, a.made_at FROM (
        SELECT user_id, guild_id, period, SUM(solved) OVER (PARTITION BY user_id, guild_id, LENGTH(period) ORDER BY period) AS nth FROM standings
    ) AS s JOIN (
        SELECT user_id, guild_id, made_at, ROW_NUMBER() OVER (PARTITION BY user_id, guild_id ORDER BY made_at) AS nth FROM attempts WHERE points > 0
    ) AS a ON a.user_id = s.user_id AND a.guild_id = s.guild_id AND a.nth = s.nth
) AS reached WHERE reached.user_id = standings.user_id AND reached.guild_id = standings.guild_id AND reached.period = standings.period;
DROP INDEX standings_by_points;
CREATE INDEX standings_by_points ON standings (guild_id, period, points DESC, reached_at, user_id);

-- The level of the daily puzzle, or 0 if it rises through the week.
ALTER TABLE clubs ADD COLUMN level INTEGER NOT NULL DEFAULT 0;
