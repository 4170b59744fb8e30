package parse_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sudokubot/sudokubot/parse"
)

func ExampleFirst() {
	reading, err := parse.First("Is this right? `530070000 600195000 098000060 800060003 400803001 700020006 060000280 000419005 000080079`")
	fmt.Println(reading.Board, err)
	// Output: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 <nil>
}

func ExampleAll() {
	file := strings.NewReader(`53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7`)
	for reading, err := range parse.All(file) {
		if unreadable, ok := errors.AsType[*parse.Error](err); ok {
			fmt.Println("line", unreadable.Line, unreadable.Cause, unreadable.Count)
		} else if err == nil {
			fmt.Println("line", reading.Line, "valid:", reading.Board.Valid())
		}
	}
	// Output:
	// line 1 valid: true
	// line 2 too-few-cells 80
}

func ExamplePositions() {
	killer := strings.NewReader(`
1 . | . .
. . | . .
----+----
. . | . .
. . | . 2

3: r1c1 r1c2
7: r1c3 r1c4`)
	for found, err := range parse.Positions(killer) {
		fmt.Println(found.Size, found.Position, found.Names(), len(found.Extra), err)
	}
	// Output: 4 1..............2 [killercage] 2 <nil>
}
