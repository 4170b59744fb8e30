package sudoku

import (
	"bytes"
	"iter"
	"math/bits"
	"strings"
)

// Cells is a set of cells. It is a value: methods return a new set, and ==
// compares two.
type Cells struct{ low, high uint64 }

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) Cells {
	var set Cells
	for _, c := range cells {
		set = set.With(c)
	}
	return set
}

// only relies on a shift of 64 or more giving 0, and on c-64 wrapping round.
func only(c Cell) Cells { return Cells{1 << c, 1 << (c - 64)} }

// With returns s and c.
func (s Cells) With(c Cell) Cells { return s.Or(only(c)) }

// Without returns s less c.
func (s Cells) Without(c Cell) Cells { return s.Minus(only(c)) }

// Has reports whether c is in s.
func (s Cells) Has(c Cell) bool { return !s.And(only(c)).Empty() }

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.low & t.low, s.high & t.high} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.low | t.low, s.high | t.high} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether s has no cell.
func (s Cells) Empty() bool { return s.low|s.high == 0 }

// Len returns the number of cells in s.
func (s Cells) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the first cell of s in reading order. s must not be empty.
func (s Cells) First() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}

// All yields the cells of s in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for word, next, base := s.low, s.high, 0; word|next != 0; word &= word - 1 {
			if word == 0 {
				word, next, base = next, 0, 64
			}
			if !yield(Cell(base + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// String lists the cells: "r1c1 r4c1".
func (s Cells) String() string {
	var names []string
	for c := range s.All() {
		names = append(names, c.String())
	}
	return strings.Join(names, " ")
}

// MarshalText returns the form that String returns.
func (s Cells) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the form that String returns.
func (s *Cells) UnmarshalText(text []byte) error {
	var read Cells
	for name := range bytes.FieldsSeq(text) {
		var c Cell
		err := c.UnmarshalText(name)
		if err != nil {
			return err
		}
		read = read.With(c)
	}
	*s = read
	return nil
}

// Digits is a set of digits. Bit d stands for digit d, so &, | and &^ work.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 0b11_1111_1110

// DigitsOf returns the set of the given digits.
func DigitsOf(digits ...Digit) Digits {
	var set Digits
	for _, d := range digits {
		set |= 1 << d
	}
	return set
}

// Has reports whether d is in s.
func (s Digits) Has(d Digit) bool { return s&(1<<d) != 0 }

// Len returns the number of digits in s.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest digit of s, which must not be empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros16(uint16(s))) }

// All yields the digits of s, lowest first.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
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
