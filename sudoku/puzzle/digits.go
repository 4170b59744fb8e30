package puzzle

import (
	"iter"
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Digit is 1 to the board's Size, or Blank.
type Digit = sudoku.Digit

// Blank is the Digit of an empty cell.
const Blank = sudoku.Blank

// Digits is a set of digits. Bit d stands for digit d, as in [sudoku.Digits], so the two convert.
type Digits uint32

// DigitsOf returns the set of the given digits.
func DigitsOf(digits ...Digit) (set Digits) {
	for _, d := range digits {
		set |= 1 << d
	}
	return set
}

// Has reports whether d is in s.
func (s Digits) Has(d Digit) bool { return s&(1<<d) != 0 }

// Len returns the number of digits in s.
func (s Digits) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest digit of s, which must not be empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros32(uint32(s))) }

// All yields the digits of s, lowest first.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := uint32(s); rest != 0; rest &= rest - 1 {
			if !yield(Digit(bits.TrailingZeros32(rest))) {
				return
			}
		}
	}
}

// A Candidate is a digit that might stand in a cell.
type Candidate struct {
	Cell  Cell  `json:"cell"`
	Digit Digit `json:"digit"`
}

// CandidateOf returns a candidate of the classic board.
func CandidateOf(c sudoku.Candidate) Candidate { return Candidate{CellOf(c.Cell), c.Digit} }

// A Grid holds a Digit for each Cell. Those outside the board are Blank.
type Grid [MaxSize * MaxSize]Digit

// GridOf returns the digits of a classic board.
func GridOf(board sudoku.Board) (g Grid) {
	for row := range 9 {
		*(*[9]Digit)(g[row*MaxSize:]) = [9]Digit(board[row*9:])
	}
	return g
}

// Board returns the nine rows and columns of a classic board.
func (g *Grid) Board() (board sudoku.Board) {
	for row := range 9 {
		*(*[9]Digit)(board[row*9:]) = [9]Digit(g[row*MaxSize:])
	}
	return board
}

// Filled returns the cells that hold a digit.
func (g *Grid) Filled() Cells {
	var words [4]uint64
	for c, d := range g {
		words[c/64] |= uint64(min(d, 1)) << (c % 64)
	}
	return Cells{words[0], words[1], words[2], words[3]}
}

// Notes are pencil marks, for the blank cells that have any.
type Notes map[Cell]Digits
