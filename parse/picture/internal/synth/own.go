package synth

import (
	"bytes"
	"image/png"
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Own draws a 9×9 board as the bot itself does, with its rings, rays and arrows unless it is Plain.
func Own(d Dice, f Features) *Variant {
	const side, corner, cellSide = 9, 44, 74
	g := &drawing{Dice: d, side: side}
	for i := range side * side {
		least := pt(float32(corner+i%side*cellSide), float32(corner+i/side*cellSide))
		b := box{least, least.Plus(pt(cellSide, cellSide))}
		g.boxes, g.cells = append(g.boxes, b), append(g.cells, Cell{Quad: b.corners()})
	}
	n := len(g.cells)
	v := &Variant{Regions: g.regions(f.Jigsaw), Cages: make([]int, n), Sums: make([]int, n), Slashed: make([]bool, n), Drawn: make([][4]float32, n), Lined: true, Walled: true}
	scene := render.Scene{Position: puzzle.Position{Rules: puzzle.Rules{Size: side, Regions: Groups(v.Regions, side)}}}
	if f.Killer {
		v.Cages = g.scatterCages(d.Chance(0.3))
	}
	for _, cage := range Groups(v.Cages, side) {
		first := (cage.First().Row()-1)*side + cage.First().Column() - 1
		v.Sums[first] = g.sumOf(v.Cages, v.Cages[first])
		scene.Extra = append(scene.Extra, puzzle.Rule{Name: puzzle.KillerCage, Cells: slices.Collect(cage.All()), Value: v.Sums[first]})
	}
	g.playScene(&scene, f.Plain)
	before := drawScene(&scene)
	if f.Diagonals {
		scene.Rules = scene.With(puzzle.RisingDiagonal, puzzle.FallingDiagonal)
		g.markDiagonals(v.Slashed)
	}
	for rules := 8; f.Drawn && rules > 0; rules-- {
		scene.Extra = append(scene.Extra, g.anyRule())
	}
	g.canvas = drawScene(&scene)
	g.measureDrawn(v, before)
	v.Board = g.board()
	if !f.Plain {
		v.Board = v.resent(d)
	}
	return v
}

// Groups returns the sets of cells that have each number but 0, in the order of their first cells.
func Groups(numbers []int, side int) (groups []puzzle.Cells) {
	var seen []int
	for i, number := range numbers {
		if number == 0 {
			continue
		}
		if !slices.Contains(seen, number) {
			seen, groups = append(seen, number), append(groups, puzzle.Cells{})
		}
		n := slices.Index(seen, number)
		groups[n] = groups[n].With(puzzle.CellAt(1+i/side, 1+i%side))
	}
	return groups
}

func drawScene(scene *render.Scene) *canvas {
	var file bytes.Buffer
	err := scene.PNG(&file)
	if err != nil {
		panic(err) // in memory, and of a valid scene
	}
	picture, err := png.Decode(&file)
	if err != nil {
		panic(err)
	}
	return copyOf(picture)
}

func (g *drawing) cellAt(i int) puzzle.Cell { return puzzle.CellAt(1+i/g.side, 1+i%g.side) }

// playScene adds digits and notes, and the marks of a verdict or of a hint.
func (g *drawing) playScene(scene *render.Scene, plain bool) {
	filled, noted := g.Between(0.2, 0.7), !plain && g.Chance(0.5)
	var marks []puzzle.Candidate
	scene.Notes = puzzle.Notes{}
	for i := range g.cells {
		c := g.cellAt(i)
		if g.Chance(filled) {
			g.cells[i].Digit = 1 + g.IntN(g.side)
			scene.Digits[c] = puzzle.Digit(g.cells[i].Digit)
			continue
		}
		for _, digit := range g.someDigits(2 + g.IntN(3)) {
			marks = append(marks, puzzle.Candidate{Cell: c, Digit: puzzle.Digit(digit)})
			if noted {
				scene.Notes[c] |= puzzle.DigitsOf(puzzle.Digit(digit))
			}
		}
	}
	if plain {
		return
	}
	conflicts, verdict := scene.Position.Conflicts(), g.Chance(0.5)
	for range 8 {
		from, to, c := pick(g.Dice, marks...), pick(g.Dice, marks...), g.cellAt(g.IntN(len(g.cells)))
		switch {
		case verdict && len(conflicts) > 0:
			scene.Conflicts, scene.Unsure = append(scene.Conflicts, pick(g.Dice, conflicts...)), scene.Unsure.With(c)
		case noted:
			scene.Lines = append(scene.Lines, render.Line{From: from, To: to, Strong: g.Chance(0.5)})
			scene.Key, scene.Denied, scene.Struck = append(scene.Key, from), append(scene.Denied, to), append(scene.Struck, pick(g.Dice, marks...))
			scene.Pattern = scene.Pattern.With(from.Cell)
		case scene.Digits[c] != 0:
			end := pick(g.Dice, puzzle.CellAt(c.Row(), to.Cell.Column()), puzzle.CellAt(to.Cell.Row(), c.Column()))
			scene.Rays, scene.Focus, scene.Latest = append(scene.Rays, render.Ray{From: c, To: end}), scene.Focus.With(end), puzzle.CellsOf(c)
		}
	}
}

// anyRule returns a line or a dot that is valid, if not solvable.
func (g *drawing) anyRule() puzzle.Rule {
	for {
		rule := pick(g.Dice, puzzle.Rule{Name: puzzle.Thermometer}, puzzle.Rule{Name: puzzle.Arrow, Value: 1}, puzzle.Rule{Name: puzzle.Renban},
			puzzle.Rule{Name: puzzle.Whispers, Value: 5}, puzzle.Rule{Name: puzzle.Palindrome}, puzzle.Rule{Name: puzzle.BetweenLine},
			puzzle.Rule{Name: puzzle.SlowThermometer}, puzzle.Rule{Name: puzzle.Nabner}, puzzle.Rule{Name: puzzle.RegionSumLine},
			puzzle.Rule{Name: puzzle.ZipperLine}, puzzle.Rule{Name: puzzle.EntropicLine}, puzzle.Rule{Name: puzzle.ModularLine},
			puzzle.Rule{Name: puzzle.DoubleArrow}, puzzle.Rule{Name: puzzle.Lockout, Value: 4})
		for _, i := range g.stroll() {
			rule.Cells = append(rule.Cells, g.cellAt(i))
		}
		first := g.IntN(len(g.cells))
		second := g.beside(first, pick(g.Dice, steps[:]...))
		if second >= 0 && g.Chance(0.4) {
			rule = pick(g.Dice, puzzle.Rule{Name: puzzle.Difference, Value: 1}, puzzle.Rule{Name: puzzle.Ratio, Value: 2}, puzzle.Rule{Name: puzzle.XV, Value: pick(g.Dice, 5, 10)})
			rule.Cells = []puzzle.Cell{g.cellAt(first), g.cellAt(second)}
		}
		rules := puzzle.Rules{Size: puzzle.ClassicSize, Extra: []puzzle.Rule{rule}}
		if rules.Validate() == nil {
			return rule
		}
	}
}
