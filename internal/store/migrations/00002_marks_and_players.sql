-- +goose Up
ALTER TABLE puzzles ADD COLUMN sharer_name TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN shared_in TEXT NOT NULL DEFAULT '';

ALTER TABLE plays ADD COLUMN next_entry INTEGER NOT NULL DEFAULT 0;
UPDATE plays SET next_entry = COALESCE((SELECT MAX(number) + 1 FROM entries e WHERE e.puzzle_id = plays.puzzle_id AND e.owner = plays.owner), 0);

CREATE INDEX entries_by_action ON entries (action_id);

-- Whoever opened a play or has an entry in it, with their name in each place.
CREATE TABLE players (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    user_id   TEXT NOT NULL,
    place     TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, user_id, place),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);
CREATE INDEX players_by_user ON players (user_id);

INSERT INTO players (puzzle_id, owner, user_id, place, name)
SELECT puzzle_id, owner, owner, place, '' FROM places WHERE owner NOT LIKE '@%'
UNION
SELECT puzzle_id, owner, user_id, substr(owner, 2), '' FROM entries WHERE owner LIKE '@%' AND user_id <> '';

-- Every move that is not undone: for each slot a stack, ordered by the entry's
-- number. A slot is a row and a column, such as '13'; its value is a digit or '0'.
CREATE TABLE moves (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    slot      TEXT NOT NULL,
    number    INTEGER NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, slot, number),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);

WITH RECURSIVE standing (puzzle_id, owner, number, rest) AS (
    SELECT puzzle_id, owner, number, moves
    FROM (
        SELECT puzzle_id, owner, number, moves,
            COUNT(*) OVER (PARTITION BY puzzle_id, owner, CASE kind WHEN 'undo' THEN undoes ELSE action_id END) AS with_its_undo
        FROM entries
    ) e WHERE moves <> '' AND with_its_undo = 1
    UNION ALL
    SELECT puzzle_id, owner, number, substr(rest, 4) FROM standing WHERE length(rest) > 3
)
INSERT INTO moves (puzzle_id, owner, slot, number, value)
SELECT puzzle_id, owner, substr(rest, 1, 2), number, substr(rest, 3, 1) FROM standing;

-- The top of each stack: the board as it stands. A move put its value in place of `replaced`.
CREATE TABLE marks (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    slot      TEXT NOT NULL,
    number    INTEGER NOT NULL,
    value     TEXT NOT NULL,
    replaced  TEXT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, slot),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);

INSERT INTO marks (puzzle_id, owner, slot, number, value, replaced)
SELECT puzzle_id, owner, slot, number, value, COALESCE(below, '0')
FROM (
    SELECT puzzle_id, owner, slot, number, value, LEAD(value) OVER stack AS below, ROW_NUMBER() OVER stack AS depth
    FROM moves WINDOW stack AS (PARTITION BY puzzle_id, owner, slot ORDER BY number DESC)
) m WHERE depth = 1;
