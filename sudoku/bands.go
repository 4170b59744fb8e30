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

// columnsOf gathers the columns in which each band has a cell, nine bits to a band.
func columnsOf(b bitboard) uint64 {
	upper, lower := b.upper|b.upper>>9|b.upper>>18, b.lower|b.lower>>9|b.lower>>18
	return upper&0o777 | upper>>18&0o777_000 | lower&0o777<<18
}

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
	// places has the cells where each digit (0 for 1) may yet go. Only its open cells count, so
	// that filling a cell need not touch the other eight digits.
	places [9]bitboard
	placed [9]bitboard // the cells where it is certain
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
		p.places[d], p.placed[d] = p.open.minus(seen[d+1]), given[d+1]
	}
}

// narrow applies the band and stack rules to the changed digits until nothing
// changes, and reports whether each digit can still be placed nine times.
func (p *position) narrow(changed digitMask) bool {
	for changed != 0 {
		var again digitMask
		open := p.open
		for ; changed != 0; changed &= changed - 1 {
			d := bits.TrailingZeros(changed)
			places := p.places[d].and(open).or(p.placed[d])
			top, middle := triadsOf(places.upper), triadsOf(places.upper>>bandBits)
			places.upper &= uint64(usableTriads[top]) | uint64(usableTriads[middle])<<bandBits
			places.lower &= uint64(usableTriads[triadsOf(places.lower)])
			columns := columnsOf(places)
			usable := usableColumns(columns)
			if usable == 0 {
				return false
			}
			if usable != columns {
				again |= changed & -changed
			}
			places.upper &= (usable&0o777 | usable&0o777_000<<18) * firstColumn
			places.lower &= usable >> 18 * firstColumn
			certain := bitboard{aloneInRow(places.upper), aloneInRow(places.lower)}
			p.places[d], p.placed[d], open = places.minus(certain), certain, open.minus(certain)
		}
		changed, p.open = again|p.digitsIn(p.open.minus(open)), open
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
			return twice.minus(thrice).and(p.open), true
		}
		if !singles.minus(once).empty() {
			break
		}
		changed = p.digitsIn(singles)
		for digits := changed; digits != 0; digits &= digits - 1 {
			places := &p.places[bits.TrailingZeros(digits)]
			for c := range places.and(singles).cells().All() {
				*places = places.minus(peerBits[c])
			}
		}
	}
	return bitboard{}, false
}

// digitsIn returns the digits that have a place among some cells.
func (p *position) digitsIn(cells bitboard) digitMask {
	has := func(d int) digitMask { return p.places[d].and(cells).flag() << d }
	return has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7) | has(8) // a loop slows the solver by a twentieth
}

// digitsAt is digitsIn for one cell. It reads only the word that holds the cell, which saves hard puzzles a twelfth.
func (p *position) digitsAt(c Cell) digitMask {
	if c < 2*bandBits {
		has := func(d int) digitMask { return digitMask(p.places[d].upper>>(c%64)&1) << d }
		return has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7) | has(8)
	}
	has := func(d int) digitMask { return digitMask(p.places[d].lower>>((c-2*bandBits)%64)&1) << d }
	return has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7) | has(8)
}

// write puts a position without open cells on a board.
func (p *position) write(b *Board) {
	for d, places := range &p.placed {
		for word := places.upper; word != 0; word &= word - 1 {
			b[bits.TrailingZeros64(word)] = Digit(d + 1)
		}
		for word := places.lower; word != 0; word &= word - 1 {
			b[2*bandBits+bits.TrailingZeros64(word)] = Digit(d + 1)
		}
	}
}
