package sudoku

// A Conflict is a digit that stands more than once in a unit.
type Conflict struct {
	Digit Digit
	Unit  Unit
	Cells Cells // every cell of the unit that holds the digit
}

// A tally counts each digit in four bits of its own, so adding up a unit's
// nine cells counts all digits at once.
type tally uint64

// repeated masks the bits that are set when a count is above one.
const repeated tally = 0xEEEEEEEEE

var tallyOf = func() (table [256]tally) {
	for d := 1; d < len(table); d++ {
		table[d] = 1 << (4 * (d - 1))
		if d > 9 {
			table[d] = 2 // not a digit: never valid
		}
	}
	return table
}()

// Valid reports whether no digit repeats in a row, a column or a box. Blanks
// are fine, and a valid board need not be solvable. It does not allocate.
// A board that holds a value above 9 is not valid, though it may have no Conflicts.
func (b Board) Valid() bool {
	var counts tally
	var columns [9]tally
	for band := 0; band < 81; band += 27 {
		var left, middle, right tally
		for start := band; start < band+27; start += 9 {
			row := (*[9]Digit)(b[start:])
			l := addThree(row[0:3], columns[0:3])
			m := addThree(row[3:6], columns[3:6])
			r := addThree(row[6:9], columns[6:9])
			left, middle, right = left+l, middle+m, right+r
			counts |= l + m + r
		}
		counts |= left | middle | right
	}
	for _, column := range &columns {
		counts |= column
	}
	return counts&repeated == 0
}

// addThree adds three cells of a row to their columns and returns their sum.
func addThree(cells []Digit, columns []tally) tally {
	a, b, c := tallyOf[cells[0]], tallyOf[cells[1]], tallyOf[cells[2]]
	columns[0] += a
	columns[1] += b
	columns[2] += c
	return a + b + c
}

// Conflicts returns one Conflict for each digit and unit in which it repeats:
// rows first, then columns, then boxes, and within a unit by digit.
func (b Board) Conflicts() []Conflict {
	if b.Valid() {
		return nil
	}
	var places [10]Cells
	for c, d := range b {
		if d <= 9 {
			places[d] = places[d].With(Cell(c))
		}
	}
	var conflicts []Conflict
	for u := range UnitCount {
		for d := range AllDigits.All() {
			if cells := places[d].And(u.Cells()); cells.Len() > 1 {
				conflicts = append(conflicts, Conflict{d, u, cells})
			}
		}
	}
	return conflicts
}
