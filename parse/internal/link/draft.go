package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A draft is a position of any size and rules, while a site's reader fills it in.
type draft struct {
	puzzle.Position
	side  int
	title string
	// fault is the first thing found that no position can hold.
	fault *board.Fault
}

// newDraft starts a board in the usual boxes. At a size that is not read, it has failed already.
func newDraft(side int) (d *draft, ok bool) {
	if side < puzzle.MinSize || side > puzzle.MaxSize {
		return otherSize(side), false
	}
	d = &draft{side: side}
	d.Size = puzzle.Size(side)
	if _, _, hasBoxes := d.Size.Box(); !hasBoxes {
		d.setRegions(puzzle.Cell.Row)
	}
	return d, true
}

// classicDraft makes a 9×9 board of decoded cells, with rules that come without any.
func classicDraft(cells []board.Cell, rules ...puzzle.RuleName) *draft {
	if len(cells) != board.Cells {
		return broken()
	}
	d, _ := newDraft(board.Side)
	d.fill(cells)
	d.declare(rules...)
	return d
}

func failed(fault board.Fault) *draft { return &draft{fault: &fault} }

func broken() *draft { return failed(board.Fault{Cause: board.NoBoard, Detail: board.BrokenLink}) }

func otherSize(side int) *draft { return failed(board.Fault{Cause: board.Size, Count: side}) }

func (d *draft) finish(at board.Place) board.Finding {
	if d.fault != nil {
		return at.Complain(*d.fault)
	}
	d.dropUnfounded()
	found := at.Hold(&d.Position)
	found.Title = plainTitle(d.title)
	return found
}

// plainTitle makes one short line, without the characters that cannot be seen.
func plainTitle(title string) string {
	const longest = 100
	isGap := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	runes := []rune(strings.Join(strings.FieldsFunc(title, isGap), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), longest)]))
}

func (d *draft) fail(fault board.Fault) { d.fault = cmp.Or(d.fault, &fault) }

// cellAt counts from 1. A place outside the grid fails the draft.
func (d *draft) cellAt(row, column int) puzzle.Cell {
	if !d.holds(row, column) {
		d.fail(board.Fault{Cause: board.NoBoard, Detail: board.BadRules})
		return 0
	}
	return puzzle.CellAt(row, column)
}

// cell counts from 0, in reading order.
func (d *draft) cell(index int) puzzle.Cell { return d.cellAt(index/d.side+1, index%d.side+1) }

// cellOf returns the cell that holds a value, or else the pencil marks of some lists.
func (d *draft) cellOf(value scalar, marks ...[]scalar) board.Cell {
	cell := d.digitOf(value)
	for _, mark := range slices.Concat(marks...) {
		cell.Notes |= puzzle.DigitsOf(d.digitOf(mark).Digit) & d.Size.Digits()
	}
	return cell
}

func (d *draft) digitsOf(values []scalar) (cells []board.Cell) {
	for _, value := range values {
		cells = append(cells, d.digitOf(value))
	}
	return cells
}

func (d *draft) digitOf(value scalar) board.Cell {
	n, err := strconv.Atoi(string(value))
	if err == nil && n >= 1 && n <= d.side {
		return board.Cell{Digit: puzzle.Digit(n)}
	}
	cell := board.CellOf(string(value))
	if cell.Notes != 0 || int(cell.Digit) > d.side {
		return board.Cell{Bad: string(value)}
	}
	return cell
}

func (d *draft) put(at puzzle.Cell, c board.Cell) {
	d.fault = cmp.Or(d.fault, c.Put(&d.Position, at))
}

// fill takes all the cells, in reading order.
func (d *draft) fill(cells []board.Cell) {
	for i, cell := range cells {
		d.put(d.cell(i), cell)
	}
}

// noRegion labels a cell that is in none.
const noRegion = -1

// setRegions takes a label for each cell. Regions that do not tile the board are not checked.
func (d *draft) setRegions(labelOf func(puzzle.Cell) int) {
	regions := board.Group(d.Size, labelOf)
	if slices.ContainsFunc(regions, func(r puzzle.Cells) bool { return r.Len() != d.side || labelOf(r.First()) == noRegion }) {
		d.skipRegions()
		return
	}
	d.Regions = nil
	if !slices.Equal(regions, d.Boxes()) {
		d.Regions = regions
	}
}

// skipRegions lets the rows stand in for regions that are not known, and so ask nothing more.
func (d *draft) skipRegions() {
	d.skip(puzzle.Jigsaw)
	d.setRegions(puzzle.Cell.Row)
}

// add holds the board to a rule. One without cells says nothing.
func (d *draft) add(name puzzle.RuleName, cells []puzzle.Cell, value int, digits ...puzzle.Digit) {
	switch {
	case len(cells) == 0:
	case len(d.Extra) >= puzzle.MaxRules:
		d.fail(board.Fault{Cause: board.TooLarge, Detail: board.BadRules})
	default:
		d.Extra = append(d.Extra, puzzle.Rule{Name: name, Cells: cells, Value: value, Digits: digits})
	}
}

// attempt reads one clue, and takes it back if it does not fit the board.
func (d *draft) attempt(name puzzle.RuleName, read func()) {
	before, fault := len(d.Extra), d.fault
	read()
	if slices.Contains(strictRules, name) {
		return
	}
	clue := puzzle.Rules{Size: d.Size, Regions: d.Regions, Extra: d.Extra[before:]}
	leftGrid := d.fault != fault && d.fault.Cause == board.NoBoard
	if leftGrid || clue.Validate() != nil {
		d.Extra, d.fault = d.Extra[:before], fault
		d.skip(name)
	}
}

// declare takes rules that come without cells: each is checked if it needs none.
func (d *draft) declare(names ...puzzle.RuleName) {
	for _, name := range names {
		if name.Global() {
			d.Rules = d.With(name)
		} else {
			d.skip(name)
		}
	}
}

// skip names a rule as not checked.
func (d *draft) skip(name puzzle.RuleName) {
	const mostNames = 20 // keeps a reply short
	if len(d.Unchecked) >= mostNames && !d.skips(name) {
		name = puzzle.OtherRule
	}
	if !d.skips(name) {
		d.Unchecked = append(d.Unchecked, name)
	}
}

func (d *draft) skips(name puzzle.RuleName) bool { return slices.Contains(d.Unchecked, name) }

// addClue adds a clue as sites write it: with a value that may be missing, or no number.
func (d *draft) addClue(name puzzle.RuleName, cells []puzzle.Cell, written scalar) {
	value, ok := d.valueOf(name, strings.TrimSpace(string(written)))
	switch {
	case len(cells) == 0:
	case !ok, d.isUnconfirmed(name, cells, value):
		d.skip(name)
	case name == puzzle.XV && value == 0: // a blank says nothing
	case slices.Contains(cellRules, name):
		for _, c := range cells {
			d.add(name, []puzzle.Cell{c}, 0)
		}
	case name == puzzle.KillerCage, name == puzzle.ExtraRegion:
		d.add(name, slices.Compact(slices.Sorted(slices.Values(cells))), value)
	default:
		d.add(name, cells, value)
	}
}

// isUnconfirmed reports whether sites may differ on what a clue means.
func (d *draft) isUnconfirmed(name puzzle.RuleName, cells []puzzle.Cell, value int) bool {
	isLoop := len(cells) > 1 && cells[0] == cells[len(cells)-1]
	return isLoop && slices.Contains(openLines, name) ||
		name == puzzle.Lockout && value == 0 ||
		name == puzzle.EntropicLine && d.side%3 != 0
}

// addQuadruple takes digits that may repeat. Without any it says nothing.
func (d *draft) addQuadruple(cells []puzzle.Cell, written []scalar) {
	var digits []puzzle.Digit
	for _, value := range written {
		digits = append(digits, d.digitOf(value).Digit)
	}
	if digits != nil {
		d.add(puzzle.Quadruple, cells, 0, digits...)
	}
}

func (d *draft) valueOf(name puzzle.RuleName, written string) (value int, ok bool) {
	if name == puzzle.XV {
		value, ok = map[string]int{"": 0, "V": 5, "5": 5, "X": 10, "10": 10}[strings.ToUpper(written)]
		return value, ok
	}
	usual, takesValue := map[puzzle.RuleName]int{
		puzzle.KillerCage: 0, puzzle.Difference: 1, puzzle.Ratio: 2, puzzle.Whispers: (d.side + 1) / 2, puzzle.Lockout: 0,
	}[name]
	if name == puzzle.Lockout && d.side == board.Side { // its usual difference is known for this size alone
		usual = 4
	}
	if written == "" {
		return usual, true
	}
	value, err := strconv.Atoi(written)
	return value, err == nil && (takesValue || slices.Contains(outsideRules, name))
}

// addArrow reads a bulb of several cells from the left or the top. One without a shaft says nothing.
func (d *draft) addArrow(bulb, shaft []puzzle.Cell) {
	switch {
	case len(shaft) == 0:
	case len(bulb) == 0 || len(bulb) > puzzle.MaxBulb:
		d.skip(puzzle.Arrow)
	default:
		d.add(puzzle.Arrow, append(slices.Sorted(slices.Values(bulb)), shaft...), len(bulb))
	}
}

// note takes a field that has no cells: a remark, prose, or the name of a rule.
func (d *draft) note(key string) {
	switch {
	case isRemark(key):
	case isProse(key):
		d.Prose = true
	default:
		d.declare(nameOf(key))
	}
}

// noteColours takes coloured cells. Beside a declared rule they mostly show it; by themselves they may be one.
func (d *draft) noteColours() {
	if d.Names() == nil && d.Unchecked == nil {
		d.skip(puzzle.OtherRule)
	}
}

// noteInCage takes a cage's value if it is a field in disguise, such as "title: Mine", and reports whether it was.
func (d *draft) noteInCage(value scalar) bool {
	key, text, _ := strings.Cut(string(value), ":")
	if !isRemark(key) && !isProse(key) && !nameOf(key).Global() {
		return false
	}
	if strings.EqualFold(key, "title") {
		d.title = cmp.Or(d.title, text)
	}
	if strings.TrimSpace(text) != "false" {
		d.note(key)
	}
	return true
}

// dropUnfounded gives up the rules that rest on skipped ones. Without all the
// dots, say, nobody knows which neighbours have none.
func (d *draft) dropUnfounded() {
	d.giveUp(func(rule puzzle.Rule) bool {
		switch rule.Name {
		case puzzle.RegionSumLine, puzzle.BoxIndexer:
			return d.skips(puzzle.Jigsaw)
		case puzzle.Minimum, puzzle.Maximum: // a neighbour may be marked alike
			return d.skips(rule.Name)
		}
		return rule.Name.Global() && puzzle.Rules{Unchecked: d.Unchecked}.With(rule.Name).WithoutCells(puzzle.ClassicSize).Extra == nil
	})
}

// giveUp names as not checked the rules that are in doubt, and stops holding the board to them.
func (d *draft) giveUp(inDoubt func(puzzle.Rule) bool) {
	var kept []puzzle.Rule
	for _, rule := range d.Extra {
		if inDoubt(rule) {
			d.skip(rule.Name.Key())
		} else {
			kept = append(kept, rule)
		}
	}
	d.Extra = kept
}
