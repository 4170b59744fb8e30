-- +goose Up
-- Every earlier puzzle is a plain one, whose givens have a character for each cell.
ALTER TABLE puzzles ADD COLUMN size INTEGER NOT NULL DEFAULT 9;
UPDATE puzzles SET size = 4 WHERE length(givens) = 16;
UPDATE puzzles SET size = 6 WHERE length(givens) = 36;

-- The other rules, as JSON: see rules.go.
ALTER TABLE puzzles ADD COLUMN rules TEXT NOT NULL DEFAULT '{"version":1}';
