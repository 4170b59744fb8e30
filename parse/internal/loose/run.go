package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// A run is the stretches between two lines of prose. This file hands each part of a run to its reader.

// maxRun bounds the rows that wait. It is a whole number of boards in any form.
const maxRun = 16 * whole

func usualWidth(rows []stretch) int {
	return board.Commonest(rows, func(s stretch) int { return s.width })
}

func usualSpan(rows []stretch) int {
	return board.Commonest(rows, func(s stretch) int { return s.span() })
}

// isPlainGrid reports whether a blank line after run surely ends a board.
func isPlainGrid(run []stretch) bool {
	if len(run) != side || isHeader(written(run[0].tokens), side) {
		return false
	}
	apart := func(s stretch) bool { return s.gap > 0 }
	notPlain := func(s stretch) bool { return s.width != side || s.vacant() || !s.classic || s.inProse || s.inComment }
	return !slices.ContainsFunc(run[1:], apart) && !slices.ContainsFunc(run, notPlain)
}

// mostEmptyRows is as many as can matter together: an empty board and a row round it.
const mostEmptyRows = side + 2

// extend adds a stretch to a run, or to its last row where code has wrapped that.
func extend(run []stretch, next stretch) []stretch {
	n := len(run)
	runsOn := next.gap == 0 && !next.bracketed && !next.wordBefore
	if n == 0 || !runsOn || !strings.HasSuffix(run[n-1].whole.text, ",") {
		return append(run, next)
	}
	last := &run[n-1]
	cellToALine := next.width+last.width <= 2
	onlyLastCommas := last.count(voidToken)+next.count(voidToken) <= 2
	if cellToALine || !onlyLastCommas || last.width >= side {
		return append(run, next)
	}
	joined := slices.Concat(written(last.tokens), written(next.tokens))
	if max(len(joined), classic.widthOf(joined)) > side {
		return append(run, next)
	}
	last.tokens, last.width, last.whole = joined, classic.widthOf(joined), next.whole
	return run
}

func anyFilled(rows []stretch) bool {
	return slices.ContainsFunc(rows, func(s stretch) bool { return !s.vacant() })
}

// endsWithBand reports whether run is a grid's first band or first two, below any header.
func endsWithBand(run []stretch) bool {
	rows := len(run)
	if rows%board.Box == 1 && isHeader(written(run[0].tokens), side) {
		rows--
	}
	return rows == board.Box || rows == 2*board.Box
}

// lastBoundary returns where a run that has grown too long most likely starts a new board.
func lastBoundary(run []stretch) int {
	best, bestScore := maxRun, -1
	for i := maxRun / 2; i <= maxRun; i++ {
		score := 2 * run[i].gap
		if run[i].vacant() && !slices.ContainsFunc(run[i-side:i], func(s stretch) bool { return s.vacant() }) && run[i-side-1].vacant() {
			score += 2
		}
		if i%whole == 0 {
			score++
		}
		if score >= bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// readClassic reads stretches as 9×9 boards in digits, and passes over those that could not hold any.
func readClassic(stretches []stretch) (findings []board.Finding) {
	var run []stretch
	gap := 0
	for _, s := range stretches {
		switch {
		case s.classic:
			s.gap, gap = s.gap+gap, 0
			run = extend(run, s)
		case s.endsClassic:
			findings, run, gap = append(findings, readClassicRun(run)...), nil, 0
		default:
			gap += s.gap + s.ownGap()
		}
	}
	return append(findings, readClassicRun(run)...)
}

func readClassicRun(run []stretch) (findings []board.Finding) {
	if len(run) == 0 {
		return nil
	}
	if slices.ContainsFunc(run, func(s stretch) bool { return !s.inComment }) {
		run = dropAsGaps(run, func(s *stretch) bool { return s.inComment })
	}
	if f, ok := readOtherShape(run); ok {
		return one(f)
	}
	for len(run) > 0 {
		n := 1
		if isLong(run, 0) {
			var found []board.Finding
			found, n = readWrapped(run)
			findings = append(findings, found...)
		} else {
			for n < len(run) && !isLong(run, n) {
				n++
			}
			findings = append(findings, classic.readGrids(run[:n])...)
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
	wide := func(i int) bool { return i >= 0 && i < len(run) && run[i].width > widestRow }
	return run[i].width >= halfABoard || wide(i) && (wide(i-1) || wide(i+1))
}

// readOtherShape knows runs that are not rows of nine cells.
func readOtherShape(run []stretch) (board.Finding, bool) {
	if f, ok := readTall(run); ok {
		return f, true
	}
	first, width := &run[0], usualWidth(run)
	if len(run) == side {
		characters := ""
		for _, row := range run {
			characters += row.characters()
		}
		if slots, ok := board.Slots(characters); ok {
			return first.place().Read(slots), true
		}
		if width%side == 0 && width > side && width < halfABoard { // boards side by side, or wrapped ones?
			return first.ambiguous(), true
		}
	}
	span := usualSpan(run)
	for _, other := range board.OtherSides {
		misfit := func(s stretch) bool { return !board.Fit(bare(classic.cellsOfRow(written(s.tokens))), other) }
		square := len(run) == other && (width == other || span == other)
		if square && !slices.ContainsFunc(run, misfit) {
			return first.complain(board.Fault{Cause: board.Size, Count: other}), true
		}
	}
	return board.Finding{}, false
}

// readWrapped reads a board that runs over several long lines, and returns how many it used.
func readWrapped(run []stretch) ([]board.Finding, int) {
	n, cells := 1, run[0].width
	continues := func(next *stretch) bool {
		if run[0].width >= nearlyABoard {
			return cells+next.width == whole
		}
		return cells+next.width <= whole+side
	}
	for n < len(run) && cells < whole && continues(&run[n]) {
		cells += run[n].width
		n++
	}
	crumbFollows := n < len(run) && run[n].gap == 0 && !run[n].inProse && run[n].width < fewestInRow
	if n > 1 && crumbFollows && run[n-1].width == run[0].width {
		n++ // cells that spilled over a full last line
	}
	if n == 1 || cells < whole-side {
		return readLine(&run[0]), 1
	}
	var joined []cell
	for _, part := range run[:n] {
		start := len(joined)
		joined = append(joined, classic.cellsOfRow(written(part.tokens))...)
		if start < len(joined) {
			joined[start].before |= slash
		}
	}
	return readSequence(joined, &run[0]), n
}

// columnOf returns cells that are written one to a line, as in pretty-printed JSON.
func columnOf(run []stretch) (cells []cell) {
	for _, row := range run {
		for _, c := range cellsByToken(written(row.tokens)) {
			c.before = 0
			if row.gap > 0 {
				c.before = slash
			}
			cells = append(cells, c)
		}
	}
	return cells
}
