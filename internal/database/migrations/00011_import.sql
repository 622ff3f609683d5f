-- +goose Up

-- A set of Lichess's puzzles. state is 'writing', 'ready' or 'dropped', and at most one set is ready.
-- themes has a space between its themes. puzzles counts each puzzle once.
CREATE TABLE imports (
    id        INTEGER NOT NULL PRIMARY KEY,
    state     TEXT NOT NULL,
    file_name TEXT NOT NULL,
    made_at   BIGINT NOT NULL,
    puzzles   INTEGER NOT NULL,
    themes    TEXT NOT NULL
);

-- A puzzle has a row for each of its themes. The fingerprint is a hash, so the key also shuffles each theme and level.
CREATE TABLE imported_puzzles (
    import_id   INTEGER NOT NULL,
    theme       TEXT NOT NULL,
    level       INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    lichess_id  TEXT NOT NULL,
    rating      INTEGER NOT NULL,
    main_theme  TEXT NOT NULL,
    fen         TEXT NOT NULL,
    moves       TEXT NOT NULL,
    PRIMARY KEY (import_id, theme, level, fingerprint)
);

-- This finds out who has met an imported puzzle.
CREATE INDEX tactics_by_fingerprint ON puzzles (fingerprint) WHERE kind = 'tactics';
