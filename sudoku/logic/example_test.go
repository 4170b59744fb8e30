package logic_test

import (
	"context"
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// small returns a 4×4 with one solution.
func small() puzzle.Position {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4}}
	p.Digits[puzzle.CellAt(1, 1)], p.Digits[puzzle.CellAt(2, 3)] = 1, 2
	p.Digits[puzzle.CellAt(3, 2)], p.Digits[puzzle.CellAt(4, 4)] = 3, 4
	return p
}

func ExampleNext() {
	steps, err := logic.Next(context.Background(), small())
	if err != nil {
		panic(err)
	}
	for _, step := range steps {
		fmt.Println(step.Technique, step.Units[0].Kind, step.Units[0].Number, step.Place)
	}
	// Output: hidden-single box 4 [{r3c4 2}]
}

func ExampleWalk() {
	way, err := logic.Walk(context.Background(), small())
	fmt.Println(len(way.Steps), way.Grade, err)
	// Output: 12 easy <nil>
}

func ExampleDiagnose() {
	p, entry := small(), puzzle.CellAt(1, 2)
	p.Digits[entry], p.Entered = 4, puzzle.CellsOf(entry)
	found, err := logic.Diagnose(context.Background(), p)
	fmt.Println(found.Cells, found.Exact, found.Right, err)
	// Output: r1c2 true [{r1c2 2}] <nil>
}
