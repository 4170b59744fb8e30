package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var oldPlay = game.Key{Puzzle: "42", Place: here}

// format1 makes a database as that release did, with Ann's puzzle and oldPlay, and then runs a script.
func format1(tb testing.TB, location, script string) {
	dialect := goose.DialectPostgres
	if isFile(location) {
		dialect = goose.DialectSQLite3
		check(os.WriteFile(location, nil, 0o600))
	}
	s := must(New(location))
	defer s.Close()
	must(must(goose.NewProvider(dialect, s.db, os.DirFS("migrations"))).UpTo(tb.Context(), 1))
	must(s.db.Exec(fmt.Sprintf(`INSERT INTO puzzles VALUES ('42', '%s', 'easy', '', '%s', '', 0);
		INSERT INTO plays VALUES ('42', '@%s', 0, 0, NULL, 0);`, sample.Valid, ann, here) + script))
}

// manyEntries are Ann's on oldPlay, and put 1, 2, … 9, 1, … in r1c3.
func manyEntries(n int) string {
	return fmt.Sprintf(`WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d)
		INSERT INTO entries SELECT '42', '@%s', n, 'old' || n, '%s', 'move', '13' || (1 + n %% 9), '', 0 FROM numbers;`, n, here, ann)
}

func TestAPlayPastTheLimitOpensWholeAndCanBeFinished(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		t.Parallel()
		const entries = game.MaxEntries + 2
		format1(t, location, manyEntries(entries))
		r := open(t, location)
		check(r.store.Prepare(t.Context()))
		play := r.move(game.Action{ID: "old7", User: ann}, oldPlay, "r1c3=8") // delivered again
		if play.Version() != entries || play.Position().String() != "533"+sample.Valid[3:] || play.Replaced() != puzzle.CellsOf(2) {
			t.Errorf("got %+v", play)
		}
		for i, err := range []error{
			r.tryMove(by(ann), oldPlay, "r1c3=4"), r.tryMove(by(ann), oldPlay, "r1c3=0"),
			errorOf(r.Undo(t.Context(), by(ann), oldPlay)), errorOf(r.CountHint(t.Context(), by(ann), oldPlay, game.Hint{})),
		} {
			if !errors.Is(err, game.ErrFull) {
				t.Errorf("%d: got %v", i, err)
			}
		}
		r.move(by(ann), oldPlay, "r1c4=1")
		play = r.finish(by(ann), oldPlay, 0)
		announced := must(r.ClaimAnnouncement(t.Context(), oldPlay))
		if play.Finished.IsZero() || !announced {
			t.Error("not finished")
		}
	})
}

// A model is a play as format 1 defined it: the replay of the entries that are not undone.
type model []modelEntry

type modelEntry struct {
	action game.Action
	moves  []puzzle.Move
}

func (m model) replay() (board puzzle.Grid, top map[puzzle.Cell]int) {
	board, top = classic.Digits, map[puzzle.Cell]int{}
	for i, e := range m {
		for _, move := range e.moves {
			board[move.Cell], top[move.Cell] = move.Digit, i
		}
	}
	return board, top
}

// step makes a random move or undo, and returns the moves, or the action undone, or neither.
func (m *model) step(random *rand.Rand, a game.Action) (moves []puzzle.Move, undone game.ActionID) {
	board, top := m.replay()
	last := -1
	for _, i := range top {
		if (*m)[i].action.User == a.User {
			last = max(last, i)
		}
	}
	if last >= 0 && random.IntN(5) < 2 {
		undone = (*m)[last].action.ID
		*m = slices.Delete(*m, last, last+1)
		return nil, undone
	}
	for _, c := range []puzzle.Cell{2, 3, 5, puzzle.CellAt(9, 7)} {
		digit := puzzle.Digit(random.IntN(4))
		if random.IntN(2) == 0 && digit != board[c] {
			moves = append(moves, puzzle.Move{Cell: c, Digit: digit})
		}
	}
	*m = append(*m, modelEntry{a, moves})
	return moves, ""
}

func format1Moves(moves []puzzle.Move) (text string) {
	for _, move := range moves {
		text += fmt.Sprintf("%d%d%d", move.Cell.Row(), move.Cell.Column(), move.Digit)
	}
	return text
}

func TestAMigratedPlayGoesOnAsItsReplayWould(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		random, m, script := rand.New(rand.NewPCG(1, 2)), model{}, ""
		someone := func() game.Action { return by(game.UserID(strconv.Itoa(random.IntN(2)))) }
		for number := range 100 {
			a, kind := someone(), game.Moved
			moves, undone := m.step(random, a)
			if undone != "" {
				kind = game.Undone
			}
			script += fmt.Sprintf(`INSERT INTO entries VALUES ('42', '@%s', %d, '%s', '%s', '%s', '%s', '%s', 0);`,
				here, number, a.ID, a.User, kind, format1Moves(moves), undone)
		}
		format1(t, location, script)
		r := open(t, location)
		for step := range 100 {
			board, top := m.replay()
			want, got, play := map[puzzle.Cell]game.UserID{}, map[puzzle.Cell]game.UserID{}, r.play(oldPlay)
			for c, i := range top {
				want[c] = m[i].action.User
			}
			for _, mark := range play.Marks {
				got[mark.Cell] = play.Players[mark.Player].User
			}
			if play.Digits() != board || !cmp.Equal(got, want) {
				t.Fatalf("step %d: got %v by %v, want %v by %v", step, play.Digits(), got, board, want)
			}
			a := someone()
			moves, undone := m.step(random, a)
			if undone == "" {
				must(r.Move(t.Context(), a, oldPlay, moves))
			} else {
				must(r.Undo(t.Context(), a, oldPlay))
			}
		}
	})
}

func TestForgetFindsBoardsOfFormat1(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		// Without moves: a board on her puzzle, one where she played alone, and a stranger's.
		format1(t, location, fmt.Sprintf(`INSERT INTO puzzles VALUES ('d', '%s', 'easy', '', '', '', 0);
			INSERT INTO plays VALUES ('d', '%[2]s', 0, 0, NULL, 0), ('d', '@%[3]s', 0, 0, NULL, 0), ('d', '@%[4]s', 0, 0, NULL, 0);
			INSERT INTO places VALUES ('d', '%[2]s', '%[3]s'), ('d', '@%[3]s', '%[3]s');`, sample.Valid, ann, dm, there))
		r := open(t, location)
		check(r.Forget(t.Context(), ann))
		r.wantNowhere(string(ann), string(dm), string(here))
		r.play(game.Key{Puzzle: "d", Place: there})
	})
}

// BenchmarkMove is a move and its undo, in a short play and in one near the limit.
func BenchmarkMove(b *testing.B) {
	for name, newLocation := range newLocations {
		for _, entries := range []int{10, 9000} {
			b.Run(fmt.Sprintf("%s/%d", name, entries), func(b *testing.B) {
				location := newLocation(b)
				format1(b, location, manyEntries(entries))
				r, moves := open(b, location), movesOf("r1c3=0", 9)
				r.play(oldPlay)
				for b.Loop() {
					must(r.Move(b.Context(), by(ann), oldPlay, moves))
					must(r.Undo(b.Context(), by(ann), oldPlay))
					b.StopTimer()
					r.keepLength(entries)
					b.StartTimer()
				}
			})
		}
	}
}

// keepLength drops the benchmark's own entries, which are undone.
func (r *replica) keepLength(entries int) {
	must(r.store.db.Exec(`DELETE FROM entries WHERE puzzle_id = '42' AND owner = $1 AND number >= $2`, ownerOf(oldPlay), entries))
	must(r.store.db.Exec(`UPDATE plays SET next_entry = $1`, entries))
}
