// Package puzzle holds a Position: a board with its rules, and all that is known
// of its cells. Readers make one, and pictures and sentences are made of one.
// A classic Position is judged and solved by package sudoku.
package puzzle

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Position is a puzzle as someone has it. Copies share their Notes and the
// lists in their Rules, so replace those rather than change them.
type Position struct {
	Rules
	Digits Grid
	// Entered holds a player's digits, where they can be told from the givens.
	Entered Cells
	Notes   Notes
	// Unsure holds the cells of a picture that may have been misread.
	Unsure Cells
	// UnsureRules holds those of them whose cage, sum or region may be misread, which no digit settles.
	UnsureRules Cells
}

// Of returns the Position of a classic board.
func Of(board sudoku.Board) Position {
	return Position{Rules: Rules{Size: ClassicSize}, Digits: GridOf(board)}
}

// Filled returns the cells that hold a digit.
func (p *Position) Filled() Cells { return p.Digits.Filled() }

// Full reports whether no cell is blank.
func (p *Position) Full() bool { return p.Filled() == p.Size.Cells() }

// Givens returns the puzzle without what a player has added.
func (p *Position) Givens() Position {
	givens := Position{Rules: p.Rules, Digits: p.Digits, Unsure: p.Unsure.Minus(p.Entered).Or(p.UnsureRules), UnsureRules: p.UnsureRules}
	for c := range p.Entered.All() {
		givens.Digits[c] = Blank
	}
	return givens
}

// Continues reports whether p is an attempt at an earlier position: it has all of that one's digits, and more.
func (p *Position) Continues(earlier *Position) bool {
	if p.Digits == earlier.Digits {
		return false
	}
	for c, d := range &earlier.Digits {
		if d != Blank && d != p.Digits[c] {
			return false
		}
	}
	return p.Size == earlier.Size && p.Symbols == earlier.Symbols && earlier.Digits != Grid{}
}

// TakeGivens makes a player's digits of all that are not among a puzzle's givens.
func (p *Position) TakeGivens(of *Position) {
	p.Entered = p.Filled().Minus(of.Filled().Minus(of.Entered))
}

// AppendDigits appends a character for each cell of a grid of p's size, row by row, with "." for a blank.
func (p *Position) AppendDigits(text []byte, digits *Grid) []byte {
	var symbols [256]byte
	symbols[Blank] = '.'
	copy(symbols[1:], p.Alphabet())
	n := int(p.Size)
	text = slices.Grow(text, n*n)
	for row := range n {
		line := text[len(text) : len(text)+n]
		for i, d := range digits[row*MaxSize:][:n] {
			line[i] = symbols[d]
		}
		text = text[:len(text)+n]
	}
	return text
}

// String returns p's digits as AppendDigits writes them.
func (p Position) String() string { return string(p.AppendDigits(nil, &p.Digits)) }
