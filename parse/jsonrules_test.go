package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse"
)

func TestJSONKeepsOrNamesItsRules(t *testing.T) {
	const board = `"board":[[1,0,3,0],[2,4,0,0],[0,0,0,0],[4,0,0,0]]`
	for fields, want := range map[string]string{
		board + `,"cages":[{"sum":3,"cells":[0,1]}]`:                   "[] [killercage]",
		`"regions":[[0,0,0,1],[2,0,1,1],[2,2,3,1],[2,3,3,3]],` + board: "[region] []",
		board + `,"regions":"aaabcabbccdbcddd"`:                        "[region] []",
		board + `,"regions":"aabbaabbccddccdd","cages":[]`:             "[] []",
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
