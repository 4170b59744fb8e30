package sudoku

import "math/bits"

// This file is the solver's inference. Each digit has a bitboard of the cells
// where it may stand. Within a band (three rows), a digit takes one row of each
// box, so the band's nine row-and-box triads must allow one of six
// permutations; likewise for the columns of a stack. Keeping only the triads
// that some permutation uses covers hidden singles and locked candidates at once.

// A bitboard has a bit for each cell: the upper two bands in one word, the lowest in another.
type bitboard struct{ upper, lower uint64 }

const (
	bandBits  = 27
	bandMask  = 1<<bandBits - 1
	upperMask = 1<<(2*bandBits) - 1
	// firstColumn has the first bit of each row of a band; multiplying by it copies a row to all three.
	firstColumn = 0o001_001_001
)

func bitboardOf(s Cells) bitboard {
	return bitboard{s.low & upperMask, s.low>>(2*bandBits) | s.high<<(64-2*bandBits)}
}

func (b bitboard) and(o bitboard) bitboard   { return bitboard{b.upper & o.upper, b.lower & o.lower} }
func (b bitboard) or(o bitboard) bitboard    { return bitboard{b.upper | o.upper, b.lower | o.lower} }
func (b bitboard) minus(o bitboard) bitboard { return bitboard{b.upper &^ o.upper, b.lower &^ o.lower} }
func (b bitboard) empty() bool               { return b.upper|b.lower == 0 }

// flag is 1 if b has a cell and 0 if not, without a branch.
func (b bitboard) flag() uint { return uint(-(b.upper | b.lower) >> 63) }

func (b bitboard) len() int { return bits.OnesCount64(b.upper) + bits.OnesCount64(b.lower) }

// cells converts b, whose words part at another bit than those of Cells.
func (b bitboard) cells() Cells {
	return Cells{b.upper | b.lower<<(2*bandBits), b.lower >> (64 - 2*bandBits)}
}

var cellBits, peerBits = func() (own, others [81]bitboard) {
	for c := range Cell(81) {
		own[c], others[c] = bitboardOf(only(c)), bitboardOf(peers[c])
	}
	return own, others
}()

// triadsOf gathers a band's nine triads into nine bits: which of them hold a candidate.
func triadsOf(band uint64) uint64 {
	return ((band | band>>1 | band>>2) & 0o111_111_111) * 0x10101 >> 16 & 0o777
}

// usableTriads maps a band's triads to the cells of those that a permutation uses.
var usableTriads = func() (table [512]uint32) {
	for _, boxes := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		cells := uint64(7<<(3*boxes[0]) | 7<<(9+3*boxes[1]) | 7<<(18+3*boxes[2]))
		for triads, needed := uint64(0), triadsOf(cells); triads < 512; triads++ {
			if triads&needed == needed {
				table[triads] |= uint32(cells)
			}
		}
	}
	return table
}()

func columnsOf(band uint64) uint64 { return (band | band>>9 | band>>18) & 0o777 }

// usableColumns does for the three stacks at once what usableTriads does for a
// band. Its argument and result hold the columns of each band, nine bits to a band.
func usableColumns(columns uint64) uint64 {
	columns |= columns << bandBits // so that a shift by 9 or 18 turns the bands round
	const first, last = 0o111_111_111_111_111_111, 0o444_444_444_444_444_444
	next := columns>>1&^last | columns<<2&last
	previous := columns<<1&^first | columns>>2&first
	return columns & (next>>9&(previous>>18) | previous>>9&(next>>18)) & bandMask
}

// rowsOf returns the whole of each row in which x has a bit.
func rowsOf(x uint64) uint64 {
	const last = 0o400_400_400_400_400_400
	const others = upperMask &^ last
	ends := (x&others + others | x) & last
	return ends<<1 - ends>>8
}

// aloneInRow returns the bits of x that have a row to themselves. No row may be empty.
func aloneInRow(x uint64) uint64 {
	return x &^ rowsOf(x&(x-(firstColumn|firstColumn<<bandBits)))
}

// A position is what is known at one point of the search.
type position struct {
	places [9]bitboard // of each digit, 0 for 1
	placed [9]bitboard // those of its places that are certain
	open   bitboard    // cells without a certain digit
}

// A digitMask has a bit for each index into places.
type digitMask = uint

const allDigitBits digitMask = 1<<9 - 1

// load starts from a valid board.
func (p *position) load(b *Board) {
	var given, seen [16]bitboard // by Digit; blanks fall into 0 without a branch
	for c, d := range b {
		given[d&15], seen[d&15] = given[d&15].or(cellBits[c]), seen[d&15].or(peerBits[c])
	}
	p.open = given[Blank]
	for d := range p.places {
		p.places[d], p.placed[d] = p.open.minus(seen[d+1]).or(given[d+1]), given[d+1]
	}
}

// narrow applies the band and stack rules to the changed digits until nothing
// changes, and reports whether each digit can still be placed nine times.
func (p *position) narrow(changed digitMask) bool {
	for changed != 0 {
		var again digitMask
		var taken bitboard // cells that became certain in this round
		for ; changed != 0; changed &= changed - 1 {
			d := bits.TrailingZeros(changed)
			places := p.places[d].minus(taken)
			top, middle, bottom := places.upper&bandMask, places.upper>>bandBits, places.lower
			top &= uint64(usableTriads[triadsOf(top)])
			middle &= uint64(usableTriads[triadsOf(middle)])
			bottom &= uint64(usableTriads[triadsOf(bottom)])
			columns := columnsOf(top) | columnsOf(middle)<<9 | columnsOf(bottom)<<18
			usable := usableColumns(columns)
			if usable == 0 {
				return false
			}
			again |= uint(-(columns^usable)>>63) << (d & 15)
			places.upper = (top | middle<<bandBits) & ((usable&0o777 | usable&0o777_000<<18) * firstColumn)
			places.lower = bottom & (usable >> 18 * firstColumn)
			certain := bitboard{aloneInRow(places.upper), aloneInRow(places.lower)}
			p.places[d], p.placed[d] = places, certain
			taken = taken.or(certain.and(p.open))
		}
		changed = again
		if !taken.empty() {
			p.open = p.open.minus(taken)
			var hit digitMask
			for d := 8; d >= 0; d-- {
				lost := p.places[d].and(taken).minus(p.placed[d])
				p.places[d] = bitboard{p.places[d].upper ^ lost.upper, p.places[d].lower ^ lost.lower}
				hit += hit + lost.flag()
			}
			changed |= hit
		}
	}
	return true
}

// infer narrows and places naked singles until neither helps. It returns the
// open cells that have just two candidates, and whether there is no contradiction.
func (p *position) infer(changed digitMask) (pairs bitboard, ok bool) {
	for p.narrow(changed) {
		var once, twice, thrice bitboard
		for _, places := range &p.places {
			thrice, twice, once = thrice.or(twice.and(places)), twice.or(once.and(places)), once.or(places)
		}
		singles := p.open.minus(twice)
		if singles.empty() {
			return twice.minus(thrice), true
		}
		if !singles.minus(once).empty() {
			break
		}
		changed = 0
		for d := 8; d >= 0; d-- {
			changed += changed + p.places[d].and(singles).flag()
		}
		for digits := changed; digits != 0; digits &= digits - 1 {
			places := &p.places[bits.TrailingZeros(digits)]
			for c := range places.and(singles).cells().All() {
				*places = places.minus(peerBits[c])
			}
		}
	}
	return bitboard{}, false
}

// digitsAt returns the digits that may stand in a cell.
func (p *position) digitsAt(c Cell) (digits digitMask) {
	cell := cellBits[c]
	for d := 8; d >= 0; d-- {
		digits += digits + p.places[d].and(cell).flag()
	}
	return digits
}

// write puts a position without open cells on a board.
func (p *position) write(b *Board) {
	for d, places := range &p.places {
		for word := places.upper; word != 0; word &= word - 1 {
			b[bits.TrailingZeros64(word)] = Digit(d + 1)
		}
		for word := places.lower; word != 0; word &= word - 1 {
			b[2*bandBits+bits.TrailingZeros64(word)] = Digit(d + 1)
		}
	}
}
