package picture

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// cagesOf writes cages as the labels do, in a fixed order.
func cagesOf(p puzzle.Position) (cages []string) {
	for _, rule := range p.Extra {
		cages = append(cages, fmt.Sprintf("%d:%s", rule.Value, strings.ReplaceAll(puzzle.CellsOf(rule.Cells...).String(), " ", ",")))
	}
	slices.Sort(cages)
	return cages
}

// regionsOf returns the regions that have a symbol to a cell.
func regionsOf(symbols string, side int) []puzzle.Cells {
	var numbers []int
	for _, symbol := range symbols {
		numbers = append(numbers, int(symbol))
	}
	return synth.Groups(numbers, side)
}

// A layoutScore counts how the layouts of one kind were read.
type layoutScore struct{ boards, right, doubted, flagged, silent, refused int }

// judgeLayout compares a reading with a row of labels. Without labelled cages or regions, a reading
// is taken to be right if it covers the board and has one solution.
func judgeLayout(p puzzle.Position, rules, regions, cages string) (right bool) {
	switch {
	case rules == "other":
		return slices.Contains(p.Unchecked, puzzle.OtherRule) || slices.Contains(p.Unchecked, puzzle.RisingDiagonal)
	case rules == "-":
		return p.Unchecked == nil && p.Extra == nil && p.Regions == nil
	case cages != "-":
		return slices.Equal(cagesOf(p), slices.Sorted(strings.FieldsSeq(cages))) && p.Regions == nil && p.Unchecked == nil
	case regions != "-":
		return slices.Equal(p.Regions, regionsOf(regions, int(p.Size))) && p.Extra == nil && p.Unchecked == nil
	}
	return slices.Contains(p.Names(), puzzle.RuleName(rules)) && p.Solve(context.Background()).Solutions == sudoku.One
}

func TestLayoutsOfVariants(t *testing.T) {
	scores := map[string]*layoutScore{"killercage": {}, "region": {}, "other": {}, "-": {}}
	for _, row := range sample.Table(t, "pictures/variants/labels.tsv") {
		number, _ := strconv.Atoi(strings.Trim(row[0], "abcdefghijklmnopqrstuvwxyz-."))
		if keptOut := number%3 == 0; keptOut != *unseen {
			continue
		}
		p, err := Read(t.Context(), []byte(sample.Shared(t, "pictures/variants/"+row[0])))
		if strings.Contains(row[1], "colour groups") {
			row[3] = "other"
		}
		score := scores[row[3]]
		score.boards++
		switch right := judgeLayout(p, row[3], row[4], row[5]); {
		case err != nil:
			score.refused++
		case right && p.Unsure.Empty():
			score.right++
			continue
		case right:
			score.right++
			score.doubted++
		case p.Unchecked != nil || !p.Unsure.Empty():
			score.flagged++
		default:
			score.silent++
		}
		t.Logf("%s: %v, %d cages, %d regions, unchecked %v, unsure of %v", row[0], err, len(p.Extra), len(p.Regions), p.Unchecked, p.Unsure)
	}
	for rules, score := range scores {
		t.Logf("%s: %+v", rules, *score)
		if found := score.boards - score.refused; score.silent > 0 || 4*score.right < 3*found {
			t.Errorf("%s: too many are misread", rules)
		}
	}
}
