package intake

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func hasRules(r *puzzle.Rules) bool { return !r.Plain() || r.Prose }

func hasClues(r *puzzle.Rules) bool { return r.Regions != nil || r.Clues() != nil }

func holds(r *puzzle.Rules, rule puzzle.Rule) bool {
	return slices.ContainsFunc(r.Extra, func(other puzzle.Rule) bool {
		return rule.Name == other.Name && rule.Value == other.Value && slices.Equal(rule.Cells, other.Cells) && slices.Equal(rule.Digits, other.Digits)
	})
}

// isAmong reports whether others has each rule that r checks.
func isAmong(r, others *puzzle.Rules) bool {
	isMissing := func(rule puzzle.Rule) bool { return !holds(others, rule) }
	sameRegions := r.Regions == nil || slices.Equal(r.Regions, others.Regions)
	return r.Size == others.Size && sameRegions && !slices.ContainsFunc(r.Extra, isMissing)
}

// inherit adds to r each kind of rule that it lacks. It is the one way in which rules pass from a board to another.
func inherit(r, from *puzzle.Rules) {
	if !hasRules(from) {
		return
	}
	if from.Size != r.Size {
		from = new(from.WithoutCells(r.Size))
	}
	own := *r
	r.Extra, r.Unchecked, r.Prose = slices.Clip(r.Extra), slices.Clip(r.Unchecked), r.Prose || from.Prose
	if own.Regions == nil {
		r.Regions = from.Regions
	}
	clues := own.Clues()
	for _, rule := range from.Extra {
		hasItsKind := slices.ContainsFunc(clues, func(mine puzzle.Rule) bool { return mine.Name == rule.Name })
		if !hasItsKind && !holds(&own, rule) {
			r.Extra = append(r.Extra, rule)
		}
	}
	*r = r.With(from.Listed()...) // windows also stand beside a board's own extra regions
	said := append(own.Names(), own.Unchecked...)
	for _, name := range from.Unchecked {
		if !slices.Contains(said, name) {
			r.Unchecked = append(r.Unchecked, name)
		}
	}
}

// WithGivens returns an attempt that knows its puzzle. The error is an *OtherPuzzleError.
func WithGivens(attempt, original puzzle.Position) (puzzle.Position, error) {
	givens := original.Givens()
	cells := differing(&givens, &attempt)
	if givens.Size != attempt.Size || !cells.Empty() {
		return attempt, &OtherPuzzleError{cells}
	}
	inherit(&attempt.Rules, &givens.Rules)
	attempt.TakeGivens(&givens)
	return attempt, nil
}

// An OtherPuzzleError refuses a puzzle that is not an attempt's: it has another size, or other digits in some Cells.
type OtherPuzzleError struct{ Cells puzzle.Cells }

func (*OtherPuzzleError) Error() string { return "intake: another puzzle" }

// UncheckedDiagonals returns the diagonals that a board seems to have, and is not held to.
func UncheckedDiagonals(r *puzzle.Rules) []puzzle.RuleName {
	return slices.DeleteFunc(slices.Clone(r.Unchecked), func(name puzzle.RuleName) bool {
		return name != puzzle.RisingDiagonal && name != puzzle.FallingDiagonal
	})
}

// WithDiagonals returns r with those of them checked that the user has named.
func WithDiagonals(r puzzle.Rules, named []puzzle.RuleName) puzzle.Rules {
	seen := slices.DeleteFunc(UncheckedDiagonals(&r), func(name puzzle.RuleName) bool { return !slices.Contains(named, name) })
	r.Unchecked = slices.DeleteFunc(slices.Clone(r.Unchecked), func(name puzzle.RuleName) bool { return slices.Contains(seen, name) })
	return r.With(seen...)
}
