package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const mostOnASheet = 6

// An order is what "new" is asked to make.
type order struct {
	size      puzzle.Size
	grade     logic.Grade
	technique logic.Technique
	count     int
	seed      int64

	sizeStated, gradeStated bool
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new", Short: "Make puzzles that have one solution, one to a line", Args: cobra.NoArgs}
	out, flags := outputOf(cmd), cmd.Flags()
	var o order
	flags.StringVar((*string)(&o.grade), "difficulty", string(logic.Medium), "easy, medium, hard or expert")
	flags.StringVar((*string)(&o.technique), "technique", "", "make boards whose easiest step is the technique with this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("difficulty", "technique")
	flags.IntVar((*int)(&o.size), "size", int(puzzle.ClassicSize), "4, 6 or 9; the smaller two are always easy")
	flags.IntVar(&o.count, "count", 1, "how many")
	flags.Int64Var(&o.seed, "seed", 0, "the same seed gives the same puzzles (default: random)")
	flags.StringVar(&out.pngPath, "png", "", "also write a sheet to print, of up to six puzzles, to this `FILE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.sizeStated, o.gradeStated = flags.Changed("size"), flags.Changed("difficulty")
		if !flags.Changed("seed") {
			o.seed = rand.Int64()
		}
		err := o.check(out)
		if err != nil {
			return err
		}
		return o.deliver(cmd.Context(), out)
	}
	return cmd
}

func (o order) check(out *output) error {
	switch {
	case !slices.Contains(game.Sizes(), o.size):
		return fmt.Errorf("--size is %d; it must be 4, 6 or 9", o.size)
	case o.size != puzzle.ClassicSize && (o.gradeStated && o.grade != game.SmallGrade || o.technique != ""):
		return fmt.Errorf("--difficulty and --technique are for 9×9 puzzles; those of --size %d are always easy", o.size)
	case !slices.Contains(logic.GeneratedGrades(), o.grade):
		return fmt.Errorf("--difficulty is %q; it must be easy, medium, hard or expert", o.grade)
	case o.count < 1:
		return errors.New("--count must be at least 1")
	case out.pngPath != "" && o.count > mostOnASheet:
		return fmt.Errorf("--count is %d; the sheet of --png holds at most %d puzzles", o.count, mostOnASheet)
	}
	return checkTechnique(o.technique, logic.Drillable())
}

func (o order) deliver(ctx context.Context, out *output) error {
	var sheet []puzzle.Position
	for i := range o.count {
		p, grade, err := o.generate(ctx, rand.NewPCG(uint64(o.seed), uint64(i)))
		if err != nil {
			return err
		}
		_, err = fmt.Println(o.describe(out, p, grade))
		if err != nil {
			return err
		}
		if out.pngPath != "" {
			sheet = append(sheet, p)
		}
	}
	if sheet == nil {
		return nil
	}
	var file bytes.Buffer
	err := render.Sheet(&file, sheet)
	if err != nil {
		return err
	}
	return os.WriteFile(out.pngPath, file.Bytes(), 0o666)
}

func (o order) generate(ctx context.Context, source rand.Source) (puzzle.Position, logic.Grade, error) {
	grade := o.grade
	if o.size != puzzle.ClassicSize {
		grade = game.SmallGrade
	}
	if o.technique == "" {
		p, err := game.Generate(ctx, o.size, grade, source)
		return p, grade, err
	}
	step, err := logic.Exercise(ctx, o.technique, source)
	if err != nil {
		return puzzle.Position{}, grade, err
	}
	grade, err = logic.Rate(ctx, puzzle.Position{Rules: step.Before.Rules, Digits: step.Before.Digits})
	return step.Before.Position, grade, err
}

func (o order) describe(out *output, p puzzle.Position, grade logic.Grade) string {
	switch {
	case out.json && !p.Entered.Empty(): // a technique that needs to know the givens
		return fmt.Sprintf(`{"board":"%s","givens":"%s","grade":"%s"}`, p, p.Givens(), grade)
	case !p.Entered.Empty():
		return explain.DrillText(&p)
	case out.json && o.sizeStated:
		return fmt.Sprintf(`{"board":"%s","size":%d,"grade":"%s"}`, p, p.Size, grade)
	case out.json:
		return fmt.Sprintf(`{"board":"%s","grade":"%s"}`, p, grade)
	case o.count == 1 && isTerminal(os.Stdout):
		scene := render.Scene{Position: p}
		return scene.Text(out.style) + out.Grade(grade) + "\n" + p.String()
	}
	return p.String()
}
