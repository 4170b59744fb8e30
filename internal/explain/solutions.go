package explain

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Solutions says how many a board has.
func (l Language) Solutions(board sudoku.Board, count sudoku.Solutions) string {
	const fewestClues = 17
	key := msg.Of(msg.Solutions, count)
	if count == sudoku.Many && board.Filled().Len() < fewestClues {
		key = msg.SolutionsSparse
	}
	return l.Say(key, Count(board.Filled().Len()))
}

// Outlook is Solutions for a check, or nothing where the verdict says it all.
func (l Language) Outlook(board sudoku.Board, count sudoku.Solutions) string {
	if !board.Valid() || board.Filled().Len() == len(board) {
		return ""
	}
	return l.Solutions(board, count)
}

// AfterHeadline is what of the Outlook the Headline has not said.
func (l Language) AfterHeadline(board sudoku.Board, count sudoku.Solutions) string {
	if board.Valid() && count == sudoku.None {
		return l.Say(msg.SolutionsDeadEnd)
	}
	return l.Outlook(board, count)
}

// Difference says and marks where two solutions differ.
func (l Language) Difference(result sudoku.Result) (string, render.Marks) {
	var cells sudoku.Cells
	for c := range result.Solution.Filled().All() {
		if result.Solution[c] != result.Other[c] {
			cells = cells.With(c)
		}
	}
	return l.Say(msg.SolveDiffer, Count(cells.Len()), Args{"cells": l.Cells(cells)}), render.Marks{Pattern: cells}
}

// Mistake says and marks where a board without a solution went wrong, but not what is right.
func (l Language) Mistake(m logic.Mistake) (string, render.Marks) {
	text, marks := l.Say(msg.MistakeSeveral), render.Marks{Wrong: m.Cells}
	if m.Exact {
		text = l.Say(msg.MistakeExact, Count(m.Cells.Len()), Args{"cells": l.Cells(m.Cells)})
	} else if !m.Cells.Empty() {
		text = l.Say(msg.MistakeSuspects, Count(m.Cells.Len()), Args{"cells": l.list(names(m.Cells.All()), msg.ListOr)})
	}
	c := m.Contradiction
	if c == nil {
		return text, marks
	}
	stuck, forced := l.Say(msg.StuckCell, Args{"cell": c.Cell.String()}), ""
	if marks.Pattern = sudoku.CellsOf(c.Cell); c.Digit != sudoku.Blank {
		stuck, marks.Pattern = l.Say(msg.StuckDigit, Args{"digit": c.Digit.String(), "unit": l.unit(c.Unit)}), c.Unit.Cells()
	}
	if marks.Key = c.Forced; len(c.Forced) > 0 {
		forced = l.Say(msg.StuckForced, Args{"moves": l.Moves(c.Forced)})
	}
	return text + "\n" + l.Paragraph(forced, stuck), marks
}

// DeadEnd finds the Mistake of a board without duplicates or a solution. If ctx ends first, it says nothing.
func (l Language) DeadEnd(ctx context.Context, board sudoku.Board, entered sudoku.Cells) (string, render.Marks) {
	mistake, err := logic.FindMistake(ctx, board, entered)
	if err != nil {
		return "", render.Marks{}
	}
	return l.Mistake(mistake)
}

// Correction gives the right digits for a Mistake whose Solution is known.
func (l Language) Correction(m logic.Mistake) string {
	var right []sudoku.Candidate
	for c := range m.Cells.All() {
		right = append(right, sudoku.Candidate{Cell: c, Digit: m.Solution[c]})
	}
	if !m.Exact {
		return l.Say(msg.MistakeDigitIf, Args{"moves": l.Moves(right)})
	}
	return l.Say(msg.MistakeDigits, Count(len(right)), Args{"moves": l.Moves(right)})
}
