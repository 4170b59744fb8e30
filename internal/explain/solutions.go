package explain

import (
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Solutions says how many a board has.
func (l Language) Solutions(board sudoku.Board, count sudoku.Solutions) string {
	const fewestClues = 17
	if count == sudoku.Many && board.Filled().Len() < fewestClues {
		count = "sparse"
	}
	return l.Say("solutions."+Key(count), Count(board.Filled().Len()))
}

// Outlook is Solutions for a check, or nothing where the verdict says it all.
func (l Language) Outlook(board sudoku.Board, count sudoku.Solutions) string {
	if !board.Valid() || board.Filled().Len() == len(board) {
		return ""
	}
	return l.Solutions(board, count)
}

// Difference says and marks where two solutions differ.
func (l Language) Difference(result sudoku.Result) (string, render.Marks) {
	var cells sudoku.Cells
	for c := range result.Solution.Filled().All() {
		if result.Solution[c] != result.Other[c] {
			cells = cells.With(c)
		}
	}
	return l.Say("solve.differ", Count(cells.Len()), Args{"cells": l.Cells(cells)}), render.Marks{Pattern: cells}
}

// Mistake says and marks where a board without a solution went wrong, but not what is right.
func (l Language) Mistake(m logic.Mistake) (string, render.Marks) {
	text, marks := l.Say("mistake.several"), render.Marks{Wrong: m.Cells}
	if m.Exact {
		text = l.Say("mistake.exact", Count(m.Cells.Len()), Args{"cells": l.Cells(m.Cells)})
	} else if !m.Cells.Empty() {
		text = l.Say("mistake.suspects", Count(m.Cells.Len()), Args{"cells": l.list(names(m.Cells.All()), "list.or")})
	}
	c := m.Contradiction
	if c == nil {
		return text, marks
	}
	stuck, forced := l.Say("stuck.cell", Args{"cell": c.Cell.String()}), ""
	if marks.Pattern = sudoku.CellsOf(c.Cell); c.Digit != sudoku.Blank {
		stuck, marks.Pattern = l.Say("stuck.digit", Args{"digit": c.Digit.String(), "unit": l.unit(c.Unit)}), c.Unit.Cells()
	}
	if marks.Key = c.Forced; len(c.Forced) > 0 {
		forced = l.Say("stuck.forced", Args{"moves": l.Moves(c.Forced)})
	}
	return text + "\n" + l.Paragraph(forced, stuck), marks
}

// Correction gives the right digits for a Mistake whose Solution is known.
func (l Language) Correction(m logic.Mistake) string {
	var right []sudoku.Candidate
	for c := range m.Cells.All() {
		right = append(right, sudoku.Candidate{Cell: c, Digit: m.Solution[c]})
	}
	if !m.Exact {
		return l.Say("mistake.digit-if", Args{"moves": l.Moves(right)})
	}
	return l.Say("mistake.digits", Count(len(right)), Args{"moves": l.Moves(right)})
}

// Moves lists digits as they are typed: "r1c3=4, r2c2=7". An erasure is "=0".
func (l Language) Moves(moves []sudoku.Candidate) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = move.Cell.String() + "=" + string(rune('0'+move.Digit))
	}
	return l.list(texts, "list.comma")
}

// Cells lists cells.
func (l Language) Cells(cells sudoku.Cells) string { return l.list(names(cells.All()), "list.and") }

// Grade names a grade.
func (l Language) Grade(grade logic.Grade) string { return l.Say("grade." + Key(grade)) }

func (l Language) digits(digits sudoku.Digits) string { return l.list(names(digits.All()), "list.and") }

func (l Language) units(units []sudoku.Unit) string {
	texts := make([]string, len(units))
	for i, u := range units {
		texts[i] = l.unit(u)
	}
	if l != English { // a Chinese unit's name needs no space round "and"
		return l.list(texts, "list.comma")
	}
	return l.list(texts, "list.and")
}
