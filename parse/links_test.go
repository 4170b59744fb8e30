package parse_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// shortCode is a 1, 77 blanks, a 2, a 1 and a blank.
const shortCode = "poooooooooooo2B"

func TestFlagsOfSCFAreReadLetterByLetter(t *testing.T) {
	const x, w, both = "[diagonal+ diagonal-] []", "[extraregion] []", "[diagonal+ diagonal- extraregion] []"
	for flags, want := range map[string]string{
		"*w": w, "w": w, "*ww": w, "*w*tx": w, "*tA%2FB%3F%26*w": w, "*w?setting-x=1": w,
		"*xw": both, "xw": both, "%2Axw": both, `\*x\*w`: both,
		"*xtMine*aMe": x, "xtMine*aMe": x, "*tA**w*x": x, "*aMe & you": "[] []", "*tQ&A*x": x, "*x),wow": x, "*x**": x, "x.": x,
		"*twax": "[] []", "*tA**x": "[] []", "**": "[] []", "/": "[] []",
		"*xk": "[diagonal+ diagonal-] [ruleset]",
	} {
		board := "1" + strings.Repeat(".", 77) + "21."
		for _, cells := range []string{shortCode, strings.ReplaceAll(board, ".", "0")} {
			p := firstPosition(t, "https://sudokupad.app/scf"+cells+flags)
			if got := fmt.Sprint(p.Names(), p.Unchecked); got != want || p.String() != board {
				t.Errorf("%s%s: got %s of %v, want %s", cells, flags, got, p.Position, want)
			}
		}
	}
}

func TestWindowsOfSCF(t *testing.T) {
	p := firstPosition(t, "https://sudokupad.app/?puzzleid=scf"+shortCode+"*ww&x=1")
	var got []string
	for _, rule := range p.Extra {
		got = append(got, fmt.Sprint(rule.Cells[0], rule.Cells[8], puzzle.CellsOf(rule.Cells...).Len()))
	}
	if want := "[r2c2 r4c4 9 r2c6 r4c8 9 r6c2 r8c4 9 r6c6 r8c8 9]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestCollapsedSlashesAreMended(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	runs := regexp.MustCompile(`//+`)
	collapsed, mended := 0, 0
	const site = "https://f-puzzles.com/?load"
	row := "[" + strings.Repeat("{},", 8) + "{}]"
	rest := `","grid":[` + strings.Repeat(row+",", 8) + row + `],"odd":[{"cell":"R1C2"}]}`
	for range 1500 { // the title shifts the codes of the empty grid, whose repeats make the runs
		title := make([]byte, random.IntN(300))
		for i := range title {
			title[i] = byte('a' + random.IntN(26))
		}
		data := packLZString(`{"size":9,"title":"` + string(title) + rest)
		if !runs.MatchString(data) {
			continue
		}
		collapsed++
		want := firstPosition(t, site+"="+data).Position
		for got, err := range parse.Positions(strings.NewReader(site + "=" + runs.ReplaceAllString(data, "/"))) {
			if err != nil { // some can be mended in two ways
				continue
			}
			mended++
			if !reflect.DeepEqual(got.Position, want) {
				t.Errorf("%s: got %v, want %v", data, got.Position, want)
			}
		}
	}
	if collapsed < 20 || mended < collapsed*9/10 {
		t.Errorf("mended %d of %d", mended, collapsed)
	}
	t.Logf("mended %d of %d", mended, collapsed)
}

func TestPuzzLinks(t *testing.T) {
	nine := "7" + strings.Repeat(".", 79) + "9"
	for link, want := range map[string]string{
		"https://puzz.link/p?sudoku/9/9/7zzzy9":                                                               nine,
		"See puzz.link/p?sudoku/9/9/7zzzx.9.":                                                                 nine,
		"http://pzv.jp/p.html?sudoku_edit/9/9/7zzzy9/":                                                        nine,
		"https://mirror.example/p?type=player&sudoku/9/9/7zzzy9":                                              nine,
		"https://example.org/penpa-edit/#m=solve&p=https%3A%2F%2Fpuzz.link%2Fp%3Fsudoku%2F9%2F9%2F7zzzy9&a=1": nine,
		"https://puzz.link/p?sudoku/v:/9/9/7zzzy9":                                                            nine + "?ruleset",
		"https://puzz.link/p?sudoku/4/4/1t4":                                                                  "1..............4",
		"https://puzz.link/p?sudoku/6/6/zu6":                                                                  strings.Repeat(".", 35) + "6",
		"https://puzz.link/p?sudoku/16/16/-10a" + strings.Repeat("z", 12) + "t":                               "GA" + strings.Repeat(".", 254),
	} {
		p := firstPosition(t, link)
		if got := p.String() + rulesAsText(p.Rules); got != want {
			t.Errorf("%s: got %s, want %s", link, got, want)
		}
	}
}

func TestALinkHasItsOwnTitle(t *testing.T) {
	for link, want := range map[string]string{
		smallFPuzzle(`"title":" \"Caf\u00e9\"\n\u202e*two* "`):     `"Café" *two*`,
		smallFPuzzle(`"title":"` + strings.Repeat("数", 200) + `"`): strings.Repeat("数", 100),
		smallFPuzzle(`"author":"Me"`):                              "",
		smallPad(`"metadata":{"title":"Mine"}`):                    "Mine",
		smallPad(`ca:[{v:'title: Mine: 2'}]`):                      "Mine: 2",
		"https://sudokupad.app/scf" + shortCode + "*tA**B*aMe":     "A*B",
	} {
		if got := firstPosition(t, link).Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALinksAnswerIsNotAmongItsGivens(t *testing.T) {
	const answer = "1234341221434321"
	cells := []string{`{"value":1,"given":true}`}
	for _, digit := range answer[1:] {
		cells = append(cells, `{"value":`+string(digit)+`}`)
	}
	for _, link := range []string{
		smallFPuzzle(`"title":""`, cells...),
		smallFPuzzle(`"solution":[`+strings.Join(strings.Split(answer, ""), ",")+`]`, cells[0]),
		"https://sudokupad.app/scl" + packLZString(`{"cells":`+smallGrid(cells[0])+`,"metadata":{"solution":"`+answer+`"}}`),
		coachLink(`{"gridSize":4,"givenDigits":"1000000000000000","userDigits":"` + answer + `"}`),
	} {
		found := firstPosition(t, link)
		if givens := found.Givens(); givens.String() != "1..............." {
			t.Errorf("%s: the givens are %v", link, givens.String())
		}
	}
}
