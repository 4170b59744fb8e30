package parse_test

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

// Each example's fence is marked "board", or with the cause that it must give.
func TestTheExamplesInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../docs/formats.md")
	examples := regexp.MustCompile("(?s)```([a-z-]+)\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(examples) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, example := range examples {
		want := "error:" + example[1]
		if example[1] == "board" {
			want = a
		}
		if got, _ := outcome(example[2]); !slices.Equal(got, []string{want}) {
			t.Errorf("got %v from\n%s", got, example[2])
		}
	}
}
