package sample

import "github.com/sudokubot/sudokubot/sudoku/puzzle"

// Rules returns one of each rule that is checked, for a 9×9 board. A test of package puzzle holds
// this list to the table of rules, so a test that goes through it cannot miss a new one.
func Rules() []puzzle.Rule {
	row := []puzzle.Cell{0, 1, 2, 3, 4, 5, 6, 7, 8}
	cell, pair, line := row[:1], row[:2], row[:4]
	square := []puzzle.Cell{0, 1, puzzle.CellAt(2, 1), puzzle.CellAt(2, 2)}
	diagonal := []puzzle.Cell{puzzle.CellAt(1, 3), puzzle.CellAt(2, 2), puzzle.CellAt(3, 1)}
	acrossBoxes := []puzzle.Cell{puzzle.CellAt(1, 3), puzzle.CellAt(2, 3), puzzle.CellAt(2, 4)}
	return []puzzle.Rule{
		{Name: puzzle.RisingDiagonal},
		{Name: puzzle.FallingDiagonal},
		{Name: puzzle.AntiKnight},
		{Name: puzzle.AntiKing},
		{Name: puzzle.DisjointGroups},
		{Name: puzzle.NonConsecutive},
		{Name: puzzle.NegativeRatio},
		{Name: puzzle.NegativeXV},
		{Name: puzzle.KillerCage, Cells: line, Value: 11},
		{Name: puzzle.ExtraRegion, Cells: acrossBoxes},
		{Name: puzzle.Thermometer, Cells: line},
		{Name: puzzle.Arrow, Cells: line, Value: 1},
		{Name: puzzle.Difference, Cells: pair, Value: 1},
		{Name: puzzle.Ratio, Cells: pair, Value: 2},
		{Name: puzzle.XV, Cells: pair, Value: 5},
		{Name: puzzle.Odd, Cells: cell},
		{Name: puzzle.Even, Cells: cell},
		{Name: puzzle.Renban, Cells: line},
		{Name: puzzle.Whispers, Cells: line, Value: 5},
		{Name: puzzle.LittleKiller, Cells: diagonal, Value: 7},
		{Name: puzzle.Sandwich, Cells: row, Value: 10},
		{Name: puzzle.XSum, Cells: row, Value: 10},
		{Name: puzzle.Skyscraper, Cells: row, Value: 3},
		{Name: puzzle.Quadruple, Cells: square, Digits: []puzzle.Digit{1, 2, 3, 4}},
		{Name: puzzle.Clone, Cells: []puzzle.Cell{0, puzzle.CellAt(5, 5)}},
		{Name: puzzle.RowIndexer, Cells: cell},
		{Name: puzzle.ColumnIndexer, Cells: cell},
		{Name: puzzle.BoxIndexer, Cells: cell},
		{Name: puzzle.Minimum, Cells: cell},
		{Name: puzzle.Maximum, Cells: cell},
		{Name: puzzle.PencilMarks, Cells: cell, Digits: []puzzle.Digit{1, 2}},
		{Name: puzzle.SlowThermometer, Cells: line},
		{Name: puzzle.Nabner, Cells: line},
		{Name: puzzle.Palindrome, Cells: acrossBoxes},
		{Name: puzzle.BetweenLine, Cells: line},
		{Name: puzzle.Lockout, Cells: line, Value: 4},
		{Name: puzzle.RegionSumLine, Cells: line},
		{Name: puzzle.DoubleArrow, Cells: line},
		{Name: puzzle.ZipperLine, Cells: line},
		{Name: puzzle.EntropicLine, Cells: line},
		{Name: puzzle.ModularLine, Cells: line},
	}
}
