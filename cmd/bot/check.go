package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE|BOARD|-]",
		Short: "Mark every duplicate digit on each board of the input",
		Long: "Mark every duplicate digit on each board of the input (standard input by default).\n" +
			"Exits 0 if every board is valid, 1 if one has a duplicate, 2 if input cannot be read.",
	}
	out := outputOf(cmd)
	cmd.Flags().StringVar(&out.pngPath, "png", "", "write the first board's picture to `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tally, first, err := reportAll(args, out, out.pick(out.checkText, checkJSON))
		if err == nil && first != nil && out.pngPath != "" {
			err = out.writePNG(first.Board, render.Marks{Conflicts: first.Board.Conflicts(), Entered: first.Entered})
		}
		if err != nil {
			return err
		}
		if tally.Total() > 1 && !out.json {
			fmt.Println(out.Say(msg.Summary, tally.Args()))
		} else if tally.Total() > 1 && isTerminal(os.Stderr) {
			fmt.Fprintln(os.Stderr, out.Say(msg.Summary, tally.Args()))
		}
		return exitFor(tally)
	}
	return cmd
}

func (out *output) checkText(text []byte, b *board) ([]byte, bool) {
	count := solve(b.Board).Solutions
	wrong, marks := out.whatIsWrong(b, count)
	details := slices.Concat([]string{out.Filled(b.Board), out.AfterHeadline(b.Board, count)}, wrong)
	if !b.Board.Valid() {
		details = slices.Concat(wrong, []string{out.Filled(b.Board)})
	}
	return out.appendReport(text, b, b.Board, marks, out.Headline(b.Board, count), append(details, out.Notes(b.Reading), b.Board.String())), b.Board.Valid()
}

func checkJSON(text []byte, b *board) ([]byte, bool) {
	conflicts := b.Board.Conflicts()
	text = appendBoardField(text, `{"board":"`, b.Board)
	text = strconv.AppendBool(append(text, `,"valid":`...), len(conflicts) == 0)
	text = append(text, `,"conflicts":[`...)
	for i, c := range conflicts {
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, `{"digit":%d,"unit":"%s","index":%d,"cells":`, c.Digit, c.Unit.Kind(), c.Unit.Number())
		text = append(appendCells(text, c.Cells), '}')
	}
	ctx, cancel := withBudget()
	defer cancel()
	count := b.Board.Solve(ctx).Solutions
	if text = appendSolutions(append(text, ']'), count); count == sudoku.None && len(conflicts) == 0 {
		if suspects, err := b.Board.Suspects(ctx); err == nil {
			text = appendCells(append(text, `,"suspects":`...), suspects)
		}
	}
	if b.PencilMarks {
		text = append(text, `,"pencil_marks":true`...)
	}
	if b.Variant {
		text = append(text, `,"variant":true`...)
	}
	return append(text, "}\n"...), len(conflicts) == 0
}

func appendCells(text []byte, cells sudoku.Cells) []byte {
	text = append(text, '[')
	for c := range cells.All() {
		if c != cells.First() {
			text = append(text, ',')
		}
		text = append(append(append(text, '"'), c.String()...), '"')
	}
	return append(text, ']')
}
