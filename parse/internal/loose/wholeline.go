package loose

import (
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/text"
)

// A wholeLine is a folded line, shared by its stretches. A long line has thousands
// of them, so whatever takes a look at all of it is worked out here, at most once.
type wholeLine struct {
	text string
	// hasCrossings is set where a "+" can be a rule's crossing, as it cannot in code with strings.
	hasCrossings bool

	// Few lines are asked for these.
	otherUnit *bool
	byTrimmed map[bool]alignedRow
}

func newWholeLine(folded string) *wholeLine {
	return &wholeLine{
		text:         folded,
		hasCrossings: strings.Contains(folded, "+") && !strings.ContainsAny(folded, `"'`),
	}
}

// isLong reports whether the line is far more than one row, and too costly to look through for each of its stretches.
func (w *wholeLine) isLong() bool { return len(w.text) > manyCells }

var otherUnitLabel = text.Lazy(`(?i)^\W*(?:col|column|box|block) ?2\b|\b(?:col|column|box|block) ?2 ?[:=]|第 ?[2二] ?[列宫宮]`)

// namesOtherUnit reports whether the line is labelled as the second column or box.
// 列 is a column in China and a row in Taiwan.
func (w *wholeLine) namesOtherUnit() bool {
	if w.otherUnit == nil {
		w.otherUnit = new(otherUnitLabel().MatchString(w.text))
	}
	return *w.otherUnit
}

// aligned returns what alignedRowOf makes of the line.
func (w *wholeLine) aligned(trimmed bool) alignedRow {
	if w.byTrimmed == nil {
		w.byTrimmed = map[bool]alignedRow{}
	}
	row, ok := w.byTrimmed[trimmed]
	if !ok {
		row = alignedRowOf(w.text, trimmed)
		w.byTrimmed[trimmed] = row
	}
	return row
}
