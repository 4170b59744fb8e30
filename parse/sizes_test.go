package parse_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const (
	four  = "1..4.41.2..3.32."
	six   = "....4..1.3.5...2....3...6.2.5..5...."
	eight = "1..45..8.67..23.2..56..1.78..34.3..67..2.81..45.4..78..3.12..56."
)

// positions returns each board in its own symbols, or each error with its side and place.
func positions(text string) string {
	var results []string
	for found, err := range parse.Positions(strings.NewReader(text)) {
		if e, ok := errors.AsType[*parse.Error](err); ok {
			results = append(results, fmt.Sprintf("%s/%d:r%dc%d:%d", e.Cause, e.Side, e.Row, e.Column, e.Count))
		} else {
			results = append(results, found.String())
		}
	}
	return strings.Join(results, " ")
}

func inRows(cells string, side int) string { return strings.Join(chunks(cells, side), "\n") }

// A sizedForm writes rows of cells, with boxes of a height and a width.
type sizedForm func(rows [][]string, height, width int) string

func parted(open, cell, box, shut, rule string) sizedForm {
	return func(rows [][]string, height, width int) string {
		var lines []string
		for i, row := range rows {
			if i > 0 && i%height == 0 && rule != "" {
				lines = append(lines, strings.TrimSpace(rule))
			}
			var boxes []string
			for cells := range slices.Chunk(row, width) {
				boxes = append(boxes, strings.Join(cells, cell))
			}
			lines = append(lines, strings.ReplaceAll(open, "#", strconv.Itoa(i+1))+strings.Join(boxes, box)+shut)
		}
		return strings.Join(lines, "\n")
	}
}

func TestOtherSizesReadBack(t *testing.T) {
	oneLine := func(between string) sizedForm {
		return func(rows [][]string, _, _ int) string { return strings.Join(slices.Concat(rows...), between) }
	}
	forms := map[string]struct {
		write              sizedForm
		blanks             []string
		touching, keepRows bool
	}{
		"line":      {oneLine(""), []string{".", "0", "-", "x", "_"}, true, false},
		"commas":    {oneLine(","), []string{".", "0"}, false, false},
		"rows":      {parted("", "", "", "", ""), []string{".", "0", "-", "*"}, true, false},
		"groups":    {parted("", "", " ", "", " "), []string{".", "0", "-"}, true, false},
		"spaced":    {parted("", " ", "  ", "", " "), []string{".", "0", "-", "_"}, false, false},
		"tight":     {parted("", "", "|", "", "--+--"), []string{".", "0"}, true, false},
		"framed":    {parted("| ", " ", " | ", " |", "|-----|-----|"), []string{".", "0"}, false, false},
		"drawn":     {parted("│ ", " ", " │ ", " │", "├─────┼─────┤"), []string{"·", "-"}, false, false},
		"table":     {parted("| ", " | ", " | ", " |", ""), []string{" ", "."}, false, true},
		"csv":       {parted("", ",", ",", "", ""), []string{"", "0"}, false, true},
		"tabs":      {parted("", "\t", "\t", "", ""), []string{"", "0"}, false, true},
		"list":      {parted("    [", ", ", ", ", "],", ""), []string{"0", "None", "-1"}, false, false},
		"strings":   {parted(`["`, `","`, `","`, `"],`, ""), []string{".", ""}, false, false},
		"row words": {parted("Row #: ", " ", " ", "", ""), []string{"."}, false, true},
	}
	dresses := []string{"%s", "```\n%s\n```", "Is this 1 right?\n%s\nthanks", "help me: %s thanks", "```text\n%s```", "请检查%s谢谢"}
	random := rand.New(rand.NewPCG(1, 2))
	for _, alphabet := range []string{"1234", "123456", "12345678", "ABCD", "ABCDEF", "ABCDEFGH", "123456789ABC", "123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "abcdefghijklmnop", "#12", "#16"} {
		symbols := strings.Split(alphabet, "")
		if n, ok := strings.CutPrefix(alphabet, "#"); ok {
			side, _ := strconv.Atoi(n)
			symbols, alphabet = strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16")[:side], "123456789ABCDEFG"[:side]
		}
		side := len(symbols)
		height, width, _ := puzzle.Size(side).Box()
		for _, name := range slices.Sorted(maps.Keys(forms)) {
			form := forms[name]
			for _, blank := range form.blanks {
				if form.touching && len(symbols[side-1]) > 1 || blank == symbols[0] {
					continue
				}
				rows, want := make([][]string, side), ""
				for i := range side * side {
					d, row := random.IntN(side), &rows[i/side]
					if i%(side+1) == 0 { // every symbol shows
						d = i / side
					} else if random.IntN(2) == 0 {
						*row, want = append(*row, blank), want+"."
						continue
					}
					*row, want = append(*row, symbols[d]), want+strings.ToUpper(alphabet[d:d+1])
				}
				written := form.write(rows, height, width)
				texts := []string{written, dresses[1]}
				texts[1] = fmt.Sprintf(texts[1], written)
				if !form.keepRows {
					dressed := fmt.Sprintf(dresses[random.IntN(len(dresses))], written)
					texts = append(texts, dressed, strings.ReplaceAll(dressed, "\n", " "))
				}
				for _, text := range texts {
					if got := positions(text); got != want {
						t.Errorf("%s, %s, %q: got %.60s from %q", name, alphabet, blank, got, text)
						break
					}
				}
				if got := positions(want); got != want {
					t.Errorf("%s reads back as %s", want, got)
				}
			}
		}
	}
}

func TestOtherSizes(t *testing.T) {
	sixteen := strings.Repeat("1.A.G..7.3....C.", 16)
	for text, want := range map[string]string{
		"Check this 4x4 " + four + " please":                       four,
		"is it **" + six + "**?":                                   six,
		"no. 12: " + six:                                           six,
		"1,,,4 ,4,1, 2,,,3 ,3,2,":                                  four,
		"int g[4][4] = {{1,0,0,4},{0,4,1,0},{2,0,0,3},{0,3,2,0}};": four,
		"  1 2 3 4\nA 1 . . 4\nB . 4 1 .\nC 2 . . 3\nD . 3 2 .":    four,
		"1234\n3412\n----\n2143\n4321":                             "1234341221434321",
		"ABCD\nCDAB\nBADC\nDCBA":                                   "ABCDCDABBADCDCBA",
		"AB CD\nCD AB\n\nBA DC\nDC BA":                             "ABCDCDABBADCDCBA",
		"check ABCD CDAB BADC DCB. thanks":                         "ABCDCDABBADCDCB.",
		"a..d.da.b..c.cb.":                                         "A..D.DA.B..C.CB.",
		"A..D\n.DA.\nB..E\n.CB.":                                   "bad-symbol/4:r3c4:0",
		"A..D\n.DA\nB..C\n.CB.":                                    "row-length/4:r2c0:3",
		"right? " + strings.Repeat("b0p0 c0n0 hijk 0000 ", 16):     strings.Repeat("B.P.C.N.HIJK....", 16),
		"1234 3412 2143 4321":                                      "1234341221434321",
		`{"puzzle":"` + sixteen + `"}`:                             sixteen,
		four + " 1234341221434321":                                 four + " 1234341221434321",
		"4x4\n" + inRows(four, 4):                                  four,
		".-----.-----.\n| 1 . | . 4 |\n| . 4 | 1 . |\n:-----+-----:\n| 2 . | . 3 |\n| . 3 | 2 . |\n'-----'-----'": four,
		"\t\t\t\n1\t\t\t4\n2\t\t\t3\n\t3\t2\t":                     "....1..42..3.32.",
		a + "\n" + eight:                                           a + " too-few-cells/0:r0c0:64",
		inRows(sixteen, 64):                                        sixteen,
		four + "\n" + four + "\n" + four + "\n" + four:             strings.TrimSpace(strings.Repeat(four+" ", 4)),
		four + "\n" + six + "\n" + eight + "\n" + a:                four + " " + six + " " + eight + " " + a,
		"first: " + six + " second: " + four:                       six + " " + four,
		inRows(four, 4) + "\n\n" + rowsA + "\n\n" + inRows(six, 6): four + " " + a + " " + six,
		inRows(six+six, 6):                                         six + " " + six,
		inRows(four, 4) + "\nI think row 2 is 3412":                four,
		strings.Repeat(four+"\n", 16):                              "ambiguous/0:r0c0:0",

		"1..4\n.41\n2..3\n.32.":                      "row-length/4:r2c0:3",
		"1..4 .41 2..3. .32.":                        "row-length/4:r2c0:3",
		"1..4\n.41.\n2..5\n.32.":                     "bad-symbol/4:r3c4:0",
		inRows(six[6:], 6):                           "row-count/6:r0c0:5",
		six[1:]:                                      "too-few-cells/6:r0c0:35",
		replace(six, "4", "q"):                       "bad-symbol/6:r1c5:0",
		sixteen + "1":                                "too-many-cells/16:r0c0:257",
		replace(sixteen, "7", "Z"):                   "bad-symbol/16:r1c8:0",
		replace(sixteen, "7", "0"):                   "bad-symbol/16:r1c8:0",
		replace(inRows(sixteen, 16), "C.\n", "\n"):   "row-length/16:r1c0:14",
		inRows(six[6:], 6) + "\n\n" + inRows(six, 6): "row-count/6:r0c0:5 " + six,
	} {
		if got := positions(text); got != want {
			t.Errorf("%.120q: got %.120s, want %.120s", text, got, want)
		}
	}
}

func TestSheetsOfOtherSizes(t *testing.T) {
	twelve := strings.Repeat("1.A....7.3.C", 12)
	for side, want := range map[int]string{4: four, 6: six, 12: twelve} {
		sheet := func(format, end string) (text string) {
			for _, row := range chunks(want, side) {
				fields := make([]string, side)
				for i, symbol := range row {
					if symbol != '.' {
						fields[i] = fmt.Sprintf(format, strings.IndexRune(".123456789ABC", symbol))
					}
				}
				text += strings.Join(fields, ",") + end + "\n"
			}
			return text
		}
		plain, empty := sheet("%d", ""), strings.Repeat(",", side-1)+"\n"
		for _, text := range []string{"My puzzle" + empty + empty + plain, plain + empty + empty, sheet("%d", ","), sheet("%d.0", "")} {
			if got := positions(text); got != want {
				t.Errorf("%q: got %s", text, got)
			}
		}
		_, lessARow, _ := strings.Cut(plain, "\n")
		for found, err := range parse.Positions(strings.NewReader(empty + lessARow + empty)) {
			if err == nil {
				t.Errorf("with an empty row at either end, it reads as %v", found)
			}
		}
	}
}

func TestASlipNeverMakesASmallerBoard(t *testing.T) {
	low := strings.NewReplacer("5", "1", "6", "2", "7", "3", "8", "4", "9", "1").Replace(a)
	texts := []string{
		"4111 1111 1111 1111", "4242424242424242", "4000 0000 0000 0002", "1234-1234-1234-1234", "5500 1234 5678 9010",
		"my card is 1234 3412 2143 4321", "call 0044123412341234", "A BAD CAB DAD ADD BAD", "a bad cab, dad: add a dab", "A..D.41.B..C.32.", strings.Repeat("A", 16), strings.Repeat("-", 16), strings.Repeat("-", 36),
		inRows(low[:72], 9), inRows(low[:36], 9), strings.Join(chunks(low[:36], 9), " "), low[:64] + "\n" + low[65:],
		inRows(a[:64], 8), strings.Repeat("53..7...\n", 9), "53..\n6..1\n.98.\n8...",
	}
	for n := 1; n < len(a); n++ {
		texts = append(texts, a[:n], zeros[n:])
	}
	for _, text := range texts {
		for found, err := range parse.Positions(strings.NewReader(text)) {
			if err == nil {
				t.Errorf("%q reads as %v", text, found)
			}
		}
	}
	for _, width := range []int{16, 36, 64} {
		if got := positions(low[:width] + "\n" + low[width:]); strings.HasPrefix(got+" ", low[:width]+" ") {
			t.Errorf("wrapped at %d: got %s", width, got)
		}
	}
}

func TestALineCutShortInAListIsNoSmallerBoard(t *testing.T) {
	for _, small := range []string{four, six, eight} {
		cut := fmt.Sprintf("too-few-cells/0:r0c0:%d", len(small))
		for text, want := range map[string][]string{
			a + "\n" + a + "\n" + small + "\n" + small + "\n" + a: {a, a, cut, cut, a},
			"id,puzzle\n1," + a + "\n2," + a + "\n3," + small:     {a, a, cut},
			a + "\n" + a + "\n\n" + small:                         {a, a, small},
		} {
			if got := positions(text); got != strings.Join(want, " ") {
				t.Errorf("%q: got %s", text, got)
			}
		}
	}
}

func TestAMapOfRegionsMakesAJigsaw(t *testing.T) {
	const regions = "1112132233423444"
	for found, err := range parse.Positions(strings.NewReader(four + " " + regions)) {
		if err != nil || found.String() != four || len(found.Regions) != 4 || !found.Regions[0].Has(puzzle.CellAt(1, 3)) {
			t.Errorf("got %v with %d regions, %v", found, len(found.Regions), err)
		}
	}
}

func TestAllRefusesASlipInAnotherSize(t *testing.T) {
	_, got := outcome(six[1:])
	if got == nil || got.Cause != parse.Size || got.Count != 6 {
		t.Errorf("got %#v", got)
	}
}

func TestSharedSizes(t *testing.T) {
	texts := map[string]string{sample.Shared(t, "pastes/error-size-4.txt"): "4", sample.Shared(t, "pastes/error-size-16.txt"): "16"}
	solutions := map[string]string{}
	for _, row := range sample.Table(t, "data/variants/sizes.tsv") {
		if !strings.Contains(row[3], ":") {
			texts[row[3]], solutions[row[3]] = row[0], row[4]
		}
	}
	for text, size := range texts {
		for found, err := range parse.Positions(strings.NewReader(text)) {
			if err != nil || strconv.Itoa(int(found.Size)) != size || found.Validate() != nil {
				t.Fatalf("%q: size %d, %v", text, found.Size, err)
			}
			solution := strings.Fields(strings.ReplaceAll(solutions[text], ",", " "))
			if len(solution) == 1 {
				solution = strings.Split(solution[0], "")
			}
			for c := range found.Filled().All() {
				i, d := (c.Row()-1)*int(found.Size)+c.Column()-1, found.Digits[c]
				if len(solution) > 1 && solution[i] != found.Symbol(d) && solution[i] != strconv.Itoa(int(d)) {
					t.Fatalf("%q: %v is %d, not %s", text, c, d, solution[i])
				}
			}
		}
	}
}

func TestASpreadsheetsErrorIsNeverABlank(t *testing.T) {
	for _, bad := range []string{"#DIV/0!", "#REF!", "#NAME?"} {
		for text, want := range map[string]string{
			bad + ",,,4\n,4,1,\n2,,,3\n,3,2,":                                    "bad-symbol/4:r1c1:0",
			replace(sheetA, "5", bad):                                            "bad-symbol/0:r1c1:0",
			replace(sheetA, ",,3\n", ",,"+bad+"\n"):                              "bad-symbol/0:r4c9:0",
			strings.ReplaceAll(replace(sheetA, ",9,8", ","+bad+",8"), ",", "\t"): "bad-symbol/0:r3c2:0",
			bad + ",,,,,,,,\n" + sheetA:                                          a,
			bad + "\n" + sheetA:                                                  a,
			"puzzle,solution\n" + bad + "," + sample.Solution:                    "no-board/0:r0c0:0 " + sample.Solution,
		} {
			if got := positions(text); got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}
