package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [FILE|BOARD|-]", Short: "Solve each board of the input",
		Long: "Solve each board of the input (standard input by default).\n" + exitsWithoutOneSolution,
	}
	out := takesBoards(cmd)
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

func solveJSON(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r := report.Of(ctx, b.Position)
	text = appendSolutions(openObject(text, &r.Position), r.Solutions)
	switch r.Solutions {
	case sudoku.One:
		text = appendGrid(append(text, `,"solution":`...), &r.Position, &r.Solution)
	case sudoku.Many:
		text = appendGrid(append(text, `,"examples":[`...), &r.Position, &r.Solution)
		text = append(appendGrid(append(text, ','), &r.Position, &r.Other), ']')
	}
	return closeObject(text, b), r.Solutions == sudoku.One
}

func (out *output) solveText(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r := examine(ctx, b)
	answer := out.Solve(&r)
	if r.Solutions == sudoku.One || r.Solutions == sudoku.Many {
		answer.Scene.Position = r.Completed()
		answer.Details = append(answer.Details, answer.Scene.String())
	}
	asRead := ""
	if !r.Unsure.Empty() {
		asRead = b.String()
	}
	return out.appendAnswer(text, b, answer, asRead), r.Solutions == sudoku.One
}
