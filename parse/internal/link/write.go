package link

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const padSite = "https://sudokupad.app/"

// Write returns a SudokuPad link of p's digits and rules, or false if no link can say them all.
func Write(p puzzle.Position, title string) (link string, ok bool) {
	if len(p.Unchecked) > 0 || p.Validate() != nil {
		return "", false
	}
	if p.Classic() && title == "" {
		p.Symbols = ""
		return padSite + "scf" + strings.ReplaceAll(p.String(), ".", "0"), true
	}
	w := writer{size: p.Size, fields: properties{"size": jsonOf(p.Size)}, cells: writtenCells(&p), lists: map[string][]writtenClue{}}
	if title != "" {
		w.fields["title"] = jsonOf(title)
	}
	for _, rule := range p.Extra {
		if !w.add(rule) {
			return "", false
		}
	}
	return padSite + "fpuzzles" + PackLZString(string(w.finish())), true
}

// A writer gathers f-puzzles' data.
type writer struct {
	size      puzzle.Size
	fields    properties
	cells     map[puzzle.Cell]*writtenCell
	lists     map[string][]writtenClue
	negatives []string
}

type writtenCell struct {
	Value  int   `json:"value,omitempty"`
	Given  bool  `json:"given,omitempty"`
	Region *int  `json:"region,omitempty"`
	Limits []int `json:"givenPencilMarks,omitempty"`
	Shown  []int `json:"centerPencilMarks,omitempty"`
}

// A writtenClue is an entry in the list of a rule or a drawing.
type writtenClue struct {
	Cell       string     `json:"cell,omitempty"`
	Cells      []string   `json:"cells,omitempty"`
	CloneCells []string   `json:"cloneCells,omitempty"`
	Lines      [][]string `json:"lines,omitempty"`
	Direction  string     `json:"direction,omitempty"`
	Value      string     `json:"value,omitempty"`
	Values     []int      `json:"values,omitempty"`

	Shows  string  `json:"fromConstraint,omitempty"`
	Fill   string  `json:"baseC,omitempty"`
	Colour string  `json:"outlineC,omitempty"`
	Width  float64 `json:"width,omitempty"`
	Height float64 `json:"height,omitempty"`
	Angle  int     `json:"angle,omitempty"`
}

func writtenCells(p *puzzle.Position) map[puzzle.Cell]*writtenCell {
	cells := map[puzzle.Cell]*writtenCell{}
	for c := range p.Size.Cells().All() {
		cells[c] = &writtenCell{Value: int(p.Digits[c]), Given: p.Digits[c] != puzzle.Blank}
	}
	for i, region := range p.Regions {
		for c := range region.All() {
			cells[c].Region = new(i)
		}
	}
	return cells
}

func (w *writer) finish() []byte {
	grid := make([][]*writtenCell, w.size)
	for c := range w.size.Cells().All() {
		grid[c.Row()-1] = append(grid[c.Row()-1], w.cells[c])
	}
	w.fields["grid"] = jsonOf(grid)
	for key, list := range w.lists {
		w.fields[key] = jsonOf(list)
	}
	if w.negatives != nil {
		w.fields[string(puzzle.NegativeXV.Key())] = jsonOf(w.negatives)
	}
	return jsonOf(w.fields)
}

// add reports whether f-puzzles can say the rule.
func (w *writer) add(rule puzzle.Rule) bool {
	switch {
	case rule.Name.Key() != rule.Name:
		w.negatives = append(w.negatives, strings.TrimPrefix(string(rule.Name), "negative-"))
	case rule.Name.Global():
		w.fields[string(rule.Name)] = jsonOf(true)
	case rule.Name == puzzle.PencilMarks:
		cell := w.cells[rule.Cells[0]]
		isFirst := cell.Limits == nil
		cell.Limits, cell.Shown = numbersOf(rule.Digits), numbersOf(rule.Digits)
		return isFirst && cell.Limits != nil
	default:
		clue, ok := w.clueOf(rule)
		w.lists[string(rule.Name)] = append(w.lists[string(rule.Name)], clue)
		w.draw(rule, clue)
		return ok
	}
	return true
}

func (w *writer) clueOf(rule puzzle.Rule) (clue writtenClue, ok bool) {
	cells := cellNames(rule.Cells)
	if rule.Value != w.usualValue(rule.Name) {
		clue.Value = strconv.Itoa(rule.Value)
	}
	switch rule.Name {
	case puzzle.KillerCage, puzzle.ExtraRegion, puzzle.Difference, puzzle.Ratio, puzzle.Quadruple,
		puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer:
		clue.Cells, clue.Values = cells, numbersOf(rule.Digits)
	case puzzle.XV:
		letter, ok := map[int]string{5: "V", 10: "X"}[rule.Value]
		return writtenClue{Cells: cells, Value: letter}, ok
	case puzzle.Odd, puzzle.Even, puzzle.Minimum, puzzle.Maximum:
		clue.Cell = cells[0]
	case puzzle.Clone:
		clue.Cells, clue.CloneCells = cells[:len(cells)/2], cells[len(cells)/2:]
	case puzzle.Arrow: // its line starts in the bulb
		line := append([]string{cells[nearest(rule.Cells[:rule.Value], rule.Cells[rule.Value])]}, cells[rule.Value:]...)
		return writtenClue{Cells: cells[:rule.Value], Lines: [][]string{line}}, slices.IsSorted(rule.Cells[:rule.Value])
	case puzzle.LittleKiller, puzzle.Sandwich, puzzle.XSum, puzzle.Skyscraper:
		return w.outsideClue(rule), true
	default:
		clue.Lines = [][]string{cells}
	}
	return clue, true
}

// usualValue is the one that a clue need not state.
func (w *writer) usualValue(name puzzle.RuleName) int {
	value, _ := (&draft{side: int(w.size)}).valueOf(name, "")
	return value
}

// outsideClue stands one step before the first of its cells.
func (w *writer) outsideClue(rule puzzle.Rule) writtenClue {
	first := rule.Cells[0]
	down, right := 1, -1 // across a corner, which is a diagonal of one cell
	if first.Row() > 1 {
		down = -1
	}
	if first.Column() > 1 {
		right = 1
	}
	if len(rule.Cells) > 1 {
		down, right = rule.Cells[1].Row()-first.Row(), rule.Cells[1].Column()-first.Column()
	}
	clue := writtenClue{Cell: cellName(first.Row()-down, first.Column()-right), Value: strconv.Itoa(rule.Value)}
	if rule.Name == puzzle.LittleKiller {
		clue.Cells = cellNames(rule.Cells)
		clue.Direction = map[int]string{-1: "U", 1: "D"}[down] + map[int]string{-1: "L", 1: "R"}[right]
	}
	return clue
}

// lineColours are for the lines that SudokuPad shows only if they come with a drawing.
var lineColours = map[puzzle.RuleName]string{
	puzzle.Renban: "#F067F0", puzzle.Whispers: "#67F067", puzzle.Nabner: "#C9C883", puzzle.SlowThermometer: "#A0B8D0",
	puzzle.RegionSumLine: "#2ECBFF", puzzle.ZipperLine: "#CBA3F5", puzzle.EntropicLine: "#FFCCAA",
	puzzle.ModularLine: "#33BBAA", puzzle.Lockout: "#AABEEF", puzzle.DoubleArrow: "#A1A1A1",
}

// draw adds the drawings of a rule that SudokuPad does not show by itself.
func (w *writer) draw(rule puzzle.Rule, clue writtenClue) {
	const lineWidth, endWidth, diamondWidth, diamondAngle = 0.3, 0.8, 0.6, 45
	colour, cells := lineColours[rule.Name], cellNames(rule.Cells)
	add := func(key string, drawing writtenClue) {
		drawing.Shows, drawing.Colour = cmp.Or(drawing.Shows, string(rule.Name)), colour
		w.lists[key] = append(w.lists[key], drawing)
	}
	if colour != "" {
		add("line", writtenClue{Lines: clue.Lines, Width: lineWidth})
	}
	first, last := cells[:1], cells[len(cells)-1:]
	switch rule.Name {
	case puzzle.SlowThermometer:
		add("circle", writtenClue{Cells: first, Fill: colour, Width: endWidth, Height: endWidth})
	case puzzle.DoubleArrow:
		for _, end := range [][]string{first, last} {
			add("circle", writtenClue{Cells: end, Fill: "#FFFFFF", Width: endWidth, Height: endWidth})
		}
	case puzzle.Lockout:
		for _, end := range [][]string{first, last} {
			add("rectangle", writtenClue{Cells: end, Fill: "#FFFFFF", Width: diamondWidth, Height: diamondWidth, Angle: diamondAngle})
		}
	case puzzle.XSum, puzzle.Skyscraper:
		add("text", writtenClue{Cells: []string{clue.Cell}, Value: clue.Value})
	case puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer:
		add("cage", writtenClue{Cells: cells, Shows: indexerTitles[rule.Name]})
	}
}

// indexerTitles are what SudokuPad colours a cage by.
var indexerTitles = map[puzzle.RuleName]string{
	puzzle.RowIndexer: "Row Indexer", puzzle.ColumnIndexer: "Column Indexer", puzzle.BoxIndexer: "Box Indexer",
}

// nearest returns the place among cells of the one closest to another.
func nearest(cells []puzzle.Cell, to puzzle.Cell) int {
	distance := func(c puzzle.Cell) int {
		rows, columns := c.Row()-to.Row(), c.Column()-to.Column()
		return rows*rows + columns*columns
	}
	return slices.Index(cells, slices.MinFunc(cells, func(a, b puzzle.Cell) int { return distance(a) - distance(b) }))
}

func cellName(row, column int) string { return fmt.Sprintf("R%dC%d", row, column) }

func cellNames(cells []puzzle.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, cellName(c.Row(), c.Column()))
	}
	return names
}

// numbersOf is needed since JSON takes a list of Digits for bytes.
func numbersOf(digits []puzzle.Digit) (numbers []int) {
	for _, d := range digits {
		numbers = append(numbers, int(d))
	}
	return numbers
}

func jsonOf[T any](value T) json.RawMessage {
	data, _ := json.Marshal(value) // plain data cannot fail
	return data
}
