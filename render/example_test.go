package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"log"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func ExamplePNG() {
	board := sudoku.Board{8, 3, 8}
	var file bytes.Buffer
	err := render.PNG(&file, board, render.Marks{Conflicts: board.Conflicts()})
	if err != nil {
		log.Fatal(err)
	}
	picture, err := png.DecodeConfig(&file)
	fmt.Println(picture.Width, picture.Height, err)
	// Output: 720 720 <nil>
}

func ExampleText() {
	board := sudoku.Board{8, 3, 8}
	fmt.Print(render.Text(board, render.Marks{Conflicts: board.Conflicts()}, render.Plain))
	// Output:
	//     c1 c2 c3  c4 c5 c6  c7 c8 c9
	//    +---------+---------+---------+
	// r1 |(8) 3 (8)| .  .  . | .  .  . |
	// r2 | .  .  . | .  .  . | .  .  . |
	// r3 | .  .  . | .  .  . | .  .  . |
	//    +---------+---------+---------+
	// r4 | .  .  . | .  .  . | .  .  . |
	// r5 | .  .  . | .  .  . | .  .  . |
	// r6 | .  .  . | .  .  . | .  .  . |
	//    +---------+---------+---------+
	// r7 | .  .  . | .  .  . | .  .  . |
	// r8 | .  .  . | .  .  . | .  .  . |
	// r9 | .  .  . | .  .  . | .  .  . |
	//    +---------+---------+---------+
}

func ExampleScene_PNG() {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 6}}
	p.Digits[puzzle.CellAt(1, 1)], p.Digits[puzzle.CellAt(1, 5)] = 4, 4
	p.Entered = puzzle.CellsOf(puzzle.CellAt(1, 5))
	scene := render.Scene{Position: p, Conflicts: p.Conflicts()}
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		log.Fatal(err)
	}
	picture, err := png.DecodeConfig(&file)
	fmt.Println(picture.Width, picture.Height, err)
	// Output: 720 720 <nil>
}

func ExampleScene_Text() {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 4}}
	p.Digits[puzzle.CellAt(1, 1)], p.Digits[puzzle.CellAt(1, 4)], p.Digits[puzzle.CellAt(3, 2)] = 2, 2, 1
	p.Unsure = puzzle.CellsOf(puzzle.CellAt(3, 2))
	scene := render.Scene{Position: p, Conflicts: p.Conflicts()}
	fmt.Print(scene.Text(render.Plain))
	// Output:
	//     c1 c2  c3 c4
	//    +------+------+
	// r1 |(2) . | . (2)|
	// r2 | .  . | .  . |
	//    +------+------+
	// r3 | . ?1?| .  . |
	// r4 | .  . | .  . |
	//    +------+------+
}
