package link

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestEveryLineShowsOnSudokuPad(t *testing.T) {
	drawnByThePad := []puzzle.RuleName{puzzle.Thermometer, puzzle.Arrow, puzzle.Palindrome, puzzle.BetweenLine}
	for _, rule := range sample.Rules() {
		if rule.Name.Global() || rule.Name == puzzle.PencilMarks {
			continue
		}
		clue, _ := (&writer{size: puzzle.ClassicSize}).clueOf(rule)
		if clue.Lines != nil && lineColours[rule.Name] == "" && !slices.Contains(drawnByThePad, rule.Name) {
			t.Errorf("%s would be invisible: give it one of the lineColours", rule.Name)
		}
	}
}
