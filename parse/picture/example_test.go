package picture_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture"
	"github.com/sudokubot/sudokubot/render"
)

// screenshot stands in for os.ReadFile.
func screenshot() []byte {
	const board = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	var file bytes.Buffer
	for found, err := range parse.Positions(strings.NewReader(board)) {
		scene := render.Scene{Position: found.Position}
		err = errors.Join(err, scene.PNG(&file))
		if err != nil {
			log.Fatal(err)
		}
	}
	return file.Bytes()
}

func ExampleRead() {
	p, err := picture.Read(context.Background(), screenshot())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p)
	fmt.Println("unsure cells:", p.Unsure.Len()) // a verdict holds only if these were read right
	for _, conflict := range p.Conflicts() {
		fmt.Println(conflict.Digit, "is repeated in", conflict.Unit.Kind, conflict.Unit.Number)
	}
	// Output:
	// 83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
	// unsure cells: 0
	// 8 is repeated in column 1
	// 8 is repeated in box 1
}

func ExampleRead_damaged() {
	file := screenshot()
	_, err := picture.Read(context.Background(), file[:len(file)/2])
	if refusal, ok := errors.AsType[*parse.Error](err); ok {
		fmt.Println(refusal.Detail)
	}
	// Output: damaged-picture
}
