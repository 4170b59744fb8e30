package parse_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse"
)

// rulesOf returns each board's side, first region, cages and unchecked rules, or each error and its line.
func rulesOf(text string) string {
	var results []string
	for found, err := range parse.Positions(strings.NewReader(text)) {
		if e, ok := errors.AsType[*parse.Error](err); ok {
			results = append(results, fmt.Sprintf("%s/%s@%d", e.Cause, e.Detail, e.Line))
			continue
		}
		result := fmt.Sprint(found.Size)
		if found.Regions != nil {
			result += fmt.Sprintf("{%v}", found.Regions[0])
		}
		for _, cage := range found.Extra {
			result += fmt.Sprintf(" %d %v", cage.Value, cage.Cells)
		}
		for _, name := range found.Unchecked {
			result += " " + string(name)
		}
		results = append(results, result)
	}
	return strings.Join(results, "; ")
}

func TestWhatStandsBesideABoard(t *testing.T) {
	const (
		regions = "111222333111222333114222333144555666444555666447555666777888999777888999778888999"
		solved  = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
		jigsaw  = "9{r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r4c1}"
		tall    = "6{r1c1 r1c2 r2c1 r2c2 r3c1 r3c2}"
		cages   = "9 8 [r1c1 r1c2] 0 [r2c1]"
		small   = "4 3 [r1c1 r1c2] 7 [r1c3 r1c4] 5 [r2c1 r3c1] 5 [r2c2 r2c3] 5 [r2c4 r3c4] 5 [r3c2 r3c3] 7 [r4c1 r4c2] 0 [r4c3 r4c4]"
		chart   = "\n\naabb\ncdde\ncffe\ngghh\n\na=3 b=7 c=5 d=5 e=5 f=5 g=7"
	)
	good := regions[:27] + "144555666444555666444555666" + strings.Repeat("777888999", 3)
	lettered := strings.Map(func(r rune) rune { return r - '1' + 'a' }, good)
	samurai := strings.Repeat(a[:9]+"   "+a[:9]+"\n", 6)
	samurai += strings.Repeat(a[:21]+"\n", 3) + strings.Repeat("      "+a[:9]+"\n", 3) + strings.Repeat(a[:21]+"\n", 3) + samurai
	for text, want := range map[string]string{
		a + " " + good:                 jigsaw,
		a + "\n" + good:                jigsaw,
		rowsA + "\n" + inRows(good, 9): jigsaw,
		rowsA + "\nRegions:\n" + inRows(lettered, 9) + "\nthanks":       jigsaw,
		strings.Join(chunks(a, 9), " ") + " regions: " + lettered:       jigsaw,
		rowsA + "\n\n" + inRows(regions, 9):                             "no-board/bad-regions@13",
		rowsA + "\n\n" + strings.Replace(inRows(good, 9), "44", "4", 1): "no-board/map-shape@14",
		rowsA + "\nregions:\nsee the picture":                           "no-board/unread-clues@10",
		good:                                                            "9",

		a + "\n8: r1c1 r1c2\n?: r2c1\n" + a:                          cages + "; 9",
		a + " cages: 8: r1c1 r1c2 ?: r2c1 thanks":                    cages,
		"8: r1c1 r1c2\n?: r2c1\n" + rowsA:                            cages,
		rowsA + "\n- R1C1+R1C2 = 8\n- ？：r2c1":                        cages,
		strings.Repeat(".", 16) + "\n3: r1c1 r1c2":                   "4 3 [r1c1 r1c2]",
		four + chart + " h=?":                                        small,
		four + chart:                                                 "no-board/cage-sum@6",
		a + "\n8: r1c1 rlc2":                                         "no-board/bad-cage@2",
		a + "\n8: r1c1 r1c2\n9: rlc3 r1c4":                           "no-board/bad-cage@3",
		a + "\n8: r1c1 r10c2":                                        "no-board/cage-cells@2",
		a + "\nCage 1 (8): r1c1 r1c2\n?: r2c1":                       cages,
		a + "\nCage A: r1c1 r1c2 = 8\n?: r2c1":                       cages,
		a + "\n1) r1c1 r1c2 sum to 8\n?: r2c1":                       cages,
		a + "\n8 -> r1c1 r1c2\n?: r2c1":                              cages,
		a + "\n| 8 | r1c1 r1c2 |\n?: r2c1":                           cages,
		a + "\n**8**: r1c1、r1c2\n?: r2c1":                            cages,
		a + "\nthe cages are 8: r1c1 r1c2 ?: r2c1":                   cages,
		a + "\n8: r1c1 r1c2\n  r2c1":                                 "no-board/bad-cage@3",
		a + "\n8: A1 A2":                                             "no-board/bad-cage@2",
		a + "\n8: (1,1) (1,2)":                                       "no-board/bad-cage@2",
		a + "\n8: r1c1r1c2":                                          "no-board/bad-cage@2",
		a + "\nCage A, sum 8, r1c1 r1c2":                             "no-board/bad-cage@2",
		a + "\nr1c1 r1c2 = 8, r1c3 r1c4 = 12":                        "no-board/bad-cage@2",
		four + strings.Replace(chart, "a=", "Sums:\na=", 1) + " h=?": small,
		four + strings.ReplaceAll(chart, "=", " "):                   "no-board/cage-sum@3",
		rowsA + "\n\n- " + strings.Join(chunks(good, 9), "\n- "):     jigsaw,
		rowsA + "\n\n1. " + strings.Join(chunks(good, 9), "\n1. "):   jigsaw,
		"Regions:\n" + inRows(lettered, 9) + "\nPuzzle:\n" + rowsA:   jigsaw,
		strings.Repeat("4\t\t\t1 \t\t\t2 2\t\t1\t 1\t4\t2\t  ", 2):   "4; 4",
		"8: r1c1 r1c2":                                               "no-board/stray-clues@1",
		a + "\n1: r1c3=4\nNaked pair 19: r1c1 r1c2\nis r1c1 ok":      "9",

		".4|..|..\n6.|41|..\n..|..|5.\n--+--+--\n.1|..|..\n..|32|.1\n..|..|2.":                                                tall,
		".4 .. ..\n6. 41 ..\n.. .. 5.\n\n.1 .. ..\n.. 32 .1\n.. .. 2.":                                                        tall,
		".4 .. ..\n6. 41 ..\n.. .. 5.\n.1 .. ..\n.. 32 .1\n.. .. 2.":                                                          "6",
		"1.|..|..|..\n..|1.|..|..\n..|..|..|..\n..|..|..|..\n--+--+--+--\n2.|.3|.4|..\n.5|..|6.|.7\n..|..|..|..\n..|..|..|..": "8{r1c1 r1c2 r2c1 r2c2 r3c1 r3c2 r4c1 r4c2}",
		"Puzzle 12 " + strings.Repeat("F,D,C,7,6,,4,,,0,1,2,B,E,3,,", 16)[:16*28-2] + ",5":                                    "16",
		samurai: "size/samurai@1",

		solved + "\nhttps://sudokupad.app/abcd1234":             "9 ruleset",
		"app.crackingthecryptic.com/sudoku/abcd1234 " + solved:  "9 ruleset",
		"https://f-puzzles.com/?id=abcd1234\n" + solved:         "9 ruleset",
		a + "\nhttps://sudokupad.app/abcd1234":                  "9",
		solved + "\nhttps://example.org/sudokupad.app/abcd1234": "9",
	} {
		if got := rulesOf(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestOneGrammarAtEverySize(t *testing.T) {
	inSymbols := func(symbols string) string {
		return strings.Map(func(r rune) rune { return []rune(symbols)[strings.IndexRune(".123456789", r)] }, a)
	}
	listed := func(cells string, side int, format string) (text string) {
		for i, row := range chunks(cells, side) {
			text += strings.ReplaceAll(format, "#", fmt.Sprint(i+1)) + row + "\n"
		}
		return text
	}
	holes := strings.ReplaceAll(strings.Join(strings.Split(a, ""), ",")+",", ".", " ")
	wants := map[string]string{
		inRows(inSymbols(".WORDPLAYS"), 9):                       inSymbols(".WORDPLAYS"),
		inSymbols(".ABCDEFGHI"):                                  inSymbols(".ABCDEFGHI"),
		"请检查一下：" + inSymbols("〇一二三四五六七八九"):                       a,
		"grid = [\n" + inRows(holes, 18) + "\n]":                 a,
		"48213 51214 48220 90231 48240\n" + a:                    a,
		"Tickets\n1021\n1022\n1023\n1024\n\n" + rowsA:            a,
		"12345678\n92345679\n12345670\n22345679\n32345679\n" + a: a,
		"482134567\n482134568\n482134569\n" + rowsA:              a,
	}
	for side, cells := range map[int]string{4: four, 6: six, 8: eight, 12: strings.Repeat("1.A....7.3.C", 12)} {
		for _, format := range []string{"- ", "#. ", "#) "} {
			wants[listed(cells, side, format)] = cells
		}
		indented := strings.ReplaceAll(listed(cells, 1, `  "`), "\n", "\",\n")
		wants["[\n"+indented+"]"] = cells
	}
	for text, want := range wants {
		if got := positions(text); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}
