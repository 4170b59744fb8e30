package parse

import (
	"slices"
	"strings"
)

// A run is the stretches between two lines of prose. This file hands each part of a run to its reader.

// maxRun bounds the rows that wait. It is a whole number of boards in any form.
const maxRun = 18 * 81

// otherSizes are the sides of the boards that we name and refuse.
var otherSizes = []int{4, 6, 12, 16, 25}

func fitsSize(cells []cell, side int) bool {
	return side > 9 || !slices.ContainsFunc(cells, func(c cell) bool { return int(c.digit) > side || c.bad != "" })
}

// commonest returns the value that most items have; of equals, the one that got there first.
func commonest[Item any](items []Item, valueOf func(Item) int) (value int) {
	counts := map[int]int{}
	for _, item := range items {
		v := valueOf(item)
		if counts[v]++; counts[v] > counts[value] {
			value = v
		}
	}
	return value
}

func usualWidth(rows []stretch) int { return commonest(rows, func(s stretch) int { return s.width }) }

// isPlainGrid reports whether a blank line after run surely ends a board.
func isPlainGrid(run []stretch) bool {
	return len(run) == 9 && !isHeader(written(run[0].tokens)) && !slices.ContainsFunc(run[1:], func(s stretch) bool { return s.gap > 0 }) &&
		!slices.ContainsFunc(run, func(s stretch) bool { return s.width != 9 || s.vacant() || s.inProse || s.inComment })
}

// mostEmptyRows is as many as can matter together: an empty board and a row round it.
const mostEmptyRows = 11

// extend adds a stretch to a run, or to its last row where code has wrapped that.
func extend(run []stretch, next stretch) []stretch {
	n := len(run)
	if n >= mostEmptyRows && next.vacant() && !slices.ContainsFunc(run[n-mostEmptyRows:], func(s stretch) bool { return !s.vacant() }) {
		return run
	}
	if n > 0 && next.gap == 0 && !next.bracketed && !next.wordBefore && next.width+run[n-1].width > 2 && strings.HasSuffix(run[n-1].whole.text, ",") {
		last := &run[n-1]
		joined := slices.Concat(written(last.tokens), written(next.tokens))
		if onlyALastComma := last.count(voidToken)+next.count(voidToken) <= 2; onlyALastComma && len(joined) <= 9 && widthOf(joined) <= 9 && last.width < 9 {
			last.tokens, last.width, last.whole = joined, widthOf(joined), next.whole
			return run
		}
	}
	return append(run, next)
}

// lastBoundary returns where a run that has grown too long most likely starts a new board.
func lastBoundary(run []stretch) int {
	best, bestScore := maxRun, -1
	for i := maxRun / 2; i <= maxRun; i++ {
		score := 2 * run[i].gap
		if run[i].vacant() && !slices.ContainsFunc(run[i-9:i], func(s stretch) bool { return s.vacant() }) && run[i-10].vacant() {
			score += 2
		}
		if i%81 == 0 {
			score++
		}
		if score >= bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

func readRun(run []stretch) (findings []finding) {
	if slices.ContainsFunc(run, func(s stretch) bool { return !s.inComment }) {
		run = dropAsGaps(run, func(s *stretch) bool { return s.inComment })
	}
	if f, ok := readOtherShape(run); ok {
		return []finding{f}
	}
	for len(run) > 0 {
		n := 1
		if isLong(run, 0) {
			var found []finding
			found, n = readWrapped(run)
			findings = append(findings, found...)
		} else {
			for n < len(run) && !isLong(run, n) {
				n++
			}
			findings = append(findings, readGrids(run[:n])...)
		}
		run = run[n:]
	}
	return findings
}

// dropAsGaps removes rows, and widens the gap where each stood.
func dropAsGaps(rows []stretch, drop func(*stretch) bool) []stretch {
	kept, gap := make([]stretch, 0, len(rows)), 0
	for _, row := range rows {
		if drop(&row) {
			gap += row.gap + 1
			continue
		}
		row.gap, gap = row.gap+gap, 0
		kept = append(kept, row)
	}
	return kept
}

// isLong reports whether a stretch is more than a row with a cell or two too many.
func isLong(run []stretch, i int) bool {
	wide := func(i int) bool { return i >= 0 && i < len(run) && run[i].width > 13 }
	return run[i].width >= 40 || wide(i) && (wide(i-1) || wide(i+1))
}

// readOtherShape knows runs that are not rows of nine cells.
func readOtherShape(run []stretch) (finding, bool) {
	first, width := &run[0], usualWidth(run)
	if len(run) == 9 {
		text := ""
		for _, row := range run {
			text += row.characters()
		}
		if len(text) == 729 && areCandidateSlots(text) {
			return readCandidateSlots(text, first), true
		}
		if width == 18 || width == 27 || width == 36 { // boards side by side, or wrapped ones?
			return first.complain(Error{Cause: Ambiguous}), true
		}
	}
	span := commonest(run, func(s stretch) int { return s.span() })
	for _, side := range otherSizes {
		labelled := side > 9 && len(run) == side+1
		if len(run) != side && !labelled || width != side && span != side && (!labelled || width != side+1) {
			continue
		}
		if !slices.ContainsFunc(run, func(s stretch) bool { return !fitsSize(cellsOfRow(written(s.tokens)), side) }) {
			return first.complain(Error{Cause: Size, Count: side}), true
		}
	}
	return finding{}, false
}

// readWrapped reads a board that runs over several long lines, and returns how many it used.
func readWrapped(run []stretch) ([]finding, int) {
	n, cells := 1, run[0].width
	for n < len(run) && cells+run[n].width <= 81+9 && cells < 81 && (run[0].width < 78 || cells+run[n].width == 81) {
		cells += run[n].width
		n++
	}
	if n > 1 && n < len(run) && run[n].gap == 0 && !run[n].inProse && run[n].width <= 3 && run[n-1].width == run[0].width {
		n++ // cells that spilled over a full last line
	}
	if n == 1 || cells < 81-9 {
		return readLine(&run[0]), 1
	}
	var joined []cell
	for _, part := range run[:n] {
		start := len(joined)
		if joined = append(joined, cellsOfRow(written(part.tokens))...); start < len(joined) {
			joined[start].before |= slash
		}
	}
	return readSequence(joined, &run[0]), n
}

// readColumn reads boards written a cell to a line, as pretty-printed JSON is.
func readColumn(run []stretch) []finding {
	var cells []cell
	for _, row := range run {
		for _, c := range cellsByToken(written(row.tokens)) {
			if c.before = 0; row.gap > 0 {
				c.before = slash
			}
			cells = append(cells, c)
		}
	}
	return readSequence(cells, &run[0])
}
