package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/storetest"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var cellsAsValues = cmpopts.EquateComparable(puzzle.Cells{})

// everyRule is a puzzle that uses each field of its rules.
func everyRule() (p puzzle.Position) {
	p.Rules = puzzle.Rules{
		Size: 4, Regions: make([]puzzle.Cells, 4), Symbols: "ABCD", Unchecked: []puzzle.RuleName{"sandwichsum", "');\x00 数"}, Prose: true,
		Extra: []puzzle.Rule{{Name: puzzle.AntiKing}, {Name: puzzle.Arrow, Cells: []puzzle.Cell{puzzle.CellAt(2, 2), 1, 0}, Value: 1}},
	}
	for i, region := range "0001201122312333" {
		p.Regions[region-'0'] = p.Regions[region-'0'].With(puzzle.CellAt(i/4+1, i%4+1))
	}
	p.Digits[puzzle.CellAt(4, 3)] = 2
	return p
}

func TestAPuzzleKeepsItsRules(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		sameDigits := puzzle.Position{Rules: puzzle.Rules{Size: 4}, Digits: everyRule().Digits}
		for _, givens := range []puzzle.Position{everyRule(), sameDigits} {
			key := r.start(game.Key{Puzzle: must(r.Share(t.Context(), by(ann), givens, "easy", "")).ID, User: ann}, here)
			diff := cmp.Diff(givens, open(t, location).play(key).Position(), cellsAsValues)
			if diff != "" {
				t.Error(diff)
			}
		}
	})
}

func TestNotesAndFinishesFollowTheRules(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r, inCage := open(t, location), puzzle.CellAt(2, 3)
		cage := puzzle.Rule{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(1, 1), inCage}, Value: 4}
		givens := puzzle.Position{Rules: puzzle.Rules{Size: 4, Extra: []puzzle.Rule{cage}}}
		key := r.start(game.Key{Puzzle: must(r.Share(t.Context(), by(ann), givens, "easy", "")).ID, User: ann}, here)
		enter := func(text string) game.Play { return must(r.Move(t.Context(), by(ann), key, movesOf(text, 4))) }
		enter("r2c3=12 r3c3=12")
		enter("r1c1=1")
		r.wantShown(key, "r1c1=1 r2c3:2 r3c3:12", "r1c1")
		if !enter("r1c1=1, r1: 1234, r2: 3421, r3: 2143, r4: 4312").Finished.IsZero() {
			t.Error("finished with 3 in a cage of 4")
		}
		if enter("r1c1=1, r1: 1324, r2: 2431, r3: 3142, r4: 4213").Finished.IsZero() {
			t.Error("not finished")
		}
	})
}

func TestEarlierPuzzlesArePlainAndKeepTheirSizes(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		sizes, script := []puzzle.Size{4, 6, 9}, ""
		for _, size := range sizes {
			script += fmt.Sprintf(`INSERT INTO puzzles VALUES ('%d', '%s%[1]d', 'easy', '', '', '', 0);
				INSERT INTO plays VALUES ('%[1]d', '%[3]s', 0, 0, %[1]d, 0);`, size, strings.Repeat(".", size.Cells().Len()-1), bob)
		}
		format1(t, location, script)
		r := open(t, location)
		finishes := must(r.store.Finishes(t.Context(), bob))
		for i, size := range sizes {
			want := puzzle.Position{Rules: puzzle.Rules{Size: size}}
			want.Digits[puzzle.CellAt(int(size), int(size))] = puzzle.Digit(size)
			diff := cmp.Diff(want, r.play(finishes[i].Key).Position(), cellsAsValues)
			if diff != "" || finishes[i].Size != size {
				t.Errorf("size %d: finished as %d: %s", size, finishes[i].Size, diff)
			}
		}
	})
}

func TestRulesThatAreNotUnderstoodAreNeverDropped(t *testing.T) {
	storetest.EachDatabase(t, func(t *testing.T, location string) {
		r := open(t, location)
		for _, change := range []string{
			`rules = ''`, `rules = '{"version":2}'`, `rules = '{"version":1,"fog":true}'`, `size = 6`, `size = 99`,
			`rules = '{"version":1,"extra":[{"name":"fog"}]}'`, `rules = '{"version":1,"extra":[{"name":"antiking","steps":2}]}'`,
		} {
			id := r.share()
			must(r.store.db.Exec(`UPDATE puzzles SET `+change+` WHERE id = $1`, id))
			_, err := r.store.Puzzle(t.Context(), id)
			if !errors.Is(err, game.ErrDamaged) {
				t.Errorf("%s: %v", change, err)
			}
		}
	})
}
