package puzzle_test

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func ExamplePosition() {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4}}
	p.Digits[puzzle.CellAt(1, 1)], p.Digits[puzzle.CellAt(4, 4)] = 3, 3
	fmt.Println(p.Solve(context.Background()).Solutions)

	p.Rules = p.With(puzzle.FallingDiagonal)
	for _, breach := range p.Breaches() {
		fmt.Printf("%s %v\n", breach.Rule.Name, breach.Culprits)
	}
	// Output:
	// many
	// diagonal- [r1c1 r4c4]
}

func ExampleRules_Peers() {
	rules := puzzle.Rules{Size: 4}.With(puzzle.AntiKnight)
	fmt.Println(rules.Peers()[puzzle.CellAt(1, 1)])
	// Output: r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c1 r3c2 r4c1
}

func ExampleCell_UnmarshalText() {
	for _, text := range []string{`"r4c16"`, `"r17c1"`, `"r1c1 "`} {
		var c puzzle.Cell
		err := json.Unmarshal([]byte(text), &c)
		fmt.Println(c, err)
	}
	// Output:
	// r4c16 <nil>
	// r1c1 puzzle: a cell is r1c1 to r16c16, not "r17c1"
	// r1c1 puzzle: a cell is r1c1 to r16c16, not "r1c1 "
}
