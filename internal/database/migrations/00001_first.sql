-- One schema serves SQLite and PostgreSQL. Flags are 0 or 1, times are Unix
-- milliseconds, and days are YYYY-MM-DD in the club's time zone. guild_id is
-- empty outside servers.

-- +goose Up

-- Questions too long for a button, named by their hash.
CREATE TABLE questions (
    id   TEXT NOT NULL PRIMARY KEY,
    line TEXT NOT NULL
);

CREATE TABLE puzzles (
    id         TEXT NOT NULL PRIMARY KEY,
    guild_id   TEXT NOT NULL,
    author_id  TEXT NOT NULL,
    source     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    level      INTEGER NOT NULL,
    day        TEXT NOT NULL,
    title      TEXT NOT NULL,
    summary    TEXT NOT NULL,
    next_line  TEXT NOT NULL,
    body       TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    message_id TEXT NOT NULL
);
CREATE INDEX puzzles_by_author ON puzzles (author_id);

CREATE TABLE results (
    user_id   TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    tries     INTEGER NOT NULL DEFAULT 0,
    hinted    INTEGER NOT NULL DEFAULT 0,
    shown     INTEGER NOT NULL DEFAULT 0,
    solved    INTEGER NOT NULL DEFAULT 0,
    points    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, puzzle_id)
);
CREATE INDEX results_that_scored ON results (puzzle_id) WHERE points > 0;

-- The answer is part of the key, so the same one twice is one attempt.
CREATE TABLE attempts (
    user_id   TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    answer    TEXT NOT NULL,
    guild_id  TEXT NOT NULL,
    made_at   BIGINT NOT NULL,
    try       INTEGER NOT NULL,
    correct   INTEGER NOT NULL,
    hinted    INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (user_id, puzzle_id, answer)
);
CREATE INDEX attempts_by_guild ON attempts (guild_id, made_at);

-- The next six tables are running totals, written with each attempt, so that
-- no report has to read the attempts.
CREATE TABLE standings (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    period   TEXT NOT NULL,
    points   INTEGER NOT NULL,
    solved   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period)
);
CREATE INDEX standings_by_points ON standings (guild_id, period, points DESC, user_id);

CREATE TABLE streaks (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    days     INTEGER NOT NULL,
    last_day TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

CREATE TABLE tallies (
    user_id   TEXT NOT NULL,
    guild_id  TEXT NOT NULL,
    kind      TEXT NOT NULL,
    begun     INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
);

CREATE TABLE misses (
    user_id  TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    x        INTEGER NOT NULL,
    y        INTEGER NOT NULL,
    times    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, x, y)
);

CREATE TABLE forms (
    user_id TEXT NOT NULL,
    kind    TEXT NOT NULL,
    level   INTEGER NOT NULL,
    run     INTEGER NOT NULL,
    PRIMARY KEY (user_id, kind)
);

CREATE TABLE tours (
    user_id TEXT NOT NULL,
    kind    TEXT NOT NULL,
    legs    INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    shown   INTEGER NOT NULL,
    PRIMARY KEY (user_id, kind)
);

-- weekdays has bit 0 for Sunday up to bit 6 for Saturday.
CREATE TABLE clubs (
    guild_id      TEXT NOT NULL PRIMARY KEY,
    channel_id    TEXT NOT NULL,
    minute_of_day INTEGER NOT NULL,
    time_zone     TEXT NOT NULL,
    weekdays      INTEGER NOT NULL,
    state         TEXT NOT NULL
);

-- doubt_since is when the first send began that may have arrived, or 0.
CREATE TABLE daily_posts (
    guild_id    TEXT NOT NULL,
    day         TEXT NOT NULL,
    sent        INTEGER NOT NULL,
    held_until  BIGINT NOT NULL,
    doubt_since BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
