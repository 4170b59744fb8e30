-- From this format on, each note has a slot of its own in moves and marks, such
-- as '137', with the value '+', '-' or 'x'. A digit that came in a whole board
-- has a '*' after it. An entry's moves are its slots and values, run together.

-- +goose Up

-- Who has moved on a shared board, from 0 in the order of first moving. One who plays alone has seat 0, and no row.
CREATE TABLE seats (
    puzzle_id TEXT NOT NULL,
    owner     TEXT NOT NULL,
    seat      INTEGER NOT NULL,
    user_id   TEXT NOT NULL,
    PRIMARY KEY (puzzle_id, owner, seat),
    FOREIGN KEY (puzzle_id, owner) REFERENCES plays (puzzle_id, owner) ON DELETE CASCADE
);
CREATE INDEX seats_by_user ON seats (user_id, puzzle_id, owner);

INSERT INTO seats (puzzle_id, owner, seat, user_id)
SELECT puzzle_id, owner, ROW_NUMBER() OVER (PARTITION BY puzzle_id, owner ORDER BY MIN(number)) - 1, user_id
FROM entries WHERE owner LIKE '@%' AND moves <> '' GROUP BY puzzle_id, owner, user_id;

ALTER TABLE moves ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
UPDATE moves SET seat = later.seat
FROM (
    SELECT puzzle_id, owner, number, seat FROM entries JOIN seats USING (puzzle_id, owner, user_id) WHERE seat > 0
) later WHERE later.puzzle_id = moves.puzzle_id AND later.owner = moves.owner AND later.number = moves.number;

ALTER TABLE marks ADD COLUMN seat INTEGER NOT NULL DEFAULT 0;
UPDATE marks SET seat = (
    SELECT seat FROM moves m WHERE m.puzzle_id = marks.puzzle_id AND m.owner = marks.owner AND m.slot = marks.slot AND m.number = marks.number
) WHERE owner LIKE '@%';

-- Earlier formats did not record what came as a whole board, but they show when one entry filled most blanks.
ALTER TABLE plays ADD COLUMN pasted BOOLEAN NOT NULL DEFAULT false;
UPDATE plays SET pasted = true WHERE finished_at IS NOT NULL AND (puzzle_id, owner) IN (
    SELECT puzzle_id, owner
    FROM (SELECT puzzle_id, owner, COUNT(*) AS digits FROM marks GROUP BY puzzle_id, owner, number) by_entry
    GROUP BY puzzle_id, owner HAVING 2 * MAX(digits) > SUM(digits)
);
