-- +goose Up

-- line holds a member's moves so far in a puzzle with replies.
ALTER TABLE results ADD COLUMN line TEXT NOT NULL DEFAULT '';

-- The first drill from a file of written puzzles holds them all, as JSON, so that they go when it does.
ALTER TABLE puzzles ADD COLUMN written TEXT NOT NULL DEFAULT '';

-- From here on, the row of forms that has no kind is the member's overall level, and a series may be a rush.
