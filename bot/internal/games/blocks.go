package games

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// keysAcross is how many keys a pad has in a row, and how many such rows.
const keysAcross = 3

// blocks cut a board into the rectangles that a pad's first tap chooses among. They are the boxes where
// those fit the keys, and otherwise 3×3 from the top left, with less left over at the far edges.
type blocks struct {
	size          puzzle.Size
	height, width int
}

func blocksOf(rules *puzzle.Rules) blocks {
	height, width, _ := rules.Size.Box()
	usual, tall := blocks{rules.Size, height, width}, blocks{rules.Size, width, height}
	switch {
	case height == 0 || width > keysAcross:
		return blocks{rules.Size, keysAcross, keysAcross}
	case tall.areBoxes(rules):
		return tall
	}
	return usual
}

func (b blocks) areBoxes(rules *puzzle.Rules) bool {
	boxes := rules.Boxes()
	for block := 1; block <= b.count(); block++ {
		if !slices.Contains(boxes, b.cells(block)) {
			return false
		}
	}
	return true
}

func (b blocks) across() int { return (int(b.size) + b.width - 1) / b.width }
func (b blocks) down() int   { return (int(b.size) + b.height - 1) / b.height }
func (b blocks) count() int  { return b.across() * b.down() }

// cell returns the one that a key of a block stands for, if the board reaches that far. Both count from 1.
func (b blocks) cell(block, key int) (_ puzzle.Cell, exists bool) {
	row := (block-1)/b.across()*b.height + (key-1)/b.width + 1
	column := (block-1)%b.across()*b.width + (key-1)%b.width + 1
	if key > b.height*b.width || max(row, column) > int(b.size) {
		return 0, false
	}
	return puzzle.CellAt(row, column), true
}

func (b blocks) cells(block int) (cells puzzle.Cells) {
	for key := 1; key <= b.height*b.width; key++ {
		if c, exists := b.cell(block, key); exists {
			cells = cells.With(c)
		}
	}
	return cells
}

// arrow points at a block, so that it cannot be taken for a digit.
func (b blocks) arrow(block int) string {
	arrows := [keysAcross][keysAcross]string{{"↖", "↑", "↗"}, {"←", "●", "→"}, {"↙", "↓", "↘"}}
	spread := func(i, of int) int { return i * (keysAcross - 1) / (of - 1) }
	return arrows[spread((block-1)/b.across(), b.down())][spread((block-1)%b.across(), b.across())]
}
