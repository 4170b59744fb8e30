package parse

import "slices"

// This file parts rows into several grids.

// readGrids reads rows as one grid, or as several where gaps or their number show it.
func readGrids(rows []stretch) (findings []finding) {
	if len(rows) >= 60 && commonest(rows, func(s stretch) int { return len(written(s.tokens)) }) == 1 && usualWidth(rows) <= 2 &&
		commonest(rows, func(s stretch) int { return s.span() }) < 7 {
		return readColumn(rows)
	}
	if len(rows) == 1 {
		return readLine(&rows[0])
	}
	g := newGrid(rows)
	if len(g.rows) <= 9 {
		return g.read()
	}
	parts := partAtWidestGaps(g.rows)
	if len(parts) == 1 {
		parts = partEvenly(g.rows)
	}
	if len(parts) == 0 {
		start, end := g.filledSpan()
		g.rows = g.rows[start:end]
		return g.read()
	}
	for _, part := range parts {
		if len(part) == 1 && part[0].span() >= 9 && !part[0].inProse && !isHeader(written(part[0].tokens)) {
			findings = append(findings, part[0].complain(Error{Cause: RowCount, Count: 1})) // a stray row is no phone number here
		} else {
			findings = append(findings, readGrids(part)...)
		}
	}
	return findings
}

// partAtWidestGaps never lets a missing or extra row shift the boards that follow it.
func partAtWidestGaps(rows []stretch) [][]stretch {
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
		if small && len(part) < 8 { // bands, not boards: keep them together
			part = rows[start-len(parts[len(parts)-1]) : i]
			parts = parts[:len(parts)-1]
		}
		parts, small, start = append(parts, part), i-start < 8, i
	}
	return parts
}

// partEvenly cuts rows into nines with the same number of empty rows between
// them, or returns nothing unless just one such number fits.
func partEvenly(rows []stretch) (parts [][]stretch) {
	for between := range mostEmptyRows {
		if found := partEvery(rows, between); found != nil && parts != nil {
			return nil
		} else if found != nil {
			parts = found
		}
	}
	return parts
}

func partEvery(rows []stretch, between int) (parts [][]stretch) {
	filled := func(rows []stretch) bool {
		return slices.ContainsFunc(rows, func(s stretch) bool { return !s.vacant() })
	}
	sameGap := func(a, b stretch) bool { return a.gap == b.gap }
	for rest := rows; filled(rest); rest = rest[min(len(rest), 9+between):] {
		if len(rest) < 9 || !filled(rest[:9]) || filled(rest[9:min(len(rest), 9+between)]) || !slices.EqualFunc(rest[1:9], rows[1:9], sameGap) {
			return nil
		}
		parts = append(parts, rest[:9])
	}
	return parts
}
