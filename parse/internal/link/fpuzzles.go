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

func readFPuzzles(a address) []board.Finding {
	packed, ok := a.fPuzzlesData()
	if !ok {
		return nil
	}
	data, err := unpackJSON(packed, func(data []byte) []byte { return data })
	if err != nil {
		return one(a.notUnpacked(err))
	}
	return one(a.readFPuzzlesJSON(data))
}

type fPuzzlesCell struct {
	Value  scalar
	Given  bool
	Region json.RawMessage
	Colour scalar `json:"c"`

	CenterPencilMarks, CornerPencilMarks, GivenPencilMarks []scalar
}

func (a address) readFPuzzlesJSON(data []byte) board.Finding {
	var state struct {
		Size  int
		Title scalar
		Grid  [][]fPuzzlesCell
	}
	var fields properties
	err := errors.Join(json.Unmarshal(data, &state), json.Unmarshal(data, &fields))
	side := cmp.Or(state.Size, len(state.Grid))
	if err != nil || side <= 0 {
		return a.broken()
	}
	d, ok := newDraft(side)
	if !ok {
		return a.otherSize(side)
	}
	d.title = string(state.Title)
	cells := slices.Concat(state.Grid...)
	if len(state.Grid) != side || slices.ContainsFunc(state.Grid, func(row []fPuzzlesCell) bool { return len(row) != side }) {
		return a.broken()
	}
	for i, written := range cells {
		d.putFPuzzlesCell(d.cell(i), written)
	}
	d.setRegions(func(c puzzle.Cell) int {
		region := state.Grid[c.Row()-1][c.Column()-1].Region
		if region == nil {
			return d.usualRegion(c)
		}
		return regionLabel(scalarOf(region))
	})
	d.addFPuzzlesFields(fields)
	if slices.ContainsFunc(cells, func(c fPuzzlesCell) bool { return c.Colour != "" && c.Colour != "0" }) {
		d.noteColours()
	}
	return a.finish(d)
}

func (d *draft) putFPuzzlesCell(at puzzle.Cell, written fPuzzlesCell) {
	cell := d.cellOf(written.Value, written.CenterPencilMarks, written.CornerPencilMarks)
	allowed := d.cellOf("", written.GivenPencilMarks).Notes
	isGiven := written.Given && cell.Digit != puzzle.Blank
	if len(written.GivenPencilMarks) > 0 && allowed != d.Size.Digits() && !isGiven {
		d.skip(givenLimits)
	}
	cell.Notes, cell.Entered = cmp.Or(cell.Notes, allowed), !written.Given
	d.put(at, cell)
}

// An fPuzzlesClue is an entry in the list of a rule or a drawing.
type fPuzzlesClue struct {
	Cell           string
	Cells          []string
	Lines          [][]string
	Value          scalar
	FromConstraint scalar
}

var fPuzzlesDrawings = []string{"line", "circle", "rectangle", "text", "cage"}

// clueRules are those with cells that are checked.
var clueRules = []puzzle.RuleName{
	puzzle.KillerCage, puzzle.ExtraRegion, puzzle.Thermometer, puzzle.Arrow, puzzle.Difference,
	puzzle.Ratio, puzzle.XV, puzzle.Odd, puzzle.Even, puzzle.Renban, puzzle.Whispers,
}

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
		if fields[i].saysOnly("cell", "cells", "lines", "value") && !d.isDotInMargin(name, clue) {
			d.addFPuzzlesClue(name, clue)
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
	cells := d.namedCells(clue.Cells)
	if clue.Cell != "" {
		cells = append(cells, d.namedCells([]string{clue.Cell})...)
	}
	switch {
	case name == puzzle.KillerCage && d.noteInCage(clue.Value):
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
		d.skip(otherRules)
	}
	lines, declared := declaredLines(fields), map[string]bool{}
	for _, used := range fields.used() {
		declared[strings.ToLower(used)] = true
	}
	isNew := func(line []string) bool { return !lines[lineKey(line)] }
	for _, drawing := range drawings {
		retraces := len(drawing.Lines) > 0 && !slices.ContainsFunc(drawing.Lines, isNew)
		source := keyOfConstraint(string(drawing.FromConstraint))
		switch {
		case retraces:
		case source != "":
			if !declared[source] {
				d.skip(nameOf(source))
			}
		case !d.noteInCage(drawing.Value):
			d.skip(otherRules)
		}
	}
}

// keyOfConstraint returns the key of the rule that a drawing says it shows, such as "Region Sum Line".
func keyOfConstraint(title string) string {
	key := strings.ToLower(strings.ReplaceAll(title, " ", ""))
	if key == "germanwhispers" {
		return string(puzzle.Whispers)
	}
	return key
}

// declaredLines gathers the lines of all rules: older tools draw each again, without saying so.
func declaredLines(fields properties) map[string]bool {
	declared := map[string]bool{}
	for _, name := range ruleKeys {
		var clues []fPuzzlesClue
		_ = json.Unmarshal(fields[string(name)], &clues) // what is no list of clues has no lines
		for _, clue := range clues {
			for _, line := range clue.Lines {
				declared[lineKey(line)] = true
			}
		}
	}
	return declared
}

// lineKey is the same for a line from either end.
func lineKey(line []string) string {
	backwards := slices.Clone(line)
	slices.Reverse(backwards)
	return min(strings.Join(line, ""), strings.Join(backwards, ""))
}
