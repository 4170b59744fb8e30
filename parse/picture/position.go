package picture

import (
	"github.com/sudokubot/sudokubot/parse"
	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/sudoku/puzzle"
)

const (
	// A cell is read again, a little shifted, unless its digit's chance and its framing reach these.
	settledChance, settledFraming = 0.98, 0.7
	// It is unsure unless they then reach these.
	sureChance, sureFraming = 0.85, 0.4
	// sureByHand is stricter, since real hands vary more than those that the network has seen.
	sureByHand = 0.97
	// even is the chance beyond which a pencil mark or handwriting is taken to be there.
	even = 0.5
	// mostHidden is how many cells may be ill framed, and mostUnsure how many unsure, in a grid that is still a board.
	mostHidden, mostUnsure = 6, 24
)

// position decides what each cell holds.
func (g *grid) position() (puzzle.Position, error) {
	g.enlargeSmallHand()
	for i, r := range g.readings {
		if !settled(r) && !r.Flat {
			g.readings[i] = g.reread(i)
		}
	}
	g.compareHeights()
	g.findWrittenNotes()
	g.compareHands()
	p := puzzle.Position{Rules: puzzle.Rules{Size: puzzle.Size(g.Mesh.Side())}, Unsure: g.doubted}
	hidden := g.hidden()
	for i, r := range g.readings {
		c, digit := g.cellAt(i), likeliest(r)
		p.Digits[c] = puzzle.Digit(digit)
		needed := float32(sureChance)
		if digit != 0 && r.Handwritten > even {
			needed = sureByHand
		}
		if r.Digits[digit] < needed || hidden.Has(c) {
			p.Unsure = p.Unsure.With(c)
		}
	}
	p.Notes = g.notes(hidden)
	g.fitToSize(&p)
	p.Unsure = p.Unsure.Or(g.blotted(p.Notes))
	switch {
	case hidden.Len() > mostHidden:
		return puzzle.Position{}, &parse.Error{Cause: parse.NoBoard, Detail: Covered}
	case p.Unsure.Len() > mostUnsure:
		return puzzle.Position{}, &parse.Error{Cause: parse.NoBoard, Detail: NoGrid}
	}
	g.addLayout(&p)
	if p.Size == puzzle.ClassicSize {
		p.Entered = entered(g.looks(), g.readings, p.Digits.Board())
	}
	return p, nil
}

func settled(r cell.Reading) bool {
	return r.Digits[likeliest(r)] >= settledChance && r.Framed >= settledFraming
}

// hidden returns the cells that lack their lines or are ill framed, and the blanks beside two of the latter:
// the network sees the rim of what covers a grid, but its inside looks like a blank cell.
func (g *grid) hidden() (hidden puzzle.Cells) {
	var rim puzzle.Cells
	for i, r := range g.readings {
		if r.Framed < sureFraming {
			rim = rim.With(g.cellAt(i))
		}
	}
	for i, r := range g.readings {
		c, beside := g.cellAt(i), 0
		for other := range rim.All() {
			if max(c.Row()-other.Row(), other.Row()-c.Row(), c.Column()-other.Column(), other.Column()-c.Column()) <= 1 {
				beside++
			}
		}
		suspect := beside > 1 || beside > 0 && r.Framed < settledFraming
		if suspect && likeliest(r) == 0 {
			hidden = hidden.With(c)
		}
	}
	return hidden.Or(rim).Or(g.unlined())
}

// reread returns the mean of a cell's reading and of four more, each a little shifted and zoomed.
func (g *grid) reread(i int) cell.Reading {
	const shift, zoom = 0.04, 0.06 // of a cell
	q, closeUp := g.closeUps[i]
	if !closeUp {
		q = g.Mesh[i]
	}
	moved := func(x, y, grown float32) raster.Quad { return part(q, raster.Point{X: 0.5 + x, Y: 0.5 + y}, 1+grown) }
	others := cell.Read(g.pixels, []raster.Quad{moved(-shift, 0, zoom), moved(shift, 0, zoom), moved(0, -shift, -zoom), moved(0, shift, -zoom)})
	mean := g.readings[i]
	for n, r := range others {
		share := 1 / float32(n+2)
		if !closeUp {
			mean.Framed += share * (r.Framed - mean.Framed)
		}
		for digit := range r.Digits {
			mean.Digits[digit] += share * (r.Digits[digit] - mean.Digits[digit])
			mean.Marks[digit] += share * (r.Marks[digit] - mean.Marks[digit])
		}
	}
	return mean
}
