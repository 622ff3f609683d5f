-- +goose Up

-- From here on, a homework's starts_at is when it opens, or 0 if that was when it was set.
-- member_id is the one pupil whom it is for. same is set if all get the same puzzles,
-- which then have no author.
ALTER TABLE series ADD COLUMN member_id TEXT NOT NULL DEFAULT '';
ALTER TABLE series ADD COLUMN same INTEGER NOT NULL DEFAULT 0;
ALTER TABLE series ADD COLUMN ping INTEGER NOT NULL DEFAULT 0;
CREATE INDEX series_by_member ON series (member_id) WHERE member_id <> '';

-- A notice is a homework's post or its reminder, which the bot sends by itself. The
-- last four columns are as in daily_posts.
CREATE TABLE notices (
    guild_id    TEXT NOT NULL,
    id          TEXT NOT NULL,
    series_id   TEXT NOT NULL,
    reminder    INTEGER NOT NULL,
    send_at     BIGINT NOT NULL,
    sent        INTEGER NOT NULL DEFAULT 0,
    held_until  BIGINT NOT NULL DEFAULT 0,
    doubt_since BIGINT NOT NULL DEFAULT 0,
    refusal     TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX notices_that_wait ON notices (send_at) WHERE sent = 0 AND refusal = '';

-- role_id is empty in the list of the whole club.
CREATE TABLE class_lists (
    guild_id TEXT NOT NULL,
    role_id  TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
);
CREATE INDEX class_lists_by_member ON class_lists (user_id);

-- levelled counts the puzzles that had a level, and level_sum adds those up. rise is how far
-- the day's answers moved the member's own level, and reached is where they left it, or 0.
ALTER TABLE day_tallies ADD COLUMN levelled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE day_tallies ADD COLUMN level_sum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE day_tallies ADD COLUMN rise INTEGER NOT NULL DEFAULT 0;
ALTER TABLE day_tallies ADD COLUMN reached INTEGER NOT NULL DEFAULT 0;

CREATE TABLE theme_tallies (
    guild_id  TEXT NOT NULL,
    day       INTEGER NOT NULL,
    user_id   TEXT NOT NULL,
    theme     TEXT NOT NULL,
    begun     INTEGER NOT NULL,
    first_try INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id, theme)
);
CREATE INDEX theme_tallies_by_member ON theme_tallies (user_id);
