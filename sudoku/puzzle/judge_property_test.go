package puzzle_test

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// noise returns a full board of random digits, now and then a jigsaw.
func (d dice) noise() *puzzle.Position {
	p := &puzzle.Position{Rules: puzzle.Rules{Size: d.size}}
	for c := range d.size.Cells().All() {
		p.Digits[c] = d.digit()
	}
	if d.IntN(3) == 0 {
		p.Regions = d.jigsaw(&p.Digits, int(d.size))
	}
	return p
}

func TestConflictsAreTheRepeatsInRowsColumnsAndRegions(t *testing.T) {
	for size := range boxShapes {
		for seed := range 50 {
			d := newDice(size, seed)
			p := d.noise()
			for range seed * int(size*size) / 16 {
				p.Digits[d.cell()] = puzzle.Blank
			}
			var got puzzle.Cells
			for _, conflict := range p.Conflicts() {
				got = got.Or(conflict.Cells)
			}
			if want := repeated(p); got != want {
				t.Fatalf("%v: got %v, want %v", p, got, want)
			}
		}
	}
}

func breached(p *puzzle.Position, name puzzle.RuleName) bool {
	return slices.ContainsFunc(p.Breaches(), func(b puzzle.Breach) bool { return b.Rule.Name == name })
}

// canMeet reports whether some filling of the blanks meets a rule.
func canMeet(p puzzle.Position, rule puzzle.Rule) bool {
	blanks := p.Size.Cells().Minus(p.Filled())
	if blanks.Empty() {
		return meets(&p, rule)
	}
	for d := range p.Size.Digits().All() {
		p.Digits[blanks.First()] = d
		if canMeet(p, rule) {
			return true
		}
	}
	return false
}

// mend changes random digits until a rule is met, or it gives up. Random digits alone would seldom meet one.
func (d dice) mend(p *puzzle.Position, rule puzzle.Rule, cells []puzzle.Cell) {
	const tries = 300
	faults := func() int {
		switch {
		case rule.Cells == nil:
			return badPairs(p, rule.Name)
		case meets(p, rule):
			return 0
		}
		return 1
	}
	for i, left := 0, faults(); i < tries && left > 0; i++ {
		before := p.Digits
		p.Digits[pick(d, cells)] = d.digit()
		now := faults()
		if now > left {
			p.Digits = before
		}
		left = min(left, now)
	}
}

func TestBreachesFollowTheDefinitions(t *testing.T) {
	for _, name := range allRules {
		t.Run(string(name), func(t *testing.T) {
			sizes, seeds := []puzzle.Size{4, 6, 9, 16}, sample.Trials(120)
			if name.Global() {
				sizes, seeds = []puzzle.Size{4, 6}, 20
			}
			verdicts := map[bool]int{}
			for seed := range seeds {
				d := newDice(sizes[seed%len(sizes)], seed)
				p, rule := d.noise(), d.rule(name)
				p.Extra = []puzzle.Rule{rule}
				var cells []puzzle.Cell
				if name.Global() {
					cells = slices.Collect(p.Size.Cells().All())
					for range d.IntN(5) {
						p.Extra = append(p.Extra, d.rule(pick(d, []puzzle.RuleName{puzzle.Difference, puzzle.Ratio, puzzle.XV})))
					}
				} else {
					cells = reach(p, rule)
				}
				d.mend(p, rule, cells)
				for range 12 {
					slipped := *p
					for range d.IntN(3) {
						slipped.Digits[pick(d, cells)] = d.digit()
					}
					met := meets(&slipped, rule)
					verdicts[met]++
					if breached(&slipped, name) == met {
						t.Fatalf("%v under %v: met is %v, and the breaches are %v", slipped, p.Extra, met, slipped.Breaches())
					}
					for range 1 + d.IntN(3) {
						slipped.Digits[pick(d, cells)] = puzzle.Blank
					}
					if breached(&slipped, name) && canMeet(slipped, rule) {
						t.Fatalf("%v under %v can be met, but has the breaches %v", slipped, p.Extra, slipped.Breaches())
					}
				}
			}
			if min(verdicts[true], verdicts[false]) < seeds/2 {
				t.Errorf("too one-sided a trial: %v", verdicts)
			}
		})
	}
}

func TestARegionSumLoopEndsInTheVisitThatItBeganIn(t *testing.T) {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4}, Digits: puzzle.Grid{1: 1, 2: 2, 17: 4, 18: 3}}
	p.Extra = []puzzle.Rule{{Name: puzzle.RegionSumLine, Cells: []puzzle.Cell{1, 2, 18, 17, 1}}}
	if p.Breaches() != nil {
		t.Errorf("1 + 4 and 2 + 3 give %v", p.Breaches())
	}
	p.Digits[17] = 3
	if p.Breaches() == nil {
		t.Error("1 + 3 passes for 2 + 3")
	}
}
