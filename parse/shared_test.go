package parse_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
)

func TestSharedPastes(t *testing.T) { testFolder(t, "pastes/") }

func TestFoundPastes(t *testing.T) { testFolder(t, "pastes-found/") }

func testFolder(t *testing.T, folder string) {
	for _, row := range sample.Table(t, folder+"expected.tsv") {
		name, want, line := row[0], row[1], row[2]
		got, err := outcome(sample.Shared(t, folder+name))
		causes, isError := strings.CutPrefix(want, "error:")
		switch {
		case !isError:
			if strings.Join(got, " ") != want {
				t.Errorf("%s: got %v (%#v)", name, got, err)
			}
		case len(got) != 1 || err == nil, !slices.Contains(strings.Split(causes, "|"), string(err.Cause)), line != "" && line != strconv.Itoa(err.Line):
			t.Errorf("%s: got %v (%#v), want %s in line %q", name, got, err, want, line)
		}
	}
}
