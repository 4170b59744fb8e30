package parse_test

import (
	"cmp"

	"github.com/sudokubot/sudokubot/parse/internal/link"
)

// fPuzzlesLink adds a grid, empty but for the given cells, to a JSON object.
func fPuzzlesLink(object string, cells map[int]string) string {
	rows := make([][]string, 9)
	for c := range 81 {
		rows[c/9] = append(rows[c/9], cmp.Or(cells[c], "{}"))
	}
	return "https://www.f-puzzles.com/?load=" + packLZString(`{"grid":[`+oneLine(",", joined("[", ",", "]"))(rows)+"],"+object[1:])
}

var packLZString = link.PackLZString
