package loose

import (
	"slices"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file parts rows into several grids.

// readGrids reads rows as one grid, or as several where gaps or their number show it.
func (s shape) readGrids(rows []stretch) (findings []board.Finding) {
	if len(rows) >= fewestSeparate && isColumn(rows) {
		return readSequence(columnOf(rows), &rows[0])
	}
	if len(rows) == 1 && !s.spelt {
		return readLine(&rows[0])
	}
	g := s.newGrid(rows)
	if len(g.rows) <= s.side {
		return g.read()
	}
	parts := partAtWidestGaps(g.rows, s.side)
	if len(parts) == 1 {
		parts = partEvenly(g.rows, s.side)
	}
	if len(parts) == 0 {
		start, end := g.filledSpan()
		g.rows = g.rows[start:end]
		return g.read()
	}
	for _, part := range parts {
		if len(part) == 1 && isStrayRow(&part[0]) {
			findings = append(findings, part[0].complain(board.Fault{Cause: board.RowCount, Count: 1})) // a stray row is no phone number here
		} else {
			findings = append(findings, s.readGrids(part)...)
		}
	}
	return findings
}

// isColumn reports whether most lines hold a single cell.
func isColumn(rows []stretch) bool {
	tokens := board.Commonest(rows, func(s stretch) int { return len(written(s.tokens)) })
	span := usualSpan(rows)
	return tokens == 1 && usualWidth(rows) <= len("-1") && span < nearlyARow
}

func isStrayRow(s *stretch) bool {
	return s.span() >= side && !s.inProse && !isHeader(written(s.tokens), side)
}

// partAtWidestGaps never lets a missing or extra row shift the boards that follow it.
func partAtWidestGaps(rows []stretch, side int) [][]stretch {
	const widestThatCounts = 8 // bounds the recursion
	gapAt := func(i int) int { return min(rows[i].gap, widestThatCounts) }
	widest := 0
	for i := 1; i < len(rows); i++ {
		widest = max(widest, gapAt(i))
	}
	var parts [][]stretch
	start, small := 0, false
	for i := 1; i <= len(rows); i++ {
		if i < len(rows) && gapAt(i) < widest {
			continue
		}
		part := rows[start:i]
		if small && len(part) < side-1 { // bands, not boards: keep them together
			part = rows[start-len(parts[len(parts)-1]) : i]
			parts = parts[:len(parts)-1]
		}
		parts, small, start = append(parts, part), i-start < side-1, i
	}
	return parts
}

// partEvenly cuts rows into boards with the same number of empty rows between
// them, or returns nothing unless just one such number fits.
func partEvenly(rows []stretch, side int) (parts [][]stretch) {
	for between := range mostEmptyRows {
		if found := partEvery(rows, side, between); found != nil && parts != nil {
			return nil
		} else if found != nil {
			parts = found
		}
	}
	return parts
}

func partEvery(rows []stretch, side, between int) (parts [][]stretch) {
	sameGap := func(a, b stretch) bool { return a.gap == b.gap }
	for rest := rows; anyFilled(rest); {
		if len(rest) < side {
			return nil
		}
		next := min(len(rest), side+between)
		part, spacers := rest[:side], rest[side:next]
		if !anyFilled(part) || anyFilled(spacers) || !slices.EqualFunc(part[1:], rows[1:side], sameGap) {
			return nil
		}
		parts, rest = append(parts, part), rest[next:]
	}
	return parts
}
