-- +goose Up

-- A lesson on the class's board. user_id is the coach who opened it, and body holds its chapters and where the class is.
-- version counts the coaches' actions. open_vote is the number of the vote that is open, or 0.
-- live, held_until and shown are as in series. changes counts all that could make the post out of date.
CREATE TABLE lessons (
    id         TEXT NOT NULL PRIMARY KEY,
    guild_id   TEXT NOT NULL,
    user_id    TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    message_id TEXT NOT NULL,
    body       TEXT NOT NULL,
    version    INTEGER NOT NULL,
    open_vote  INTEGER NOT NULL,
    used_at    BIGINT NOT NULL,
    live       INTEGER NOT NULL DEFAULT 0,
    held_until BIGINT NOT NULL DEFAULT 0,
    shown      TEXT NOT NULL DEFAULT '',
    changes    INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX lessons_by_guild ON lessons (guild_id, used_at);
CREATE INDEX lessons_by_user ON lessons (user_id);
CREATE INDEX lessons_that_are_live ON lessons (held_until) WHERE live = 1;

-- The votes of a lesson's latest question. They are deleted once the lesson moves on.
CREATE TABLE votes (
    user_id   TEXT NOT NULL,
    lesson_id TEXT NOT NULL,
    guild_id  TEXT NOT NULL,
    move      TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson_id)
);

CREATE INDEX votes_by_lesson ON votes (lesson_id);
CREATE INDEX votes_by_guild ON votes (guild_id);

ALTER TABLE series ADD COLUMN changes INTEGER NOT NULL DEFAULT 0;

-- language is a code such as pt-BR. A member's choice holds in every server.
CREATE TABLE member_languages (
    user_id  TEXT NOT NULL PRIMARY KEY,
    language TEXT NOT NULL
);

CREATE TABLE club_languages (
    guild_id TEXT NOT NULL PRIMARY KEY,
    language TEXT NOT NULL
);
