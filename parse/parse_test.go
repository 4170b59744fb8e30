package parse_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const (
	a          = sample.Valid
	b          = sample.Invalid
	maxStretch = 1 << 20 // as the docs promise
)

var (
	zeros        = strings.ReplaceAll(a, ".", "0")
	rowsA, rowsB = sample.Rows(a), sample.Rows(b)
	spacedA      = lines("", spaced)(cellsOf(sample.Board(a), "."))
	sheetA       = lines("", joined("", ",", ""))(cellsOf(sample.Board(a), ""))
	counting     = "123456789" + a[9:] // its first row looks like a header
)

func replace(text, old, with string) string { return strings.Replace(text, old, with, 1) }

func encoded(e encoding.Encoding, text string) string {
	out, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return out
}

func bands(board string) string { return lines("\n", compact)(cellsOf(sample.Board(board), ".")) }

func slots(board string) (text string) {
	for _, d := range board {
		if d == '.' {
			text += "12.4....9"
		} else {
			text += strings.Repeat(".", int(d-'1')) + string(d) + strings.Repeat(".", int('9'-d))
		}
	}
	return text
}

var wholeInputs = map[string]struct{ text, want string }{
	"UTF-16 without a mark":              {encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), rowsA), a},
	"GBK title":                          {encoded(simplifiedchinese.GBK, "数独第１题\n"+rowsA), a},
	"Big5 title":                         {encoded(traditionalchinese.Big5, "數獨題目\n"+rowsA), a},
	"Windows-1252 dots":                  {encoded(charmap.Windows1252, strings.ReplaceAll(rowsA, ".", "·")), a},
	"old Mac line ends":                  {strings.ReplaceAll(rowsA, "\n", "\r"), a},
	"bold, and a full stop":              {"Try **" + zeros + "**.", a},
	"a question":                         {"is it " + a + "?", a},
	"Chinese without spaces":             {"请检查" + a + "谢谢", a},
	"words on the first and last":        {"mine: " + rowsA + " thanks", a},
	"a number for a title":               {"42\n" + rowsA + "\n2026-12-25", a},
	"a phone number below":               {rowsA + "\n\ncall 123456789", a},
	"a rule of 81 dashes":                {strings.Repeat("-", 81) + "\n" + a, a},
	"a row commented out":                {replace(spacedA, "\n", "\n// 1 1 1 1 1 1 1 1 1\n"), a},
	"spaces for blanks, exactly":         {strings.ReplaceAll(rowsA, ".", " "), a},
	"an empty column on the left":        {"," + strings.ReplaceAll(sheetA, "\n", "\n,"), a},
	"a first row that counts":            {sample.Rows(counting), counting},
	"a header that counts":               {"123456789\n" + rowsA, a},
	"729 characters in nine lines":       {strings.Join(chunks(slots(a), 81), "\n"), a},
	"729 characters in nines":            {strings.Join(chunks(slots(a), 9), " "), a},
	"an empty board":                     {strings.Repeat(".", 81), strings.Repeat(".", 81)},
	"two grids without a gap":            {rowsA + "\n" + rowsB, a + " " + b},
	"two grids in bands":                 {bands(a) + "\n\n" + bands(b), a + " " + b},
	"two sheets":                         {sheetA + "\n,,,,,,,,\n" + sheetA, a + " " + a},
	"a short grid, then a good one":      {rowsA[10:] + "\n\n" + rowsB, "error:row-count " + b},
	"a long grid, then a short one":      {bands(a) + "\n123......\n\n" + bands(b)[10:], "error:row-count"},
	"a cut-off line among good ones":     {a + "\n" + a[:30] + "\n" + b, a + " error:too-few-cells " + b},
	"80 cells and a rating":              {a[1:] + " 7", "error:too-few-cells"},
	"80 zeros and a full stop":           {"It is " + zeros[1:] + ".", "error:too-few-cells"},
	"boards side by side":                {strings.Repeat("53..7.... 6..195... .98....6.\n", 9), "error:ambiguous"},
	"a header or a first row":            {"1,2,3,4,5,6,7,8,9" + strings.TrimPrefix(sheetA, "5,3,,,7,,,,") + "\n,,,,,,,,", "error:ambiguous"},
	"a truncated table":                  {strings.Repeat("5 3 0 0 ... 0 0 0 1\n", 9), "error:bad-symbol"},
	"a quoted row below":                 {spacedA + "\nRow 3 should be 1 9 8 3 4 2 5 6 7", a},
	"a row that counts, and a number":    {sample.Rows(counting) + "\nI think row 3 is 198342567", counting},
	"a row that counts, and a footer":    {sample.Rows(counting) + "\n123456789", "error:ambiguous"},
	"a header from 0 and eight rows":     {"0,1,2,3,4,5,6,7,8\n" + sheetA[12:], "error:row-count"},
	"two sheets, one with an empty row":  {",,,,,,,,\n" + sheetA[12:] + "\n,,,,,,,,\n" + sheetA, "........." + a[9:] + " " + a},
	"two titled sheets":                  {"Puzzle 1,,,,,,,,\n" + sheetA + "\n,,,,,,,,\nPuzzle 2,,,,,,,,\n" + sheetA, a + " " + a},
	"a titled sheet, flattened":          {"Sudoku 12,,,,,,,, " + strings.ReplaceAll(sheetA, "\n", " "), a},
	"a sheet with a long empty tail":     {sheetA + strings.Repeat("\n,,,,,,,,", 5000), a},
	"columns, not rows":                  {lines("", joined("Column {1}: ", " ", ""))(cellsOf(sample.Board(a), ".")), "error:ambiguous"},
	"ten labelled rows":                  {lines("", joined("R{1}: ", "", ""))(cellsOf(sample.Board(a), ".")) + "\nR10: 53..7....", "error:row-count"},
	"a struck-out digit":                 {replace(spacedA, "3", "~~3~~"), "error:bad-symbol"},
	"a full stop after a full grid":      {sample.Rows(sample.Solution) + ".", sample.Solution},
	"a question mark for a last cell":    {sample.Rows(zeros)[:88] + "?", "error:row-length"},
	"a cut-off grid after a good one":    {rowsA + "\nGrid 02\n" + rowsB[:29], a + " error:row-count"},
	"the letter O among good boards":     {a + "\n" + strings.ReplaceAll(a, ".", "O"), a + " error:bad-symbol"},
	"seven boards, flattened":            {strings.Repeat(strings.ReplaceAll(rowsA, "\n", " ")+" ", 7), strings.TrimSpace(strings.Repeat(a+" ", 7))},
	"9x9 among x for blanks":             {"xxx 9x9 xxx" + strings.Repeat(" xxx", 24), "...9.9" + strings.Repeat(".", 75)},
	"a language before a sheet":          {"```csv 5,,,,,,,, " + strings.ReplaceAll(sheetA[12:], "\n", " ") + "```", "5........" + a[9:]},
	"a cell too many among NaNs":         {"B = [1" + strings.Repeat(" NaN", 81) + "]", "error:too-many-cells"},
	"labels, and a blank only last":      {lines("", joined("{A} ", " ", ""))(cellsOf(sample.Board(sample.Solution[:80]+"."), ".")), sample.Solution[:80] + "."},
	"thick bars between boxes":           {lines("", boxed("|| ", " | ", " || ", " ||"))(cellsOf(sample.Board(a), " ")), a},
	"a tight table, then spaces":         {lines("", joined("|", "|", "| "))(cellsOf(sample.Board(a), "")) + "thanks", a},
	"ten quoted blanks, flattened":       {strings.Repeat(`" ";`, 9) + `" "` + strings.Repeat(` "1";`+strings.Repeat(`" ";`, 7)+`"2"`, 8), "error:row-length"},
	"a word in a table's open last cell": {replace(lines("", joined("| ", " | ", " |"))(cellsOf(sample.Board(a), " ")), "  |\n", "oops\n"), "error:row-length"},
	"words on a table's first and last":  {"mine: " + lines("", joined("| ", " | ", " |"))(cellsOf(sample.Board(a), " ")) + " is it ok?", a},
	"a word for a cell, and thick bars":  {"oops" + lines("", boxed("", " | ", " || ", ""))(cellsOf(sample.Board(a), "."))[1:], "error:row-length"},
	"any link with 81 cells":             {"see https://example.com/p/" + zeros + "?x=1.", a},
	"a short link beside its board":      {"from https://sudoku.coach/en/s/abc\n" + rowsA, a},
	"Solo":                               {"3x3:1zzz_2a", "1" + strings.Repeat(".", 78) + "2."},
	"a short code":                       {"sudokupad.app/scfpoooooooooooo2B", "1" + strings.Repeat(".", 77) + "21."},
}

func chunks(text string, n int) (parts []string) {
	for ; text != ""; text = text[n:] {
		parts = append(parts, text[:n])
	}
	return parts
}

func TestWholeInputs(t *testing.T) {
	for name, c := range wholeInputs {
		if got, err := outcome(c.text); strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v (%#v)", name, got, err)
		}
	}
}

func coachLink(state string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, state)
	_ = w.Close()
	return "https://sudoku.coach/en/play/SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

func TestErrorsNameTheCauseAndThePlace(t *testing.T) {
	for text, want := range map[string]parse.Error{
		"title\n" + replace(rowsA, "8...6...3", "8...6..3"):                       {Cause: parse.RowLength, Line: 5, Row: 4, Count: 8, Excerpt: "8...6..3"},
		strings.ReplaceAll(replace(rowsA, "8...6...3", "8...6....3"), "\n", " "):  {Cause: parse.RowLength, Line: 1, Row: 4, Count: 10},
		replace(spacedA, "1 9 5", "1 nine 5"):                                     {Cause: parse.BadSymbol, Line: 2, Row: 2, Column: 5, Symbol: "nine"},
		replace(sheetA, "1,9", "1,10"):                                            {Cause: parse.BadSymbol, Line: 2, Row: 2, Column: 5, Symbol: "10"},
		replace(sheetA, "1,9", "1,#DIV/0!"):                                       {Cause: parse.BadSymbol, Line: 2, Row: 2, Column: 5, Symbol: "#DIV/0!"},
		replace(a, "7", "\a"):                                                     {Cause: parse.NotText},
		replace(a, "7", "\x1c"):                                                   {Cause: parse.BadSymbol, Line: 1, Row: 1, Column: 5, Symbol: "\ufffd"},
		replace(rowsA, "....8..79", "....8"):                                      {Cause: parse.RowLength, Line: 9, Row: 9, Count: 5},
		rowsA + "\n.........":                                                     {Cause: parse.RowCount, Line: 1, Count: 10},
		"[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]":                               {Cause: parse.Size, Line: 1, Count: 4},
		strings.Repeat("1.. .56\n", 6):                                            {Cause: parse.Size, Line: 1, Count: 6},
		strings.Repeat("16 0 3 12 0 0 7 8 0 10 0 0 13 0 1 2\n", 16):               {Cause: parse.Size, Line: 1, Count: 16},
		strings.Repeat("1.A.", 64):                                                {Cause: parse.Size, Line: 1, Count: 16},
		"9j:a1b2c3d4,abcd":                                                        {Cause: parse.NoBoard, Detail: parse.BrokenLink, Line: 1},
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":                                     {Cause: parse.NotText, Detail: parse.Picture},
		"PK\x03\x04\x14\x00\x06\x00 a workbook":                                   {Cause: parse.NotText},
		coachLink(`{"givenDigits":"` + zeros + `"}`)[:90]:                         {Cause: parse.NoBoard, Detail: parse.BrokenLink, Line: 1},
		fPuzzlesLink(`{"size":9}`, nil)[:80]:                                      {Cause: parse.NoBoard, Detail: parse.BrokenLink, Line: 1},
		fPuzzlesLink(`{"size":9}`, map[int]string{0: `{"region":3}`}):             {Cause: parse.Size, Detail: parse.Jigsaw, Line: 1},
		coachLink(strings.Repeat(" ", 8<<20)):                                     {Cause: parse.TooLarge, Line: 1},
		"https://f-puzzles.com/?load=" + packLZString(strings.Repeat(" ", 1<<20)): {Cause: parse.TooLarge, Line: 1},
		"\n" + strings.Repeat("1", maxStretch+1):                                  {Cause: parse.TooLarge, Line: 2},
		strings.Repeat(strings.Repeat("words ", 170)+"   \n", 2000):               {Cause: parse.TooLarge, Line: 1025},
	} {
		results, got := outcome(text)
		if got != nil && want.Excerpt == "" {
			got.Excerpt = ""
		}
		if len(results) != 1 || got == nil || *got != want {
			t.Errorf("%.100q: got %v, %#v", text, results, got)
		}
	}
}

func TestFormsThatTellMore(t *testing.T) {
	r1c2 := sudoku.CellsOf(1)
	lone := "53" + strings.Repeat(".", 79)
	fPuzzles := fPuzzlesLink(`{"size":9,"title":"数独","diagonal+":true}`, map[int]string{0: `{"value":5,"given":true}`, 1: `{"value":3}`})
	for text, want := range map[string]parse.Reading{
		replace(spacedA, "3 .", "u3 124"):      {Board: sample.Board(a), Entered: r1c2, PencilMarks: true},
		":0000:x:5+" + a[1:] + ":712 934::":    {Board: sample.Board(a), Entered: r1c2},
		"S9B050c0t" + strings.Repeat("00", 78): {Board: sample.Board(lone), Entered: r1c2, PencilMarks: true},
		"3x3x:5_3zzza":                         {Board: sample.Board(lone), Variant: true},
		fPuzzles:                               {Board: sample.Board(lone), Entered: r1c2, Variant: true},
		strings.ReplaceAll(fPuzzles, "+", " "): {Board: sample.Board(lone), Entered: r1c2, Variant: true},
		coachLink(`{"givenDigits":"50` + zeros[2:] + `","userDigits":"03` + strings.Repeat("0", 79) + `"}`): {Board: sample.Board(a), Entered: r1c2},
	} {
		want.Line = 1
		got, err := parse.First(text)
		if err != nil || got != want {
			t.Errorf("%.100q: got %+v, %v", text, got, err)
		}
	}
}

func TestAnyNumberOfBoards(t *testing.T) {
	for name, one := range map[string]string{
		"lines": a + "\n", "grids without gaps": rowsA + "\n", "bands": bands(a) + "\n\n", "sheets": sheetA + "\n,,,,,,,,\n",
	} {
		n := 400
		if name == "lines" {
			n = 2 * maxStretch / len(one)
		}
		got, _ := outcome(strings.Repeat(one, n))
		if len(got) != n || len(slices.Compact(got)) != 1 || got[0] != a {
			t.Errorf("%s: %d results, of which differ: %.300v", name, len(got), slices.Compact(got))
		}
	}
}

func TestAReadErrorIsPassedOn(t *testing.T) {
	var last error
	for _, err := range parse.All(iotest.OneByteReader(io.MultiReader(strings.NewReader(a+"\r\n"), iotest.ErrReader(io.ErrClosedPipe)))) {
		last = err
	}
	if !errors.Is(last, io.ErrClosedPipe) {
		t.Errorf("got %v", last)
	}
}

func TestALibraryLineWithALongCodeKeepsItsMarks(t *testing.T) {
	for found, err := range parse.Positions(strings.NewReader(":03121:7:" + sample.Valid + ":113::")) {
		if err != nil || found.Notes[puzzle.CellAt(1, 3)] != puzzle.DigitsOf(2, 4) {
			t.Errorf("%v, %v", found.Notes, err)
		}
	}
}
