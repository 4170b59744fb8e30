package main

import (
	"bufio"
	"slices"

	"github.com/sudokubot/sudokubot/parse/picture/internal/cell"
	"github.com/sudokubot/sudokubot/parse/picture/internal/raster"
	"github.com/sudokubot/sudokubot/parse/picture/internal/synth"
)

// The shares of the drawn boards, and of their cells.
const (
	foreignShare  = 0.05
	variantShare  = 0.3
	paperShare    = 0.3
	misframeShare = 0.1
	turnShare     = 0.13
	exactShare    = 0.3 // of the screens, which are cropped just where they were drawn
	filledInEvery = 3   // of the passes over a photo
)

// A sampler crops cells and writes each as a Patch followed by its label: the digit, whether
// it is framed, the turns that it needs, whether it is handwritten, and the nine marks.
type sampler struct {
	synth.Dice
	out   *bufio.Writer // which keeps any error for Flush
	count int
}

func (s *sampler) drawn(kit *synth.Kit, cells int, seed uint64) {
	for ; s.count < cells; seed++ {
		s.Dice = synth.NewDice(seed)
		switch kind := s.Float32(); {
		case kind < foreignShare:
			s.board(kit.Foreign(s.Dice, patchSide), 1, 1)
		case kind < foreignShare+variantShare:
			f := synth.Features{Killer: s.Chance(0.55), Jigsaw: s.Chance(0.2), Drawn: s.Chance(0.35), Diagonals: s.Chance(0.08), Paper: s.Chance(0.2)}
			f.ColouredOnly = f.Killer && s.Chance(0.1)
			s.board(kit.Variant(s.Dice, patchSide, f).Board, 1, s.Between(0.1, 0.9))
		case kind < foreignShare+variantShare+paperShare:
			s.board(kit.Paper(s.Dice, patchSide), 1, s.Between(0.5, 1.3))
		case s.Chance(exactShare):
			s.board(kit.Screen(s.Dice, patchSide), 1, 0.15)
		default:
			s.board(kit.Screen(s.Dice, patchSide), 1, s.Between(0.3, 1))
		}
	}
}

func (s *sampler) photos(kit *synth.Kit, photos []*synth.Board, passes int) {
	for pass := range passes {
		for _, photo := range photos {
			b := &synth.Board{Picture: photo.Picture, Cells: slices.Clone(photo.Cells)}
			if pass%filledInEvery == 1 {
				kit.FillIn(s.Dice, b)
			}
			// The corners are a little out already, where the page curls.
			s.board(b, scaleFor(b.Cells[0].Quad), 0.6)
		}
	}
}

// scaleFor returns how far the reader would shrink a picture with such cells.
func scaleFor(q raster.Quad) int {
	const goodSide = 45 // pixels
	return max(1, int(q.Side()/goodSide))
}

func (s *sampler) board(b *synth.Board, scale int, looseness float32) {
	m := raster.Shrink(b.Picture, b.Picture.Bounds(), scale)
	for _, c := range b.Cells {
		if !c.Foreign && s.Chance(misframeShare) {
			c.Quad, c.Foreign = s.misframed(c.Quad), true
		}
		q, turns := s.jittered(c.Quad, looseness), 0
		if s.Chance(turnShare) {
			turns = 1 + s.IntN(len(q)-1)
		}
		// Turning the corners back by some turns leaves the digit in need of as many.
		for range turns {
			q = raster.Quad{q[3], q[0], q[1], q[2]}
		}
		s.write(m, q, c, turns)
	}
}

func (s *sampler) write(m *raster.Image, q raster.Quad, c synth.Cell, turns int) {
	var patch cell.Patch
	patch.Crop(m, q)
	record := s.out.AvailableBuffer()
	for _, value := range &patch {
		record = append(record, byte(value))
	}
	record = append(record, byte(c.Digit), bit(!c.Foreign), byte(turns), known(c.Handwritten, c.UnknownHand))
	for _, marked := range c.Marks[1:] {
		record = append(record, known(marked, c.UnknownMarks))
	}
	_, _ = s.out.Write(record)
	s.count++
}

// known returns a bit of a label, or 2 where the label does not say.
func known(set, unknown bool) byte {
	if unknown {
		return 2
	}
	return bit(set)
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// jittered returns a quad as a finder might place it.
func (s *sampler) jittered(q raster.Quad, looseness float32) raster.Quad {
	near := func(reach float32) float32 { return s.Around(reach * looseness) }
	size, turn := 1+near(0.13), near(0.08)
	return part(q, 0.5+near(0.16), 0.5+near(0.16), size+near(0.06), size+near(0.06), turn+near(0.05), -turn)
}

// misframed returns a quad of a wrong grid: off by much of a cell, too large or too small.
func (s *sampler) misframed(q raster.Quad) raster.Quad {
	off, free := 0.5+s.Between(0.32, 0.68), s.Between(0, 1)
	switch s.IntN(8) {
	case 0, 1:
		return part(q, off, 0.5+s.Around(0.5), 1, 1, 0, 0)
	case 2, 3:
		return part(q, 0.5+s.Around(0.5), off, 1, 1, 0, 0)
	case 4:
		size := s.Between(1.5, 3)
		return part(q, free, s.Between(0, 1), size, size, 0, 0)
	case 5:
		size := float32(2 + s.IntN(2))
		return part(q, size/2, size/2, size, size, 0, 0)
	case 6:
		size := s.Between(0.33, 0.55)
		return part(q, free, s.Between(0, 1), size, size, 0, 0)
	}
	size, turn := s.Between(0.7, 1.4), s.Around(0.6)
	return part(q, off, free, size, size, turn, -turn)
}

// part returns a parallelogram about (u, v), in q's own measure.
func part(q raster.Quad, u, v, width, height, shearX, shearY float32) (p raster.Quad) {
	for i, corner := range [][2]float32{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}} {
		p[i] = q.At(u+corner[0]*width+corner[1]*shearX, v+corner[1]*height+corner[0]*shearY)
	}
	return p
}
