package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/internal/intake"
	"github.com/sudokubot/sudokubot/internal/report"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func hintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "hint [FILE|BOARD|-]", Short: "Explain the steps up to the next digit",
		Long: "Explain the steps up to the next digit on each board of the input (standard input by default).\n" + exitsWithoutOneSolution,
	}
	h := hinter{output: takesBoards(cmd)}
	cmd.Flags().BoolVar(&h.all, "all", false, "go on to the end")
	cmd.Flags().StringVar((*string)(&h.technique), "technique", "", "list every step of the technique with this `NAME`, needed or not")
	cmd.MarkFlagsMutuallyExclusive("all", "technique")
	cmd.Flags().StringVar(&h.pngPath, "png", "", "write a picture of the first step to `FILE`")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		err := checkTechnique(h.technique, logic.AllTechniques())
		if err != nil {
			return err
		}
		tally, first, err := reportAll(args, h.output, h.pick(h.appendText, h.appendJSON))
		if err == nil && first != nil && h.pngPath != "" {
			ctx, cancel := withBudget()
			defer cancel()
			_, answer := h.find(ctx, &board{Board: intake.Board{Found: parse.Found{Position: *first}}})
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
	all       bool
	technique logic.Technique
}

// checkTechnique refuses a name that is given, and not among the known.
func checkTechnique(name logic.Technique, known []logic.Technique) error {
	if name == "" || slices.Contains(known, name) {
		return nil
	}
	return fmt.Errorf("--technique is %q; it must be one of %s", name, strings.Trim(fmt.Sprint(known), "[]"))
}

// find returns a board's steps or, without a single solution, what is wrong with it.
func (h *hinter) find(ctx context.Context, b *board) (report.Report, explain.Answer) {
	r := examine(ctx, b)
	var err error
	switch {
	case h.technique != "":
		err = r.FindSteps(ctx, h.technique)
	case h.all:
		err = r.FindPath(ctx)
	default:
		err = r.FindHint(ctx)
		_ = r.FindGrade(ctx) // a board that is too slow to grade still gets its hint
	}
	if err != nil {
		r.Solutions, r.Walkthrough = sudoku.Unknown, logic.Walkthrough{}
	}
	listed := h.technique != "" && r.Hintable() && r.Solutions == sudoku.One && r.Removed == nil
	if len(r.Steps) == 0 && !listed {
		return r, h.NoHint(&r)
	}
	answer := explain.Answer{Details: []string{h.WhoseMarks(&r)}, Scene: explain.Scene(&r)}
	switch {
	case h.technique != "":
		answer.Head = h.Say(msg.StepsFound, explain.Count(len(r.Steps)), explain.Args{"name": h.Technique(h.technique)})
	case r.Grade == "":
		answer.Head = h.Say(msg.HintTitle)
	default:
		answer.Head = h.Say(msg.HintGrade, explain.Args{"grade": h.Grade(r.Grade), "rating": strconv.FormatFloat(r.Rating, 'f', 1, 64)})
	}
	if len(r.Steps) > 0 {
		answer.Scene = explain.AnswerScene(&r.Position, r.Steps[0])
	}
	return r, answer
}

func (h *hinter) appendText(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r, answer := h.find(ctx, b)
	for i, step := range h.steps(&r) {
		answer.Details = append(answer.Details, strconv.Itoa(i+1)+". "+h.Technique(step.Technique), "   "+strings.ReplaceAll(strings.TrimSpace(step.Text+"\n"+step.Eureka), "\n", "\n   "))
	}
	return h.appendAnswer(text, b, answer, ""), r.Solutions == sudoku.One
}

type stepJSON struct {
	Technique logic.Technique    `json:"technique"`
	Place     []puzzle.Candidate `json:"place"`
	Eliminate []puzzle.Candidate `json:"eliminate"`
	Text      string             `json:"text"`
	Eureka    string             `json:"eureka,omitempty"`
}

type hintJSON struct {
	Grade     logic.Grade        `json:"grade,omitempty"`
	Rating    float64            `json:"rating,omitempty"`
	Steps     []stepJSON         `json:"steps"`
	Solutions sudoku.Solutions   `json:"solutions"`
	Removed   []puzzle.Candidate `json:"removed,omitempty"`
	Message   string             `json:"message,omitempty"`
}

func (h *hinter) appendJSON(ctx context.Context, text []byte, b *board) ([]byte, bool) {
	r, answer := h.find(ctx, b)
	result := hintJSON{Grade: r.Grade, Rating: r.Rating, Steps: h.steps(&r), Solutions: r.Solutions, Removed: r.Removed}
	if len(result.Steps) == 0 && (r.Full() || r.Solutions != sudoku.One || r.Removed != nil || !r.Hintable()) {
		result.Message = strings.Join(slices.Insert(h.linesOf(answer), 0, answer.Head), "\n")
	}
	return closeObject(appendFields(openObject(text, &b.Position), result), b), result.Solutions == sudoku.One
}

func (h *hinter) steps(r *report.Report) []stepJSON {
	steps, none := []stepJSON{}, []puzzle.Candidate{}
	for _, step := range r.Steps {
		steps = append(steps, stepJSON{step.Technique, append(none, step.Place...), append(none, step.Eliminate...), h.Step(step), explain.Eureka(step)})
	}
	return steps
}
