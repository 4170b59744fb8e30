package parse_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse"
)

// Each example's fence is marked "board", "size-" and a side, or with the cause that it must give.
func TestTheExamplesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/formats.md")
	examples := regexp.MustCompile("(?s)```([a-z0-9-]+)\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(examples) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, example := range examples {
		if side, ok := strings.CutPrefix(example[1], "size-"); ok {
			for found, err := range parse.Positions(strings.NewReader(example[2])) {
				if err != nil || strconv.Itoa(int(found.Size)) != side {
					t.Errorf("got %v, %v from\n%s", found, err, example[2])
				}
			}
			continue
		}
		want := "error:" + example[1]
		if example[1] == "board" {
			want = a
		}
		if got, _ := outcome(example[2]); !slices.Equal(got, []string{want}) {
			t.Errorf("got %v from\n%s", got, example[2])
		}
	}
}
