package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE|BOARD|-]",
		Short: "Mark every duplicate digit on each board of the input",
		Long: "Mark every duplicate digit on each board of the input (standard input by default),\n" +
			"which may be text, a screenshot or a photo.\n" +
			"Exits 1 if a board has a duplicate or breaks an extra rule, 2 if input cannot be read.",
	}
	out := takesBoards(cmd)
	cmd.Flags().StringVar(&out.pngPath, "png", "", "write the first board's picture to `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tally, first, err := reportAll(args, out, out.pick(out.checkText, out.checkJSON))
		if err == nil && first != nil && out.pngPath != "" {
			err = out.writeVerdict(first)
		}
		if err != nil {
			return err
		}
		if tally.Total() > 1 && !out.json {
			fmt.Println(out.Say(msg.Summary, explain.TallyArgs(tally)))
		} else if tally.Total() > 1 && isTerminal(os.Stderr) {
			fmt.Fprintln(os.Stderr, out.Say(msg.Summary, explain.TallyArgs(tally)))
		}
		return exitFor(tally)
	}
	return cmd
}

// writeVerdict solves the board, since the picture has a sign for a dead end.
func (out *output) writeVerdict(p *puzzle.Position) error {
	ctx, cancel := withBudget()
	defer cancel()
	return out.writePNG(out.Check(new(report.Of(ctx, *p))).Scene)
}

func (out *output) checkText(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r := examine(ctx, b)
	answer := out.Check(&r)
	if b.Array {
		answer.Details = slices.Insert(answer.Details, 0, explain.Indices(r.Conflicts))
	}
	return out.appendAnswer(text, b, answer, b.String()), r.Valid()
}

// examine also looks for a hidden mistake, since a terminal has no button to ask for it.
func examine(ctx context.Context, b *board) report.Report {
	r := report.Of(ctx, b.Position)
	if r.HasHiddenMistake() {
		_ = r.FindMistake(ctx) // out of time, the rest is still worth saying
	}
	return r
}

func (out *output) checkJSON(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r := report.Of(ctx, b.Position)
	text = strconv.AppendBool(append(openObject(text, &r.Position), `,"valid":`...), r.Valid())
	text = append(text, `,"conflicts":[`...)
	for i, c := range r.Conflicts {
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, `{"digit":%d,"unit":"%s","index":%d,"cells":`, c.Digit, c.Unit.Kind, c.Unit.Number)
		text = append(appendCells(text, c.Cells), '}')
	}
	text = append(text, ']')
	if r.Breaches != nil {
		text = appendJSON(append(text, `,"broken":`...), out.broken(&r))
	}
	text = appendSolutions(text, r.Solutions)
	if r.Valid() && r.Solutions == sudoku.None {
		suspects, err := r.Suspects(ctx)
		if err == nil {
			text = appendCells(append(text, `,"suspects":`...), suspects)
		}
	}
	if r.Removed != nil {
		text = append(text, `,"marks_mistake":true`...)
	}
	if len(r.Notes) > 0 {
		text = append(text, `,"pencil_marks":true`...)
	}
	if len(r.Unchecked) > 0 || r.Extra != nil {
		text = append(text, `,"variant":true`...)
	}
	return closeObject(text, b), r.Valid()
}

type breachJSON struct {
	Rule  puzzle.RuleName `json:"rule"`
	Cells []string        `json:"cells"`
	Text  string          `json:"text"`
}

func (out *output) broken(r *report.Report) (all []breachJSON) {
	for _, b := range r.Breaches {
		all = append(all, breachJSON{b.Rule.Name.Key(), strings.Fields(puzzle.CellsOf(b.Culprits...).String()), out.Breach(&r.Position, b)})
	}
	return all
}
