package picture

import (
	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

// A mark that is missed accuses the player of removing it, while a cell without notes accuses nobody.

// sureMarks is the chance, of all a cell's marks together, that lets them stand as the network saw them.
const sureMarks = 0.97

// notes returns the pencil marks of the blank cells that are not hidden. It leaves out a cell whose marks may
// be misread, and all of them if that is so of half, or if the page is written by hand.
func (g *grid) notes(hidden puzzle.Cells) puzzle.Notes {
	written := len(g.written())
	if written >= handwrittenDigits || written > 0 && g.isPhoto() {
		return nil
	}
	notes, unread := puzzle.Notes{}, 0
	for i, r := range g.readings {
		marks, chance := likeliestMarks(r)
		if marks == 0 || likeliest(r) != 0 || hidden.Has(g.cellAt(i)) {
			continue
		}
		if chance < sureMarks || g.isPhoto() {
			marks = g.spelledMarks(i)
		}
		if marks == 0 || marks&^puzzle.Size(g.Mesh.Side()).Digits() != 0 {
			unread++
			continue
		}
		notes[g.cellAt(i)] = marks
	}
	if unread >= len(notes) {
		return nil
	}
	return notes
}

// likeliestMarks returns a cell's marks, and the chance that they are exactly those.
func likeliestMarks(r cell.Reading) (marks puzzle.Digits, chance float32) {
	chance = 1
	for digit, marked := range r.Marks {
		chance *= max(marked, 1-marked)
		if marked > even {
			marks |= puzzle.DigitsOf(puzzle.Digit(digit))
		}
	}
	return marks, chance
}

// spelledMarks reads a cell's marks one by one, each enlarged to a digit's size. It returns none unless
// every one is plain, and they bear out the first reading: in their number, and in what that was sure of.
func (g *grid) spelledMarks(i int) (marks puzzle.Digits) {
	const mostMiscount = 0.75
	glyphs := readGlyphs(g.pixels, g.Mesh[i])
	for _, r := range glyphs {
		digit := likeliest(r)
		if digit == 0 || r.Digits[digit] < sureChance || marks.Has(puzzle.Digit(digit)) {
			return 0
		}
		marks |= puzzle.DigitsOf(puzzle.Digit(digit))
	}
	miscount := float32(len(glyphs))
	for digit, marked := range g.readings[i].Marks {
		miscount -= marked
		if marked > sureMarks && !marks.Has(puzzle.Digit(digit)) {
			return 0
		}
	}
	if max(miscount, -miscount) > mostMiscount {
		return 0
	}
	return marks
}
