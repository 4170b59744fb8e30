package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func TestJSONKeepsOrNamesItsRules(t *testing.T) {
	const board = `"board":[[1,0,3,0],[2,4,0,0],[0,0,0,0],[4,0,0,0]]`
	for fields, want := range map[string]string{
		board + `,"cages":[{"sum":3,"cells":[0,1]}]`:                   "[] [killercage]",
		`"regions":[[0,0,0,1],[2,0,1,1],[2,2,3,1],[2,3,3,3]],` + board: "[region] []",
		board + `,"regions":"aaabcabbccdbcddd"`:                        "[region] []",
		board + `,"regions":"aabbaabbccddccdd","cages":[]`:             "[] []",

		board + `,"cages":[{"sum":3,"cells":["r1c1","r1c2"]},{"cells":["r2c1"]}]`: "[killercage] []",
		board + `,"cages":[{"sum":3,"cells":["r1c1","r1c5"]}]`:                    "[] [killercage]",
		board + `,"cages":[{"sum":3,"cells":["r1c1","r1c2"],"repeats":true}]`:     "[] [killercage]",
		board + `,"rules":["diagonal+","thermometer","@everyone"]`:                "[diagonal+] [thermometer ruleset]",
		board + `,"rules":["difference","nonconsecutive"]`:                        "[] [difference nonconsecutive]",
		board + `,"unchecked":["region","antiking"]`:                              "[] [region antiking]",
	} {
		var got []string
		for found, err := range parse.Positions(strings.NewReader(`[{` + fields + `},{` + board + `}]`)) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, fmt.Sprint(found.Names(), found.Unchecked))
		}
		if !slices.Equal(got, []string{want, "[] []"}) {
			t.Errorf("%s: %q", fields, got)
		}
	}
}

func TestJSONThatHoldsABoardAndItsLinkIsOneBoard(t *testing.T) {
	killer := puzzle.Of(sample.Board(a))
	killer.Extra = []puzzle.Rule{{Name: puzzle.KillerCage, Cells: []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, 2)}, Value: 8}}
	url, _ := parse.Link(killer, "")
	const cages = `"rules":["killercage"],"cages":[{"sum":8,"cells":["r1c1","r1c2"]}]`
	for text, boards := range map[string]int{
		`{"board":"` + a + `",` + cages + `,"link":"` + url + `"}`: 1,
		`{"board":"` + a + `",` + cages + `}`:                      1,
		`{"board":"` + b + `",` + cages + `,"link":"` + url + `"}`: 2,
	} {
		var got []string
		for found, err := range parse.Positions(strings.NewReader(text)) {
			got = append(got, fmt.Sprint(found.Extra, found.Unchecked, err))
		}
		if !slices.Equal(got, slices.Repeat([]string{fmt.Sprint(killer.Extra, killer.Unchecked, nil)}, boards)) {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func TestJSONHoldsASmallBoardUnderItsKey(t *testing.T) {
	if got := positions(`{"id":"1234341221434321","board":"` + six + `","size":6}`); got != six {
		t.Errorf("got %s", got)
	}
}

func TestJSONThatNamesItsRowsOrCells(t *testing.T) {
	var rows, cells []string
	for r, row := range chunks(a, 9) {
		rows = append(rows, fmt.Sprintf(`"row%d":%q`, r+1, row))
		for c, symbol := range row {
			cells = append(cells, fmt.Sprintf(`{"row":%d,"col":%d,"value":"%c"}`, r, c, symbol))
		}
	}
	for text, want := range map[string]string{
		"{" + strings.Join(rows, ",") + "}":                   a,
		"[" + strings.Join(cells, ",") + "]":                  a,
		"[" + strings.Join(cells, ",") + "," + cells[0] + "]": "error:ambiguous",
	} {
		if got, _ := outcome(text); strings.Join(got, " ") != want {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func TestJSONKeepsItsDoubts(t *testing.T) {
	const object = `{"board":[[1,0,3,0],[2,4,0,0],[0,0,0,0],[4,0,0,0]],"unsure":["r2c2","r9c9","all"]}`
	var got []puzzle.Cells
	for found := range parse.Positions(strings.NewReader(object)) {
		got = append(got, found.Unsure)
	}
	if !slices.Equal(got, []puzzle.Cells{puzzle.CellsOf(puzzle.CellAt(2, 2))}) {
		t.Errorf("unsure of %v", got)
	}
}
