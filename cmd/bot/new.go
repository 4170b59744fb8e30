package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new", Short: "Make puzzles that have one solution, one to a line", Args: cobra.NoArgs}
	out := outputOf(cmd)
	difficulty := cmd.Flags().String("difficulty", string(logic.Medium), "easy, medium, hard or expert")
	technique := cmd.Flags().String("technique", "", "make positions whose easiest step is the technique with this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("difficulty", "technique")
	count := cmd.Flags().Int("count", 1, "how many")
	seed := cmd.Flags().Int64("seed", 0, "the same seed gives the same puzzles (default: random)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		grade := logic.Grade(*difficulty)
		if !slices.Contains(logic.GeneratedGrades(), grade) {
			return fmt.Errorf("--difficulty is %q; it must be easy, medium, hard or expert", grade)
		}
		generate := func(source rand.Source) (sudoku.Board, error) { return logic.Generate(cmd.Context(), grade, source) }
		err := checkTechnique(logic.Technique(*technique), logic.Drillable())
		if err != nil {
			return err
		}
		if *technique != "" {
			generate = func(source rand.Source) (sudoku.Board, error) {
				step, err := logic.Drill(cmd.Context(), logic.Technique(*technique), source)
				if err == nil {
					grade, err = logic.GradeOf(cmd.Context(), step.Board)
				}
				return step.Board, err
			}
		}
		if *count < 1 {
			return errors.New("--count must be at least 1")
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Int64()
		}
		for i := range *count {
			puzzle, err := generate(rand.NewPCG(uint64(*seed), uint64(i)))
			if err != nil {
				return err
			}
			text := puzzle.String()
			if out.json {
				text = fmt.Sprintf(`{"board":"%s","grade":"%s"}`, puzzle, grade)
			} else if *count == 1 && isTerminal(os.Stdout) {
				text = render.Text(puzzle, render.Marks{}, out.style) + out.Grade(grade) + "\n" + text
			}
			_, err = fmt.Println(text)
			if err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}
