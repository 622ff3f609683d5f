-- +goose Up

-- link is the address of the member's profile on a chess site.
CREATE TABLE accounts (
    user_id TEXT NOT NULL PRIMARY KEY,
    link    TEXT NOT NULL
);

-- A question that came from an account belongs to its member. Any other has no user_id.
ALTER TABLE questions ADD COLUMN user_id TEXT NOT NULL DEFAULT '';
CREATE INDEX questions_by_member ON questions (user_id);

-- A puzzle from an account has no guild_id, wherever it was played.
ALTER TABLE puzzles ADD COLUMN from_account INTEGER NOT NULL DEFAULT 0;
