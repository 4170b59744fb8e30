package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// Sides are those of the boards that are read from text.
var Sides = []int{4, 6, 8, Side, 12, 16}

// The alphabets. A board uses as much of one as its side needs.
const (
	FromOne  = "123456789ABCDEFG"
	FromZero = "0123456789ABCDEF"
	Letters  = "ABCDEFGHIJKLMNOP"
)

// A Spelling is cells, read in the alphabet that they show. It is for any board but a 9×9 one in digits.
type Spelling struct {
	Cells       []Cell
	Filled, Bad int // how many cells are

	side     int
	alphabet string
}

const (
	blank   = '.'
	unknown = '#'
)

// symbolOf returns a cell as one upper-case character: 10 is A, and any blank but 0 is a dot.
func symbolOf(cell string) byte {
	cell = undecorated(cell)
	if len(cell) == 1 && (cell == "0" || !IsBlank(rune(cell[0]))) {
		return strings.ToUpper(cell)[0]
	}
	number, err := strconv.ParseUint(cell, 10, 8)
	switch {
	case err == nil && len(cell) == 2 && number <= puzzle.MaxSize:
		return ("0" + FromOne)[number]
	case CellOf(cell) == Cell{}:
		return blank
	}
	return unknown
}

// IsOneCell reports whether text is a cell of some board, such as "12", "4.0" or "null".
func IsOneCell(text string) bool { return symbolOf(text) != unknown }

// alphabetOf picks the alphabet of a board's symbols, and says whether 0 is a blank in it.
func alphabetOf(symbols string, side int) (alphabet string, zeroIsBlank bool) {
	count := func(set string) (n int) {
		for _, symbol := range set {
			n += strings.Count(symbols, string(symbol))
		}
		return n
	}
	digits := count(FromOne[:Side])
	if side <= Side {
		used := slices.Compact(slices.Sorted(slices.Values([]byte(symbols))))
		used = slices.DeleteFunc(used, func(symbol byte) bool { return symbol < 'A' || symbol > 'Z' })
		isScream := count("A") == len(symbols)
		switch {
		case digits > 0, count(Letters[:side]) == 0 && len(used) != Side, isScream:
			return FromOne[:side], true
		case side == Side && len(used) == Side:
			return string(used), true
		}
		return Letters[:side], true
	}
	zeros, highest := count("0"), count(FromOne[side-1:side])
	lateLetters := count(Letters[side-Side : side])
	hasBlanks := count(string(blank)) > 0
	// Were its zeros blanks, a board so nearly full would hold its highest digit.
	fullFromZero := !hasBlanks && zeros > 0 && zeros <= side+side/2 && highest <= 1
	switch {
	case lateLetters > digits:
		return Letters[:side], true
	case hasBlanks && zeros > highest, fullFromZero:
		return FromZero[:side], false
	}
	return FromOne[:side], !hasBlanks
}

// Spell reads the cells of a board of some side, or about as many.
func Spell(cells []string, side int) Spelling {
	symbols := make([]byte, len(cells))
	const mostOfADigit = Side + 2 // more X than this are blanks
	exes := strings.Count(strings.Join(cells, ""), "X")
	for i, cell := range cells {
		symbols[i] = symbolOf(cell)
		if cell == "X" && side == Side && exes <= mostOfADigit {
			symbols[i] = 'X'
		}
	}
	alphabet, zeroIsBlank := alphabetOf(string(symbols), side)
	s := Spelling{Cells: make([]Cell, len(cells)), side: side, alphabet: alphabet}
	for i, symbol := range symbols {
		digit := strings.IndexByte(alphabet, symbol) + 1
		numberAmongLetters := alphabet[0] >= 'A' && len(cells[i]) > 1
		switch {
		case digit > 0 && !numberAmongLetters:
			s.Cells[i].Digit = puzzle.Digit(digit)
			s.Filled++
		case symbol != blank && (symbol != '0' || !zeroIsBlank):
			s.Cells[i].Bad = cells[i]
			s.Bad++
		}
	}
	return s
}

// IsPlain reports whether the symbols leave no doubt of the side. A digit too
// large for a small board tells of a 9×9 one; a stray letter or two does not.
func (s Spelling) IsPlain() bool {
	const cellsToASlip = 16
	isDigit := func(c Cell) bool { return strings.ContainsFunc(c.Bad, IsDigit) }
	tellsOfNine := s.side < Side && slices.ContainsFunc(s.Cells, isDigit)
	return !tellsOfNine && s.Bad <= min(len(s.Cells)/cellsToASlip, s.Filled/2)
}

// ReadRows gives the spelt cells in turn to rows, each as many as it has, and reads those.
func (s Spelling) ReadRows(rows []Row) Finding {
	rest := s.Cells
	for r, row := range rows {
		rows[r].Cells, rest = rest[:len(row.Cells)], rest[len(row.Cells):]
	}
	found := ReadRows(rows, s.side)
	if !found.IsBoard() {
		return found
	}
	found.Excerpt = rows[0].Text
	if s.alphabet != found.Alphabet() {
		found.Symbols = s.alphabet
	}
	if s.Filled == 0 { // perhaps a line of dots
		found.Doubt = Likely
	}
	return found
}
