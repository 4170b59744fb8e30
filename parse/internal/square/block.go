package square

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// This file tries the readings of a block of rows. Every reader of the package
// returns nil for what is not plainly a board of one of the sides.

// sides are those of the boards that are read here.
var sides = []int{4, 6, 8, 12, 16}

func near(n, to, by int) bool { return n >= to-by && n <= to+by }

func allBoards(findings []board.Finding) bool {
	return len(findings) > 0 && !slices.ContainsFunc(findings, func(f board.Finding) bool { return !f.IsBoard() })
}

// readBlock reads rows as they stand or, failing that, as a sheet with padding.
func readBlock(rows []row) []board.Finding {
	findings := readSettled(rows)
	if allBoards(findings) {
		return findings
	}
	return better(findings, readSettled(unpadded(rows)))
}

// readSettled settles which dashes and empty fields are cells, and reads the rest.
func readSettled(rows []row) []board.Finding {
	if len(rows) == 0 || board.Commonest(rows, row.characters) == board.Side && len(rows) >= board.Side {
		return nil
	}
	var dashBlanks, otherBlanks, zeros bool
	for _, r := range rows {
		rule := r.isRule()
		for _, t := range r.tokens {
			holdsADash := strings.Contains(t.text, "-") && t.text != "-1"
			holdsOtherBlank := strings.ContainsAny(t.text, "._*xX?") && !t.isFloat()
			dashBlanks = dashBlanks || !t.dashes && !rule && holdsADash
			otherBlanks = otherBlanks || holdsOtherBlank || t.text == "-1" || board.IsBlankWord(t.text)
			zeros = zeros || t.text == "0" || strings.Contains(t.text, "00")
		}
	}
	lessSpares := without(rows, func(t token) bool { return t.spare })
	if dashBlanks || otherBlanks {
		rows = lessSpares
	}
	findings := readRuled(rows, dashBlanks, otherBlanks || zeros)
	if zeros && !allBoards(findings) && !dashBlanks && !otherBlanks {
		findings = better(findings, readRuled(lessSpares, false, true))
	}
	return findings
}

// better returns the first reading, unless the second is the only one, or the only one without a fault.
func better(first, second []board.Finding) []board.Finding {
	if first == nil || !allBoards(first) && allBoards(second) {
		return second
	}
	return first
}

func readRuled(rows []row, dashBlanks, otherBlanks bool) []board.Finding {
	unruled := without(slices.DeleteFunc(slices.Clone(rows), row.isRule), func(t token) bool { return t.dashes })
	if otherBlanks && !dashBlanks || len(joined(unruled)) == len(joined(rows)) {
		return readRows(unruled)
	}
	width := board.Commonest(slices.DeleteFunc(slices.Clone(rows), row.isRule), row.characters)
	dashed := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.isRule() && r.characters() != width })
	if dashBlanks {
		return better(readRows(dashed), readRows(unruled))
	}
	return better(readRows(unruled), readRows(dashed))
}

func readRows(rows []row) []board.Finding {
	if len(rows) == 0 {
		return nil
	}
	if len(rows) == 1 {
		return readLine(rows[0])
	}
	cells := intoCells(unlabelled(rows))
	grids := readGrids(cells)
	if grids != nil && usualWidth(cells) != smallest {
		return grids
	}
	lines := readLines(rows)
	switch {
	case allBoards(grids) && arePuzzles(lines):
		return ambiguous(rows[0])
	case grids != nil && !arePuzzles(lines):
		return grids
	case lines != nil:
		return lines
	}
	return readWrapped(cells)
}

func ambiguous(r row) []board.Finding {
	return []board.Finding{r.Complain(board.Fault{Cause: board.Ambiguous})}
}

// fewestClues is the least that a puzzle of any side has.
const fewestClues = 4

// arePuzzles reports whether a reading as several small boards can rival one as a large board.
func arePuzzles(findings []board.Finding) bool {
	sparse := func(f board.Finding) bool { return f.Filled().Len() < fewestClues }
	return allBoards(findings) && !slices.ContainsFunc(findings, sparse)
}
