package store

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// missing returns the right move for each blank of a play.
func (r *replica) missing(key game.Key) (moves []puzzle.Move) {
	play := r.play(key)
	solution := play.Puzzle.Givens.Solve(r.t.Context()).Solution
	for c := range solution.Filled().Minus(new(play.Digits()).Filled()).All() {
		moves = append(moves, puzzle.Move{Cell: c, Digit: solution[c]})
	}
	return moves
}

// typeTheRest finishes a play with so many digits to an entry.
func (r *replica) typeTheRest(user game.UserID, key game.Key, each int) {
	for moves := range slices.Chunk(r.missing(key), each) {
		must(r.Move(r.t.Context(), by(user), key, moves))
	}
}

func TestAPastedFinishIsNotRanked(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share() // 51 blanks
		for _, player := range []struct {
			user         game.UserID
			pasted, each int
		}{{"thirds", 0, 17}, {"fives", 0, 5}, {"pasted 26", 13, 4}, {"fours", 0, 4}, {"pasted 24", 12, 4}} {
			key := r.start(game.Key{Puzzle: id, User: player.user}, here)
			for range 2 {
				board := r.play(key).Digits()
				for _, move := range r.missing(key)[:player.pasted] {
					board[move.Cell] = move.Digit
				}
				must(r.Paste(t.Context(), by(player.user), key, &board))
			}
			r.now = r.now.Add(r.now.Sub(monday) + time.Minute)
			r.typeTheRest(player.user, key, player.each)
		}
		var got string
		for _, f := range must(r.store.Results(t.Context(), id, here)) {
			ofPlay, _ := r.play(f.Key).Finish()
			got += fmt.Sprintf("%s %v %v, ", f.User, f.Pasted, ofPlay.Pasted)
		}
		if got != "fours false false, pasted 24 false false, thirds true true, fives true true, pasted 26 true true, " {
			t.Error(got)
		}
	})
}

func TestFormat1TellsWhichFinishesWerePasted(t *testing.T) {
	for each, want := range map[int]bool{25: false, 26: true} {
		storetest.EachDatabase(t, func(t *testing.T, location string) {
			var moves []puzzle.Move
			solution := gridOf(sample.Solution)
			for c := range solution.Filled().Minus(classic.Filled()).All() {
				moves = append(moves, puzzle.Move{Cell: c, Digit: solution[c]})
			}
			script := `UPDATE plays SET finished_at = 1;`
			for number, entry := range slices.Collect(slices.Chunk(moves, each)) {
				script += fmt.Sprintf(`INSERT INTO entries VALUES ('42', '@%s', %d, 'old%[2]d', '%s', 'move', '%s', '', 0);`, here, number, ann, format1Moves(entry))
			}
			format1(t, location, script)
			got := must(open(t, location).store.Finishes(t.Context(), ann))
			if len(got) != 1 || got[0].Pasted != want {
				t.Errorf("%d to an entry: %+v", each, got)
			}
		})
	}
}

func TestStatsCountEveryFinishButTimeOnlyFairOnes(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		for _, took := range []time.Duration{time.Hour, time.Minute, 2 * time.Minute} {
			key := r.start(game.Key{Puzzle: r.share(), User: ann}, here)
			r.now = r.now.Add(took)
			r.typeTheRest(ann, key, 4)
		}
		r.finish(by(ann), r.start(game.Key{Puzzle: r.share(), User: ann}, here), time.Second)
		daily := must(r.Daily(t.Context())).ID
		shared := r.start(game.Key{Puzzle: daily, Place: here}, here)
		must(r.FillNotes(t.Context(), by("only noted"), shared))
		must(r.Move(t.Context(), by(ann), shared, r.missing(shared)[:1]))
		r.typeTheRest(bob, shared, 15)
		r.now = r.now.AddDate(0, 0, 1) // a late solve takes nothing from the streak
		r.finish(by(ann), r.start(game.Key{Puzzle: daily, User: ann}, here), time.Second)
		got := must(r.Stats(t.Context(), ann))
		if [3]int{got.Solved, got.Together, got.Streak} != [3]int{6, 1, 1} || got.ByGrade[logic.Easy] != (game.GradeStats{Solved: 6, Timed: 3, Best: time.Minute}) {
			t.Errorf("got %+v", got)
		}
		check(r.Forget(t.Context(), ann))
		for user, want := range map[game.UserID]int{ann: 0, "only noted": 0, bob: 1} {
			got := must(r.Stats(t.Context(), user))
			if got.Solved != want {
				t.Errorf("%s: %+v", user, got)
			}
		}
	})
}

func TestPlayersNumbersNeverChange(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		key := r.start(game.Key{Puzzle: r.share(), Place: here}, here)
		must(r.CountHint(t.Context(), by("c"), key, game.Hint{}))
		r.move(by(bob), key, "r1c3=1")
		r.undo(bob, key)
		r.move(by(ann), key, "r1c3=4")
		r.toggle(ann, key, puzzle.CellAt(9, 1), 3)
		check(r.Forget(t.Context(), ann))
		r.wantNowhere(string(ann))
		r.move(by("c"), key, "146 168")
		r.move(by(bob), key, "179 181 192")
		var got string
		for _, share := range r.play(key).Shares() {
			got += fmt.Sprintf("%d:%s ", share.Player, share.User)
		}
		if got != "0:"+string(bob)+" 2:c 1: " {
			t.Error(got)
		}
	})
}

func TestASharedPlaySpoilsWhileSomeoneThereIsOnTheClock(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		id := r.share()
		shared := r.start(game.Key{Puzzle: id, Place: here}, here)
		r.start(game.Key{Puzzle: id, User: bob}, there)
		got := []bool{r.play(shared).Spoils}
		own := r.start(game.Key{Puzzle: id, User: ann}, here)
		got = append(got, r.play(shared).Spoils, r.move(by(bob), shared, "134").Spoils, r.play(own).Spoils)
		r.finish(by(ann), own, 0)
		daily := r.start(game.Key{Puzzle: must(r.Daily(t.Context())).ID, Place: here}, here)
		got = append(got, r.play(shared).Spoils, r.play(daily).Spoils)
		if !slices.Equal(got, []bool{false, true, true, false, false, true}) {
			t.Error(got)
		}
	})
}
