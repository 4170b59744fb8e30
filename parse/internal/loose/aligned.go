package loose

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
)

// byPosition reads aligned grids in which a blank is a space: "| 5 3   |   7   |       |".
// The alignment must be exact, since chat squeezes spaces.
func (g *grid) byPosition() (l layout) {
	if g.spellsBlanks || g.spelt {
		return nil
	}
	fewShortRows, size := g.byTokens().fullRows(side) >= side-1, board.Commonest(g.rows, func(s stretch) int { return len(s.whole.aligned(true).boxes[0]) })
	for _, row := range g.rows {
		aligned := row.whole.aligned(!fewShortRows) // one short line is a slip, not a blank at its end
		cells := aligned.cells
		if len(cells) != side || slices.ContainsFunc(aligned.boxes, func(box string) bool { return len(box) != size }) {
			cells = g.cellsOfRow(written(row.tokens))
			if len(cells) == side {
				return nil // out of line, yet with nothing to blame
			}
		}
		l = append(l, cells)
	}
	return l
}

// An alignedRow is a line's boxes, and the cells that stand evenly spaced in them.
type alignedRow struct {
	boxes []string
	cells []cell
}

func alignedRowOf(line string, trimmed bool) alignedRow {
	row := alignedRow{boxes: boxesOf(line, trimmed)}
	for _, box := range row.boxes {
		row.cells = append(row.cells, cellsAtPitch(box, max(2, side/len(row.boxes)))...)
	}
	return row
}

// boxesOf returns the parts of a row between its bars. Without a frame, the
// outer ones lack their margin and, if trimmed is allowed, their outer blanks.
func boxesOf(line string, trimmed bool) []string {
	parts := strings.Split(line, "|")
	if len(parts) == board.Box+2 {
		return parts[1 : board.Box+1]
	} else if len(parts) != board.Box {
		return []string{line}
	}
	size := len(parts[1])
	margin := size / len(" 1 2 3 ")
	lacksOnlyMargin := size-min(len(parts[0]), len(parts[2])) <= margin
	if max(len(parts[0]), len(parts[2])) <= size && (trimmed || lacksOnlyMargin) {
		parts[0] = strings.Repeat(" ", size-len(parts[0])) + parts[0]
		parts[2] += strings.Repeat(" ", size-len(parts[2]))
	}
	return parts
}

// cellsAtPitch reads n evenly spaced cells from the middle of text, or nothing if anything else stands there.
func cellsAtPitch(text string, n int) []cell {
	pitch := (len(text) + 1) / n
	edge := len(text) - (n-1)*pitch - 1
	if pitch == 0 || edge%2 != 0 || edge < 0 {
		return nil
	}
	cells, digits := make([]cell, n), 0
	for i := range cells {
		if char := text[edge/2+i*pitch:][:1]; char != " " {
			cells[i].Cell = board.CellOf(char)
			digits++
		}
	}
	if digits != len(text)-strings.Count(text, " ") {
		return nil
	}
	return cells
}
