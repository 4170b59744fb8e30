-- +goose Up
-- The cells whose digits hints have led to or given, such as 'r1c3 r4c1'.
ALTER TABLE plays ADD COLUMN revealed TEXT NOT NULL DEFAULT '';
