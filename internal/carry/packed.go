package carry

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

var packedSizes = []puzzle.Size{4, 6, puzzle.ClassicSize}

// Packable reports whether a Ref alone can hold p's rules, digits and givens.
func Packable(p *puzzle.Position) bool {
	usual := puzzle.Rules{Size: p.Size}
	return slices.Contains(packedSizes, p.Size) && p.Plain() && !p.Prose && p.Alphabet() == usual.Alphabet()
}

// A packed board is a number in base 62 whose 81 digits in base 19 are the
// cells: 0 a blank, 1 to 9 a given, 10 to 18 a player's digit. A smaller board
// has fewer, and smallMark and its size in the place of two leading zeros.
const (
	cellStates   = 19
	packedBase   = 62
	packedLength = 58
	smallMark    = "_"
)

func pack(p *puzzle.Position) Ref {
	var digits []byte
	for c := range p.Size.Cells().All() {
		d := p.Digits[c]
		if d != puzzle.Blank && p.Entered.Has(c) {
			d += 9
		}
		digits = append(digits, "0123456789abcdefghi"[d])
	}
	number, _ := new(big.Int).SetString(string(digits), cellStates)
	text, prefix := number.Text(packedBase), sizePrefix(p.Size)
	return Ref(prefix + strings.Repeat("0", packedLength-len(prefix+text)) + text)
}

func sizePrefix(size puzzle.Size) string {
	if size == puzzle.ClassicSize {
		return ""
	}
	return smallMark + strconv.Itoa(int(size))
}

func unpack(ref Ref) (puzzle.Position, error) {
	p := puzzle.Of(sudoku.Board{})
	for _, size := range packedSizes {
		if size != puzzle.ClassicSize && strings.HasPrefix(string(ref), sizePrefix(size)) {
			p.Size = size
		}
	}
	cells := slices.Collect(p.Size.Cells().All())
	number, ok := new(big.Int).SetString(strings.TrimPrefix(string(ref), sizePrefix(p.Size)), packedBase)
	wellFormed := ok && len(ref) == packedLength && number.Sign() >= 0
	if !wellFormed || len(number.Text(cellStates)) > len(cells) {
		return puzzle.Position{}, ErrMalformed
	}
	digits := number.Text(cellStates)
	for i, char := range digits {
		c := cells[len(cells)-len(digits)+i]
		if char >= 'a' {
			p.Digits[c], p.Entered = puzzle.Digit(char-'a'+1), p.Entered.With(c)
		} else {
			p.Digits[c] = puzzle.Digit(char - '0')
		}
		if int(p.Digits[c]) > int(p.Size) {
			return puzzle.Position{}, ErrMalformed
		}
	}
	return p, nil
}
