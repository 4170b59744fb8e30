package link

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// readCoach reads sudoku.coach's state: "SCv7_32_" and base32hex of zlib of JSON.
func readCoach(a address) *draft {
	code, ok := a.after("SCv")
	if !ok {
		return nil
	}
	const firstVersionRead = 7
	version, rest, _ := strings.Cut(trimCode(code), "_")
	packed, isPacked := strings.CutPrefix(rest, "32_")
	if n := scalar(version).number(); !isPacked && n > 0 && n < firstVersionRead {
		return failed(board.Fault{Cause: board.NoBoard, Detail: board.OldLink})
	}
	state, fields, err := decode[coachState](unpackCoach(packed))
	if err != nil {
		return notUnpacked(err)
	}
	return state.draft(fields)
}

var coachEncoding = base32.HexEncoding.WithPadding(base32.NoPadding)

func unpackCoach(packed string) ([]byte, error) {
	compressed, err := coachEncoding.DecodeString(strings.ToUpper(packed))
	if err != nil {
		return nil, err
	}
	inflater, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	limit := unpackLimit(packed)
	data, err := io.ReadAll(io.LimitReader(inflater, int64(limit)+1))
	if len(data) > limit {
		return nil, errSwollen
	}
	return data, err
}

type coachState struct {
	GridSize                              scalar
	GivenDigits, UserDigits               string
	GivenColours                          scalar
	UserCellCandidates, UserBoxCandidates scalar
	Regions                               []scalar
	GivenConstraints                      []coachLayer
}

// A coachLayer is all the clues of one type.
type coachLayer struct {
	Type     string
	Settings properties
	Segments []coachSegment
}

type coachSegment struct {
	Cells      []scalar // an index, or a pair for a place that is no cell
	Parameters properties
}

func (state coachState) draft(fields properties) *draft {
	side := cmp.Or(state.GridSize.number(), board.Side)
	d, ok := newDraft(side)
	if !ok {
		return d
	}
	if state.GivenDigits == "" && len(state.GivenConstraints) > 0 {
		state.GivenDigits = strings.Repeat("0", side*side)
	}
	cells, entries := d.coachCells(state.GivenDigits), d.coachCells(state.UserDigits)
	noneOrAll := []int{0, side * side}
	if len(cells) != side*side || !slices.Contains(noneOrAll, len(entries)) || !slices.Contains(noneOrAll, len(state.Regions)) {
		return broken()
	}
	for i, entry := range entries {
		if cells[i] == (board.Cell{}) {
			entry.Entered = true
			cells[i] = entry
		}
	}
	d.addCoachNotes(cells, state.UserCellCandidates)
	d.addCoachNotes(cells, state.UserBoxCandidates)
	d.fill(cells)
	switch {
	case len(state.Regions) > 0:
		d.setRegions(func(c puzzle.Cell) int { return regionLabel(state.Regions[board.IndexOf(c, d.Size)]) })
	case state.Regions != nil: // an empty list means none, and no list the usual boxes
		d.skipRegions()
	}
	for _, layer := range state.GivenConstraints {
		d.addCoachLayer(layer)
	}
	d.doubtCoachMeanings()
	if strings.Trim(string(state.GivenColours), ",") != "" {
		d.noteColours()
	}
	d.Prose = slices.ContainsFunc(fields.used(), isProse)
	return d
}

// coachCells reads a character for each cell, with letters past nine.
func (d *draft) coachCells(text string) (cells []board.Cell) {
	for _, r := range text {
		n, err := strconv.ParseUint(string(r), d.side+1, 8)
		if err == nil {
			cells = append(cells, board.Cell{Digit: puzzle.Digit(n)})
		} else {
			cells = append(cells, d.cellOf(scalar(r)))
		}
	}
	return cells
}

// addCoachNotes reads a number for each cell, parted by dashes, in which bit d stands for the digit d.
func (d *draft) addCoachNotes(cells []board.Cell, masks scalar) {
	for i, mask := range strings.Split(string(masks), "-") {
		n, err := strconv.ParseUint(mask, 10, 32)
		if err == nil && i < len(cells) {
			cells[i].Notes |= puzzle.Digits(n) & d.Size.Digits()
		}
	}
}

// coachKeys gives f-puzzles' key for a type of layer. Most are the same.
var coachKeys = map[string]string{
	"cage": "killercage", "pillArrow": "arrow", "twoCellSum": "xv", "whisper": "whispers", "region": "extraregion",
	"diagonalPositive": "diagonal+", "diagonalNegative": "diagonal-", "littleKiller": "littlekillersum", "sandwich": "sandwichsum",
	"palindromeLine": "palindrome", "lockoutLine": "lockout",
}

// coachParameters names the one parameter that is read, for the rules that have a value.
var coachParameters = map[puzzle.RuleName]string{
	puzzle.KillerCage: "sum", puzzle.XV: "sum", puzzle.Ratio: "ratio", puzzle.Difference: "difference", puzzle.Whispers: "difference",
}

// coachSettings names the one setting that is known.
var coachSettings = map[puzzle.RuleName]string{puzzle.Whispers: "difference", puzzle.Sandwich: "outsideLevel"}

// unseenOnCoach are the rules for which no layer is known: one of the same name may be written in any way.
var unseenOnCoach = []puzzle.RuleName{
	puzzle.XSum, puzzle.Skyscraper, puzzle.Clone, puzzle.RowIndexer, puzzle.ColumnIndexer, puzzle.BoxIndexer,
}

// addCoachLayer skips what has a setting or a parameter that is not known: it may change the rule.
func (d *draft) addCoachLayer(layer coachLayer) {
	name := nameOf(cmp.Or(coachKeys[layer.Type], layer.Type))
	isDrawing := strings.HasPrefix(layer.Type, "cosmetic")
	switch {
	case isRemark(layer.Type), isDrawing && len(layer.Segments) == 0:
	case isDrawing:
		d.skip(puzzle.OtherRule)
	case !layer.Settings.saysOnly(coachSettings[name]), slices.Contains(unseenOnCoach, name):
		d.skip(name)
	case slices.Contains(clueRules, name):
		for _, segment := range layer.Segments {
			d.attempt(name, func() { d.addCoachSegment(name, layer, segment) })
		}
	default:
		d.declare(name)
	}
}

func (d *draft) addCoachSegment(name puzzle.RuleName, layer coachLayer, segment coachSegment) {
	bulb := 1
	if layer.Type == "pillArrow" {
		bulb = 2
	}
	parameter, parameters := coachParameters[name], segment.Parameters
	// The usual difference of a whisper is known for 9×9 alone.
	needsValue := name == puzzle.XV || name == puzzle.Whispers && d.side != board.Side
	cells, areCells := d.indexedCells(segment.Cells)
	value := cmp.Or(scalarOf(parameters[parameter]), scalarOf(layer.Settings[parameter]))
	switch {
	case name == puzzle.LittleKiller && parameters.saysOnly("positive", "value"):
		d.addOutsideClue(name, d.coachDiagonal(segment), scalarOf(parameters["value"]))
	case name == puzzle.Sandwich && parameters.saysOnly("side", "index", "value"):
		d.addOutsideClue(name, d.coachLine(parameters), scalarOf(parameters["value"]))
	case name == puzzle.Quadruple && parameters.saysOnly("digits") && len(cells) == 1:
		d.addCoachQuadruple(cells[0], scalarOf(parameters["digits"]))
	case !areCells, !parameters.saysOnly(parameter), needsValue && value == "", name == puzzle.Quadruple:
		d.skip(name)
	case name != puzzle.Arrow:
		d.addClue(name, cells, value)
	case len(cells) > bulb:
		d.addArrow(cells[:bulb], cells[bulb:])
	}
}

// coachDiagonal reads a column and a row that count from 0, and whether the diagonal rises.
func (d *draft) coachDiagonal(segment coachSegment) []puzzle.Cell {
	if len(segment.Cells) != 1 {
		return nil
	}
	var at []int
	err := json.Unmarshal([]byte(segment.Cells[0]), &at)
	if err != nil || len(at) != 2 {
		return nil
	}
	down := 1
	if scalarOf(segment.Parameters["positive"]) == "true" {
		down = -1
	}
	return d.firstRay(at[1]+1, at[0]+1, step{down, 1}, step{-down, -1})
}

// coachLine reads a side, and a place along it that counts from 0.
func (d *draft) coachLine(parameters properties) []puzzle.Cell {
	i, err := strconv.Atoi(string(scalarOf(parameters["index"])))
	if err != nil {
		return nil
	}
	places := map[scalar][2]int{"top": {0, i + 1}, "bottom": {d.side + 1, i + 1}, "left": {i + 1, 0}, "right": {i + 1, d.side + 1}}
	at := places[scalarOf(parameters["side"])] // an unknown side gives a corner, which faces no line
	return d.lineFrom(at[0], at[1])
}

func (d *draft) addCoachQuadruple(topLeft puzzle.Cell, digits scalar) {
	var values []scalar
	for _, digit := range digits {
		values = append(values, scalar(digit))
	}
	row, column := topLeft.Row(), topLeft.Column()
	d.addQuadruple([]puzzle.Cell{topLeft, d.cellAt(row, column+1), d.cellAt(row+1, column), d.cellAt(row+1, column+1)}, values)
}

func (d *draft) indexedCells(indexes []scalar) (cells []puzzle.Cell, ok bool) {
	for _, written := range indexes {
		index, err := strconv.Atoi(string(written))
		if err != nil {
			return nil, false
		}
		cells = append(cells, d.cell(index))
	}
	return cells, true
}

// doubtCoachMeanings names the rules that the site may mean otherwise than f-puzzles does.
func (d *draft) doubtCoachMeanings() {
	for _, name := range []puzzle.RuleName{puzzle.Renban, puzzle.Palindrome, puzzle.RegionSumLine} {
		d.doubtLinesThatMeet(name)
	}
	// A 1 and a 2 may be forbidden even across a black dot. Elsewhere the rule is sure, and stays.
	if slices.Contains(d.Names(), puzzle.NonConsecutive) && slices.Contains(d.Names(), puzzle.Ratio) {
		d.skip(puzzle.NonConsecutive)
	}
}

// doubtLinesThatMeet gives up the lines that share a cell: they may be one line.
func (d *draft) doubtLinesThatMeet(name puzzle.RuleName) {
	var visited, shared puzzle.Cells
	for _, rule := range d.Extra {
		if cells := puzzle.CellsOf(rule.Cells...); rule.Name == name {
			visited, shared = visited.Or(cells), shared.Or(visited.And(cells))
		}
	}
	d.giveUp(func(rule puzzle.Rule) bool { return rule.Name == name && slices.ContainsFunc(rule.Cells, shared.Has) })
}
