-- +goose Up

-- fingerprint tells a repeat, and is empty in older puzzles. retry_of is the
-- missed puzzle that this one brings back. stage and step place it in the course.
ALTER TABLE puzzles ADD COLUMN fingerprint TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN retry_of TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN stage TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN step INTEGER NOT NULL DEFAULT 0;

DROP INDEX puzzles_by_author;
CREATE INDEX puzzles_by_author ON puzzles (author_id, kind, created_at);
CREATE INDEX puzzles_by_retry ON puzzles (retry_of) WHERE retry_of <> '';

CREATE TABLE stages (
    user_id TEXT NOT NULL,
    stage   TEXT NOT NULL,
    done    INTEGER NOT NULL,
    clean   INTEGER NOT NULL,
    stars   INTEGER NOT NULL,
    PRIMARY KEY (user_id, stage)
);
