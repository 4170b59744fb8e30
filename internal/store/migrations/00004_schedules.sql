-- +goose Up
-- A server's daily post. `minute` counts from local midnight; `ended` is '' while
-- it runs. `sent_at` is 0 unless a try may have posted `owed_day` unseen.
CREATE TABLE schedules (
    place      TEXT PRIMARY KEY,
    channel    TEXT NOT NULL,
    minute     INTEGER NOT NULL,
    zone       TEXT NOT NULL,
    locale     TEXT NOT NULL,
    ended      TEXT NOT NULL,
    posted_day TEXT NOT NULL,
    owed_day   TEXT NOT NULL,
    due_at     BIGINT NOT NULL,
    sent_at    BIGINT NOT NULL,
    plain      BOOLEAN NOT NULL
);
CREATE INDEX running_schedules_by_time ON schedules (due_at) WHERE ended = '';

-- One row: no replica claims a post before this time.
CREATE TABLE posting_pace (barred_until BIGINT NOT NULL);
INSERT INTO posting_pace (barred_until) VALUES (0);

CREATE INDEX puzzles_by_day ON puzzles (day);
