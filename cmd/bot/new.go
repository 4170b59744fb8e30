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
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const mostOnASheet = 6

// An order is what "new" is asked to make.
type order struct {
	size      puzzle.Size
	kind      logic.Kind
	grade     logic.Grade
	technique logic.Technique
	count     int
	seed      int64

	sizeStated bool
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new", Short: "Make puzzles that have one solution, one to a line", Args: cobra.NoArgs}
	out, flags := outputOf(cmd), cmd.Flags()
	var o order
	flags.StringVar((*string)(&o.grade), "difficulty", "", "easy, medium, hard or expert (default: medium)")
	flags.StringVar((*string)(&o.technique), "technique", "", "make boards whose easiest step is the technique with this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("difficulty", "technique")
	flags.StringVar((*string)(&o.kind), "kind", "", "killer, jigsaw or x; each puzzle is then written as a link")
	flags.IntVar((*int)(&o.size), "size", int(puzzle.ClassicSize), "4, 6 or 9; the smaller two are always easy")
	flags.IntVar(&o.count, "count", 1, "how many")
	flags.Int64Var(&o.seed, "seed", 0, "the same seed gives the same puzzles (default: random)")
	flags.StringVar(&out.pngPath, "png", "", "also write a sheet to print, of up to six puzzles, to this `FILE`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.sizeStated = flags.Changed("size")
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

// check also settles the grade.
func (o *order) check(out *output) error {
	grade, err := game.GradeFor(o.size, o.grade)
	isSmall := o.size != puzzle.ClassicSize
	switch {
	case !slices.Contains(game.Sizes(), o.size):
		return fmt.Errorf("--size is %d; it must be 4, 6 or 9", o.size)
	case o.kind != "" && !slices.Contains(logic.Kinds(), o.kind):
		return fmt.Errorf("--kind is %q; it must be killer, jigsaw or x", o.kind)
	case o.kind != "" && isSmall:
		return fmt.Errorf("--kind is for 9×9 puzzles; those of --size %d are always classic", o.size)
	case o.kind != "" && o.technique != "":
		return errors.New("--technique makes classic boards only; with --kind, choose a --difficulty")
	case isSmall && (err != nil || o.technique != ""):
		return fmt.Errorf("--difficulty and --technique are for 9×9 puzzles; those of --size %d are always easy", o.size)
	case err != nil:
		return fmt.Errorf("--difficulty is %q; it must be easy, medium, hard or expert", o.grade)
	case o.count < 1:
		return errors.New("--count must be at least 1")
	case out.pngPath != "" && o.count > mostOnASheet:
		return fmt.Errorf("--count is %d; the sheet of --png holds at most %d puzzles", o.count, mostOnASheet)
	}
	o.grade = grade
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
	switch {
	case o.kind != "":
		p, err := logic.Make(ctx, o.kind, o.grade, source)
		return p, o.grade, err
	case o.technique == "":
		p, err := game.Generate(ctx, o.size, o.grade, source)
		return p, o.grade, err
	}
	step, err := logic.Exercise(ctx, o.technique, source)
	if err != nil {
		return puzzle.Position{}, "", err
	}
	grade, err := logic.Rate(ctx, puzzle.Position{Rules: step.Before.Rules, Digits: step.Before.Digits})
	return step.Before.Position, grade, err
}

// kindTitles head a puzzle on SudokuPad, which has no other word on its rules.
var kindTitles = map[logic.Kind]string{logic.Killer: "Killer Sudoku", logic.Jigsaw: "Jigsaw Sudoku", logic.XSudoku: "X-Sudoku"}

func (o order) describe(out *output, p puzzle.Position, grade logic.Grade) string {
	text := p.String()
	if o.kind != "" {
		text, _ = parse.Link(p, kindTitles[o.kind]) // a link can say the rules of every kind
	}
	switch {
	case out.json:
		return string(o.object(&p, grade, text))
	case !p.Entered.Empty():
		return explain.DrillText(&p)
	case o.count == 1 && isTerminal(os.Stdout):
		scene := render.Scene{Position: p}
		return scene.Text(out.style) + out.Grade(grade) + "\n" + text
	}
	return text
}

func (o order) object(p *puzzle.Position, grade logic.Grade, link string) []byte {
	text := openObject(nil, p)
	if !p.Entered.Empty() { // a technique that needs to know the givens
		text = fmt.Appendf(text, `,"givens":"%s"`, p.Givens())
	} else if o.sizeStated {
		text = fmt.Appendf(text, `,"size":%d`, p.Size)
	}
	text = appendRules(fmt.Appendf(text, `,"grade":"%s"`, grade), &p.Rules)
	if o.kind != "" {
		text = appendJSON(append(text, `,"link":`...), link)
	}
	return append(text, '}')
}
