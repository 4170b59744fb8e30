package puzzle

import "fmt"

// A Move puts a digit or notes in a cell. With neither, it erases.
type Move struct {
	Cell  Cell
	Digit Digit
	Notes Digits
}

// Validate returns an *OutsideError if a board of some size lacks m's cell or one of its digits.
func (m Move) Validate(size Size) error {
	if !size.Cells().Has(m.Cell) {
		return &OutsideError{Cell: m.Cell}
	}
	if int(m.Digit) > int(size) {
		return &OutsideError{m.Cell, m.Digit}
	}
	for d := range (m.Notes &^ size.Digits()).All() {
		return &OutsideError{m.Cell, d}
	}
	return nil
}

// An OutsideError refuses a move whose cell, or whose digit, the board does not have.
type OutsideError struct {
	Cell  Cell
	Digit Digit // Blank if the cell is at fault
}

func (e *OutsideError) Error() string {
	if e.Digit == Blank {
		return fmt.Sprintf("puzzle: the board has no cell %v", e.Cell)
	}
	return fmt.Sprintf("puzzle: the board has no digit %d for %v", e.Digit, e.Cell)
}
