package main

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "hint [FILE|BOARD|-]", Short: "Explain the steps up to the next digit",
		Long: "Explain the steps up to the next digit on each board of the input (standard input by default).\n" + exitsWithoutOneSolution,
	}
	h := hinter{output: outputOf(cmd)}
	cmd.Flags().BoolVar(&h.all, "all", false, "go on to the end")
	cmd.Flags().StringVar(&h.pngPath, "png", "", "write a picture of the first step to `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		tally, first, err := reportAll(args, h.output, h.pick(h.appendText, h.appendJSON))
		if err == nil && first != nil && h.pngPath != "" {
			ctx, cancel := withBudget()
			defer cancel()
			_, answer := h.find(ctx, &board{Found: parse.Found{Position: *first}})
			err = h.writePNG(answer.Scene)
		}
		if err != nil {
			return err
		}
		return exitFor(tally)
	}
	return cmd
}

type hinter struct {
	*output
	all bool
}

// find returns a board's steps or, without a single solution, what is wrong with it.
func (h *hinter) find(ctx context.Context, b *board) (report.Report, explain.Answer) {
	r := examine(ctx, b)
	err := r.FindPath(ctx)
	if err == nil && !h.all {
		err = r.FindHint(ctx)
	}
	if err != nil {
		r.Solutions, r.Path = sudoku.Unknown, logic.Path{}
	}
	if len(r.Steps) == 0 {
		return r, h.NoHint(&r)
	}
	answer := explain.Answer{
		Head:  h.Say(msg.HintGrade, explain.Args{"grade": h.Grade(r.Grade), "rating": strconv.FormatFloat(r.Rating, 'f', 1, 64)}),
		Scene: explain.AnswerScene(&r.Position, r.Steps[0]),
	}
	return r, answer
}

func (h *hinter) appendText(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r, answer := h.find(ctx, b)
	for i, step := range r.Steps {
		answer.Details = append(answer.Details, strconv.Itoa(i+1)+". "+h.Technique(step.Technique), "   "+strings.ReplaceAll(h.Step(step), "\n", "\n   "))
	}
	return h.appendAnswer(text, b, answer, ""), r.Solutions == sudoku.One
}

type stepJSON struct {
	Technique logic.Technique    `json:"technique"`
	Place     []sudoku.Candidate `json:"place"`
	Eliminate []sudoku.Candidate `json:"eliminate"`
	Text      string             `json:"text"`
}

type hintJSON struct {
	Grade     logic.Grade      `json:"grade,omitempty"`
	Rating    float64          `json:"rating,omitempty"`
	Steps     []stepJSON       `json:"steps"`
	Solutions sudoku.Solutions `json:"solutions"`
	Message   string           `json:"message,omitempty"`
}

func (h *hinter) appendJSON(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r, answer := h.find(ctx, b)
	none := []sudoku.Candidate{}
	result := hintJSON{Grade: r.Grade, Rating: r.Rating, Steps: []stepJSON{}, Solutions: r.Solutions}
	for _, step := range r.Steps {
		result.Steps = append(result.Steps, stepJSON{step.Technique, append(none, step.Place...), append(none, step.Eliminate...), h.Step(step)})
	}
	if r.Solutions != sudoku.One {
		result.Message = strings.Join(slices.Insert(h.linesOf(answer), 0, answer.Head), "\n")
	}
	return closeObject(appendFields(openObject(text, &r.Position), result), b), r.Solutions == sudoku.One
}
