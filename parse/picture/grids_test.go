package picture

import (
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/sudokubot/sudokubot/internal/sample"
)

// TestGridsOfVariants measures the digits alone. With -unseen it takes the files whose number is divisible by 3.
func TestGridsOfVariants(t *testing.T) {
	t.Parallel()
	var score scorecard
	found, all := 0, 0
	for _, row := range sample.Table(t, "pictures/variants/labels.tsv") {
		name, expected := row[0], row[2]
		number, _ := strconv.Atoi(strings.TrimFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }))
		if keptOut := number%3 == 0; keptOut != *unseen {
			continue
		}
		all++
		positions, err := ReadAll(t.Context(), []byte(sample.Shared(t, "pictures/variants/"+name)))
		if err != nil {
			t.Logf("%s: %s", name, describe(err))
			continue
		}
		found++
		if len(positions) > 1 {
			t.Errorf("%s: %d boards", name, len(positions))
		}
		if expected == "-" {
			t.Logf("%s, not labelled: %v, unsure of %v, unchecked %v", name, positions[0], positions[0].Unsure, positions[0].Unchecked)
		} else if amiss := score.add(expected, positions[0], nil); amiss != "" {
			t.Logf("%s: %s", name, amiss)
		}
	}
	t.Logf("%d of %d grids found", found, all)
	score.require(t, 0.8, 0.05, 1)
}
