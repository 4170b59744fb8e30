package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/explain/msg"
	"github.com/sudokubot/sudokubot/render"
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
			found := h.find(&board{Reading: *first})
			err = h.writePNG(found.shown, found.marks)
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

// A finding is a board's steps or, without a single solution, what is wrong with it.
type finding struct {
	logic.Path
	solutions sudoku.Solutions
	wrong     []string
	shown     sudoku.Board
	marks     render.Marks
}

func (h *hinter) find(b *board) finding {
	ctx, cancel := withBudget()
	defer cancel()
	f := finding{solutions: b.Board.Solve(ctx).Solutions, shown: b.Board}
	if f.solutions != sudoku.One {
		f.wrong, f.marks = h.whatIsWrong(b, f.solutions)
		return f
	}
	var err error
	if f.Path, err = logic.Solve(ctx, b.Board); err == nil && !h.all {
		f.Steps, err = logic.Hint(ctx, b.Board)
	}
	if err != nil {
		return finding{solutions: sudoku.Unknown, shown: b.Board}
	}
	if len(f.Steps) > 0 {
		f.shown, f.marks = explain.AnswerMarks(f.Steps[0])
	}
	f.marks.Entered = b.Entered
	return f
}

func (h *hinter) appendText(text []byte, b *board) ([]byte, bool) {
	f := h.find(b)
	headline, details := h.Solutions(b.Board, f.solutions), f.wrong
	switch {
	case f.solutions == sudoku.Many:
		details = []string{h.Say(msg.HintNeedsOne)}
	case len(f.Steps) > 0:
		headline = h.Say(msg.HintGrade, explain.Args{"grade": h.Grade(f.Grade), "rating": strconv.FormatFloat(f.Rating, 'f', 1, 64)})
	case f.solutions == sudoku.One:
		headline = h.Verdict(b.Board)
	}
	for i, step := range f.Steps {
		details = append(details, strconv.Itoa(i+1)+". "+h.Technique(step.Technique), "   "+strings.ReplaceAll(h.Step(step), "\n", "\n   "))
	}
	return h.appendReport(text, b, f.shown, f.marks, headline, append(details, h.Notes(b.Reading))), f.solutions == sudoku.One
}

type stepJSON struct {
	Technique logic.Technique    `json:"technique"`
	Place     []sudoku.Candidate `json:"place"`
	Eliminate []sudoku.Candidate `json:"eliminate"`
	Text      string             `json:"text"`
}

type hintJSON struct {
	Board     sudoku.Board     `json:"board"`
	Grade     logic.Grade      `json:"grade,omitempty"`
	Rating    float64          `json:"rating,omitempty"`
	Steps     []stepJSON       `json:"steps"`
	Solutions sudoku.Solutions `json:"solutions"`
	Message   string           `json:"message,omitempty"`
}

func (h *hinter) appendJSON(text []byte, b *board) ([]byte, bool) {
	f, none := h.find(b), []sudoku.Candidate{}
	result := hintJSON{Board: b.Board, Grade: f.Grade, Rating: f.Rating, Steps: []stepJSON{}, Solutions: f.solutions}
	for _, step := range f.Steps {
		result.Steps = append(result.Steps, stepJSON{step.Technique, append(none, step.Place...), append(none, step.Eliminate...), h.Step(step)})
	}
	if f.solutions != sudoku.One {
		result.Message = strings.Join(slices.Insert(f.wrong, 0, h.Solutions(b.Board, f.solutions)), "\n")
	}
	return append(appendJSON(text, result), '\n'), f.solutions == sudoku.One
}
