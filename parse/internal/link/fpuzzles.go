package link

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// fPuzzlesData finds f-puzzles' data, on its own site or on SudokuPad.
func (a address) fPuzzlesData() (packed string, ok bool) {
	packed, ok = a.packedAfter("load=")
	if !ok || !strings.HasPrefix(packed, "N4") && !strings.Contains(a.text, "f-puzzles") {
		packed, ok = a.packedAfter("/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz")
	}
	return packed, ok
}

type fPuzzlesCell struct {
	Value  scalar
	Given  bool
	Region json.RawMessage
	Colour scalar `json:"c"`

	CenterPencilMarks, CornerPencilMarks, GivenPencilMarks []scalar
}

type fPuzzlesState struct {
	Size  int
	Title scalar
	Grid  [][]fPuzzlesCell
}

func readFPuzzles(a address) *draft {
	packed, ok := a.fPuzzlesData()
	if !ok {
		return nil
	}
	state, fields, err := decode[fPuzzlesState](unpackJSON(packed, asItIs))
	side := cmp.Or(state.Size, len(state.Grid))
	if err != nil || side <= 0 {
		return notUnpacked(err)
	}
	d, ok := newDraft(side)
	if !ok {
		return d
	}
	d.title = string(state.Title)
	cells := slices.Concat(state.Grid...)
	if len(state.Grid) != side || slices.ContainsFunc(state.Grid, func(row []fPuzzlesCell) bool { return len(row) != side }) {
		return broken()
	}
	for i, written := range cells {
		d.putFPuzzlesCell(d.cell(i), written)
	}
	usual := d.Boxes()
	d.setRegions(func(c puzzle.Cell) int {
		if region := cells[board.IndexOf(c, d.Size)].Region; region != nil {
			return regionLabel(scalarOf(region))
		}
		return slices.IndexFunc(usual, func(box puzzle.Cells) bool { return box.Has(c) })
	})
	d.addFPuzzlesFields(fields)
	if slices.ContainsFunc(cells, func(c fPuzzlesCell) bool { return c.Colour != "" && c.Colour != "0" }) {
		d.noteColours()
	}
	return d
}

func (d *draft) putFPuzzlesCell(at puzzle.Cell, written fPuzzlesCell) {
	cell := d.cellOf(written.Value, written.CenterPencilMarks, written.CornerPencilMarks)
	allowed := d.cellOf("", written.GivenPencilMarks).Notes
	isGiven := written.Given && cell.Digit != puzzle.Blank
	isNoDigit := func(mark scalar) bool { return d.digitOf(mark).Digit == puzzle.Blank }
	switch {
	case len(written.GivenPencilMarks) == 0, allowed == d.Size.Digits(), isGiven:
	case slices.ContainsFunc(written.GivenPencilMarks, isNoDigit):
		d.skip(puzzle.PencilMarks)
	default:
		d.add(puzzle.PencilMarks, []puzzle.Cell{at}, 0, slices.Collect(allowed.All())...)
	}
	cell.Notes, cell.Entered = cmp.Or(cell.Notes, allowed), !written.Given
	d.put(at, cell)
}

// An fPuzzlesClue is an entry in the list of a rule or a drawing.
type fPuzzlesClue struct {
	Cell, Direction   string
	Cells, CloneCells []string
	Lines             [][]string
	Value             scalar
	Values            []scalar
	FromConstraint    scalar
}

// ownFields are those that only one rule's clues have.
var ownFields = map[puzzle.RuleName]string{puzzle.LittleKiller: "direction", puzzle.Quadruple: "values", puzzle.Clone: "cloneCells"}

var fPuzzlesDrawings = []string{"line", "circle", "rectangle", "text", "cage"}

// addFPuzzlesFields takes every field for a rule, but for those known to be none.
func (d *draft) addFPuzzlesFields(fields properties) {
	for _, key := range fields.used() {
		name := nameOf(key)
		switch {
		case key == "size", key == "grid":
		case slices.Contains(fPuzzlesDrawings, key):
			d.addFPuzzlesDrawings(fields, key)
		case name == negative:
			d.addNegatives(fields[key])
		case slices.Contains(clueRules, name):
			d.addFPuzzlesClues(name, fields[key])
		default:
			d.note(key)
		}
	}
}

func (d *draft) addNegatives(list json.RawMessage) {
	var entries []scalar
	err := json.Unmarshal(list, &entries)
	if err != nil {
		d.skip(negative)
	}
	for _, entry := range entries {
		switch {
		case entry == "ratio":
			d.declare(puzzle.NegativeRatio)
		case entry == "xv":
			d.declare(puzzle.NegativeXV)
		case !isRemark(string(entry)):
			d.skip(negative)
		}
	}
}

func (d *draft) addFPuzzlesClues(name puzzle.RuleName, list json.RawMessage) {
	var clues []fPuzzlesClue
	var fields []properties
	err := errors.Join(json.Unmarshal(list, &clues), json.Unmarshal(list, &fields))
	if err != nil {
		d.skip(name)
		return
	}
	for i, clue := range clues {
		if fields[i].saysOnly("cell", "cells", "lines", "value", ownFields[name]) && !d.isDotInMargin(name, clue) {
			d.attempt(name, func() { d.addFPuzzlesClue(name, clue) })
		} else {
			d.skip(name)
		}
	}
}

// isDotInMargin reports whether a dot or a letter touches the ring of outside clues, as some real ones do.
func (d *draft) isDotInMargin(name puzzle.RuleName, clue fPuzzlesClue) bool {
	isDot := name == puzzle.Difference || name == puzzle.Ratio || name == puzzle.XV
	return isDot && slices.ContainsFunc(clue.Cells, func(cell string) bool {
		row, column := placeOf(cell)
		low, high := min(row, column), max(row, column)
		return low >= 0 && high <= d.side+1 && (low == 0 || high == d.side+1)
	})
}

func (d *draft) addFPuzzlesClue(name puzzle.RuleName, clue fPuzzlesClue) {
	if slices.Contains(outsideRules, name) {
		d.addOutsideClue(name, d.facedCells(name, clue), clue.Value)
		return
	}
	cells := d.namedCells(clue.Cells)
	if clue.Cell != "" {
		cells = append(cells, d.namedCells([]string{clue.Cell})...)
	}
	switch {
	case name == puzzle.KillerCage && d.noteInCage(clue.Value):
	case name == puzzle.Quadruple && clue.Value == "":
		d.addQuadruple(cells, clue.Values)
	case name == puzzle.Clone && len(cells) != len(clue.CloneCells):
		d.skip(name)
	case name == puzzle.Clone:
		d.addClue(name, append(cells, d.namedCells(clue.CloneCells)...), clue.Value)
	case name == puzzle.Arrow:
		for _, line := range clue.Lines {
			d.addArrow(cells, d.namedCells(line)[min(1, len(line)):]) // a line starts in the bulb
		}
	default:
		d.addClue(name, cells, clue.Value)
		for _, line := range clue.Lines {
			d.addClue(name, d.namedCells(line), clue.Value)
		}
	}
}

// facedCells returns the cells of an outside clue, or none if it lists others than those that it faces.
func (d *draft) facedCells(name puzzle.RuleName, clue fPuzzlesClue) []puzzle.Cell {
	row, column := placeOf(clue.Cell)
	cells := d.lineFrom(row, column)
	if name == puzzle.LittleKiller {
		cells = d.ray(row, column, diagonalSteps[strings.ToUpper(clue.Direction)])
	}
	if len(clue.Cells) > 0 && puzzle.CellsOf(d.namedCells(clue.Cells)...) != puzzle.CellsOf(cells...) {
		return nil
	}
	return cells
}

// placeOf reads a name such as "R1C2".
func placeOf(name string) (row, column int) {
	r, c, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(name), "R"), "C")
	return scalar(r).number(), scalar(c).number()
}

func (d *draft) namedCells(names []string) (cells []puzzle.Cell) {
	for _, name := range names {
		cells = append(cells, d.cellAt(placeOf(name)))
	}
	return cells
}

// addFPuzzlesDrawings takes a drawing for a rule, unless it only shows a declared one.
func (d *draft) addFPuzzlesDrawings(fields properties, key string) {
	var drawings []fPuzzlesClue
	err := json.Unmarshal(fields[key], &drawings)
	if err != nil {
		d.skip(puzzle.OtherRule)
	}
	shapes, declared := declaredShapes(fields), map[string]bool{}
	for _, used := range fields.used() {
		declared[strings.ToLower(used)] = true
	}
	isNew := func(line []string) bool { return !shapes[lineKey(line)] }
	for _, drawing := range drawings {
		retraces := len(drawing.Lines) > 0 && !slices.ContainsFunc(drawing.Lines, isNew)
		source := keyOfConstraint(string(drawing.FromConstraint))
		switch {
		case retraces, drawing.Value == "" && len(drawing.Lines) == 0 && shapes[areaKey(drawing.Cells)]:
		case source != "":
			if !declared[source] {
				d.skip(nameOf(source))
			}
		case !d.noteInCage(drawing.Value):
			d.skip(puzzle.OtherRule)
		}
	}
}

// keyOfConstraint returns the key of the rule that a drawing says it shows, such as "Region Sum Line".
func keyOfConstraint(title string) string {
	key := strings.ToLower(strings.ReplaceAll(title, " ", ""))
	return cmp.Or(otherTitles[key], key)
}

var otherTitles = map[string]string{"germanwhispers": "whispers", "lockoutline": "lockout", "nabnerline": "nabner"}

// declaredShapes gathers the lines of all rules, and the cells of those that
// f-puzzles shows faintly or not at all: tools draw each again, without saying so.
func declaredShapes(fields properties) map[string]bool {
	declared := map[string]bool{}
	for _, name := range clueRules {
		var clues []fPuzzlesClue
		_ = json.Unmarshal(fields[string(name)], &clues) // what is no list of clues has no shapes
		for _, clue := range clues {
			for _, line := range clue.Lines {
				declared[lineKey(line)] = true
			}
			for _, area := range clue.areas(name) {
				declared[areaKey(area)] = len(area) > 0
			}
		}
	}
	return declared
}

// areas returns the cells that a drawing of the clue would mark.
func (c fPuzzlesClue) areas(name puzzle.RuleName) (areas [][]string) {
	switch name {
	case puzzle.Clone, puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer:
		return [][]string{c.Cells, c.CloneCells}
	case puzzle.Lockout, puzzle.DoubleArrow, puzzle.SlowThermometer:
		for _, line := range c.Lines {
			areas = append(areas, line[:min(1, len(line))], line[max(0, len(line)-1):])
		}
	}
	return areas
}

// areaKey is the same for cells in any order, and is no line's key.
func areaKey(cells []string) string {
	return " " + strings.Join(slices.Sorted(slices.Values(cells)), "")
}

// lineKey is the same for a line from either end.
func lineKey(line []string) string {
	backwards := slices.Clone(line)
	slices.Reverse(backwards)
	return min(strings.Join(line, ""), strings.Join(backwards, ""))
}
