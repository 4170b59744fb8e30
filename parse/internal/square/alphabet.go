package square

import (
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/parse/internal/board"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// The alphabets. A board uses as much of one as its side needs.
const (
	fromOne  = "123456789ABCDEFG"
	fromZero = "0123456789ABCDEF"
	letters  = "ABCDEFGHIJKLMNOP"
)

// A spelling is cells, read in the alphabet that they show.
type spelling struct {
	side     int
	alphabet string
	cells    []token
	digits   []puzzle.Digit
	filled   int
	bad      []int // the cells that are neither digit nor blank
}

const (
	blank   = '.'
	unknown = '#'
)

// symbolOf returns a cell as one upper-case character: 10 is A, and any blank but 0 is a dot.
func symbolOf(cell string) byte {
	if fraction().MatchString(cell) {
		cell, _, _ = strings.Cut(cell, ".")
	}
	if len(cell) == 1 && (cell == "0" || !board.IsBlank(rune(cell[0]))) {
		return strings.ToUpper(cell)[0]
	}
	number, err := strconv.ParseUint(cell, 10, 8)
	switch {
	case err == nil && len(cell) == 2 && number <= puzzle.MaxSize:
		return ("0" + fromOne)[number]
	case len(cell) <= 1, cell == "..", cell == "--", cell == "__", cell == "-1", board.IsBlankWord(cell):
		return blank
	}
	return unknown
}

// alphabetOf picks the alphabet of a board's symbols, and says whether 0 is a blank in it.
func alphabetOf(symbols string, side int) (alphabet string, zeroIsBlank bool) {
	count := func(set string) (n int) {
		for _, symbol := range set {
			n += strings.Count(symbols, string(symbol))
		}
		return n
	}
	if side < board.Side {
		onlyLetters := count(letters[:side]) > 0 && count(fromOne[:board.Side]) == 0
		isScream := count("A") == len(symbols)
		if onlyLetters && !isScream {
			return letters[:side], true
		}
		return fromOne[:side], true
	}
	digits, zeros, highest := count(fromOne[:board.Side]), count("0"), count(fromOne[side-1:side])
	lateLetters := count(letters[side-board.Side : side])
	hasBlanks := count(string(blank)) > 0
	// Were its zeros blanks, a board so nearly full would hold its highest digit.
	fullFromZero := !hasBlanks && zeros > 0 && zeros <= side+side/2 && highest <= 1
	switch {
	case lateLetters > digits:
		return letters[:side], true
	case hasBlanks && zeros > highest, fullFromZero:
		return fromZero[:side], false
	}
	return fromOne[:side], !hasBlanks
}

func spell(cells []token, side int) spelling {
	symbols := make([]byte, len(cells))
	for i, cell := range cells {
		symbols[i] = symbolOf(cell.text)
	}
	alphabet, zeroIsBlank := alphabetOf(string(symbols), side)
	s := spelling{side: side, alphabet: alphabet, cells: cells, digits: make([]puzzle.Digit, len(cells))}
	for i, symbol := range symbols {
		digit := strings.IndexByte(alphabet, symbol) + 1
		numberAmongLetters := alphabet[0] == letters[0] && len(cells[i].text) > 1
		switch {
		case digit > 0 && !numberAmongLetters:
			s.digits[i] = puzzle.Digit(digit)
			s.filled++
		case symbol != blank && (symbol != '0' || !zeroIsBlank):
			s.bad = append(s.bad, i)
		}
	}
	return s
}

// isPlain reports whether the symbols leave no doubt of the side. A digit too
// large for a small board tells of a 9×9 one; a stray letter or two does not.
func (s spelling) isPlain() bool {
	for _, i := range s.bad {
		if s.side < board.Side && strings.ContainsAny(s.cells[i].text, fromOne[:board.Side]) {
			return false
		}
	}
	const cellsToASlip = 16
	return len(s.bad) <= min(len(s.cells)/cellsToASlip, s.filled/2)
}

// finding returns the position of a whole board's cells, or complains of the first bad one.
func (s spelling) finding(placeOf func(row int) board.Place) board.Finding {
	if len(s.bad) > 0 {
		i := s.bad[0]
		return placeOf(i / s.side).Complain(board.Fault{Cause: board.BadSymbol, Side: s.side, Row: i/s.side + 1, Column: i%s.side + 1, Symbol: s.cells[i].text})
	}
	found := board.Finding{Line: placeOf(0).Line, Excerpt: placeOf(0).Text}
	found.Size = puzzle.Size(s.side)
	if s.alphabet != found.Alphabet() {
		found.Symbols = s.alphabet
	}
	for i, digit := range s.digits {
		found.Digits[puzzle.CellAt(i/s.side+1, i%s.side+1)] = digit
	}
	if s.filled == 0 { // perhaps a line of dots
		return found.Doubted(board.Likely)
	}
	return found
}
