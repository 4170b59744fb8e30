// Package sample gives tests their boards: a few well-known ones, and the
// optional data sets in a folder named "shared" beside the checkout.
package sample

import (
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Boards that many tests use.
const (
	Valid    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	Solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	// Invalid has two 8s in column 1 and two in box 1.
	Invalid = "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	// DeadEnd is Valid with a 1 in r1c3: no duplicates, and no solution.
	DeadEnd = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	// Open has many solutions.
	Open = "9.......................................9.......................................9"
)

// Board turns 81 characters into a board.
func Board(text string) sudoku.Board {
	var b sudoku.Board
	err := b.UnmarshalText([]byte(text))
	if err != nil {
		panic(err)
	}
	return b
}

// Rows writes 81 characters as nine lines.
func Rows(text string) string {
	rows := make([]string, 9)
	for r := range rows {
		rows[r] = text[r*9 : r*9+9]
	}
	return strings.Join(rows, "\n")
}

// Thorough reports whether TEST_THOROUGH is set, as it is in .ci/run.
func Thorough() bool { return os.Getenv("TEST_THOROUGH") != "" }

// Trials returns how many of n random trials to make: a quarter, unless the run is Thorough.
func Trials[Count ~int | ~uint64](n Count) Count {
	if Thorough() {
		return n
	}
	return n / 4
}

// Check runs a property test with a fixed seed and its share of Trials, unless -rapid.seed and -rapid.checks say otherwise.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	const seed, checks = 81, 100
	defaults := map[string]int{"rapid.seed": seed, "rapid.checks": Trials(checks)}
	flag.Visit(func(set *flag.Flag) { delete(defaults, set.Name) })
	for name, value := range defaults {
		err := flag.Set(name, strconv.Itoa(value))
		if err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// SharedPath returns the path of a file of the shared folder, and whether it exists.
func SharedPath(name string) (string, bool) {
	_, here, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(here), "../../../shared", name)
	_, err := os.Stat(path)
	return path, err == nil
}

// Shared returns a file of the shared folder, or skips the test.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	path, ok := SharedPath(name)
	if !ok {
		tb.Skipf("needs ../shared/%s, which is not part of the repository", name)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Table returns the fields of each line of a shared file, less the header of a .tsv.
func Table(tb testing.TB, name string) [][]string {
	tb.Helper()
	var rows [][]string
	for line := range strings.Lines(Shared(tb, name)) {
		rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	if strings.HasSuffix(name, ".tsv") {
		return rows[1:]
	}
	return rows
}
