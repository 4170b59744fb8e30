package main

import (
	"context"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [FILE|BOARD|-]", Short: "Solve each board of the input",
		Long: "Solve each board of the input (standard input by default).\n" + exitsWithoutOneSolution,
	}
	out := outputOf(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tally, _, err := reportAll(args, out, out.pick(out.solveText, solveJSON))
		if err != nil {
			return err
		}
		return exitFor(tally)
	}
	return cmd
}

const exitsWithoutOneSolution = "Exits 1 if a board does not have exactly one solution, 2 if input cannot be read."

// withBudget gives the work on one board about a thousand times what the worst known board needs.
func withBudget() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), 5*time.Second)
}

func solve(b sudoku.Board) sudoku.Result {
	ctx, cancel := withBudget()
	defer cancel()
	return b.Solve(ctx)
}

func solveJSON(text []byte, b *board) ([]byte, bool) {
	result := solve(b.Board)
	text = appendSolutions(appendBoardField(text, `{"board":"`, b.Board), result.Solutions)
	switch result.Solutions {
	case sudoku.One:
		text = appendBoardField(text, `,"solution":"`, result.Solution)
	case sudoku.Many:
		text = append(appendBoardField(appendBoardField(text, `,"examples":["`, result.Solution), `,"`, result.Other), ']')
	}
	return append(text, "}\n"...), result.Solutions == sudoku.One
}

func appendSolutions(text []byte, count sudoku.Solutions) []byte {
	return append(append(append(text, `,"solutions":"`...), count...), '"')
}

func (out *output) solveText(text []byte, b *board) ([]byte, bool) {
	result := solve(b.Board)
	headline, details := out.Solutions(b.Board, result.Solutions), []string{result.Solution.String()}
	shown, marks := result.Solution, render.Marks{}
	switch result.Solutions {
	case sudoku.One:
	case sudoku.Many:
		var difference string
		difference, marks = out.Difference(result)
		details = []string{difference, result.Solution.String()}
	default:
		shown = b.Board
		details, marks = out.whatIsWrong(b, result.Solutions)
	}
	marks.Entered = shown.Filled().Minus(b.Board.Filled()).Or(b.Entered)
	return out.appendReport(text, b, shown, marks, headline, append(details, out.Notes(b.Reading))), result.Solutions == sudoku.One
}

// whatIsWrong names a board's duplicates or, if it has none and no solution, its mistake.
func (out *output) whatIsWrong(b *board, count sudoku.Solutions) (lines []string, marks render.Marks) {
	marks.Conflicts = b.Board.Conflicts()
	for _, line := range out.Conflicts(marks.Conflicts, math.MaxInt) {
		lines = append(lines, "- "+line)
	}
	if lines == nil && count == sudoku.None {
		ctx, cancel := withBudget()
		defer cancel()
		lines = make([]string, 1)
		lines[0], marks = out.DeadEnd(ctx, b.Board, b.Entered)
	}
	marks.Entered = b.Entered
	return lines, marks
}
