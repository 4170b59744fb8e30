package parse_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

func flat(text string) string { return strings.ReplaceAll(text, "\n", " ") }

// written writes board a with a blank of its own.
func written(blank string, write func([][]string) string) string {
	return write(cellsOf(sample.Board(a), blank))
}

// savedGame has a given 5, a player's 3, and a cell with notes.
func savedGame(version int, none, notes string) string {
	return fmt.Sprintf("<opensudoku version=\"2\">\n<game data=\"version: %d&#10;5|%s|0|3|%[2]s|1|0|%s|1|%s\"/>\n</opensudoku>",
		version, none, notes, strings.Repeat("0|"+none+"|1|", 78))
}

func keypads() (text string) {
	for _, row := range cellsOf(sample.Board(a), "") {
		for line, marks := range []string{"12 ", "4  ", "   "} {
			for _, cell := range row {
				switch {
				case cell == "":
					text += "|" + marks
				case line == 1:
					text += "| " + cell + " "
				default:
					text += "|   "
				}
			}
			text += "|\n"
		}
		text += cellFrame + "\n"
	}
	return text
}

func TestKindsMetInPublic(t *testing.T) {
	sdk := "[Puzzle]\n" + rowsA + "\n[Colours]\n" + rowsB
	ones := strings.Repeat("1", 81)
	for name, c := range map[string]struct{ text, want string }{
		"sdk":                      {sdk + "\n" + sdk, a + " " + a},
		"sdk, flat and fenced":     {"```" + flat(sdk) + "``` " + b, a + " " + b},
		"a tag, not a section":     {"[Puzzle] help with " + a, a},
		"XML, cut off":             {`<opensudoku><game data="` + zeros + `"/><game data="530`, a + " error:no-board"},
		"XML, and what follows":    {`<opensudoku><name>` + ones + `</name><game data="` + zeros + `"/></opensudoku> ` + b, a + " " + b},
		"CSV with gaps":            {"id;puzzle;mask\n1;" + a + ";" + ones + "\n2;n/a;\n3;" + b + ";n/a", a + " error:no-board " + b},
		"CSV without a header":     {"1,Tea," + a + ",n/a", a},
		"JSON with regions":        {`{"puzzle":"` + a + `",` + "\n" + `"regions":"` + ones + `"}`, a},
		"JSON with a short row":    {`{"grid":[` + replace(written("0", oneLine(",", joined("[", ",", "]"))), "5,3", "5") + "]}", "error:row-length"},
		"Python's records":         {written("0", each(format("{'value': %s, 'given': True}"), lines("", joined("[", ", ", "],")))), a},
		"bit masks in rows":        {strings.Repeat("0 1 16 0 256 2 0 0 8\n", 9), "error:ambiguous"},
		"Chinese stops":            {"请看。" + a + "。对吗？", a},
		"a date with dots":         {"Daily 21.04.2026 " + flat(rowsA), a},
		"a solver's log":           {strings.Repeat("r1c2<>4, r1c3<>4, r1c4<>4, r1c5<>4\n", 7) + a, a},
		"a remark on a rule":       {written(".", lines("------+------+----- band 2", spaced)), a},
		"bold in a compact row":    {replace(rowsA, "195", "**19**5"), a},
		"dashes between rows":      {written(".", oneLine("-", compact)), a},
		"a trimmed comma sheet":    {written("", lines("", func(_ int, row []string) string { return strings.TrimRight(strings.Join(row, ","), ",") })), a},
		"CSV, solution alone":      {"quizzes,solutions\nn/a," + b + "\n" + a + ",n/a", "error:no-board " + b + " " + a},
		"CSV, puzzle cut short":    {"puzzle_id,start grid,solution\n1," + a + ",\n2,53..7," + b, a + " error:too-few-cells " + b},
		"CSV, a gap comes first":   {"id,puzzle,rating\n1,#N/A,2\n2," + a + ",3", "error:no-board " + a},
		"an unknown saved game":    {savedGame(6, "0|0", "3|8"), "error:no-board"},
		"sdk, colours first":       {"[Colors]\n" + rowsB + "\n[Puzzle]\n" + rowsA, a},
		"sdk, only colours named":  {rowsA + "\n[Colours]\n" + rowsB, a},
		"Chinese pauses":           {"这题……" + a + "——对吗", a},
		"ellipses as blanks":       {"这题……123" + strings.Repeat("…", 24), "......123" + strings.Repeat(".", 72)},
		"a date in words":          {"April 21st, 2026 " + rowsA, a},
		"a time of day":            {"10:31 " + spacedA, a},
		"a remark in a short rule": {written(".", lines("--- next band ---", compact)), a},
		"three tables, no keypad":  {strings.Repeat(written(" ", lines("", joined("| ", " | ", " |")))+"\n", 3), a + " " + a + " " + a},
	} {
		if got, err := outcome(c.text); strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v (%#v)", name, got, err)
		}
	}
}

func TestATitlesNumberFillsNoGap(t *testing.T) {
	small := strings.Join(strings.Split(four, ""), " ")
	texts := []string{"foo 7 " + strings.Join(strings.Split(zeros[1:], ""), ",")}
	for _, title := range []string{"Rätsel 3 ", "board 3 ", "grid 3 ", "Daily Sudoku 3 ", "the page 3 ", "no. 3 ", "第 3 "} {
		texts = append(texts, title+flat(spacedA)[2:], title+spacedA[2:], title+small[2:], title+strings.Join(chunks(small+" ", 8), "\n")[2:])
	}
	for _, title := range []string{"foo 12 ", "foo 7. ", "foo 7, ", "foo 7  ", "foo 7\t", "foo 7 | "} {
		texts = append(texts, title+strings.Join(strings.Split(zeros[1:], ""), " "))
	}
	for _, text := range texts {
		if got := positions(text); got != "ambiguous/0:r0c0:0" {
			t.Errorf("%.40q: got %s", text, got)
		}
	}
}

func TestWordsMayLeadIntoSpacedCells(t *testing.T) {
	for want, leads := range map[string][]string{
		a:           {"check ", "my board ", "is this a puzzle ", "check this Sudoku ", "Puzzle: ", "board 7: ", "数独 "},
		four:        {"check ", "my board ", "Puzzle: "},
		"." + a[1:]: {"puzzle ", "board "},
	} {
		for _, lead := range leads {
			text := lead + strings.Join(strings.Split(strings.ReplaceAll(want, ".", "0"), ""), " ")
			if got := positions(text); got != want {
				t.Errorf("%.40q: got %s", text, got)
			}
		}
	}
}

func firstPosition(t *testing.T, text string) (found parse.Found) {
	t.Helper()
	for found, err := range parse.Positions(strings.NewReader(text)) {
		if err != nil {
			t.Errorf("%.100q: %#v", text, err)
		}
		return found
	}
	return found
}

// Each text has 5 and 3, and then the marks 1, 2 and 4.
func TestNotesAndEntriesAreKept(t *testing.T) {
	boxes := boxed("| ", " ", " | ", " |")
	marksRows := ",,124,,,,,," + strings.Repeat("\n,,,,,,,,", 8)
	for text, entered := range map[string]bool{
		written("124*", lines("", boxes)):                      false,
		written("Ak124", lines("", boxes)):                     false,
		written("124?", lines("", boxes)):                      false,
		written("#124", lines("", boxes)):                      false,
		written("14-2", lines("", boxes)):                      false,
		flat(written("(1)24", lines("", boxes))):               false,
		written("{124}", oneLine("", compact)):                 false,
		keypads():                                              false,
		strings.ReplaceAll(slots(a), "12.4....9", "12.4....."): false,
		savedGame(1, "-", "1,2,4,"):                            true,
		savedGame(2, "0|", "11|"):                              true,
		savedGame(3, "0", "11"):                                true,
		savedGame(5, "0|0|4", "3|8|4"):                         true,
		savedGame(4, "0|0", "3|8"):                             true,
		"[Puzzle]\n5." + rowsA[2:] + "\n[State]\n" + rowsA + "\n[PencilMarks]\n" + marksRows:                                            true,
		":0000:x:5+3" + strings.Repeat(".", 79) + ":613 713 813 913::":                                                                  true,
		"S9B050c0t" + strings.Repeat("00", 78):                                                                                          true,
		"sudokuwiki.org/sudoku.htm?bd=11080m" + strings.Repeat("00", 78):                                                                true,
		coachLink(`{"givenDigits":"` + zeros + `","userCellCandidates":"0-0-22"}`):                                                      false,
		fPuzzlesLink(`{"size":9}`, map[int]string{0: `{"value":5,"given":true}`, 1: `{"value":3}`, 2: `{"centerPencilMarks":[1,2,4]}`}): true,
		`[{"value":5},{"value":3,"given":false},{"notes":[1,2,4]}` + strings.Repeat(",{}", 78) + "]":                                    true,
	} {
		got := firstPosition(t, text)
		if !strings.HasPrefix(got.String(), "53.") || got.Notes[puzzle.CellAt(1, 3)] != puzzle.DigitsOf(1, 2, 4) || got.Entered.Has(puzzle.CellAt(1, 2)) != entered {
			t.Errorf("%.100q: got %v, entered %v, notes %v", text, got.Position, got.Entered, got.Notes)
		}
	}
}

func TestSudokuPadLinks(t *testing.T) {
	cells := func(blank, pattern string) string {
		return written(blank, each(digits(func(d byte) string { return fmt.Sprintf(pattern, d) }), oneLine(",", joined("[", ",", "]"))))
	}
	short := `{id:'it\'s',ce:[` + cells("", "{v:%d}") + `],ca:[{ce:[[0,2],[0,3]],v:10,c:#F,unique:t},{v:'title: a, b'}]}`
	for link, want := range map[string]string{
		"scf" + zeros + "*tMy%20(first)%20one*aMe": "[]",
		"scf" + zeros + "*x*tX":                    "[diagonal+ diagonal-]",
		"scl" + packLZString(`{"cells":[`+cells("{}", `{"value":"%d"}`)+`],"metadata":{"antiknight":true}}`): "[antiknight]",
		"?puzzleid=ctc" + packLZString(short): "[killercage]",
	} {
		if got := firstPosition(t, "https://sudokupad.app/"+link); got.String() != a || fmt.Sprint(got.Names()) != want {
			t.Errorf("%.60s: got %v, %v", link, got.Position, got.Names())
		}
	}
}
