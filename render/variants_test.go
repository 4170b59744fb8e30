package render_test

import (
	"bytes"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/sample"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// rule takes each cell as a number of two figures: 41 is r4c1.
func rule(name puzzle.RuleName, value int, cells ...int) puzzle.Rule {
	r := puzzle.Rule{Name: name, Value: value}
	for _, c := range cells {
		r.Cells = append(r.Cells, puzzle.CellAt(c/10, c%10))
	}
	return r
}

func judged(p puzzle.Position) render.Scene {
	return render.Scene{Position: p, Conflicts: p.Conflicts(), Breaches: p.Breaches()}
}

// patterned returns a board without conflicts that has about two cells in five filled.
func patterned(size puzzle.Size) puzzle.Position {
	p := puzzle.Position{Rules: puzzle.Rules{Size: size}}
	height, width, _ := size.Box()
	random := rand.New(rand.NewPCG(1, 2))
	for c := range size.Cells().All() {
		if row := c.Row() - 1; random.IntN(5) < 2 {
			p.Digits[c] = puzzle.Digit((row%height*width+row/height+c.Column())%int(size) + 1)
		}
	}
	return p
}

func sixteen() render.Scene {
	p := patterned(16)
	p.Symbols = "0123456789ABCDEF"
	p.Digits[puzzle.CellAt(11, 2)], p.Digits[puzzle.CellAt(11, 14)] = 11, 11
	p.Notes = puzzle.Notes{puzzle.CellAt(16, 16): p.Size.Digits()}
	p.Digits[puzzle.CellAt(16, 16)] = puzzle.Blank
	return judged(p)
}

func jigsaw() render.Scene {
	p := puzzle.Position{Rules: puzzle.Rules{Size: 5, Symbols: "ABCDE", Regions: make([]puzzle.Cells, 5)}}
	for i, letter := range "aaabb" + "aacbb" + "dcccb" + "ddcee" + "ddeee" {
		p.Regions[letter-'a'] = p.Regions[letter-'a'].With(puzzle.CellAt(i/5+1, i%5+1))
	}
	at := puzzle.CellAt
	p.Digits[at(1, 1)], p.Digits[at(2, 3)], p.Digits[at(3, 2)], p.Digits[at(5, 4)] = 1, 4, 4, 2
	p.Entered, p.Unsure = puzzle.CellsOf(at(5, 4)), puzzle.CellsOf(at(1, 1))
	p.Notes = puzzle.Notes{at(4, 5): p.Size.Digits()}
	return judged(p)
}

// killer has cages all over, and a slip in one.
func killer() render.Scene {
	const cages = "aabbbcdef" + "gghhccdef" + "ggiicjkkf" + "lmmicjknf" + "loopqjnnr" + "sotpquuvr" + "sttpwxxvv" + "syzwwxx00" + "syzw11122"
	p, solution := puzzle.Of(sample.Board(sample.Valid)), puzzle.GridOf(sample.Board(sample.Solution))
	for i, letter := range cages {
		if strings.IndexRune(cages, letter) < i {
			continue
		}
		cage := puzzle.Rule{Name: puzzle.KillerCage}
		for j, other := range cages {
			if c := puzzle.CellOf(sudoku.Cell(j)); other == letter {
				cage.Cells, cage.Value = append(cage.Cells, c), cage.Value+int(solution[c])
			}
		}
		p.Extra = append(p.Extra, cage)
	}
	p.Extra[0].Value--
	p.Notes = puzzle.Notes{puzzle.CellAt(1, 3): p.Size.Digits(), puzzle.CellAt(1, 4): puzzle.DigitsOf(2, 6)}
	return judged(p)
}

// everyRule has each rule that has a drawing.
func everyRule() puzzle.Position {
	p := puzzle.Of(sample.Board(sample.Valid))
	p.Extra = []puzzle.Rule{
		rule(puzzle.RisingDiagonal, 0), rule(puzzle.FallingDiagonal, 0),
		rule(puzzle.Thermometer, 0, 11, 12, 13, 24), rule(puzzle.Arrow, 1, 15, 16, 17, 28),
		rule(puzzle.Arrow, 2, 31, 32, 42, 52, 61), rule(puzzle.Renban, 0, 39, 49, 59, 58),
		rule(puzzle.Whispers, 5, 71, 72, 83, 84), rule(puzzle.Whispers, 4, 91, 92, 93),
		rule(puzzle.Difference, 1, 25, 26), rule(puzzle.Difference, 3, 35, 36),
		rule(puzzle.Ratio, 2, 44, 45), rule(puzzle.Ratio, 3, 53, 54),
		rule(puzzle.XV, 10, 56, 57), rule(puzzle.XV, 5, 64, 65),
		rule(puzzle.Odd, 0, 99), rule(puzzle.Even, 0, 95), rule(puzzle.Odd, 0, 47),
		rule(puzzle.ExtraRegion, 0, 66, 67, 68, 76, 77, 78, 86, 87, 88), rule(puzzle.KillerCage, 17, 69, 79, 78),
	}
	return p
}

// moreRules has the rules that everyRule has no room for: clues outside, and marked cells.
func moreRules() puzzle.Position {
	p := puzzle.Of(sample.Board(sample.Valid))
	line := func(name puzzle.RuleName, value, first, step int) puzzle.Rule {
		var cells []int
		for c := first; c > 10 && c < 100 && c%10 != 0; c += step {
			cells = append(cells, c)
		}
		return rule(name, value, cells...)
	}
	with := func(r puzzle.Rule, digits ...puzzle.Digit) puzzle.Rule {
		r.Digits = digits
		return r
	}
	p.Extra = []puzzle.Rule{
		line(puzzle.Sandwich, 0, 12, 10), line(puzzle.Sandwich, 35, 51, 1), line(puzzle.XSum, 21, 14, 10), line(puzzle.XSum, 45, 39, -1),
		line(puzzle.Skyscraper, 3, 93, -10), line(puzzle.Skyscraper, 2, 81, 1), line(puzzle.XSum, 18, 81, 1),
		line(puzzle.LittleKiller, 45, 11, 11), line(puzzle.LittleKiller, 17, 17, 11), line(puzzle.LittleKiller, 23, 96, -9),
		line(puzzle.LittleKiller, 30, 69, 9), rule(puzzle.LittleKiller, 9, 99), line(puzzle.LittleKiller, 12, 31, -9),
		line(puzzle.Sandwich, 10, 16, 10),
		with(rule(puzzle.Quadruple, 0, 13, 14, 23, 24), 1, 2, 4, 6), with(rule(puzzle.Quadruple, 0, 64, 65, 74, 75), 2, 3, 9),
		rule(puzzle.KillerCage, 15, 24, 25, 26), rule(puzzle.Clone, 0, 17, 18, 27, 72, 73, 82),
		rule(puzzle.RowIndexer, 0, 43), rule(puzzle.ColumnIndexer, 0, 53), rule(puzzle.BoxIndexer, 0, 63), rule(puzzle.ColumnIndexer, 0, 54),
		rule(puzzle.Minimum, 0, 57), rule(puzzle.Minimum, 0, 59), rule(puzzle.Maximum, 0, 86), rule(puzzle.Maximum, 0, 87),
		with(rule(puzzle.PencilMarks, 0, 35), 1, 4, 5),
	}
	return p
}

// everyLine has the lines that everyRule has no room for.
func everyLine() puzzle.Position {
	p := puzzle.Of(sample.Board(sample.Valid))
	p.Extra = []puzzle.Rule{
		rule(puzzle.SlowThermometer, 0, 11, 12, 13, 24), rule(puzzle.Nabner, 0, 16, 17, 18, 29),
		rule(puzzle.Palindrome, 0, 31, 32, 33, 44, 45), rule(puzzle.RegionSumLine, 0, 35, 36, 37, 48, 49),
		rule(puzzle.BetweenLine, 0, 51, 52, 53, 64), rule(puzzle.Lockout, 4, 56, 57, 58, 69),
		rule(puzzle.DoubleArrow, 0, 71, 72, 73, 84), rule(puzzle.ZipperLine, 0, 65, 76, 77, 78, 79),
		rule(puzzle.EntropicLine, 0, 81, 92, 93, 94), rule(puzzle.ModularLine, 0, 86, 97, 98, 99),
	}
	return p
}

func allRules() []puzzle.Rule {
	return slices.Concat(everyRule().Extra, moreRules().Extra, everyLine().Extra)
}

func picture(t *testing.T, scene render.Scene) []byte {
	t.Helper()
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestVariantsMatchTheGoldenOnes(t *testing.T) {
	for name, scene := range map[string]render.Scene{
		"sixteen": sixteen(), "jigsaw": jigsaw(), "killer": killer(), "rules": judged(everyRule()),
		"more-rules": {Position: moreRules()}, "lines": {Position: everyLine()},
	} {
		t.Run(name, func(t *testing.T) { matchGolden(t, name, picture(t, scene)) })
	}
}

func TestARingLeavesATotalAlone(t *testing.T) {
	for _, size := range []puzzle.Size{4, 6, 9} {
		p := puzzle.Position{Rules: puzzle.Rules{Size: size, Extra: []puzzle.Rule{rule(puzzle.KillerCage, 10, 22, 23, 32)}}}
		ringed := render.Scene{Position: p, Wrong: puzzle.CellsOf(puzzle.CellAt(2, 2))}
		caged := decode(t, picture(t, ringed))
		ringed.Extra = []puzzle.Rule{rule(puzzle.KillerCage, 10, 44)}
		whole := decode(t, picture(t, ringed))
		if got, want := countRed(caged), countRed(whole); got != want || want == 0 {
			t.Errorf("size %d: the ring has %d pixels beside a total, and %d alone", size, got, want)
		}
	}
}

func TestClonesOfOneShapeShareALetter(t *testing.T) {
	drawn := func(rules ...puzzle.Rule) string {
		return string(picture(t, render.Scene{Position: puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: rules}}}))
	}
	first, second := rule(puzzle.Clone, 0, 11, 25), rule(puzzle.Clone, 0, 58, 93)
	if drawn(first, second, rule(puzzle.Clone, 0, 25, 58)) != drawn(first, rule(puzzle.Clone, 0, 11, 93), second) {
		t.Error("one family is drawn in two ways")
	}
	if drawn(first, second) == drawn(first, second, rule(puzzle.Clone, 0, 25, 58)) {
		t.Error("two families are drawn as one")
	}
}

func countRed(picture image.Image) (count int) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if r, g, _, _ := picture.At(x, y).RGBA(); r>>8 == 204 && g>>8 == 16 {
				count++
			}
		}
	}
	return count
}

func TestEachRuleLooksLikeNoOther(t *testing.T) {
	rules := []puzzle.Rule{rule(puzzle.AntiKnight, 0)} // which draws nothing
	for _, r := range allRules() {
		length := len(r.Cells)
		if length != 9 && r.Name != puzzle.Clone {
			length = min(3, length)
		}
		r.Cells = rule("", 0, 11, 12, 13, 14, 15, 16, 17, 18, 19).Cells[:length]
		if !slices.ContainsFunc(rules, func(o puzzle.Rule) bool { return o.Name == r.Name && o.Value == r.Value }) {
			rules = append(rules, r)
		}
	}
	drawn := map[string]puzzle.Rule{}
	for _, r := range rules {
		file := string(picture(t, render.Scene{Position: puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: []puzzle.Rule{r}}}}))
		if other, ok := drawn[file]; ok {
			t.Errorf("%v is drawn as %v", r, other)
		}
		drawn[file] = r
	}
}

// Marks and rules at the board's edge are where a shape could leave the canvas.
func TestEverySizeTakesEveryMarkAnywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for size := puzzle.Size(4); size <= puzzle.MaxSize; size++ {
		n := int(size)
		p := puzzle.Position{Rules: puzzle.Rules{Size: size}, Notes: puzzle.Notes{}, Unsure: size.Cells()}
		for _, row := range p.Units()[:n] {
			p.Regions = append(p.Regions, row.Cells)
		}
		corners := []puzzle.Cell{puzzle.CellAt(1, 1), puzzle.CellAt(1, n), puzzle.CellAt(n, 1), puzzle.CellAt(n, n)}
		var candidates []puzzle.Candidate
		for _, c := range corners {
			p.Notes[c] = size.Digits()
			for d := range size.Digits().All() {
				candidates = append(candidates, puzzle.Candidate{Cell: c, Digit: d})
			}
		}
		p.Digits[puzzle.CellAt(2, 1)], p.Digits[puzzle.CellAt(2, n)] = puzzle.Digit(n), puzzle.Digit(n)
		for range 4 {
			scene := judged(p)
			scene.Latest, scene.Key, scene.Denied, scene.Struck, scene.Starts = size.Cells(), candidates, candidates, candidates, candidates
			scene.Lines = []render.Line{{From: candidates[0], To: candidates[len(candidates)-1]}}
			scene.Rays = []render.Ray{{From: corners[0], To: corners[1]}}
			drawn := decode(t, picture(t, scene))
			for y := range drawn.Bounds().Dy() {
				if drawn.At(0, y) != drawn.At(0, 0) {
					t.Fatalf("size %d: ink past the right edge has come round to line %d", size, y)
				}
			}
			p.Extra = allRules()
			for i, r := range p.Extra {
				for j := range r.Cells {
					r.Cells[j] = corners[random.IntN(len(corners))]
				}
				if slices.Contains([]puzzle.RuleName{puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper}, r.Name) {
					p.Extra[i].Cells = slices.Collect(p.Units()[random.IntN(2*n)].Cells.All())
					if random.IntN(2) == 0 {
						slices.Reverse(p.Extra[i].Cells)
					}
				}
				for j := range r.Digits {
					r.Digits[j] = puzzle.Digit(n)
				}
				if r.Name != puzzle.Arrow {
					p.Extra[i].Value = puzzle.MaxValue
				}
			}
		}
	}
}

func TestTextOfOtherBoards(t *testing.T) {
	thermo := puzzle.Position{Rules: puzzle.Rules{Size: 6, Extra: []puzzle.Rule{rule(puzzle.Thermometer, 0, 11, 12)}}, Digits: puzzle.Grid{4, 2}}
	for want, scene := range map[string]render.Scene{
		"    c1 c2 c3  c4 c5 c6\n   +---------+---------+\nr1 |(4)(2) . | .  .  . |\nr2 | .  .  . | .  .  . |\n   +--": judged(thermo),
		"r2 | .  . (D) .  . | a a c b b\nr3 | . (D) .  .  . | d c c c b\n":                                             jigsaw(),
		"  c9 10 11 12  13 14 15 16\n    +------------+":                                                               sixteen(),
	} {
		if text := scene.Text(render.Plain); !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestABreachOffTheBoardIsAnError(t *testing.T) {
	scene := jigsaw()
	scene.Breaches = []puzzle.Breach{{Culprits: []puzzle.Cell{puzzle.CellAt(6, 1)}}}
	err := scene.PNG(io.Discard)
	if err == nil {
		t.Error("drawn")
	}
}

func TestSheetHoldsOneToSixPuzzles(t *testing.T) {
	puzzles := []puzzle.Position{patterned(4), patterned(4), patterned(6), patterned(6), patterned(9), patterned(9), patterned(9)}
	for count := range len(puzzles) + 1 {
		var file bytes.Buffer
		err := render.Sheet(&file, puzzles[:count])
		if fits := count >= 1 && count <= 6; fits != (err == nil) {
			t.Fatalf("%d puzzles: %v", count, err)
		}
		if err == nil && decode(t, file.Bytes()).Bounds().Size() != image.Pt(1240, 1754) {
			t.Errorf("%d puzzles: the page is not A4", count)
		}
		if count == 6 {
			matchGolden(t, "sheet", file.Bytes())
		}
	}
}

func TestLinesThatWouldOnlyCoverEachOtherAreLeftOut(t *testing.T) {
	last := rule(puzzle.Thermometer, 0, 19, 29)
	drawn := func(rules ...puzzle.Rule) string {
		var file bytes.Buffer
		scene := judged(puzzle.Position{Rules: puzzle.Rules{Size: 9, Extra: rules}})
		err := scene.PNG(&file)
		if err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	bulb := rule(puzzle.Thermometer, 0, 19)
	dense := slices.Repeat([]puzzle.Rule{rule(puzzle.Thermometer, 0, 11, 22, 33, 44, 55, 66, 77, 88, 99)}, 27)
	if drawn(append(dense, last)...) == drawn(append(dense, bulb)...) {
		t.Error("a line is missing after three through each cell")
	}
	endless := rule(puzzle.Thermometer, 0, slices.Repeat([]int{11, 99}, 128)...)
	if drawn(endless, last) != drawn(endless, bulb) {
		t.Error("lines are drawn without end")
	}
}
