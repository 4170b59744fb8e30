package parse_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
)

// Each of these pastes needs a rule of the loose reader that the common forms do without.
func TestRarerLayouts(t *testing.T) {
	const emptyRow = ",,,,,,,,"
	sheet := func(board string, line func(int, []string) string) string {
		return lines("", line)(cellsOf(sample.Board(board), ""))
	}
	noLastColumn := strings.Join(chunks(strings.Repeat("1", 72), 8), ".") + "."
	noFirstColumn := "." + noLastColumn[:80]
	noFirstRow, noMiddleRow, noLastRow := "........."+a[9:], a[:36]+"........."+a[45:], a[:72]+"........."
	commas, threes := joined("", ",", ""), boxed("", "", " ", "")
	shortRows := func(_ int, row []string) string { return strings.Join(row[:8], " ") }
	numbered := func(r int, row []string) string { return joined("{1} | ", " ", "")(r, row[:8]) }
	for name, c := range map[string]struct{ text, want string }{
		"a space left out":             {replace(spacedA, "7 .", "7."), a},
		"a band to a line, in threes":  {replace(replace(strings.ReplaceAll(written(".", lines("=", threes)), "\n", " "), " = ", "\n"), " = ", "\n"), a},
		"a number sign":                {"Sudoku #7 " + rowsA, a},
		"a number and a colon":         {"Puzzle 7: " + spacedA, a},
		"an emoji after a row":         {spacedA + " 🤔", a},
		"a grid in a comment":          {written(".", lines("", joined("# ", " ", ""))), a},
		"arrows for bullets":           {written(".", lines("", joined("→ ", " ", ""))), a},
		"stars for bullets":            {written(".", lines("", joined("* ", " ", ""))), a},
		"labels on short rows":         {written(".", lines("", numbered)), "error:row-length"},
		"short rows":                   {written(".", lines("", shortRows)), "error:row-length"},
		"half rows":                    {strings.Repeat("5 3 . . 7\n", 9), "error:row-length"},
		"an id above":                  {"id 202604210\n" + spacedA, a},
		"a number above, and a gap":    {"20260421\n\n" + rowsA, a},
		"a number for a sheet's title": {"2026" + emptyRow + "\n" + sheetA, a},
		"a header, flattened":          {"A B C D E F G H I " + flat(spacedA), a},
		"a heading before threes":      {"Grid 01 " + written("0", oneLine(" ", threes)), a},
		"a heading before nines":       {"Grid 01 " + flat(rowsA), a},
		"a heading before cells":       {"Grid 12 " + flat(spacedA) + " -- thanks", a},
		"a rule of underscores":        {flat(written(".", lines("_____________________", spaced))), a},
		"a rule of stars":              {written(".", lines("*********************", spaced)), a},
		"dashes for blanks and rules":  {written("-", lines("- - - + - - - + - - -", boxed("", " ", " | ", ""))), a},
		"a header, then remarks":       {"1 2 3 4 5 6 7 8 9\n" + written(".", lines("------+------ next", spaced)), a},
		"two labelled grids":           {strings.Repeat("  1 2 3 4 5 6 7 8 9\n"+written(".", lines("", joined("{A} ", " ", "\n"))), 2), a + " " + a},
		"columns between the boxes":    {sheet(a, boxed("", ",", ",,", "")), a},
		"rows between the bands":       {written("", lines(emptyRow, commas)), a},
		"spare columns on the right":   {sheet(noLastColumn, joined("", ",", ",,")), noLastColumn},
		"spare columns on the left":    {sheet(noFirstColumn, joined(",,", ",", "")), noFirstColumn},
		"spare rows below":             {sheet(noLastRow, commas) + "\n" + emptyRow, noLastRow},
		"spare rows above":             {emptyRow + "\n" + sheet(noFirstRow, commas), noFirstRow},
		"spare rows on both sides":     {emptyRow + "\n" + sheet(noMiddleRow, commas) + "\n" + emptyRow, noMiddleRow},
		"only empty rows":              {strings.Repeat(emptyRow+"\n", 12), "error:no-board"},
		"one line between bars":        {"|" + written(" ", oneLine("|", joined("", "|", ""))) + "|", a},
		"80 cells and a last comma":    {strings.Join(strings.Split(zeros[1:], ""), ",") + ",", "error:too-few-cells"},
		"two boards without a break":   {a + b, "error:too-many-cells"},
		"a cut-off board beside one":   {a + " " + b[:60], a + " error:too-few-cells"},
		"729 characters and a rating":  {slots(b) + " 7.2", b},
		"eight rows, flattened":        {flat(rowsA[10:]), "error:row-count"},
		"a player's digit in a row":    {replace(rowsA, "53", "5+3"), a},
		"a stray row between grids":    {rowsA + "\n\n\n53..7....\n\n\n" + bands(b), a + " error:row-count " + b},
		"a rule of dots":               {written("0", lines(".................", spaced)), a},
		"a lone mark in a tall cell":   {strings.NewReplacer("12 ", "   ").Replace(replace(keypads(), "|12 |12 ", "|1 3|1 3")), a},
		"a hash above":                 {"commit 41709c3528846\n" + rowsA, a},
		"R's column names":             {`"","V1","V2","V3","V4","V5","V6","V7","V8","V9"` + "\n" + written("0", lines("", joined(`"{1}",`, ",", ""))), a},
		"letters past nine":            {strings.Repeat("1.AB..C.2..DE.FG\n", 16), "error:size"},
	} {
		if got, err := outcome(c.text); strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v (%#v)", name, got, err)
		}
	}
}
