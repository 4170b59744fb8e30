-- The same SQL runs on SQLite and PostgreSQL. Times are Unix milliseconds.
-- A released migration never changes: add a new one.

-- +goose Up
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    givens     TEXT NOT NULL,
    grade      TEXT NOT NULL,
    title      TEXT NOT NULL,
    shared_by  TEXT NOT NULL,
    day        TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX puzzles_by_sharer ON puzzles (shared_by);
CREATE INDEX puzzles_by_age ON puzzles (created_at);

-- An owner is a user's ID or, for a shared board, '@' and the place's.
CREATE TABLE plays (
    puzzle_id   TEXT NOT NULL REFERENCES puzzles (id),
    owner       TEXT NOT NULL,
    started_at  BIGINT NOT NULL,
    touched_at  BIGINT NOT NULL,
    finished_at BIGINT,
    hints       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (puzzle_id, owner)
);
CREATE INDEX plays_by_owner ON plays (owner);
CREATE INDEX unfinished_plays_by_age ON plays (touched_at) WHERE finished_at IS NULL;

-- The places in whose results a play is ranked: those where it was opened.
CREATE TABLE places (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    place     TEXT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, place),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);
CREATE INDEX places_by_place ON places (puzzle_id, place);

-- Moves are three digits each: row, column, and the digit or 0.
CREATE TABLE entries (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    number    INTEGER NOT NULL,
    action_id TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    kind      TEXT NOT NULL,
    moves     TEXT NOT NULL,
    undoes    TEXT NOT NULL,
    made_at   BIGINT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, number),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);
CREATE INDEX entries_by_user ON entries (user_id);
